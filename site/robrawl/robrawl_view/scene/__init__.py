"""Draws and sounds a ROBRAWL world, for the game and for the Studio."""
