"""Holds a world's solids so that a question costs what is near it, however large the world."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import count, product
from math import ceil, floor

from lanterne_core.heaps import Bunch, Heap, Path, bunches_of
from lanterne_core.maths import ZERO, Point
from lanterne_core.solids import Bounds, Solid, meeting
from lanterne_core.sweep import SKIN, Hit, sweep

CELL = 4.0
_WIDEST = 3  # A solid wider than this many cells goes to a coarser grid,
_COARSER = 2  # whose cells are 2² times as wide.
_MOST_REMEMBERED = 2048
# A place is a heap once a question there finds this many solids, or has to sift through that many.
_MOST_FOUND, _MOST_SIFTED = 32, 256
_LEAST_BUNCHED = 8
_FAR = 24.0  # Past this many metres, summed over the axes, a cast goes piece by piece.
_SOLIDS_A_PIECE = 4  # Looking a piece up costs about as much as ruling out this many solids.

_Cell = tuple[int, int, int]
_Span = tuple[int, int, int, int, int, int]


class Space:
    """Holds a world's `solids`, so that a question costs what is near it, however large the world."""

    moves_solids = False
    """Whether `place` has anything to do."""

    def __init__(self, solids: Iterable[Solid] = ()) -> None:
        self.ranks: dict[Solid, int] = {}  # Answers come in the order of adding, the same on every machine.
        self._next_rank = count()
        self._grids: dict[int, dict[_Cell, dict[Solid, None]]] = {}
        self._remembered: dict[_Span, list[Solid]] = {}
        self._sparse: dict[_Span, list[Solid]] = {}  # Those of them that cannot be a heap.
        self._heaps: dict[_Span, tuple[list[Solid], list[Bunch]] | None] = {}  # None until it is sorted.
        self._bunches: dict[Solid, Bunch] = {}
        self.edition = object()
        """Another object whenever a solid has been added or removed."""
        self.examined = 0
        """About how many solids its answers have gone through so far: a measure of work with no clock."""
        for solid in solids:
            self.add(solid)

    def __iter__(self) -> Iterator[Solid]:
        return iter(self.ranks)

    def __len__(self) -> int:
        return len(self.ranks)

    def add(self, solid: Solid) -> None:
        """Puts a `solid` in."""
        self.ranks[solid] = next(self._next_rank)
        level, cells = _home(solid)
        grid = self._grids.setdefault(level, {})
        for cell in cells:
            grid.setdefault(cell, {})[solid] = None
        self.edition = object()
        self._forget()

    def remove(self, solid: Solid) -> None:
        """Takes out a `solid` that is in."""
        del self.ranks[solid]
        level, cells = _home(solid)
        for cell in cells:
            del self._grids[level][cell][solid]
        if bunch := self._bunches.get(solid):
            for member in bunch.solids:
                del self._bunches[member]
        self.edition = object()
        self._forget()

    def place(self, solids: list[Solid]) -> None:
        """Called before solids that move are examined, for a subclass that moves them only when it must."""

    def motion_of(self, solid: Solid) -> Hashable:
        """Equal for solids that always have the same offset."""
        return solid if any(solid.travel) else None

    def near(self, bounds: Bounds) -> list[Solid]:
        """The solids whose own bounds meet those `bounds`."""
        span = _span(bounds)
        candidates = self._remembered.get(span)
        if candidates is None:
            candidates = self._remember(span)
        found = meeting(candidates, bounds)
        self.examined += len(found) + len(candidates) // 16
        self.place(found)
        return found

    def few_near(self, bounds: Bounds) -> list[Solid] | None:
        """The same as `near`, but leaves them where they are, and gives None where there are many."""
        span = _span(bounds)
        candidates = self._remembered.get(span)
        if candidates is None:
            candidates = self._remember(span)
        return meeting(candidates, bounds) if len(candidates) <= 2 * _MOST_FOUND else None

    def is_fixed(self, solid: Solid) -> bool:
        return solid in self.ranks and solid.offset == solid.shift == ZERO and self.motion_of(solid) is None

    def around(self, bounds: Bounds) -> list[Solid] | Heap:
        """The same as `near`, but as a heap where there are many."""
        span = _span(bounds)
        few = self._sparse.get(span)
        if few is None:
            return self._around_many(span, bounds)
        if not few:
            return []
        found = meeting(few, bounds)
        if found and self.moves_solids:
            self.place(found)
        return found

    def cast(self, start: Point, move: Point, radius: float = 0.0, rough: bool = False) -> Hit | None:
        """The first solid on the way from `start` to `start + move`, or None: for sight, shots and cameras.

        With a `radius` in metres, what moves is an upright cylinder of that radius and half height, in place
        of a point. A `rough` cast is quicker beside a heap of solids, and may stop short of one that it only
        grazes. That is for views, never for rules.
        """
        x, y, z = start
        ex, ey, ez = x + move[0], y + move[1], z + move[2]
        r = radius * 1.1 + SKIN
        x0, x1 = (x, ex) if x < ex else (ex, x)
        y0, y1 = (y, ey) if y < ey else (ey, y)
        z0, z1 = (z, ez) if z < ez else (ez, z)
        bounds = (x0 - r, y0 - r, z0 - r, x1 + r, y1 + r, z1 + r)
        if x1 - x0 + y1 - y0 + z1 - z0 > _FAR:
            return self._cast_far(Path(start, move, radius, radius), bounds)
        near = self.around(bounds)
        if isinstance(near, list):
            return sweep(near, start, move, radius, radius) if near else None
        path = Path(start, move, radius, radius)
        return near.rough_sweep(path) if rough else near.sweep(path)

    def overlapping(self, centre: Point, radius: float = 0.0, half_height: float = 0.0) -> list[Solid]:
        """The solids that an upright cylinder of that `centre`, `radius` and `half_height` is inside.

        By default it is a point.
        """
        suspects = self.suspects(centre, radius, half_height)
        return [solid for solid in suspects if solid.holds(centre, radius, half_height)]

    def holds(self, centre: Point, radius: float = 0.0, half_height: float = 0.0) -> bool:
        """Whether an upright cylinder of that `centre`, `radius` and `half_height` is inside any solid."""
        suspects = self.suspects(centre, radius, half_height)
        return any(solid.holds(centre, radius, half_height) for solid in suspects)

    def suspects(self, centre: Point, radius: float, half_height: float) -> list[Solid]:
        """Those that it may be inside, for a caller that will not test them all."""
        x, y, z = centre
        near = self.around((x - radius, y - half_height, z - radius, x + radius, y + half_height, z + radius))
        return near.suspects(centre, radius, half_height) if isinstance(near, Heap) else near

    def _cast_far(self, path: Path, bounds: Bounds) -> Hit | None:
        """Walks the grid and stops at the first hit. It gives what a sweep of all within `bounds` would."""
        margin = path.radius * 1.1 + 2 * SKIN  # The bevels of a solid's edges stand out by under a tenth.
        widened = path._replace(radius=margin, half_height=margin)
        pieces = ceil(max(map(abs, path.move)) / CELL)
        if pieces * _SOLIDS_A_PIECE > len(self.ranks):
            pieces = 1
        best = None
        for piece in range(pieces):
            begin, end = piece / pieces, (piece + 1) / pieces
            if best and best.share < begin:
                break
            near = self.around(widened.bounds_between(begin, end, within=bounds))
            if isinstance(near, Heap):
                near = [hit.solid] if (hit := near.sweep(path)) else []
            if suspects := [solid for solid in near if widened.passes(solid.bounds)]:
                if best:
                    suspects = sorted([*suspects, best.solid], key=self.ranks.__getitem__)
                best = sweep(suspects, *path)
        return best

    def _around_many(self, span: _Span, bounds: Bounds) -> list[Solid] | Heap:
        if span not in self._heaps:
            found = self.near(bounds)
            if len(found) <= _MOST_FOUND:
                return found
        loose, bunches = self._heaps[span] = self._heaps.get(span) or self._bunch(self._remembered[span])
        self.examined += len(loose) // 4
        loose, bunches = meeting(loose, bounds), meeting(bunches, bounds)
        self.place([*loose, *(bunch.solids[0] for bunch in bunches)])
        return Heap(self, bounds, loose, bunches) if bunches else loose

    def _forget(self) -> None:
        if self._remembered:
            self._remembered.clear()
            self._sparse.clear()
            self._heaps.clear()

    def _remember(self, span: _Span) -> list[Solid]:
        if len(self._remembered) >= _MOST_REMEMBERED:
            self._forget()
        candidates = self._remembered[span] = self._gather(span)
        if len(candidates) <= _MOST_FOUND:
            self._sparse[span] = candidates
        elif len(candidates) > _MOST_SIFTED:
            self._heaps[span] = None
        return candidates

    def _bunch(self, solids: list[Solid]) -> tuple[list[Solid], list[Bunch]]:
        """Those that stay loose, and the bunches of the others."""
        self.examined += len(solids)
        by_motion: dict[Hashable, list[Solid]] = {}
        for solid in solids:
            if solid not in self._bunches:
                by_motion.setdefault(self.motion_of(solid), []).append(solid)
        for group in by_motion.values():
            if len(group) >= _LEAST_BUNCHED:
                for bunch in bunches_of(group, self.ranks.__getitem__):
                    self._bunches.update(dict.fromkeys(bunch.solids, bunch))
        bunches = dict.fromkeys(self._bunches[solid] for solid in solids if solid in self._bunches)
        return [solid for solid in solids if solid not in self._bunches], list(bunches)

    def _gather(self, span: _Span) -> list[Solid]:
        x0, y0, z0, x1, y1, z1 = span
        if (x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1) > len(self.ranks):
            return list(self.ranks)
        found: dict[Solid, None] = {}
        for level, grid in self._grids.items():
            for cell in _cells(span, level):
                found.update(grid.get(cell, ()))
        return sorted(found, key=self.ranks.__getitem__)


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
    x0, y0, z0, x1, y1, z1 = [edge >> level for edge in span] if level else span
    return product(range(x0, x1 + 1), range(y0, y1 + 1), range(z0, z1 + 1))


def _home(solid: Solid) -> tuple[int, Iterator[_Cell]]:
    span = x0, y0, z0, x1, y1, z1 = _span(solid.bounds)
    level = 0
    while max(x1 - x0, y1 - y0, z1 - z0) >> level > _WIDEST:
        level += _COARSER
    return level, _cells(span, level)
