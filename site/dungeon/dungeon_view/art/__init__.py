"""Textures, shapes and shaders, all made by code. Nothing here knows the state of a game."""
