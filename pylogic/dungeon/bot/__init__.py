"""A player made of code, to show that the game is fair. Only `senses` ever touches the game."""
