"""Holds a world's solids so that a question costs what is near it, however large the world."""

from collections.abc import Iterable, Iterator
from itertools import count, product
from math import floor

from lanterne_core.maths import Point
from lanterne_core.solids import Bounds, Solid
from lanterne_core.sweep import SKIN, Hit, sweep

CELL = 4.0
_WIDEST = 3  # A solid wider than this many cells goes to a coarser grid,
_COARSER = 2  # whose cells are 2² times as wide.
_MOST_REMEMBERED = 2048

_Cell = tuple[int, int, int]
_Span = tuple[int, int, int, int, int, int]


class Space:
    def __init__(self, solids: Iterable[Solid] = ()) -> None:
        self._ranks: dict[Solid, int] = {}  # Answers come in the order of adding, the same on every machine.
        self._next_rank = count()
        self._grids: dict[int, dict[_Cell, dict[Solid, None]]] = {}
        self._remembered: dict[_Span, list[Solid]] = {}
        for solid in solids:
            self.add(solid)

    def __iter__(self) -> Iterator[Solid]:
        return iter(self._ranks)

    def __len__(self) -> int:
        return len(self._ranks)

    def add(self, solid: Solid) -> None:
        self._ranks[solid] = next(self._next_rank)
        level, cells = _home(solid)
        grid = self._grids.setdefault(level, {})
        for cell in cells:
            grid.setdefault(cell, {})[solid] = None
        self._remembered.clear()

    def remove(self, solid: Solid) -> None:
        del self._ranks[solid]
        level, cells = _home(solid)
        for cell in cells:
            del self._grids[level][cell][solid]
        self._remembered.clear()

    def near(self, bounds: Bounds) -> list[Solid]:
        """The solids whose own bounds meet these."""
        span = _span(bounds)
        candidates = self._remembered.get(span)
        if candidates is None:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            candidates = self._remembered[span] = self._gather(span)
        x0, y0, z0, x1, y1, z1 = bounds
        return [
            solid
            for solid in candidates
            if (b := solid.bounds)[0] <= x1
            and b[3] >= x0
            and b[2] <= z1
            and b[5] >= z0
            and b[1] <= y1
            and b[4] >= y0
        ]

    def cast(self, start: Point, move: Point, radius: float = 0.0) -> Hit | None:
        """The first solid on a ray, or in the way of a drum of that radius: for sight and cameras."""
        x, y, z = start
        ex, ey, ez = x + move[0], y + move[1], z + move[2]
        r = radius * 1.1 + SKIN
        x0, x1 = (x, ex) if x < ex else (ex, x)
        y0, y1 = (y, ey) if y < ey else (ey, y)
        z0, z1 = (z, ez) if z < ez else (ez, z)
        near = self.near((x0 - r, y0 - r, z0 - r, x1 + r, y1 + r, z1 + r))
        return sweep(near, start, move, radius, radius) if near else None

    def overlapping(self, centre: Point, radius: float = 0.0, half_height: float = 0.0) -> list[Solid]:
        """The solids that an upright cylinder, by default a point, is inside."""
        x, y, z = centre
        near = self.near((x - radius, y - half_height, z - radius, x + radius, y + half_height, z + radius))
        return [solid for solid in near if solid.overlap(centre, radius, half_height)]

    def _gather(self, span: _Span) -> list[Solid]:
        x0, y0, z0, x1, y1, z1 = span
        if (x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1) > len(self._ranks):
            return list(self._ranks)
        found: dict[Solid, None] = {}
        for level, grid in self._grids.items():
            for cell in _cells(span, level):
                found.update(grid.get(cell, ()))
        return sorted(found, key=self._ranks.__getitem__)


def _span(bounds: Bounds) -> _Span:
    x0, y0, z0, x1, y1, z1 = bounds
    return (
        floor(x0 / CELL),
        floor(y0 / CELL),
        floor(z0 / CELL),
        floor(x1 / CELL),
        floor(y1 / CELL),
        floor(z1 / CELL),
    )


def _cells(span: _Span, level: int) -> Iterator[_Cell]:
    x0, y0, z0, x1, y1, z1 = (edge >> level for edge in span)
    return product(range(x0, x1 + 1), range(y0, y1 + 1), range(z0, z1 + 1))


def _home(solid: Solid) -> tuple[int, Iterator[_Cell]]:
    span = x0, y0, z0, x1, y1, z1 = _span(solid.bounds)
    level = 0
    while max(x1 - x0, y1 - y0, z1 - z0) >> level > _WIDEST:
        level += _COARSER
    return level, _cells(span, level)
