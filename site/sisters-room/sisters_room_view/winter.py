"""What lies outside the window: a snowed-in yard, bare trees, and blocks of flats in the haze."""

from math import pi
from random import Random

from lanterne_core.maths import Point
from lanterne_stage.batch import Batch
from sisters_room import room
from sisters_room_view.materials import GROUND

BACKDROP = 0x000000  # The shader knows it by this colour.
SNOW, SNOW_SHADE, BARK = 0xF0F6FF, 0xA9BED8, 0x23282F
TREES = (
    (-6.0, -17, 1.15),
    (7.6, -22, 1.3),
    (-12, -27, 1.3),
    (-0.6, -36, 1.2),
    (13, -30, 1.5),
    (-17, -15, 1.4),
    (17, -13, 1.3),
    (-6, -44, 1.5),
    (27, -24, 1.5),
    (-30, -26, 1.6),
    (19, 8.5, 1.2),
    (34, 2, 1.5),
)
BLOCKS = (
    (-21, -72, 9, 4, 0.25),
    (17, -60, 7, 3, -0.35),
    (7, -125, 6, 8, 0.1),
    (52, -40, 9, 5, -0.9),
    (-56, -36, 9, 5, 1.0),
)


def landscape(rng: Random) -> tuple[Batch, list[tuple[Point, Point, int, int]]]:
    batch, drifts, vary = Batch(), [], rng.uniform
    for _ in range(12):
        size = (vary(5, 13), vary(0.7, 1.7), vary(3, 5))
        drifts.append(((vary(-22, 22), GROUND, vary(-40, -9)), size, SNOW, 0x7F9AC0))
    for n in range(-3, 4):
        size = (vary(1.2, 1.7), vary(0.2, 0.34) + abs(n) * 0.05, 0.3)
        drifts.append(((n * 0.62, room.WINDOW_FOOT + 0.07, room.NORTH - 0.44), size, SNOW, SNOW_SHADE))
    near, far = _tree(rng, 7), _tree(rng, 5)
    for x, z, scale in TREES:
        batch.add(near if z > -25 and abs(x) < 10 else far, (x, GROUND, z), scale, BARK, yaw=vary(0, 2 * pi))
    for x, z, bays, storeys, yaw in BLOCKS:
        with batch.at((x, GROUND, z), yaw):
            _block_of_flats(batch, rng, bays, storeys)
    for n in range(-60, 60):
        with batch.at((n * 0.36, GROUND, -19), roll=vary(-0.07, 0.07)):
            if rng.random() > 0.12:
                batch.add("panel", (0, 1.1, 0), (0.2, vary(2.2, 2.6), 1), 0x4A4F57, foot=0x7F8C9C)
    batch.box((0, GROUND + 1.8, -19.1), (43, 0.12, 0.1), 0x3A3F47)
    # The sky and the snow, on a panel just outside each window, so that none of them is drawn behind a wall.
    for window, outwards, yaw in (
        (room.WINDOW, (0, 0, -0.2), 0),
        (room.LANDING_WINDOW, (0.2, 0, 0), -pi / 2),
    ):
        size = (max(window.size.x, window.size.z) + 0.1, window.size.y + 0.1, 1)
        batch.add("panel", window.centre.plus(outwards), size, BACKDROP, yaw)
    return batch, drifts


def _block_of_flats(batch: Batch, rng: Random, bays: int, storeys: int) -> None:
    wide, tall = bays * 2.8, storeys * 2.8 + 1
    batch.box((0, tall / 2, -5), (wide, tall, 10), 0x626C78, foot=0x77828F)
    batch.box((0, tall + 0.2, -5), (wide + 0.5, 0.5, 10.5), SNOW)
    batch.box((wide / 4, tall + 1, -2), (1.6, 2, 1.6), 0x4A525C)
    for bay in range(bays):
        for storey in range(storeys):
            place = ((bay + 0.5) * 2.8 - wide / 2, storey * 2.8 + 2.2, 0.1)
            batch.add("panel", place, (1.4, 1.4, 1), rng.choice((0x10151C, 0x10151C, 0x39434F)))


def _tree(rng: Random, forks: int) -> Batch:
    batch, vary = Batch(), rng.uniform

    def grow(length: float, girth: float, forks: int) -> None:
        batch.add("limb", (0, length / 2, 0), (girth, length * 1.04, girth))
        if forks:
            twist = vary(0, 2 * pi)
            for turn, lean, share, at in (
                (0, vary(0.1, 0.35), 0.72, 1),
                (pi, vary(0.5, 0.9), 0.52, vary(0.55, 1)),
            ):
                with batch.at((0, length * at, 0), twist + turn, lean):
                    grow(length * vary(0.66, 0.88), max(girth * share, 0.016), forks - 1)

    grow(1.9, 0.32, forks)
    return batch
