"""A cloud of the sky: five balls, less the triangles that are buried in another. A sky has dozens."""

from itertools import product
from math import cos, dist, hypot, pi, sin, tau

from lanterne_core.maths import Point
from lanterne_stage.baking import baked

SIDES, RINGS = 10, 6
BALLS = (  # East, south, width and height.
    (0.0, 0.0, 0.5, 1.0),
    (-0.24, 0.1, 0.38, 0.7),
    (0.25, -0.06, 0.4, 0.76),
    (0.06, 0.26, 0.34, 0.56),
    (-0.4, 0.0, 0.22, 0.42),
)
BURIED = 0.47  # Facets lie a little inside a true ball, whose radius is 0.5.
FOOT_SHADE = 0.87


@baked
def puff() -> tuple[list[int], dict[str, list[float]]]:
    """Its triangles, and the columns of its vertices."""
    balls = [((x, tall * 0.3 - 0.3, z), (wide, tall, wide * 1.3)) for x, z, wide, tall in BALLS]
    numbers: dict[tuple[Point, Point, float], int] = {}
    triangles = []
    for (centre, size), corners in product(balls, _unit_ball()):
        points = [_placed(corner, centre, size) for corner in corners]
        if not any(all(_is_inside(point, *ball) for point in points) for ball in balls):
            for point, corner in zip(points, corners, strict=True):
                shade = FOOT_SHADE + (1 - FOOT_SHADE) * (corner[1] + 0.5)
                triangles.append(numbers.setdefault((point, _normal(corner, size), shade), len(numbers)))
    return triangles, {
        "position": [n for point, _, _ in numbers for n in point],
        "normal": [n for _, normal, _ in numbers for n in normal],
        "color": [shade for _, _, shade in numbers for _ in "rgb"],
    }


def _unit_ball() -> list[tuple[Point, Point, Point]]:
    def corner(ring: int, side: int) -> Point:
        down, around = pi * ring / RINGS, tau * (side % SIDES) / SIDES
        return -cos(around) * sin(down) / 2, cos(down) / 2, sin(around) * sin(down) / 2

    triangles = []
    for ring, side in product(range(RINGS), range(SIDES)):
        a, b = corner(ring, side + 1), corner(ring, side)
        c, d = corner(ring + 1, side), corner(ring + 1, side + 1)
        triangles += [(a, b, d)] * (ring > 0) + [(b, c, d)] * (ring < RINGS - 1)
    return triangles


def _placed(corner: Point, centre: Point, size: Point) -> Point:
    x, y, z = (round(at + n * scale, 5) for n, at, scale in zip(corner, centre, size, strict=True))
    return x, y, z


def _normal(corner: Point, size: Point) -> Point:
    way = [n / scale for n, scale in zip(corner, size, strict=True)]
    x, y, z = (round(n / hypot(*way), 4) for n in way)
    return x, y, z


def _is_inside(point: Point, centre: Point, size: Point) -> bool:
    return (
        dist([(n - at) / scale for n, at, scale in zip(point, centre, size, strict=True)], (0, 0, 0)) < BURIED
    )
