"""The world that a new project starts from: small, and already a game that can be won."""

from robrawl.world.model import World, clean_name, make_part


def starter_world(name: str) -> World:
    parts = (
        make_part("island", (0, -2.5, 0), (22, 5, 22)),
        make_part("spawn", (0, 0.05, 7)),
        make_part("block", (-5, 0.5, -1)),
        make_part("crystal", (-5, 2.25, -1)),
        make_part("portal", (0, 2.25, -8)),
        make_part("tree", (8, 2.5, -7)),
        make_part("tree", (-8, 2, -8), (2.5, 4, 2.5), (0, 30, 0)),
        make_part("rock", (-8, 0.75, 7), (2.5, 1.5, 2.5)),
        make_part("flowers", (7, 0.25, 7)),
    )
    return World(clean_name(name), parts=parts)
