"""Two crayon drawings, still pinned to the wall."""

from math import cos, sin, tau
from random import Random

from lanterne_stage.painter import Painter
from sisters_room_view.cloth import Cloth, Outline, ease, spread

RED, BLUE, YELLOW, GREEN, BROWN = "#a8382c90", "#3a568f90", "#c8922090", "#4a703890", "#4a382890"


def paper() -> Cloth:
    """Its lower corners have curled with the damp."""
    cloth = Cloth()
    cloth.sheet(
        [
            [(x, 0.006 + 0.07 * ease(0.1, 0.5, z + abs(x - 0.03)) ** 2, z, 1.0) for x in spread(-0.2, 0.2, 7)]
            for z in spread(-0.25, 0.25, 7)
        ]
    )
    return cloth


def house(rng: Random) -> Painter:
    rays = [
        [(150 + 24 * cos(n), 50 + 24 * sin(n)), (150 + 36 * cos(n), 50 + 36 * sin(n))]
        for n in spread(0, tau, 10)
    ]
    return _crayoned(
        rng,
        (YELLOW, [*(_circle(150, 50, radius) for radius in (5, 11, 17)), *rays]),
        (
            BROWN,
            [[(40, 130), (42, 204), (134, 206), (132, 128)], [(98, 205), (98, 160), (120, 160), (121, 205)]],
        ),
        (
            RED,
            [
                [(28 + n, 132 - n / 3), (86, 72 + n), (144 - n, 130 - n / 3), (28 + n, 132 - n / 3)]
                for n in (0, 14, 28)
            ],
        ),
        (BLUE, [[(54, 150), (82, 150), (82, 178), (54, 178), (54, 150)], [(68, 150), (68, 178)]]),
        (GREEN, [[(12 + n * 6, 208 + n % 2 * 18) for n in range(30)]]),
    )


def snowman(rng: Random) -> Painter:
    flakes = [_circle(rng.choice((22, 172)) + rng.uniform(-10, 10), y, 2) for y in range(30, 200, 14)]
    return _crayoned(
        rng,
        (BLUE, [_circle(100, 188, 40), _circle(98, 122, 28), _circle(100, 74, 21), *flakes]),
        (BROWN, [[(72, 118), (38, 96)], [(124, 118), (158, 104)], _circle(92, 69, 1), _circle(108, 69, 1)]),
        (RED, [[(80, 56), (88, 30), (112, 30), (120, 56), (80, 56)], [(78, 95), (120, 97), (116, 132)]]),
        (YELLOW, [[(100, 76), (126, 82), (100, 81)]]),
    )


def _circle(x: float, y: float, radius: float) -> Outline:
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in spread(0, tau, 12)]


def _crayoned(rng: Random, *colours: tuple[str, list[Outline]]) -> Painter:
    painter = Painter(200, 250, "#cfc4a6")
    for colour, lines in colours:
        for line in lines * 2:
            painter.line([(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for x, y in line], colour, 3)
    painter.glow(20, 240, 90, "#5a401f70")
    painter.ellipse(100, 11, 4, 4, "#302820")
    painter.grain(rng, 0.2, 1.5, 1.5)
    return painter
