"""Finds the wheels that a game requires, as pip would if it ran in the page."""
