"""Boxes and ramps at any angle. A solid is described once; its mesh and its collider both come from it."""

from functools import cached_property, lru_cache
from math import inf, isfinite, sqrt
from typing import Any, Protocol, TypeVar

from lanterne_core.maths import ZERO, Point, Vec3, turned_axes

Bounds = tuple[float, float, float, float, float, float]
"""A box along the axes: its lowest x, y and z, then its highest x, y and z."""
Plane = tuple[float, float, float, float, float, float]
"""Outward normal, distance from the origin, and the normal's horizontal and vertical lengths."""

NO_AREA = (inf, inf, -inf, -inf)
MANY_PLANES = 10  # More than an upright box has.
DRUM_SLACK = 1.05  # How far the corners of twelve sides or more stand out, with some to spare.
_MARGIN = 0.001
_UP = Vec3(0.0, 1.0, 0.0)
_TRAVEL_SLACK = 1e-6  # For offsets that are sums of many small moves.


class Solid:
    """A box, or with `wedge` the half of it that makes a ramp rising towards its own north (−z).

    It is at `centre`, and its `size` is its width, height and depth in metres; a negative one raises
    ValueError. `yaw`, `pitch` and `roll` are radians, as in Three.js's Euler(pitch, yaw, roll, "YXZ"). `tag`
    is the game's to use. A solid that moves says how far it may go, either way along each axis, in `travel`.
    """

    drum: tuple[float, float, float, float] | None = None
    """For an upright cylinder with many sides: its x and z, and the radii that its sides lie between."""
    last_apart: Plane | None = None
    """Of many planes, the last that lay between it and a body. Mostly it still does, and spares the rest."""

    def __init__(
        self,
        centre: Point,
        size: Point,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        wedge: bool = False,
        tag: Any = None,
        travel: Point = ZERO,
    ) -> None:
        self.centre, self.size = Vec3(*centre), Vec3(*size)
        self.yaw, self.pitch, self.roll, self.wedge, self.tag = yaw, pitch, roll, wedge, tag
        self.travel = Vec3(*travel)
        self.offset = ZERO
        """How far it is from `centre` now."""
        self.shift = ZERO
        """How far it moved during this step, and so how far it carries whoever stands on it."""
        width, height, depth = size
        if not (0 <= width < inf and 0 <= height < inf and 0 <= depth < inf):
            raise ValueError(f"A solid's size must be finite and not negative, but it is {tuple(size)}.")
        if not isfinite(sum(centre) + sum(travel) + yaw + pitch + roll):
            given = f"centre={tuple(centre)}, travel={tuple(travel)}, {yaw=}, {pitch=}, {roll=}"
            raise ValueError(f"A solid's numbers must be finite, but it has {given}.")
        if yaw or pitch or roll:
            axes = zip(*turned_axes(yaw, pitch, roll), strict=True)
            width, height, depth = (
                abs(a) * size[0] + abs(b) * size[1] + abs(c) * size[2] for a, b, c in axes
            )
        x, y, z = centre
        w, h, d = width / 2 + abs(travel[0]), height / 2 + abs(travel[1]), depth / 2 + abs(travel[2])
        self.bounds: Bounds = (x - w, y - h, z - d, x + w, y + h, z + d)
        """Holds the solid wherever it travels."""

    def __repr__(self) -> str:
        return f"Solid({tuple(self.centre)}, {tuple(self.size)}, tag={self.tag!r})"

    def move_to(self, offset: Point, before: Point | None = None) -> None:
        """Puts it at that `offset` from its `centre`. Call it at each step, before bodies move.

        Give the offset a step `before` when steps do not follow one another. Going past `travel` raises
        ValueError.
        """
        (x, y, z), (far_x, far_y, far_z) = offset, self.travel
        slack = _TRAVEL_SLACK
        if not (
            abs(x) <= abs(far_x) + slack and abs(y) <= abs(far_y) + slack and abs(z) <= abs(far_z) + slack
        ):
            raise ValueError(f"{self!r} was moved by {tuple(offset)}, past its travel={tuple(self.travel)}.")
        previous = self.offset if before is None else before
        self.offset = Vec3(*offset)
        self.shift = self.offset.minus(previous)

    def corners(self) -> list[Vec3]:
        """Its corners in the world, without its `offset`."""
        return [Vec3(*corner) for corner in self._corners()]

    def _corners(self) -> list[Point]:
        (ax, ay, az), (ux, uy, uz), (bx, by, bz) = _axes(self.yaw, self.pitch, self.roll)
        cx, cy, cz = self.centre
        w, h, d = self.size.times(0.5)
        return [
            (cx + ax * x + ux * y + bx * z, cy + ay * x + uy * y + by * z, cz + az * x + uz * y + bz * z)
            for x in (-w, w)
            for y in (-h, h)
            for z in (-d, d)
            if not (self.wedge and y > 0 and z > 0)
        ]

    @cached_property
    def planes(self) -> tuple[Plane, ...]:
        """The faces, and bevels that keep the edges tight once every plane is pushed out by a body's size."""
        corners = self._corners()
        planes: list[Plane] = []
        for x, y, z, flat in _normals(self.yaw, self.pitch, self.roll, self.size if self.wedge else None):
            reach = [x * cx + y * cy + z * cz for cx, cy, cz in corners]
            planes += (x, y, z, max(reach), flat, abs(y)), (-x, -y, -z, -min(reach), flat, abs(y))
        return tuple(planes)

    @cached_property
    def flat_area(self) -> tuple[float, float, float, float]:
        """West, north, east and south of an area over which only its top and bottom planes count."""
        if self.pitch or self.roll or self.wedge:
            return NO_AREA
        x, _, z = self.centre
        width, _, depth = self.size
        if self.yaw:
            width = depth = min(width, depth) * 0.7  # A square that fits in it at any angle.
        across, along = width / 2 - _MARGIN, depth / 2 - _MARGIN
        return x - across, z - along, x + across, z + along

    def planes_facing(self, point: Point) -> tuple[Plane, ...]:
        """Those of its planes that are likely to lie between it and a point. A box has few, and gives all."""
        return self.planes

    def holds(self, centre: Point, radius: float = 0.0, half_height: float = 0.0) -> bool:
        """Whether an upright cylinder of that `centre`, `radius` and `half_height` is inside: by default, a
        point.
        """
        return self.overlap(centre, radius, half_height) is not None

    def overlap(
        self, centre: Point, radius: float = 0.0, half_height: float = 0.0
    ) -> tuple[float, Plane] | None:
        """How deep an upright cylinder (by default a point) is inside, and the nearest plane to leave by."""
        ox, oy, oz = self.offset
        x, y, z = centre[0] - ox, centre[1] - oy, centre[2] - oz
        if (drum := self.drum) and drum[3] + DRUM_SLACK * radius < sqrt(
            (x - drum[0]) ** 2 + (z - drum[1]) ** 2
        ):
            return None
        if apart := self.last_apart:
            nx, ny, nz, distance, flat, steep = apart
            if distance + radius * flat + half_height * steep - (nx * x + ny * y + nz * z) <= 0:
                return None
        planes = self.planes
        least, way_out = inf, planes[0]
        for plane in planes:
            nx, ny, nz, distance, flat, steep = plane
            depth = distance + radius * flat + half_height * steep - (nx * x + ny * y + nz * z)
            if depth <= 0:
                return None
            if depth < least:
                least, way_out = depth, plane
        return least, way_out


class _Bounded(Protocol):
    bounds: Bounds


Bounded = TypeVar("Bounded", bound=_Bounded)


def meeting(things: list[Bounded], bounds: Bounds) -> list[Bounded]:
    """Those whose own bounds meet these."""
    x0, y0, z0, x1, y1, z1 = bounds
    return [
        thing
        for thing in things
        if (b := thing.bounds)[0] <= x1
        and b[3] >= x0
        and b[2] <= z1
        and b[5] >= z0
        and b[1] <= y1
        and b[4] >= y0
    ]


# Most of a world's solids are turned in one of a few ways.
_axes = lru_cache(maxsize=256)(turned_axes)


@lru_cache(maxsize=256)
def _normals(
    yaw: float, pitch: float, roll: float, wedge_size: Vec3 | None
) -> list[tuple[float, float, float, float]]:
    """One for each pair of opposite planes, with its horizontal length."""
    across, up, back = _axes(yaw, pitch, roll)
    level_across, _, level_back = turned_axes(yaw)
    normals = [_UP, level_across, level_back, level_across.plus(level_back), level_across.minus(level_back)]
    if pitch or roll:
        normals += [up, across, back, up.cross(_UP), across.cross(_UP), back.cross(_UP)]
    if wedge_size:
        slope = up.times(wedge_size.y).minus(back.times(wedge_size.z))
        normals += [across.cross(slope), slope.cross(_UP)]
    found = []
    seen: set[tuple[int, int, int]] = set()
    for normal in normals:
        if (length := normal.length()) < 1e-9:
            continue
        x, y, z = normal.x / length, normal.y / length, normal.z / length
        rounded = a, b, c = round(x * 1e6), round(y * 1e6), round(z * 1e6)
        if rounded not in seen:
            seen.update((rounded, (-a, -b, -c)))
            found.append((x, y, z, sqrt(x * x + z * z)))
    return found
