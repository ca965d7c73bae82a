"""What stands against a wall or hangs on it."""

from math import pi

from dungeon_view.art.furniture import Maker
from dungeon_view.art.pictures import panel
from dungeon_view.art.workshop import (
    BLACK,
    BLOOD,
    CHAIN,
    DARK_WOOD,
    FIRELIGHT,
    GOLD,
    IRON,
    MOONLIGHT,
    PALE_STONE,
    STEEL,
    STONE,
    WOOD,
    Workshop,
)  # fmt: skip

OFF_WALL = 0.09  # Any nearer, and the wobble would sink a picture into the stone.
TAPESTRY = (1.9, 2.7)


def painting(shop: Workshop, _width: float, _depth: float) -> None:
    shop.box((0, 1.95, 0.03), (1.16, 1.46, 0.06), 0x8A6A28)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        shop.box((x * 0.54, 1.95 + y * 0.69, 0.08), (0.1, 1.46, 0.12) if x else (1.18, 0.1, 0.12), 0xC49A3C)
    shop.picture(shop.rng.choice(("lord", "lady", "child", "slashed")), (0, 1.95, 0.11), 1.0, 1.3)


def tapestry(shop: Workshop, _width: float, _depth: float) -> None:
    shop.add("rod", (0, 3.3, OFF_WALL), (0.07, 2.15, 0.07), GOLD, roll=pi / 2)
    shop.picture("tree", (0, 1.93, OFF_WALL), *TAPESTRY)


def banner(shop: Workshop, _width: float, _depth: float) -> None:
    shop.add("rod", (0, 3.1, OFF_WALL), (0.06, 1.15, 0.06), IRON, roll=pi / 2)
    shop.picture("banner", (0, 2.1, OFF_WALL), 0.95, 2.0)


def chains(shop: Workshop, _width: float, _depth: float) -> None:
    for x in (-0.4, 0.4):
        lengths = shop.rng.randint(2, 3)
        shop.box((x, 2.55, 0.04), (0.16, 0.16, 0.1), IRON)
        shop.chain(x, 2.45, 0.1, lengths)
        shop.add(shop.link, (x, 2.38 - lengths * CHAIN, 0.1), 0.24, IRON)
    if shop.rng.random() < 0.4:
        shop.skull(shop.rng.uniform(-0.5, 0.5), 0, 0.18)


def candles(shop: Workshop, _width: float, _depth: float) -> None:
    shop.add(shop.bowl, (0, 1.62, 0.02), (0.6, 0.22, 0.42), STONE)
    for x, height in ((-0.15, 0.14), (0.0, 0.28), (0.16, 0.19)):
        shop.candle(x, 1.73, 0.12, height)
    shop.light((0, 0, 0.3), 3.6, FIRELIGHT + "b0")


def _lancet(shop: Workshop, picture: str, light: str, halo: int) -> None:
    shop.bright.add(panel(picture), (0, 2.6, OFF_WALL), (1.2, 2.3, 1))
    shop.box((0, 1.4, 0.1), (1.35, 0.14, 0.26), PALE_STONE)
    for side in (-1, 1):
        shop.box((side * 0.55, 2.22, 0.07), (0.14, 1.55, 0.18), STONE)
        shop.box((side * 0.5, 3.17, 0.07), (0.14, 0.46, 0.18), STONE, roll=side * 0.32)
        shop.box((side * 0.21, 3.59, 0.07), (0.14, 0.64, 0.18), STONE, roll=side * 0.76)
    shop.glow((0, 2.5, 0.4), 2.4, halo, tall=1.4)
    shop.light((0, 0, 1.4), 3.6, light)


def window(shop: Workshop, _width: float, _depth: float) -> None:
    _lancet(shop, "window", MOONLIGHT + "90", 0x0C1424)


def glass(shop: Workshop, _width: float, _depth: float) -> None:
    _lancet(shop, "glass", shop.rng.choice(("#8848d060", "#4060e060", "#d0386050")), 0x140C20)


def bookcase(shop: Workshop, width: float, depth: float) -> None:
    shop.box((0, 1.6, -0.04), (width, 3.2, depth - 0.08), DARK_WOOD)
    for y in (0.85, 2.35):
        shop.picture("books", (0, y, depth / 2 - 0.02), width - 0.1, 1.5)
    for x in (-width / 2, width / 2):
        shop.box((x, 1.6, 0), (0.12, 3.2, depth + 0.04), WOOD)
    shop.box((0, 3.2, 0.03), (width + 0.24, 0.16, depth + 0.1), WOOD)


def armour(shop: Workshop, width: float, depth: float) -> None:
    shop.box((0, 0.09, 0), (width, 0.18, depth), STONE)
    for side in (-1, 1):
        shop.add("rod", (side * 0.11, 0.62, 0), (0.17, 0.9, 0.18), STEEL, foot=IRON)
        shop.add("rock", (side * 0.27, 1.62, 0), 0.27, STEEL)
        shop.add("rod", (side * 0.19, 1.35, 0.12), (0.12, 0.56, 0.12), STEEL, pitch=-0.4, roll=side * -0.5)
    shop.add(shop.bowl, (0, 1.42, 0), (0.5, 0.55, 0.36), STEEL)
    shop.add(shop.bowl, (0, 1.05, 0), (0.48, 0.28, 0.36), BLOOD, roll=pi)
    shop.add(shop.drum, (0, 1.88, 0), (0.27, 0.3, 0.28), STEEL)
    shop.add(shop.spike, (0, 2.1, 0), (0.28, 0.16, 0.28), STEEL)
    shop.box((0, 1.91, 0.11), (0.2, 0.035, 0.08), BLACK)
    shop.add("gem", (0, 0.75, 0.24), (0.09, 1.2, 0.03), 0xE0E4EA)
    shop.box((0, 1.08, 0.24), (0.3, 0.04, 0.04), GOLD)


def weapons(shop: Workshop, width: float, depth: float) -> None:
    for y in (0.25, 1.35):
        shop.box((0, y, 0), (width, 0.1, depth), DARK_WOOD)
    for n in range(-2, 3):
        with shop.solid.at((n * width / 5.5, 0, 0.05), roll=shop.rng.uniform(-0.05, 0.05)):
            shop.box((0, 1.15, 0), (0.04, 2.3, 0.04), WOOD)
            shop.add("gem", (0, 2.45, 0), (0.11, 0.45, 0.03), STEEL)
            if n % 2:
                shop.add("gem", (0.12, 2.1, 0), (0.3, 0.42, 0.03), STEEL)


def barrels(shop: Workshop, width: float, depth: float) -> None:
    size = width / 3
    for x, y in ((-1, 0.5), (0, 0.5), (1, 0.5), (-0.5, 1.36), (0.5, 1.36))[: shop.rng.randint(3, 5)]:
        with shop.solid.at((x * size, y * size, 0), pitch=pi / 2):
            shop.add(shop.drum, (0, 0, 0), (size, depth - 0.06, size), WOOD)
            shop.add(shop.drum, (0, 0.22, 0), (size + 0.03, 0.07, size + 0.03), IRON)
            shop.add(shop.drum, (0, depth / 2, 0), (size * 0.8, 0.02, size * 0.8), DARK_WOOD)


def hearth(shop: Workshop, width: float, depth: float) -> None:
    shop.box((0, 0.8, -depth / 2 + 0.06), (width - 0.2, 1.6, 0.1), BLACK)
    for x in (-width / 2 + 0.17, width / 2 - 0.17):
        shop.box((x, 0.8, 0), (0.34, 1.6, depth), STONE)
    shop.box((0, 1.72, 0), (width + 0.2, 0.28, depth + 0.1), PALE_STONE)
    shop.box((0, 3.3, -0.12), (width - 0.4, 3.0, depth - 0.24), 0x3A3632, foot=STONE)
    for yaw in (-0.3, 0.35):
        shop.add("rod", (0, 0.12, 0), (0.18, 1.0, 0.18), 0x20140C, yaw, roll=pi / 2)
    shop.fire(0, 0.2, 0.1, 1.1)
    shop.light((0, 0, 0.8), 6.5, FIRELIGHT + "d0")


def throne(shop: Workshop, width: float, depth: float) -> None:
    shop.picture("rug", (0, 0.03, 1.6), 1.7, 2.4, -pi / 2)
    shop.box((0, 0.3, 0), (width, 0.6, depth), DARK_WOOD)
    shop.box((0, 1.4, -depth / 2 + 0.12), (width - 0.2, 1.9, 0.16), BLOOD)
    shop.add("gem", (0, 2.35, -depth / 2 + 0.1), (width, 1.1, 0.14), GOLD)
    for x in (-width / 2, width / 2):
        shop.box((x, 0.9, 0), (0.13, 0.12, depth), GOLD)
        shop.box((x, 1.25, -depth / 2 + 0.1), (0.13, 2.5, 0.13), GOLD)
        shop.candle(x, 2.5, -depth / 2 + 0.1)
    shop.skull(0, 0.6, 0.1)
    shop.light((0, 0, 0.6), 3.5, FIRELIGHT + "90")


def maiden(shop: Workshop, width: float, depth: float) -> None:
    shop.add(shop.bowl, (0, 0.8, 0), (width, 1.6, depth), 0x6A5448, foot=IRON)
    shop.add(shop.bowl, (0, 1.72, 0), (width, 0.25, depth), 0x6A5448, roll=pi)
    shop.add(shop.orb, (0, 2.0, 0), (0.46, 0.55, 0.46), 0x6A5448)
    shop.box((0, 0.85, depth / 2 - 0.09), (0.05, 1.5, 0.06), BLOOD, pitch=0.1)
    for x in (-0.08, 0.08):
        shop.box((x, 2.03, 0.2), 0.07, BLACK)


def chest(shop: Workshop, width: float, depth: float) -> None:
    shop.box((0, 0.25, 0), (width, 0.5, depth), WOOD)
    shop.add(shop.drum, (0, 0.5, 0), (0.44, width, depth), WOOD, roll=pi / 2)
    for x in (-width / 3, width / 3):
        shop.box((x, 0.28, 0), (0.08, 0.56, depth + 0.03), IRON)
    shop.box((0, 0.45, depth / 2), (0.14, 0.17, 0.05), GOLD)


def jars(shop: Workshop, width: float, depth: float) -> None:
    for y in (0.5, 1.15, 1.8):
        shop.box((0, y, 0), (width, 0.06, depth), WOOD)
        for n in shop.rng.sample(range(-3, 4), 4):
            tall, colour = shop.rng.uniform(0.2, 0.4), shop.rng.choice((0x4A8A50, 0xA06A40, 0x6A4A8A, BLOOD))
            shop.add("rod", (n * width / 8, y + tall / 2, 0.03), (0.18, tall, 0.18), colour)
    for x in (-width / 2, width / 2):
        shop.box((x, 1.05, 0), (0.07, 2.1, depth), DARK_WOOD)


def skulls(shop: Workshop, width: float, depth: float) -> None:
    shop.box((0, 1.2, -depth / 2 + 0.05), (width, 2.4, 0.06), BLACK)
    for y in (0.1, 0.85, 1.6, 2.35):
        shop.box((0, y, 0), (width, 0.2, depth), STONE)
    for y in (0.95, 1.7):
        for n in shop.rng.sample(range(-2, 3), 3):
            shop.skull(n * width / 5.5, y, 0.03)
    for x in (-width / 2, width / 2):
        shop.box((x, 1.22, 0), (0.16, 2.46, depth + 0.04), STONE)


def note(shop: Workshop) -> None:
    shop.picture("note", (0, 1.55, OFF_WALL), 0.46, 0.6)
    shop.add(shop.bowl, (0.48, 1.2, 0.03), (0.24, 0.14, 0.3), IRON)
    shop.candle(0.48, 1.27, 0.11)
    shop.light((0.2, 0, 0.3), 2.2, FIRELIGHT + "c0")


def lever_plate(shop: Workshop) -> None:
    shop.box((0, 1.4, 0.05), (0.7, 1.1, 0.12), PALE_STONE)
    shop.box((0, 1.4, 0.11), (0.12, 0.7, 0.04), BLACK)
    shop.add("ring", (0, 2.3, 0.1), (0.7, 0.7, 0.1), GOLD)
    for x in (-0.3, 0.3):
        shop.chain(x, 4.7, 0.1, 6)
    shop.glow((0, 2.3, 0.15), 0.4, 0x60E8C0)
    shop.light((0, 0, 0.4), 3.0, "#50e0c0a0")


MAKERS: dict[str, Maker] = {
    maker.__name__: maker
    for maker in (
        painting, tapestry, banner, chains, candles, window, glass, bookcase, armour, weapons, barrels,
        hearth, throne, maiden, chest, jars, skulls,
    )
}  # fmt: skip
