"""Keeps a sweep cheap where hundreds of solids are heaped up, and gives the very answer that `sweep` would.

A body cannot meet a solid before it has crossed each of its planes. So each solid is watched through one
plane, its guard, and is only examined if that plane is crossed sooner than the best hit so far. Guards that
are parallel merge into one, which rules out a whole bunch of solids at once.
"""

from collections.abc import Callable, Iterator, Mapping
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple, Protocol

from lanterne_core.maths import ZERO, Point, Vec3, clamp
from lanterne_core.solids import Bounds, Plane, Solid, meeting
from lanterne_core.sweep import SKIN, Hit, crossings, sweep

BUNCH = 48
_ROUNDING = 1e-9
_WHOLE_BUNCH = -1
MOST_GRAZED = 16


class Path(NamedTuple):
    """An upright cylinder's straight move."""

    centre: Point
    move: Point
    radius: float
    half_height: float

    @property
    def girth(self) -> int:
        """Tells one kind of mover from another."""
        return round(self.radius * 5)

    def crossings(self, planes: list[Plane] | tuple[Plane, ...]) -> list[float]:
        return crossings(planes, *self)

    def relative_to(self, solid: Solid) -> "Path":
        if solid.offset == ZERO:
            return self
        return self._replace(centre=Vec3(*self.centre).minus(solid.offset))

    def passes(self, bounds: Bounds) -> bool:
        """Whether it goes through those bounds."""
        enter, leave = 0.0, 1.0
        margins = (self.radius, self.half_height, self.radius)
        for at, way, margin, low, high in zip(
            self.centre, self.move, margins, bounds, bounds[3:], strict=False
        ):
            low, high = low - at - margin - SKIN, high - at + margin + SKIN
            if way:
                first, last = sorted((low / way, high / way))
                enter, leave = max(enter, first), min(leave, last)
            elif not low <= 0 <= high:
                return False
        return enter <= leave

    def bounds_between(self, begin: float, end: float, within: Bounds) -> Bounds:
        """Of the part between those two shares of the move."""
        lows, highs = [], []
        for axis, margin in enumerate((self.radius, self.half_height, self.radius)):
            at, way = self.centre[axis], self.move[axis]
            low, high = sorted((at + way * begin, at + way * end))
            lows.append(max(low - margin, within[axis]))
            highs.append(min(high + margin, within[axis + 3]))
        return lows[0], lows[1], lows[2], highs[0], highs[1], highs[2]

    def nearest_to(self, point: Point) -> Point:
        (x, y, z), (dx, dy, dz) = self.centre, self.move
        square = dx * dx + dy * dy + dz * dz
        along = (point[0] - x) * dx + (point[1] - y) * dy + (point[2] - z) * dz
        share = clamp(along / square, 0.0, 1.0) if square else 0.0
        return x + dx * share, y + dy * share, z + dz * share


class Bunch:
    """A few neighbours that move as one or not at all, in the order of their adding."""

    def __init__(self, solids: list[Solid]) -> None:
        self.solids = solids
        x0, y0, z0, x1, y1, z1 = zip(*(solid.bounds for solid in solids), strict=True)
        self.bounds: Bounds = (min(x0), min(y0), min(z0), max(x1), max(y1), max(z1))
        self._common = (max(x0), max(y0), max(z0), min(x1), min(y1), min(z1))
        self._last_holder: Solid | None = None
        # By girth, so that a body and the camera behind it do not undo each other's choices.
        self._guards: dict[int, list[Plane]] = {}
        self._merged: dict[int, list[Plane]] = {}

    def earliest(self, path: Path) -> float:
        """No solid in it is met before this share of the path."""
        if path.girth not in self._merged:
            outermost: dict[tuple[float, ...], Plane] = {}
            for guard in sorted(self.guards(path)):
                outermost[guard[:3]] = guard
            self._merged[path.girth] = list(outermost.values())
        return min(path.crossings(self._merged[path.girth]))

    def suspects(self, path: Path, bounds: Bounds) -> list[Solid]:
        """Those that meet the bounds and that the path may start in."""
        if self._last_holder and max(path.crossings(self._last_holder.planes_facing(path.centre))) < 1:
            (x0, y0, z0, x1, y1, z1), (x2, y2, z2, x3, y3, z3) = bounds, self._common
            all_meet = x2 <= x1 and y2 <= y1 and z2 <= z1 and x3 >= x0 and y3 >= y0 and z3 >= z0
            return self.solids if all_meet else meeting(self.solids, bounds)
        self._last_holder = None
        crossed = [member for member, share in enumerate(path.crossings(self.guards(path))) if share < 1]
        for done, member in enumerate(crossed):
            # Once it starts in one, no change of guards will rule the bunch out.
            if self.change_guard(member, path) < 1:
                self._last_holder = self.solids[member]
                return meeting([self.solids[each] for each in crossed[done:]], bounds)
        return []

    def guards(self, path: Path) -> list[Plane]:
        if path.girth not in self._guards:
            self._guards[path.girth] = [_over(solid) for solid in self.solids]
        return self._guards[path.girth]

    def change_guard(self, member: int, path: Path) -> float:
        """Picks the plane that is crossed last, or failing that is furthest away. Says when it is crossed."""
        solid, (x, y, z), radius, half = self.solids[member], path.centre, path.radius, path.half_height
        planes = solid.planes_facing(path.nearest_to(solid.centre))
        shares = path.crossings(planes)
        latest = max(shares)
        if latest > -inf:
            self.guards(path)[member] = max(
                (plane for plane, share in zip(planes, shares, strict=True) if share == latest),
                key=lambda p: p[0] * x + p[1] * y + p[2] * z - p[3] - radius * p[4] - half * p[5],
            )
            self._merged.pop(path.girth, None)
        return latest


def _over(solid: Solid) -> Plane:
    """A first guard, which needs none of the solid's planes: it is just over the topmost."""
    return 0.0, 1.0, 0.0, solid.bounds[4] + _ROUNDING, 0.0, 1.0


def bunches_of(solids: list[Solid], rank: Callable[[Solid], int]) -> Iterator[Bunch]:
    """Halves them again and again, across the edge of their bounds that varies most."""
    if len(solids) <= BUNCH:
        yield Bunch(sorted(solids, key=rank))
        return
    sample = (solid.bounds for solid in solids[:: len(solids) // 16])
    spreads = [max(edges) - min(edges) for edges in zip(*sample, strict=True)]
    edge = spreads.index(max(spreads))
    ordered = sorted(solids, key=lambda solid: solid.bounds[edge])
    yield from bunches_of(ordered[: len(ordered) // 2], rank)
    yield from bunches_of(ordered[len(ordered) // 2 :], rank)


class Holder(Protocol):
    """What a heap needs of its space."""

    examined: int

    @property
    def ranks(self) -> Mapping[Solid, int]: ...

    def place(self, solids: list[Solid]) -> None: ...


class Heap(NamedTuple):
    """The solids that meet `bounds`, when they are too many to list."""

    space: Holder
    bounds: Bounds
    loose: list[Solid]
    bunches: list[Bunch]
    ignored: Solid | None = None
    """One that sweeps pass through."""

    def sweep(self, path: Path) -> Hit | None:
        best = sweep((solid for solid in self.loose if solid is not self.ignored), *path)
        self.space.examined += len(self.loose)
        to_beat = (1.0, -1) if best is None else self._order_of(best.solid, path)
        for order, solid in self._soonest_first(path):
            if order > to_beat:
                break
            if solid is self.ignored or not meeting([solid], self.bounds):
                continue
            self.space.place([solid])
            # `sweep` passes over what it starts in, but would build all the planes to find that out.
            if order[0] == -inf and solid.holds(
                path.centre, path.radius - _ROUNDING, path.half_height - _ROUNDING
            ):
                continue
            if (hit := sweep([solid], *path)) and (found := self._order_of(solid, path)) < to_beat:
                best, to_beat = hit, found
        return best

    def rough_sweep(self, path: Path) -> Hit | None:
        """Stops short where the path grazes many solids, since no one plane rules out a near miss."""
        heap = self._replace(bunches=[bunch for bunch in self.bunches if path.passes(bunch.bounds)])
        best, grazed = sweep(self.loose, *path), 0
        for (share, _), solid in heap._soonest_first(path):
            if best and share >= best.share:
                break
            if path.passes(solid.bounds):
                grazed += 1
                if grazed > MOST_GRAZED:
                    x, y, z = path.move
                    return Hit(max(share, 0.0), Vec3(-x, -y, -z), solid)
                self.space.place([solid])
                best = sweep([best.solid, solid] if best else [solid], *path)
        return best

    def holding(self, centre: Point, radius: float, half_height: float) -> Iterator[Solid]:
        suspects = self.suspects(centre, radius, half_height)
        return (solid for solid in suspects if solid.holds(centre, radius, half_height))

    def suspects(self, centre: Point, radius: float, half_height: float) -> list[Solid]:
        """In order, the solids that an upright cylinder may be inside."""
        path = Path(centre, ZERO, radius + _ROUNDING, half_height + _ROUNDING)
        found = self.loose.copy()
        for bunch, own_path, _ in self._in_the_way(path):
            found += bunch.suspects(own_path, self.bounds)
            self.space.examined += len(bunch.solids) // 4
        self.space.place(found)
        return sorted(found, key=self.space.ranks.__getitem__)

    def _in_the_way(self, path: Path) -> Iterator[tuple[Bunch, Path, float]]:
        self.space.examined += len(self.bunches)
        for bunch in self.bunches:
            own_path = path.relative_to(bunch.solids[0])
            if (share := bunch.earliest(own_path)) < 1:
                yield bunch, own_path, share

    def _soonest_first(self, path: Path) -> Iterator[tuple[tuple[float, int], Solid]]:
        """Each solid that may be met, with a share before which it is not, and its rank."""
        ranks = self.space.ranks
        queue = [
            (share, ranks[bunch.solids[0]], _WHOLE_BUNCH, False, bunch, own_path)
            for bunch, own_path, share in self._in_the_way(path)
        ]
        heapify(queue)
        while queue:
            share, rank, member, changed, bunch, own_path = heappop(queue)
            self.space.examined += 1
            if changed:
                yield (share, rank), bunch.solids[member]
            elif member == _WHOLE_BUNCH:
                for member, share in enumerate(own_path.crossings(bunch.guards(path))):
                    if share < 1:
                        heappush(queue, (share, ranks[bunch.solids[member]], member, False, bunch, own_path))
            elif (share := max(share, bunch.change_guard(member, own_path))) < 1:
                heappush(queue, (share, rank, member, True, bunch, own_path))

    def _order_of(self, solid: Solid, path: Path) -> tuple[float, int]:
        """Of two solids that are hit, `sweep` keeps the one for which this is less."""
        return max(path.relative_to(solid).crossings(solid.planes)), self.space.ranks[solid]
