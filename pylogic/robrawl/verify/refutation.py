"""Finds the goals that no play can reach. It is silent about any that it is not sure of."""

from typing import NamedTuple

from lanterne_core.maths import Vec3
from lanterne_core.solids import Bounds, Solid
from robrawl.play.avatar import RADIUS
from robrawl.play.level import Level, spot_on
from robrawl.verify.envelope import Envelope
from robrawl.verify.ground import HALF
from robrawl.verify.pens import Pens, meets, touch_zone
from robrawl.verify.work import Work

SUNK = 0.3  # A spawn this far into a floor only comes up; any deeper, it may come out anywhere.


class Unreachable(NamedTuple):
    too_far: set[int]
    walled_in: set[int]


def refute(level: Level, goals: list[Solid]) -> Work[Unreachable]:
    flags = [each for each in level.triggers if level.parts[each.tag].kind == "checkpoint"]
    starts = [level.spawn.feet, *(spot_on(level.parts[flag.tag]).feet for flag in flags)]
    for feet in starts:
        yield 1
        if level.space.overlapping(feet.plus((0.0, HALF + SUNK, 0.0)), RADIUS - SUNK / 2, HALF):
            return Unreachable(set(), set())
    envelope = Envelope(level)
    too_far = yield from envelope.survey(goals)
    pens = Pens(envelope)
    for goal in goals:
        exposed = goal.tag not in too_far and not level.space.overlapping(goal.centre)
        if exposed and not (yield from pens.has_room(touch_zone(goal))):
            too_far.add(goal.tag)
        yield 1
    near = [goal for goal in goals if goal.tag not in too_far]
    walled_in = set()
    # A flag can be touched through a wall, and a fall then brings the avatar back on its side.
    home = yield from pens.around(starts[0].plus((0.0, HALF, 0.0)), _start_zone(starts[0]))
    if home is not None and not any(meets(home, touch_zone(flag)) for flag in flags):
        for goal in near:
            yield 3
            if not meets(home, touch_zone(goal)):
                walled_in.add(goal.tag)
        return Unreachable(too_far, walled_in)
    for goal in near:
        pen = yield from pens.around(goal.centre, touch_zone(goal))
        if pen is not None and not any(meets(pen, _start_zone(feet)) for feet in starts):
            walled_in.add(goal.tag)
    return Unreachable(too_far, walled_in)


def _start_zone(feet: Vec3) -> Bounds:
    x, y, z = feet
    return x - SUNK / 2, y, z - SUNK / 2, x + SUNK / 2, y + SUNK, z + SUNK / 2
