"""The rules of Horror Dungeon 3D: a generated castle, six keys, a flashlight and what hunts in the dark."""
