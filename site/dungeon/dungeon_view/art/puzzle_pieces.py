"""The puzzles: their stands, their clues and the cage, then the parts that move."""

from math import pi

from dungeon.castle.puzzles import COUNTS, EMBLEMS
from dungeon_view.art.builder import FurnitureBuilder
from dungeon_view.art.furniture import HEIGHT, Maker, round_about
from dungeon_view.art.ornaments import OFF_WALL
from dungeon_view.art.palette import (
    BLACK,
    BLOOD,
    DARK_WOOD,
    FIRELIGHT,
    GOLD,
    IRON,
    PALE_STONE,
    STEEL,
    STONE,
    WAX,
)
from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE

BELL_HEIGHT, PLINTH_HEIGHT, WICK_HEIGHT, PIN_HEIGHT, CAGE_HEIGHT = 2.1, 0.9, 1.5, 1.42, 2.75
BRONZE = 0xB8863A


def gallows(builder: FurnitureBuilder, width: float, depth: float) -> None:
    for x in (-width / 2 + 0.07, width / 2 - 0.07):
        builder.box((x, 1.1, 0), (0.14, 2.2, 0.14), DARK_WOOD)
        builder.box((x, 0.08, 0), (0.16, 0.16, depth), DARK_WOOD)
    builder.box((0, BELL_HEIGHT + 0.1, 0), (width, 0.16, 0.16), DARK_WOOD)
    builder.light((0, 0, 0), 3.0, "#ffc84060")


def plinth(builder: FurnitureBuilder, width: float, depth: float) -> None:
    builder.box((0, PLINTH_HEIGHT / 2, 0), (width - 0.14, PLINTH_HEIGHT, depth - 0.14), STONE, foot=0x444038)
    builder.light((0, 0, 0), 3.0, "#ffc84060")


def mantel(builder: FurnitureBuilder, width: float, depth: float) -> None:
    builder.box((0, 0.5, 0), (width - 0.1, 1.0, depth - 0.06), PALE_STONE, foot=STONE)
    builder.box((0, 1.03, 0), (width, 0.08, depth), 0x28242C)
    builder.box((0, 1.9, -0.2), (width, 1.7, 0.06), 0x16121A)
    builder.picture("child", (0, 2.3, -0.1), 0.7, 0.85)
    builder.light((0, 0, 0.5), 3.0, "#ffc84080")


def engine(builder: FurnitureBuilder, width: float, depth: float) -> None:
    builder.box((0, 1.2, -0.06), (width, 2.4, depth - 0.16), IRON)
    builder.box((0, 2.45, -0.06), (width + 0.1, 0.12, depth), GOLD)
    for x in (-0.9, 0.9):
        builder.chain(x, HEIGHT, 0, 5)
    builder.light((0, 0, 0.5), 3.0, "#ffc84080")


def _bell_sign(builder: FurnitureBuilder, emblem: str) -> None:
    builder.picture(emblem, (0, BELL_HEIGHT + 0.48, 0), 0.62, 0.62)


def _plinth_signs(builder: FurnitureBuilder, emblem: str) -> None:
    for quarter in range(4):
        with builder.signs.at(yaw=quarter * pi / 2):
            builder.picture(emblem, (0, 0.55, 0.44), 0.62, 0.62)


def _candlestick(builder: FurnitureBuilder, _emblem: str) -> None:
    builder.add(builder.bowl, (0, 1.12, 0), (0.22, 0.12, 0.22), GOLD)
    builder.add("rod", (0, WICK_HEIGHT - 0.2, 0), (0.12, 0.32, 0.12), WAX)


def _crank(builder: FurnitureBuilder, emblem: str) -> None:
    builder.picture(emblem, (0, 1.98, 0.12), 0.5, 0.5)
    builder.box((0, PIN_HEIGHT, 0.07), (0.62, 0.44, 0.03), BLACK)
    builder.add(builder.link, (0, 0.92, 0.13), (0.42, 0.42, 0.2), STEEL)
    builder.box((0, 0.92, 0.13), (0.36, 0.05, 0.05), STEEL, roll=0.6)


FITTINGS = {"bells": _bell_sign, "statues": _plinth_signs, "candles": _candlestick, "tallies": _crank}
"""What is fixed about each part, by the kind of puzzle."""
MAKERS: dict[str, Maker] = {maker.__name__: maker for maker in (gallows, plinth, mantel, engine)}


def clue(builder: FurnitureBuilder, signs: tuple[str, ...]) -> None:
    if len(signs) == 1:
        builder.box((0, 2.2, 0.04), (1.5, 2.4, 0.05), BLOOD)
        builder.picture(signs[0], (0, 2.2, OFF_WALL + 0.05), 1.3, 1.3)
    elif signs[-1] in COUNTS:
        builder.box((0, 1.7, 0.03), (2.1, 1.15, 0.05), 0x141418)
        for x, sign in zip((-0.52, 0.48), signs, strict=True):
            builder.picture(sign, (x, 1.7, OFF_WALL + 0.03), 0.92, 0.92)
    else:
        builder.box((0, 1.85, 0.03), (2.3, 1.45, 0.06), 0xC49A3C)
        builder.picture("night", (0, 1.85, OFF_WALL + 0.02), 2.1, 1.25)
        gap = 2.0 / len(signs)
        for n, sign in enumerate(signs):
            x = (n - (len(signs) - 1) / 2) * gap
            if sign in EMBLEMS:
                builder.picture("bell", (x, 2.13, OFF_WALL + 0.08), 0.46, 0.5)
                builder.picture(sign, (x, 1.58, OFF_WALL + 0.08), 0.47, 0.47)
            else:
                builder.picture(sign, (x, 1.85, OFF_WALL + 0.08), 0.34, 0.95)
    for x in (-0.9, 0.9):
        builder.candle(x, 0, 0.2, 0.7)
    builder.light((0, 0, 0.5), 3.6, FIRELIGHT + "d0")


def key_cage(builder: FurnitureBuilder) -> None:
    """Open underneath: the key hangs in it, too high to reach."""
    builder.chain(0, HEIGHT, 0, 3)
    builder.add(builder.spike, (0, CAGE_HEIGHT + 0.65, 0), (0.95, 0.4, 0.95), GOLD)
    builder.add("ring", (0, CAGE_HEIGHT - 0.45, 0), (0.95, 0.95, 0.06), GOLD, pitch=pi / 2)
    for x, z, _ in round_about(7, 0.4):
        builder.box((x, CAGE_HEIGHT, z), (0.03, 0.95, 0.03), IRON)


def bell() -> THREE.BufferGeometry:
    """Hangs from its top."""
    shape = Batch()
    shape.add("ball", (0, -0.3, 0), (0.48, 0.55, 0.48), BRONZE)
    shape.add("cone", (0, -0.3, 0), (0.8, 0.85, 0.8), BRONZE, foot=0x6A8A60)
    shape.add("rock", (0, -0.78, 0), 0.14, IRON)
    return shape.geometry(1.0)


def knight() -> THREE.BufferGeometry:
    """Points his sword toward −z."""
    shape = Batch()
    for side in (-1, 1):
        shape.add("rod", (side * 0.12, 0.4, 0), (0.18, 0.8, 0.2), STEEL, foot=IRON)
        shape.add("rock", (side * 0.27, 1.36, 0), 0.28, STEEL)
    shape.add("rod", (0, 1.1, 0), (0.5, 0.66, 0.36), STEEL)
    shape.add("rod", (0, 1.62, 0), (0.28, 0.32, 0.3), STEEL)
    shape.box((0, 1.65, -0.13), (0.2, 0.04, 0.06), BLACK)
    shape.add("gem", (0, 1.88, 0.1), (0.08, 0.36, 0.45), BLOOD)
    shape.box((0, 0.85, 0.22), (0.55, 1.2, 0.04), BLOOD, pitch=-0.1)
    shape.add("rod", (0.25, 1.34, -0.3), (0.13, 0.6, 0.13), STEEL, pitch=pi / 2)
    shape.box((0.25, 1.34, -0.62), (0.05, 0.34, 0.05), GOLD)
    shape.add("gem", (0.25, 1.34, -1.0), (0.04, 0.15, 1.2), 0xF0F4FA)
    return shape.geometry(1.0)


def pin() -> THREE.BufferGeometry:
    shape = Batch()
    shape.box((0, 0, 0), (0.055, 0.34, 0.05), 0xFFF0C0)
    return shape.geometry(1.0)
