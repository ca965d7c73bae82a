"""The rules of ROBRAWL: its hub, its worlds, their games and the Studio."""
