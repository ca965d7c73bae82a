"""The props of the middle row."""

from math import pi

from lanterne_stage.batch import Batch
from manoir_view.scene.builder import SceneryBuilder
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


def library(builder: SceneryBuilder) -> None:
    for x in (-1.3, 0.85):
        with builder.at(x, -1.85):
            bookcase(builder)
    with builder.at(-0.2, -1.2):
        for side in (-1, 1):
            builder.add("box", (side * 0.25, 0.95, 0), (0.08, 2.0, 0.08), PINE, pitch=-0.3)
        for rung in range(4):
            builder.box((0, 0.3 + rung * 0.42, 0.2 - rung * 0.13), (0.5, 0.07, 0.08), PINE)
    with builder.at(-1.5, 0.3, yaw=0.6):
        seat(builder, 1.3, BAIZE)
    side_table(builder, 0.1, 0.3)
    builder.candle(0.35, 0.75, 0.1)
    for side in (-1, 1):
        builder.add("box", (side * 0.15, 0.81, 0.45), (0.32, 0.05, 0.42), WHITE, roll=side * 0.2)
    builder.pool(0.2, 0.2, 2.4)
    book_pile(builder, 1.4, 0, -0.4, 4)
    book_pile(builder, 1.3, 0, 0.5, 2)


def bookcase(builder: SceneryBuilder) -> None:
    builder.box((0, 0, -0.22), (2.1, 2.0, 0.08), WALNUT)
    for side in (-1, 1):
        builder.box((side * 1.0, 0, 0), (0.1, 2.0, 0.5), OAK)
    builder.box((0, 2.0, -0.08), (2.14, 0.1, 0.38), OAK)
    for shelf in range(3):
        y = 0.05 + shelf * 0.65
        builder.box((0, y, 0.03), (2.0, 0.08, 0.56), OAK)
        for n in range(8):
            size = (0.2, builder.rng.uniform(0.36, 0.52), 0.4)
            builder.box((-0.8 + n * 0.228, y + 0.08, 0.1), size, builder.rng.choice(BOOKS))


def hall(builder: SceneryBuilder) -> None:
    with builder.at(0, -1.6):
        builder.box((0, 0, 0), (0.95, 0.45, 0.65), WALNUT)
        builder.box((0, 0.45, 0), (0.72, 1.0, 0.5), WALNUT)
        builder.box((0, 0.5, 0.24), (0.42, 0.85, 0.04), BLACK)
        builder.box((0, 1.45, 0), (0.95, 0.85, 0.55), WALNUT)
        disc(builder, 0, 1.86, 0.28, 0.78, 0.04, GOLD)
        disc(builder, 0, 1.86, 0.3, 0.66, 0.04, WHITE)
        builder.box((0, 1.86, 0.33), (0.07, 0.28, 0.02), BLACK)  # both hands on midnight
    for side in (-1, 1):
        with builder.at(side * 1.4, -1.7):
            armour(builder, side)
        with builder.at(side * 1.75, 0.1):
            builder.add("cone", (0, 0, 0), (0.55, 0.3, 0.55), IRON)
            builder.round((0, 0, 0), 0.1, 1.0, IRON)
            builder.box((0, 0.95, 0), (0.75, 0.07, 0.1), IRON)
            for x in (-0.32, 0.32):
                builder.candle(x, 1.0, 0, 0.28)
    builder.pool(0, 0.3, 5, 0x5A3208)
    builder.round((0, 0, 0.3), 2.2, 0.015, 0xA55F18)
    builder.round((0, 0, 0.3), 2.0, 0.025, 0xFFD98A)
    for yaw in (0, pi / 2, pi / 4, -pi / 4):
        long = 1.3 if yaw % (pi / 2) else 1.95
        builder.add("gem", (0, 0, 0.3), (0.36, 0.06, long), BURGUNDY, yaw)


def pendulum() -> Batch:
    batch = Batch()
    batch.box((0, -0.28, 0), (0.05, 0.55, 0.03), GOLD)
    batch.add("rod", (0, -0.6, 0), (0.28, 0.04, 0.28), GOLD, pitch=pi / 2)
    return batch


def armour(builder: SceneryBuilder, side: int) -> None:
    builder.box((0, 0, 0), (0.8, 0.15, 0.65), IRON)
    for x in (-1, 1):
        builder.box((x * 0.14, 0.15, 0), (0.2, 0.6, 0.24), SILVER)
        builder.box((x * 0.38, 0.75, 0), (0.17, 0.6, 0.22), SILVER)
    builder.add("rounded", (0, 0.7, 0), (0.6, 0.7, 0.42), SILVER)
    builder.round((0, 1.4, 0), 0.44, 0.42, SILVER)
    builder.box((0, 1.58, 0.17), (0.32, 0.07, 0.12), BLACK)
    builder.add("gem", (0, 1.78, -0.03), (0.2, 0.42, 0.45), CRIMSON)
    builder.round((-side * 0.52, 0.15, 0.15), 0.06, 1.8, WALNUT)
    builder.add("gem", (-side * 0.52, 1.8, 0.15), (0.22, 0.5, 0.06), SILVER)
    builder.add("gem", (side * 0.2, 0.4, 0.28), (0.6, 0.85, 0.14), BURGUNDY)


def gallery(builder: SceneryBuilder) -> None:
    builder.box((0.2, 0, -2.0), (4.2, 2.05, 0.18), 0x2C5F68)
    builder.box((0.2, 2.05, -2.0), (4.3, 0.1, 0.28), CREAM)
    builder.box((0.2, 0, -2.0), (4.3, 0.3, 0.28), CREAM)
    for x, ground, dress in ((-1.2, NAVY, CRIMSON), (1.6, BURGUNDY, TEAL)):
        with builder.at(x, -1.88, y=0.55):
            canvas(builder, 1.0, 1.3, ground)
            builder.box((0, 0.12, 0.08), (0.58, 0.42, 0.02), dress)
            disc(builder, 0, 0.82, 0.08, 0.48, 0.02, WALNUT)
            disc(builder, 0, 0.74, 0.1, 0.38, 0.02, 0xF2C29B)
    with builder.at(0.2, -1.88, y=0.7):
        landscape(builder, 1.45, 1.05)
    with builder.at(1.55, 0.1, yaw=-0.4):
        for x in (-0.35, 0.35):
            builder.box((x, 0, 0), (0.08, 1.6, 0.08), PINE)
        builder.add("box", (0, 0.75, -0.3), (0.08, 1.6, 0.08), PINE, pitch=0.35)
        with builder.at(0, 0.08, y=0.6):
            landscape(builder, 1.1, 0.85)
    with builder.at(-1.1, 0):
        builder.box((0, 0, 0), (0.8, 0.15, 0.8), PALE_STONE)
        builder.round((0, 0.15, 0), 0.55, 0.7, PALE_STONE)
        builder.add("rounded", (0, 0.85, 0), (0.85, 0.4, 0.45), WHITE)
        builder.add("ball", (0, 1.2, 0), (0.48, 0.56, 0.5), WHITE)
        builder.add("ring", (0, 1.6, 0), (0.58, 0.58, 0.08), BRASS, pitch=1.3)
    builder.add("rounded", (0.2, 0, 0.5), (1.2, 0.42, 0.6), PLUM)


def canvas(builder: SceneryBuilder, width: float, height: float, ground: int) -> None:
    builder.box((0, 0, 0), (width, height, 0.1), GOLD)
    builder.box((0, 0.12, 0.05), (width - 0.24, height - 0.24, 0.03), ground)


def landscape(builder: SceneryBuilder, width: float, height: float) -> None:
    canvas(builder, width, height, 0x8CCBEA)
    builder.box((0, 0.12, 0.07), (width - 0.24, height * 0.2, 0.02), LEAF)
    builder.add("pyramid", (-width * 0.12, 0.2, 0.08), (width * 0.5, height * 0.5, 0.02), BAIZE)
    disc(builder, width * 0.22, height * 0.68, 0.08, 0.24, 0.02, 0xFFE070)
