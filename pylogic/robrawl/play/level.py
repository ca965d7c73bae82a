"""A world made ready to play: what is solid, what can be touched, and where things start."""

from typing import NamedTuple

from lanterne_core.maths import Point, Vec3
from lanterne_core.motor import Body
from lanterne_core.solids import Bounds
from lanterne_core.space import Space
from lanterne_core.sweep import Hit
from robrawl.world.model import Part, World
from robrawl.world.modes import MODES
from robrawl.world.shapes import angles_of, box_of, offset_at, solids_of

FALL_DEPTH = 10.0  # Below the lowest place to stand.
MOTOR_REACH = 8.0  # Further than a body can go, or be carried, in a step.

REACH = {
    "crystal": 0.4,
    "gate": 0.1,
    "portal": -0.2,
    "checkpoint": 0.3,
    "boost": 0.1,
    "hazard": -0.04,
    "robot": -0.04,
}
"""The kinds that act when touched, and how much wider than drawn they count: rewards are generous."""


class Spot(NamedTuple):
    feet: Vec3
    yaw: float


class Level:
    """Solids and triggers are tagged with their part's index. What moves is placed only when needed."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.parts = world.parts
        self.arena = MODES[world.mode].arena
        self.space, self.triggers, self._platforms = Space(), Space(), Space()
        self.crystals = world.of_kind("crystal")
        self.gates = sorted(world.of_kind("gate"), key=lambda index: self.parts[index].fields["order"])
        self.spawn = next((spot_on(part) for part in self.parts if part.kind == "spawn"), None) or Spot(
            Vec3(0.0, 2.0, 0.0), 0.0
        )
        for index, part in enumerate(self.parts):
            self._add(index, part)
        self.kill_height = min([self.spawn.feet.y, *map(_lowest_footing, self.parts)]) - FALL_DEPTH

    def _add(self, index: int, part: Part) -> None:
        for solid in solids_of(part, index):
            self.space.add(solid)
            if part.kind == "platform":
                self._platforms.add(solid)
        if part.kind in REACH and not (self.arena and part.kind == "robot"):
            self.triggers.add(box_of(part, index, max(REACH[part.kind], -min(part.size) / 4)))

    def prepare(self, body: Body, steps: int, reach: float = MOTOR_REACH) -> None:
        """Puts the platforms around a body where they are at that step."""
        x, y, z = body.x, body.y, body.z
        self._place_platforms((x - reach, y - reach, z - reach, x + reach, y + reach, z + reach), steps)

    def cast(self, start: Point, move: Point, radius: float, steps: int) -> Hit | None:
        """The first solid in the way at that step."""
        (x, y, z), (dx, dy, dz) = start, move
        wide, tall, deep = abs(dx) + radius, abs(dy) + radius, abs(dz) + radius
        self._place_platforms((x - wide, y - tall, z - deep, x + wide, y + tall, z + deep), steps)
        return self.space.cast(start, move, radius)

    def touched_by(self, body: Body, steps: int) -> list[int]:
        """The indices of the crystals, gates, patrols and so on that the body is in."""
        x, y, z, radius, half = body.x, body.y, body.z, body.radius, body.height / 2
        touched = []
        for trigger in self.triggers.near(
            (x - radius, y, z - radius, x + radius, y + body.height, z + radius)
        ):
            if (part := self.parts[trigger.tag]).kind == "robot":
                trigger.move_to(offset_at(part, steps))
            if trigger.overlap((x, y + half, z), radius, half):
                touched.append(trigger.tag)
        return touched

    def _place_platforms(self, bounds: Bounds, steps: int) -> None:
        if self._platforms:
            for solid in self._platforms.near(bounds):
                part = self.parts[solid.tag]
                solid.move_to(offset_at(part, steps), offset_at(part, steps - 1))


def spot_on(part: Part) -> Spot:
    """Standing at the foot of a part, facing its own north."""
    x, y, z = part.position
    return Spot(Vec3(x, y - part.size[1] / 2 + 0.02, z), angles_of(part)[0])


def _lowest_footing(part: Part) -> float:
    pitch, _, roll = part.rotation
    if part.kind == "platform":
        return part.position[1] + min(part.fields["dy"], 0.0)
    if part.kind in ("block", "island", "disc") and not pitch and not roll:
        return part.position[1] + part.size[1] / 2
    return part.position[1] - (max(part.size) if pitch or roll else part.size[1]) / 2
