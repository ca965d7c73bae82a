"""The rules of Mystère au Manoir 3D: the classic game, and « Enquête logique »."""
