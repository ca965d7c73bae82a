"""What ROBRAWL shows: the hub’s pages, the game with its overlay, and the Studio."""
