"""Mystère au Manoir 3D in the browser."""
