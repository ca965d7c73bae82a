"""The manor's boundary, put together from the kit, and the garden around it."""

from math import pi
from random import Random

from lanterne_stage.batch import Batch
from manoir_view.scene import kit
from manoir_view.scene.layout import BACK, FRONT, SIDE, SPACING
from manoir_view.scene.palette import BURGUNDY, DARK_STONE, FLAME, GOLD, IRON, PINE_GREEN, STONE, WALNUT
from manoir_view.scene.workshop import HALO_TILT, Workshop

DOOR = 2.2
BACK_HEIGHT, FRONT_HEIGHT = 3.9, 0.75
SIDE_HEIGHTS = (2.6, 1.6, 0.95)  # they step down towards the camera, to hide no room


def boundary(shop: Workshop) -> None:
    with shop.at(0, BACK):
        kit.wall(shop, 2 * SIDE, BACK_HEIGHT)
        for x in (-SPACING, 0, SPACING):
            for offset in (-1.1, 1.1):
                with shop.at(x + offset, kit.THICKNESS / 2, y=2.2):
                    kit.window(shop, 0.75, 0.95)
        for x in (-SPACING / 2, SPACING / 2):
            with shop.at(x, kit.THICKNESS / 2, y=3.6):
                kit.banner(shop)
    for side in (-1, 1):
        flank(shop, side)
    with shop.at(0, FRONT):
        kit.doorway(shop, DOOR)


def flank(shop: Workshop, side: int) -> None:
    joints = (BACK, -SPACING / 2, SPACING / 2, FRONT)
    for start, end, height in zip(joints, joints[1:], SIDE_HEIGHTS, strict=False):
        with shop.at(side * SIDE, (start + end) / 2, yaw=-side * pi / 2):
            kit.wall(shop, end - start, height)
        if end != FRONT:
            with shop.at(side * SIDE, end):
                kit.stones(shop, "box", 0, 1.05, height + 0.6, 1.05)
                shop.box((0, height + 0.6, 0), (1.25, 0.16, 1.25), STONE)
                with shop.at(0, 0, y=height + 0.76):
                    lantern(shop)
                shop.pool(-side * 1.2, 0, 5)
    with shop.at(side * (SIDE + DOOR / 2 + 0.6) / 2, FRONT):
        kit.wall(shop, SIDE - DOOR / 2 - 0.6, FRONT_HEIGHT)
    with shop.at(side * SIDE, BACK):
        kit.tower(shop, 2.3, 4.4, roof=2.2)
    with shop.at(side * SIDE, FRONT):
        kit.tower(shop, 1.9, 1.7)


def lantern(shop: Workshop) -> None:
    shop.box((0, 0, 0), (0.44, 0.08, 0.44), IRON)
    shop.light("box", (0, 0.08, 0), (0.34, 0.45, 0.34), FLAME)
    shop.add("pyramid", (0, 0.53, 0), (0.5, 0.25, 0.5), IRON)
    shop.halo((0, 0.5, 0.4), 2.4)


def garden(shop: Workshop) -> None:
    rng = shop.rng
    for step in range(3):
        shop.box((0, 0, FRONT + 0.5 + step * 0.3), (3.4 + step * 0.5, 0.12 - step * 0.03, 1.6), DARK_STONE)
    shop.box((0, 0, FRONT + 0.3), (1.7, 0.14, 4.4), GOLD)
    shop.box((0, 0, FRONT + 0.3), (1.5, 0.16, 4.44), BURGUNDY)
    for side in (-1, 1):
        with shop.at(side * 2.9, FRONT + 1.6):
            shop.round((0, 0, 0), 0.14, 1.3, IRON)
            shop.pool(0, 0.3, 6)
            with shop.at(0, 0, y=1.3):
                lantern(shop)
        for n in range(4):
            base = (side * (4.3 + n * 1.1), -0.2, FRONT + 1.25)
            shop.add("rock", base, (1.35, 1.1, 1.1), 0x2F6B4C, yaw=n, foot=PINE_GREEN)
            shop.add("gem", (base[0] + 0.2, 0.72, base[2] + 0.25), 0.24, 0xE0506A)
        for n in range(7):
            x = side * (SIDE + rng.uniform(2.4, 4.2))
            fir(shop, x, BACK - 1 + n * 3.0 + rng.uniform(-0.6, 0.6), rng.uniform(3.0, 5.0) - n * 0.25)
    for n in range(9):
        fir(shop, (n - 4) * 2.9 + rng.uniform(-0.6, 0.6), BACK - rng.uniform(2.5, 4.2), rng.uniform(4, 6))


def fir(shop: Workshop, x: float, z: float, height: float) -> None:
    shop.round((x, 0, z), 0.3, height * 0.3, WALNUT)
    for tier in range(3):
        width = height * (0.52 - tier * 0.13)
        base = (x, height * (0.15 + tier * 0.22), z)
        shop.add("cone", base, (width, height * 0.42, width), 0x24564E, yaw=x, foot=0x0F2530)


def fireflies(rng: Random) -> Batch:
    swarm = Batch()
    for _ in range(16):
        x = rng.choice((-1, 1)) * (SIDE + rng.uniform(1.8, 5.0))
        centre = (x, rng.uniform(1.0, 4.0), rng.uniform(BACK - 2, FRONT + 3))
        swarm.add("panel", centre, rng.uniform(0.2, 0.4), 0xE6F58A, pitch=HALO_TILT)
    return swarm
