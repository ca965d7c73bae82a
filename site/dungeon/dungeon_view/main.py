from dungeon_view.art import retro
from dungeon_view.screens import Screens
from lanterne_stage.dom import reduced_motion


def main() -> None:
    retro.install(wobble=not reduced_motion())
    Screens()
