"""The manor's boundary, put together from the kit, and the garden around it."""

from math import pi

from manoir_view.scene import kit
from manoir_view.scene.builder import SceneryBuilder
from manoir_view.scene.layout import BACK, BACK_HEIGHT, FRONT, SIDE, SPACING
from manoir_view.scene.palette import BURGUNDY, DARK_STONE, FLAME, GOLD, IRON, PINE_GREEN, STONE, WALNUT

DOOR = 2.2
FRONT_HEIGHT = 0.75
SIDE_HEIGHTS = (2.6, 1.6, 0.95)  # they step down towards the camera, to hide no room


def boundary(builder: SceneryBuilder) -> None:
    with builder.at(0, BACK):
        kit.wall(builder, 2 * SIDE, BACK_HEIGHT)
        for x in (-SPACING, 0, SPACING):
            for offset in (-1.1, 1.1):
                with builder.at(x + offset, kit.THICKNESS / 2, y=2.2):
                    kit.window(builder, 0.75, 0.95)
        for x in (-SPACING / 2, SPACING / 2):
            with builder.at(x, kit.THICKNESS / 2, y=3.6):
                kit.banner(builder)
    for side in (-1, 1):
        flank(builder, side)
    with builder.at(0, FRONT):
        kit.doorway(builder, DOOR)


def flank(builder: SceneryBuilder, side: int) -> None:
    joints = (BACK, -SPACING / 2, SPACING / 2, FRONT)
    for start, end, height in zip(joints, joints[1:], SIDE_HEIGHTS, strict=False):
        with builder.at(side * SIDE, (start + end) / 2, yaw=-side * pi / 2):
            kit.wall(builder, end - start, height)
        if end != FRONT:
            with builder.at(side * SIDE, end):
                kit.stones(builder, "box", 0, 1.05, height + 0.6, 1.05)
                builder.box((0, height + 0.6, 0), (1.25, 0.16, 1.25), STONE)
                with builder.at(0, 0, y=height + 0.76):
                    lantern(builder)
                builder.pool(-side * 0.8, 0, 3)
    with builder.at(side * (SIDE + DOOR / 2 + 0.6) / 2, FRONT):
        kit.wall(builder, SIDE - DOOR / 2 - 0.6, FRONT_HEIGHT)
    with builder.at(side * SIDE, BACK):
        kit.tower(builder, 2.3, 4.4, roof=2.2)
    with builder.at(side * SIDE, FRONT):
        kit.tower(builder, 1.9, 1.7)


def lantern(builder: SceneryBuilder) -> None:
    builder.box((0, 0, 0), (0.44, 0.08, 0.44), IRON)
    builder.light("box", (0, 0.08, 0), (0.34, 0.45, 0.34), FLAME)
    builder.add("pyramid", (0, 0.53, 0), (0.5, 0.25, 0.5), IRON)
    builder.halo((0, 0.5, 0.4), 2.4)


def garden(builder: SceneryBuilder) -> None:
    rng = builder.rng
    for step in range(3):
        builder.box((0, 0, FRONT + 0.5 + step * 0.3), (3.4 + step * 0.5, 0.12 - step * 0.03, 1.6), DARK_STONE)
    builder.box((0, 0, FRONT + 0.3), (1.7, 0.14, 4.4), GOLD)
    builder.box((0, 0, FRONT + 0.3), (1.5, 0.16, 4.44), BURGUNDY)
    for side in (-1, 1):
        with builder.at(side * 2.9, FRONT + 1.6):
            builder.round((0, 0, 0), 0.14, 1.3, IRON)
            builder.pool(0, 0.3, 6)
            with builder.at(0, 0, y=1.3):
                lantern(builder)
        for n in range(4):
            base = (side * (4.3 + n * 1.1), -0.2, FRONT + 1.25)
            builder.add("rock", base, (1.35, 1.1, 1.1), 0x2F6B4C, yaw=n, foot=PINE_GREEN)
            builder.add("gem", (base[0] + 0.2, 0.72, base[2] + 0.25), 0.24, 0xE0506A)
        for n in range(7):
            x = side * (SIDE + rng.uniform(2.4, 4.2))
            fir(builder, x, BACK - 1 + n * 3.0 + rng.uniform(-0.6, 0.6), rng.uniform(3.0, 5.0) - n * 0.25)
    for n in range(9):
        fir(builder, (n - 4) * 2.9 + rng.uniform(-0.6, 0.6), BACK - rng.uniform(2.5, 4.2), rng.uniform(4, 6))


def fir(builder: SceneryBuilder, x: float, z: float, height: float) -> None:
    builder.round((x, 0, z), 0.3, height * 0.3, WALNUT)
    for tier in range(3):
        width = height * (0.52 - tier * 0.13)
        base = (x, height * (0.15 + tier * 0.22), z)
        builder.add("cone", base, (width, height * 0.42, width), 0x24564E, yaw=x, foot=0x0F2530)
