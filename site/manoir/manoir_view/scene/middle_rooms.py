"""The props of the middle row."""

from math import pi

from manoir_view.scene.furniture import book_pile, disc, seat, side_table
from manoir_view.scene.palette import (
    BAIZE,
    BLACK,
    BOOKS,
    BRASS,
    BURGUNDY,
    CREAM,
    CRIMSON,
    GOLD,
    IRON,
    LEAF,
    NAVY,
    OAK,
    PALE_STONE,
    PINE,
    PLUM,
    SILVER,
    TEAL,
    WALNUT,
    WHITE,
)
from manoir_view.scene.workshop import Workshop


def library(shop: Workshop) -> None:
    for x in (-1.3, 0.85):
        with shop.at(x, -1.85):
            bookcase(shop)
    with shop.at(-0.2, -1.2):
        for side in (-1, 1):
            shop.add("box", (side * 0.25, 0.95, 0), (0.08, 2.0, 0.08), PINE, pitch=-0.3)
        for rung in range(4):
            shop.box((0, 0.3 + rung * 0.42, 0.2 - rung * 0.13), (0.5, 0.07, 0.08), PINE)
    with shop.at(-1.5, 0.3, yaw=0.6):
        seat(shop, 1.3, BAIZE)
    side_table(shop, 0.1, 0.3)
    shop.candle(0.35, 0.75, 0.1)
    for side in (-1, 1):
        shop.add("box", (side * 0.15, 0.81, 0.45), (0.32, 0.05, 0.42), WHITE, roll=side * 0.2)
    shop.pool(0, 0.2, 4)
    book_pile(shop, 1.4, 0, -0.4, 4)
    book_pile(shop, 1.3, 0, 0.5, 2)


def bookcase(shop: Workshop) -> None:
    shop.box((0, 0, -0.22), (2.1, 2.0, 0.08), WALNUT)
    for side in (-1, 1):
        shop.box((side * 1.0, 0, 0), (0.1, 2.0, 0.5), OAK)
    shop.box((0, 2.0, -0.08), (2.14, 0.1, 0.38), OAK)
    for shelf in range(3):
        y = 0.05 + shelf * 0.65
        shop.box((0, y, 0.03), (2.0, 0.08, 0.56), OAK)
        for n in range(8):
            size = (0.2, shop.rng.uniform(0.36, 0.52), 0.4)
            shop.box((-0.8 + n * 0.228, y + 0.08, 0.1), size, shop.rng.choice(BOOKS))


def hall(shop: Workshop) -> None:
    with shop.at(0, -1.6):
        shop.box((0, 0, 0), (0.95, 0.45, 0.65), WALNUT)
        shop.box((0, 0.45, 0), (0.72, 1.0, 0.5), WALNUT)
        shop.box((0, 0.5, 0.24), (0.42, 0.85, 0.04), BLACK)
        shop.box((0, 0.8, 0.27), (0.05, 0.55, 0.03), GOLD)
        disc(shop, 0, 0.75, 0.28, 0.28, 0.04, GOLD)
        shop.box((0, 1.45, 0), (0.95, 0.85, 0.55), WALNUT)
        disc(shop, 0, 1.86, 0.28, 0.78, 0.04, GOLD)
        disc(shop, 0, 1.86, 0.3, 0.66, 0.04, WHITE)
        shop.box((0, 1.86, 0.33), (0.07, 0.28, 0.02), BLACK)  # both hands on midnight
    for side in (-1, 1):
        with shop.at(side * 1.4, -1.7):
            armour(shop, side)
        with shop.at(side * 1.75, 0.1):
            shop.add("cone", (0, 0, 0), (0.55, 0.3, 0.55), IRON)
            shop.round((0, 0, 0), 0.1, 1.0, IRON)
            shop.box((0, 0.95, 0), (0.75, 0.07, 0.1), IRON)
            for x in (-0.32, 0.32):
                shop.candle(x, 1.0, 0, 0.28)
    shop.pool(0, 0.3, 6.5, 0x5A3208)
    shop.round((0, 0, 0.3), 2.2, 0.015, 0xA55F18)
    shop.round((0, 0, 0.3), 2.0, 0.025, 0xFFD98A)
    for yaw in (0, pi / 2, pi / 4, -pi / 4):
        long = 1.3 if yaw % (pi / 2) else 1.95
        shop.add("gem", (0, 0, 0.3), (0.36, 0.06, long), BURGUNDY, yaw)


def armour(shop: Workshop, side: int) -> None:
    shop.box((0, 0, 0), (0.8, 0.15, 0.65), IRON)
    for x in (-1, 1):
        shop.box((x * 0.14, 0.15, 0), (0.2, 0.6, 0.24), SILVER)
        shop.box((x * 0.38, 0.75, 0), (0.17, 0.6, 0.22), SILVER)
    shop.add("rounded", (0, 0.7, 0), (0.6, 0.7, 0.42), SILVER)
    shop.round((0, 1.4, 0), 0.44, 0.42, SILVER)
    shop.box((0, 1.58, 0.17), (0.32, 0.07, 0.12), BLACK)
    shop.add("gem", (0, 1.78, -0.03), (0.2, 0.42, 0.45), CRIMSON)
    shop.round((-side * 0.52, 0.15, 0.15), 0.06, 1.8, WALNUT)
    shop.add("gem", (-side * 0.52, 1.8, 0.15), (0.22, 0.5, 0.06), SILVER)
    shop.add("gem", (side * 0.2, 0.4, 0.28), (0.6, 0.85, 0.14), BURGUNDY)


def gallery(shop: Workshop) -> None:
    shop.box((0.2, 0, -2.0), (4.2, 2.05, 0.18), 0x2C5F68)
    shop.box((0.2, 2.05, -2.0), (4.3, 0.1, 0.28), CREAM)
    shop.box((0.2, 0, -2.0), (4.3, 0.3, 0.28), CREAM)
    for x, ground, dress in ((-1.2, NAVY, CRIMSON), (1.6, BURGUNDY, TEAL)):
        with shop.at(x, -1.88, y=0.55):
            canvas(shop, 1.0, 1.3, ground)
            shop.box((0, 0.12, 0.08), (0.58, 0.42, 0.02), dress)
            disc(shop, 0, 0.82, 0.08, 0.48, 0.02, WALNUT)
            disc(shop, 0, 0.74, 0.1, 0.38, 0.02, 0xF2C29B)
    with shop.at(0.2, -1.88, y=0.7):
        landscape(shop, 1.45, 1.05)
    with shop.at(1.55, 0.1, yaw=-0.4):
        for x in (-0.35, 0.35):
            shop.box((x, 0, 0), (0.08, 1.6, 0.08), PINE)
        shop.add("box", (0, 0.75, -0.3), (0.08, 1.6, 0.08), PINE, pitch=0.35)
        with shop.at(0, 0.08, y=0.6):
            landscape(shop, 1.1, 0.85)
    with shop.at(-1.1, 0):
        shop.box((0, 0, 0), (0.8, 0.15, 0.8), PALE_STONE)
        shop.round((0, 0.15, 0), 0.55, 0.7, PALE_STONE)
        shop.add("rounded", (0, 0.85, 0), (0.85, 0.4, 0.45), WHITE)
        shop.add("ball", (0, 1.2, 0), (0.48, 0.56, 0.5), WHITE)
        shop.add("ring", (0, 1.6, 0), (0.58, 0.58, 0.08), BRASS, pitch=1.3)
    shop.add("rounded", (0.2, 0, 0.5), (1.2, 0.42, 0.6), PLUM)
    shop.pool(0.2, -0.8, 4.5, 0x4A3216)


def canvas(shop: Workshop, width: float, height: float, ground: int) -> None:
    shop.box((0, 0, 0), (width, height, 0.1), GOLD)
    shop.box((0, 0.12, 0.05), (width - 0.24, height - 0.24, 0.03), ground)


def landscape(shop: Workshop, width: float, height: float) -> None:
    canvas(shop, width, height, 0x8CCBEA)
    shop.box((0, 0.12, 0.07), (width - 0.24, height * 0.2, 0.02), LEAF)
    shop.add("pyramid", (-width * 0.12, 0.2, 0.08), (width * 0.5, height * 0.5, 0.02), BAIZE)
    disc(shop, width * 0.22, height * 0.68, 0.08, 0.24, 0.02, 0xFFE070)
