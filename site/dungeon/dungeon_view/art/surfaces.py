"""Walls, floors and doors. A wall's texture is one cell wide and the whole height of a room."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from lanterne_stage.painter import Gradient, Painter

SIZE = 128
TALL = 2 * SIZE
MORTAR = "#1b1713"
Colour = tuple[int, int, int]


def _shade(colour: Colour, rng: Random, spread: float) -> str:
    light, warmth = 1 + rng.uniform(-spread, spread), rng.uniform(-20, 20) * spread
    return f"rgb({colour[0] * light + warmth:.0f} {colour[1] * light:.0f} {colour[2] * light - warmth:.0f})"


def _block(painter: Painter, rng: Random, box: tuple[int, int, int, int], ink: str, chip: int) -> None:
    """A chipped stone, lit from above. One that crosses the right edge comes back on the left."""
    left, top, right, bottom = box
    a, b, c, d = (rng.randint(0, chip) for _ in range(4))
    for shift in (0, -SIZE) if right > SIZE else (0,):
        x0, x1, y0, y1 = left + shift + 1.5, right + shift - 1.5, top + 1.5, bottom - 1.5
        lit = [(x0, y1 - d), (x0, y0 + a), (x0 + a, y0), (x1 - b, y0)]
        shaded = [(x1, y0 + b), (x1, y1 - c), (x1 - c, y1), (x0 + d, y1)]
        painter.polygon(lit + shaded, ink)
        painter.line(lit, "#fff4dc38")
        painter.line(shaded, "#00000060", 1.6)


def _courses(
    painter: Painter, rng: Random, rows: list[int], across: int, colour: Colour, rough: int = 1
) -> None:
    width = SIZE // across
    for number, (top, bottom) in enumerate(pairwise(rows)):
        joints = [(2 * n + number % 2) * width // 2 + rng.randint(0, rough * 4) for n in range(across)]
        for left, right in pairwise([*joints, joints[0] + SIZE]):
            _block(painter, rng, (left, top, right, bottom), _shade(colour, rng, 0.2), rough + 1)


def _weather(painter: Painter, rng: Random, cracks: int = 5) -> Painter:
    for _ in range(cracks):
        x, y = rng.uniform(12, SIZE - 12), rng.uniform(0, painter.height)
        painter.line([(x + rng.uniform(-4, 4), y + step * 5) for step in range(rng.randint(3, 6))], "#0008")
    for strength, size in ((0.3, 9), (0.24, 3), (0.22, 1)):
        painter.grain(rng, strength, size, size)
    return painter


def _age_wall(painter: Painter, rng: Random, moss: int) -> Painter:
    for _ in range(moss):
        x, y = rng.uniform(4, SIZE - 4), TALL - 2 - 70 * rng.random() ** 3
        painter.ellipse(x, y, rng.uniform(1, 6), rng.uniform(1, 3), "#33441f70")
    painter.grain(rng, 0.22, 4, 70)
    soot = ((0, "#000c"), (0.4, "#0000"), (0.88, "#0000"), (1, "#0009"))
    painter.rect(0, 0, SIZE, TALL, Gradient((0, 0, 0, TALL), soot))
    return _weather(painter, rng, 8)


def rubble(rng: Random) -> Painter:
    painter = Painter(SIZE, TALL, MORTAR)
    rows = [0, *(top + rng.randint(-3, 3) for top in range(18, TALL - 10, 18)), TALL]
    _courses(painter, rng, rows, 4, (124, 117, 106), rough=4)
    return _age_wall(painter, rng, moss=70)


def ashlar(rng: Random) -> Painter:
    painter = Painter(SIZE, TALL, MORTAR)
    _courses(painter, rng, list(range(0, 197, 28)), 2, (140, 134, 124))
    _courses(painter, rng, [196, 206], 8, (160, 152, 138), rough=0)
    _courses(painter, rng, [207, 232, TALL], 3, (104, 100, 96))
    return _age_wall(painter, rng, moss=12)


def brick(rng: Random) -> Painter:
    painter = Painter(SIZE, TALL, "#2b241d")
    _courses(painter, rng, [*range(0, TALL - 10, 11), TALL], 5, (132, 92, 70))
    return _age_wall(painter, rng, moss=30)


def panelling(rng: Random) -> Painter:
    painter = Painter(SIZE, TALL, "#8f887a")
    for row in range(8):
        for column in range(5):
            x, y = column * 32 + row % 2 * 16, row * 24 + 6
            painter.polygon([(x, y - 11), (x + 7, y), (x, y + 11), (x - 7, y)], "#5f584d")
            painter.ellipse(x, y, 2, 4, "#b5a98c")
    painter.rect(0, 180, SIZE, 76, "#4d3421")
    _courses(painter, rng, [178, 187], 1, (108, 76, 48), rough=0)
    for left in range(0, SIZE, 32):
        painter.rect(left + 4, 192, 24, 52, "#21150c")
        _block(painter, rng, (left + 5, 193, left + 27, 243), _shade((98, 66, 40), rng, 0.15), 0)
    return _age_wall(painter, rng, moss=0)


def flags(rng: Random) -> Painter:
    painter = Painter(SIZE, SIZE, MORTAR)
    _courses(painter, rng, [0, 30, 66, 94, SIZE], 3, (116, 110, 101), rough=4)
    return _weather(painter, rng)


def chequer(rng: Random) -> Painter:
    painter = Painter(SIZE, SIZE, MORTAR)
    for y in range(0, SIZE, 32):
        for x in range(0, SIZE, 32):
            colour = (158, 150, 136) if (x + y) % 64 else (58, 56, 58)
            _block(painter, rng, (x, y, x + 32, y + 32), _shade(colour, rng, 0.12), 2)
    return _weather(painter, rng)


def planks(rng: Random) -> Painter:
    painter = Painter(SIZE, SIZE, "#120c08")
    for x in range(0, SIZE, 16):
        joint = rng.randrange(8, SIZE - 8)
        painter.rect(x, 0, 15, SIZE, _shade((108, 78, 52), rng, 0.22))
        painter.rect(x, joint, 15, 1, "#120c08")
    painter.grain(rng, 0.4, 1, 24)
    return _weather(painter, rng, 0)


def door(rng: Random) -> Painter:
    """One leaf, with its hinges on the left."""
    painter = Painter(48, SIZE, "#150e09")
    for x in range(0, 48, 12):
        painter.rect(x, 0, 11, SIZE, _shade((116, 78, 46), rng, 0.18))
    painter.grain(rng, 0.45, 1, 20)
    for y in (44, 106):
        painter.rect(0, y, 48, 7, "#25262a")
        painter.rect(0, y, 48, 1, "#70727a")
        for x in range(4, 48, 9):
            painter.rect(x, y + 3, 2, 2, "#9a9ca0")
    painter.ellipse(38, 81, 5, 5, "#a39a86")
    painter.ellipse(38, 81, 3, 3, "#3b2816")
    painter.rect(36, 73, 4, 5, "#25262a")
    return _weather(painter, rng, 0)


def grime(rng: Random) -> Painter:
    """Wear for furniture, whatever its colour."""
    painter = Painter(SIZE, SIZE, "#9c9c9c")
    for strength, across, down in ((0.55, 14, 22), (0.4, 3, 12), (0.35, 2, 2)):
        painter.grain(rng, strength, across, down)
    return _weather(painter, rng, 14)


WALLS: tuple[Callable[[Random], Painter], ...] = (rubble, ashlar, brick, panelling)
