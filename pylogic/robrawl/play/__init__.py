"""Playing a world: the avatar, the robots and the five kinds of game."""
