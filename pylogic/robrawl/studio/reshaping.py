"""Turning and resizing parts."""

from math import radians

from lanterne_core.maths import Point, Vec3, turned_axes
from robrawl.studio.picking import outline
from robrawl.studio.placing import snap
from robrawl.world.model import Part


def moved(part: Part, offset: Point) -> Part:
    return part.changed(Vec3(*part.position).plus(offset))


def turned(part: Part, degrees: float, pivot: Vec3) -> Part:
    """Turned to the left about a vertical line. The path of what moves turns with it."""
    across, up, back = turned_axes(radians(degrees))

    def turn(x: float, y: float, z: float) -> Vec3:
        return across.times(x).plus(up.times(y)).plus(back.times(z))

    pitch, yaw, roll = part.rotation
    path = {}
    if "dx" in part.fields:
        path["dx"], _, path["dz"] = turn(part.fields["dx"], 0, part.fields["dz"])
    position = pivot.plus(turn(*Vec3(*part.position).minus(pivot)))
    return part.changed(position, None, (pitch, yaw + degrees, roll), None, **path)


def resized(part: Part, size: Point) -> Part:
    """Resized where it stands: its base stays put. An island hangs from its top instead."""
    after = part.changed(size=size)
    growth = outline(after).bounds[4] - outline(part).bounds[4]
    hangs = part.kind in ("island", "cloud")
    return moved(after, (0, -growth if hangs else growth, 0))


def stretched(part: Part, factors: Point, grid: float) -> Part:
    """Each side that is stretched ends on the grid, and keeps at least one of its steps."""
    width, height, depth = (
        side if factor == 1 else max(snap(side * abs(factor), grid), min(side, grid))
        for side, factor in zip(part.size, factors, strict=True)
    )
    return resized(part, (width, height, depth))
