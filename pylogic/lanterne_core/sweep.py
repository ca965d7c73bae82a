"""Where an upright cylinder moving in a straight line first meets a solid. Being exact, it cannot tunnel."""

from collections.abc import Iterable
from math import inf, sqrt
from typing import NamedTuple

from lanterne_core.maths import Point, Vec3
from lanterne_core.solids import DRUM_SLACK, MANY_PLANES, Plane, Solid

SKIN = 0.001  # The gap kept from every surface, so that rounding never puts a body inside.
_PARALLEL = -1e-9
_new = tuple.__new__  # Twice as quick as calling a named tuple's class.


class Hit(NamedTuple):
    """What `Space.cast` met."""

    share: float
    """How much of the move can be made, from 0 to 1."""
    normal: Vec3
    """Straight out of the surface, a metre long."""
    solid: Solid
    """The one that is in the way."""


def sweep(
    solids: Iterable[Solid], centre: Point, move: Point, radius: float, half_height: float
) -> Hit | None:
    """A solid that already holds the cylinder is passed over."""
    cx, cy, cz = centre
    dx, dy, dz = move
    first, struck, struck_normal = 1.0, None, move
    out_of_reach = -(abs(dx) + abs(dy) + abs(dz) + SKIN)  # The move cannot leave by a plane any further.
    upright = dx == 0 and dz == 0
    for solid in solids:
        ox, oy, oz = solid.offset
        x, y, z = cx - ox, cy - oy, cz - oz
        if apart := solid.last_apart:
            nx, ny, nz, distance, flat, steep = apart
            gap = nx * x + ny * y + nz * z - distance - radius * flat - half_height * steep
            if gap >= 0 and gap + (nx * dx + ny * dy + nz * dz) >= SKIN:
                continue
        enter, leave, normal = -1e18, 1.0, None
        planes = solid.planes
        if drum := solid.drum:  # Its sides matter only near its rim.
            away = sqrt((x - drum[0]) ** 2 + (z - drum[1]) ** 2)
            reach = abs(dx) + abs(dz) + 2 * SKIN
            if away > drum[3] + DRUM_SLACK * (radius + reach):
                continue
            if away + reach < drum[2] + radius * 0.99:
                planes = planes[:2]
        elif upright:  # As when a walker feels for the floor, at every step.
            west, north, east, south = solid.flat_area
            if west < x < east and north < z < south:
                planes = planes[:2]  # They come first.
        for nx, ny, nz, distance, flat, steep in planes:
            gap = nx * x + ny * y + nz * z - distance - radius * flat - half_height * steep
            if gap < out_of_reach:
                continue
            along = nx * dx + ny * dy + nz * dz
            if gap >= 0:
                if gap + along >= SKIN:
                    if len(planes) > MANY_PLANES:
                        solid.last_apart = nx, ny, nz, distance, flat, steep
                    break
                if along > _PARALLEL and gap + along >= 0:
                    break
                share = (SKIN - gap) / along
                if share >= first:
                    break
                if share > enter:
                    if share >= leave:  # It passes by. A ball would have a hundred more planes to say so.
                        break
                    enter, normal = share, (nx, ny, nz)
            elif gap + along > 0 and (share := -gap / along) < leave:
                if share <= enter:
                    break
                leave = share
        else:
            if normal is not None:
                first, struck, struck_normal = enter, solid, normal
    if struck is None:
        return None
    return _new(Hit, (0.0 if first < 0 else first, _new(Vec3, struck_normal), struck))


def crossings(
    planes: Iterable[Plane], centre: Point, move: Point, radius: float, half_height: float
) -> list[float]:
    """The share of the move at which each plane is reached: inf if never, −inf if it starts behind it.

    `sweep` has the same sums written out in its loop, for speed. The two must agree to the last digit.
    """
    x, y, z = centre
    dx, dy, dz = move
    shares = []
    for nx, ny, nz, distance, flat, steep in planes:
        gap = nx * x + ny * y + nz * z - distance - radius * flat - half_height * steep
        if gap < 0:
            shares.append(-inf)
            continue
        along = nx * dx + ny * dy + nz * dz
        misses = gap + along >= SKIN or (along > _PARALLEL and gap + along >= 0)
        shares.append(inf if misses else (SKIN - gap) / along)
    return shares
