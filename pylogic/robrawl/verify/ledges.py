"""Whether the top of a block leaves room to stand. In a stack, only the highest does."""

from lanterne_core.solids import Solid
from lanterne_core.sweep import SKIN
from robrawl.play.avatar import RADIUS
from robrawl.verify.ground import HALF

MOST_COVERS = 12  # Leaving some out can only find more room.
SLIVER = SKIN / 10  # The motor never lets a body this close to a wall.

Corner = tuple[float, float]
Side = tuple[float, float, float]
"""(a, b, c) holds the places where a·x + b·z < c."""


def is_covered(solid: Solid, covers: list[Solid]) -> bool:
    """True if a body standing anywhere on the solid's level top would be inside one of the covers."""
    x0, _, z0, x1, top, z1 = solid.bounds
    x0, z0, x1, z1 = x0 - 1, z0 - 1, x1 + 1, z1 + 1
    room = [(x0, z0), (x1, z0), (x1, z1), (x0, z1)]
    for a, b, c in _sides(solid, solid.centre.y):
        room = _clip(room, (a, b, c - SLIVER))
    nearest = sorted(covers, key=lambda cover: cover.centre.distance(solid.centre))[:MOST_COVERS]
    return _is_hidden(room, [_sides(cover, top + HALF) for cover in nearest])


def _sides(solid: Solid, height: float) -> list[Side]:
    """Fences in the places where a body whose middle is at that height is inside the solid."""
    return [
        (nx, nz, distance + RADIUS * flat + HALF * steep - ny * height)
        for nx, ny, nz, distance, flat, steep in solid.planes
    ]


def _is_hidden(room: list[Corner], covers: list[list[Side]]) -> bool:
    if not room or not covers:
        return not room
    sides, *others = covers
    if any(all(a * x + b * z >= c for x, z in room) for a, b, c in sides):
        return _is_hidden(room, others)
    for a, b, c in sides:
        if not _is_hidden(_clip(room, (-a, -b, -c)), others):
            return False
        room = _clip(room, (a, b, c))
    return True


def _clip(polygon: list[Corner], side: Side) -> list[Corner]:
    """The part of a convex polygon that the side holds."""
    a, b, c = side
    kept = []
    for (x0, z0), (x1, z1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        first, second = a * x0 + b * z0 - c, a * x1 + b * z1 - c
        if first < 0:
            kept.append((x0, z0))
        if (first < 0) != (second < 0):
            share = first / (first - second)
            kept.append((x0 + (x1 - x0) * share, z0 + (z1 - z0) * share))
    return kept
