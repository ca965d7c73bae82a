"""All that is hard: the window, the trim, the coat rack, the nightstand and the foot of its lamp."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, hypot, pi
from random import Random

from lanterne_stage.batch import Batch
from sisters_room import room
from sisters_room_view.materials import FRAME, GLASS_Z, MULLION

FRAME_PAINT, TRIM, VENEER, IRON, BRASS = 0x8A7660, 0x6E5C4A, 0xA98662, 0x3A3A3C, 0xA8956A
CRACKS = (
    (
        (-1.5, 3.28),
        (-1.38, 2.98),
        (-1.17, 2.86),
        (-1.2, 2.6),
        (-0.93, 2.36),
        (-0.98, 2.14),
        (-0.72, 1.93),
        (-0.66, 1.66),
    ),
    (
        (1.88, 2.74),
        (1.56, 2.6),
        (1.47, 2.36),
        (1.17, 2.27),
        (1.1, 1.98),
        (0.84, 1.86),
        (0.86, 1.6),
        (0.62, 1.27),
    ),
)


def woodwork(rng: Random) -> list[Batch]:
    """Apart, so that each is left out when it is not in view."""
    north, around, corner, floor = Batch(), Batch(), Batch(), Batch()
    window(north, rng)
    trim(around)
    rack(north)
    nightstand(corner)
    lamp_foot(corner)
    fallen_plaster(floor, rng)
    return [north, around, corner, floor]


def window(batch: Batch, rng: Random) -> None:
    middle, (wide, tall, _) = room.WINDOW.centre.y, room.WINDOW.size
    with batch.at((0, middle, GLASS_Z)):
        surround(batch, wide - FRAME, tall - FRAME, (FRAME, 0.16), FRAME_PAINT)
        plank(batch, (0, 0, 0), (MULLION, tall, 0.15), FRAME_PAINT)
        plank(batch, (0, 0, 0.08), (0.07, tall - 2 * FRAME, 0.05), FRAME_PAINT)
        batch.add("ball", (0, -0.3, 0.12), 0.06, BRASS)
        batch.box((0.02, -0.38, 0.145), (0.025, 0.18, 0.02), BRASS, roll=0.25, bevel=0.008)
    with batch.at((0, middle - 0.06, room.NORTH)):
        surround(batch, wide + 0.13, tall + 0.25, (0.16, 0.08), FRAME_PAINT)
    plank(batch, room.SILL.centre, room.SILL.size, 0xA39A8C)
    for crack in CRACKS:
        _crack(batch, rng, crack, 0.021)
        for x, y in crack[2:-1:2]:
            dx, dy = rng.choice((-1, 1)) * rng.uniform(0.1, 0.17), rng.uniform(-0.12, 0.05)
            _crack(batch, rng, ((x, y), (x + dx, y + dy), (x + dx * 1.5, y + dy * 1.4 - 0.08)), 0.008)


def trim(batch: Batch) -> None:
    """Skirting, cornice, and the frame of the doorway."""
    side, head = room.DOOR_SIDE, room.DOOR_HEAD
    for yaw, length, away in (
        (0, room.WIDTH, room.SOUTH),
        (pi / 2, room.DEPTH, room.EAST),
        (-pi / 2, room.DEPTH, room.EAST),
        (pi, room.WIDTH, room.SOUTH),
    ):
        with batch.at(yaw=yaw):
            runs = ((-length / 2, -side), (side, length / 2)) if yaw == pi else ((-length / 2, length / 2),)
            for start, end in runs:
                plank(batch, ((start + end) / 2, 0.09, -away), (end - start, 0.22, 0.08), TRIM)
            plank(batch, (0, room.HEIGHT, -away), (length, 0.26, 0.12), 0xB0A888)
            plank(batch, (0, room.HEIGHT, -away), (length, 0.1, 0.28), 0xB0A888)
    with batch.at((0, head / 2 - 0.1, room.SOUTH + room.THICKNESS / 2)):
        surround(batch, 2 * side + 0.16, head + 0.36, (0.2, room.THICKNESS + 0.12), TRIM)


def rack(batch: Batch) -> None:
    with batch.at(room.RACK.centre, roll=room.RACK.roll):
        plank(batch, (0, 0, 0), room.RACK.size, VENEER)
        for x in (-0.62, -0.31, 0, 0.31, 0.62):
            batch.box((x, 0, 0.03), (0.04, 0.11, 0.015), IRON, bevel=0.006)
            batch.add("rod", (x, -0.01, 0.09), (0.022, 0.14, 0.022), IRON, pitch=1.7)
            batch.add("rod", (x, 0.025, 0.17), (0.022, 0.1, 0.022), IRON, pitch=0.4)
            batch.add("rock", (x, 0.08, 0.19), 0.046, BRASS)
        batch.add("ring", (0, -0.07, 0.1), (0.06, 0.17, 0.015), 0x2A2C2E)


def nightstand(batch: Batch) -> None:
    wide, tall, deep = room.NIGHTSTAND.size
    with batch.at(room.NIGHTSTAND.centre._replace(y=0), room.NIGHTSTAND.yaw):
        plank(batch, (0, tall - 0.025, 0), (wide, 0.05, deep), VENEER)
        x, z = wide / 2 - 0.07, deep / 2 - 0.07
        for side in (-1, 1):
            for end in (-1, 1):
                plank(batch, (side * x, tall / 2 - 0.02, end * z), (0.07, tall - 0.04, 0.07), 0x94734F)
            batch.box((side * x, 0.54, 0), (0.025, 0.66, 2 * z), 0x8A6A4B, foot=0x5E4732)
        batch.box((0, 0.54, -z), (2 * x, 0.66, 0.02), 0x1F1812, foot=0x3A2C20)
        for y, colour in ((0.22, 0x5E4632), (0.62, 0x2E231A)):
            plank(batch, (0, y, 0), (2 * x, 0.035, 2 * z + 0.04), colour)
        with batch.at((0, 0.745, z + 0.09), yaw=0.06, pitch=0.05):
            plank(batch, (0, 0, 0), (2 * x - 0.09, 0.19, 0.03), VENEER)
            batch.box((0, -0.02, -0.17), (2 * x - 0.13, 0.13, 0.32), 0x241B14, foot=0x8F7A5C)
            batch.add("ball", (0, 0, 0.04), 0.055, BRASS)


def lamp_foot(batch: Batch) -> None:
    with batch.at(room.LAMP.centre.minus((0, room.LAMP.size.y / 2, 0)), room.LAMP.yaw):
        batch.add("cylinder", (0, 0.015, 0), (0.22, 0.03, 0.22), BRASS, foot=IRON)
        batch.add("ball", (0, 0.16, 0), (0.29, 0.28, 0.29), 0xD8D2B8, foot=0x6A6654)
        batch.add("cylinder", (0, 0.31, 0), (0.08, 0.07, 0.08), BRASS)
        batch.add("rod", (0, 0.4, 0), (0.028, 0.16, 0.028), BRASS)
        batch.add("cylinder", (0, 0.48, 0), (0.055, 0.07, 0.055), IRON)
        batch.add("ball", (0, 0.57, 0), (0.11, 0.14, 0.11), 0xE8ECE8)


def fallen_plaster(batch: Batch, rng: Random) -> None:
    for x, z, wide, deep in (
        (3.8, -4.2, 0.6, 0.12),
        (-1.3, -4.25, 0.5, 0.1),
        (-4.7, -2.0, 0.12, 0.7),
        (4.7, -0.6, 0.12, 0.6),
        (-3.2, 4.2, 0.6, 0.12),
        (-2.5, -2.9, 0.4, 0.3),
    ):
        for _ in range(26):
            size = 0.025 + 0.13 * rng.random() ** 3
            place = (rng.gauss(x, wide), 0.005, rng.gauss(z, deep))
            batch.add(
                "gem",
                place,
                (size * 1.5, size * 0.35, size),
                rng.choice((0xB5AD8E, 0x8F8A78)),
                rng.uniform(0, pi),
            )


def plank(
    batch: Batch, centre: tuple[float, float, float], size: tuple[float, float, float], colour: int
) -> None:
    """With the grain along its length."""
    wide, tall, deep = size
    bevel = 0.012 if max(size) < 1 else 0.0  # On long ones it would be a costly sliver that nobody sees.
    if wide > tall:
        batch.box(centre, (tall, wide, deep), colour, roll=pi / 2, bevel=bevel)
    else:
        batch.box(centre, size, colour, bevel=bevel)


def surround(batch: Batch, wide: float, tall: float, section: tuple[float, float], colour: int) -> None:
    """Four planks whose middles lie on a rectangle."""
    face, deep = section
    for side in (-1, 1):
        plank(batch, (side * wide / 2, 0, 0), (face, tall - face + 0.02, deep - 0.004), colour)
        plank(batch, (0, side * tall / 2, 0), (wide + face, face, deep), colour)


def _crack(batch: Batch, rng: Random, course: Sequence[tuple[float, float]], width: float) -> None:
    """A jagged line that thins to nothing."""
    points = [course[0]]
    for (x0, y0), (x1, y1) in pairwise(course):
        points += [((x0 + x1) / 2 + rng.gauss(0, 0.014), (y0 + y1) / 2 + rng.gauss(0, 0.014)), (x1, y1)]
    for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(points)):
        wide = width * (1 - (n / len(points)) ** 2) * rng.uniform(0.7, 1)
        with batch.at(((x0 + x1) / 2, (y0 + y1) / 2, GLASS_Z + 0.004), roll=atan2(y1 - y0, x1 - x0)):
            batch.add("panel", (0, 0, 0), (hypot(x1 - x0, y1 - y0) + wide / 3, wide, 1), 0x20262C)
