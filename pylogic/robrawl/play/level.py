"""A world made ready to play: what is solid, what can be touched, and where things start."""

from collections.abc import Iterator
from typing import NamedTuple

from lanterne_core.maths import Vec3
from lanterne_core.motor import Body
from lanterne_core.space import Space
from robrawl.play.terrain import Terrain
from robrawl.world.model import Part, World
from robrawl.world.modes import MODES
from robrawl.world.shapes import angles_of, box_of, offset_at, solids_of

FALL_DEPTH = 10.0  # Below the lowest place to stand.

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


DEFAULT_SPAWN = Spot(Vec3(0.0, 2.0, 0.0), 0.0)


class Level:
    """Solids and triggers are tagged with their part's index. It has none until `build` has run."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.parts = world.parts
        self.arena = MODES[world.mode].arena
        self.space, self.triggers = Terrain(world.parts), Space()
        self.crystals = world.of_kind("crystal")
        self.gates = sorted(world.of_kind("gate"), key=lambda index: self.parts[index].fields["order"])
        self.spawn = next((spot_on(part) for part in self.parts if part.kind == "spawn"), DEFAULT_SPAWN)
        self.kill_height = self.spawn.feet.y - FALL_DEPTH
        self._unbuilt = enumerate(self.parts)

    def build(self) -> Iterator[None]:
        """Adds the parts that are not in yet. A large world takes a while, so it pauses after each."""
        for index, part in self._unbuilt:
            for solid in solids_of(part, index):
                self.space.add(solid)
            if part.kind in REACH and not (self.arena and part.kind == "robot"):
                self.triggers.add(box_of(part, index, max(REACH[part.kind], -min(part.size) / 4)))
            self.kill_height = min(self.kill_height, _lowest_footing(part) - FALL_DEPTH)
            yield

    def prepare(self, body: Body, steps: int) -> None:
        """Call it before a body makes that step: what it stands on may be about to carry it."""
        self.space.steps = steps
        if body.ground is not None:
            self.space.place(body.ground)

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
