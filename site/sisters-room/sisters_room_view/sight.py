"""Draws only what can be seen from where the visitor stands, nearest first, and no finer than it shows."""

from bisect import bisect
from math import dist, hypot
from typing import Any, NamedTuple

from lanterne_core.maths import Point
from lanterne_core.solids import Solid
from lanterne_stage import THREE
from sisters_room import room
from sisters_room_view.drape import SLACKS, Prop

STEP = 0.25  # It looks again each time that the visitor has gone this far.
SLACK_PIXELS = 1.5
# What is nearer goes first, so that what it hides is never shaded. The floor lies under it all.
FROM_THE_ROOM = ("things", "walls", "south", "passage", "banister", "landing", "floor", "outdoors")
FROM_BEYOND = ("banister", "landing", "passage", "things", "south", "walls", "floor", "outdoors")
IN_THE_ROOM = ("things", "walls", "air")
UNSEEN = 1  # The layer of what is hidden from the visitor, but not from the sun.
DOORWAY_END = room.SOUTH + room.THICKNESS


class _Place(NamedTuple):
    beyond_the_door: bool
    round_the_turn: bool


class Sight:
    def __init__(self) -> None:
        self._parts: list[tuple[str, Any]] = []
        self._cloths: list[tuple[Prop, Any]] = []
        self._details: dict[int, int] = {}
        self._place: _Place | None = None
        self._from: Point | None = None
        self._focal = 1.0

    def add(self, part: str, mesh: THREE.Mesh) -> THREE.Mesh:
        self._parts.append((part, mesh))
        return mesh

    def add_cloth(self, prop: Prop, mesh: THREE.Mesh) -> THREE.Mesh:
        self._cloths.append((prop, mesh.geometry))
        return self.add("things", mesh)

    def focus(self, focal: float) -> None:
        """The pixels that one unit takes, one unit away."""
        self._focal, self._from = focal, None

    def look_from(self, eye: Point) -> None:
        if self._from and dist(eye, self._from) < STEP:
            return
        self._from = x, _, z = eye
        east = x - room.PASSAGE_SIDE - 2 * STEP
        # From there, the corner of the turn hides all of the doorway.
        place = _Place(z > room.SOUTH, z > DOORWAY_END and east > max(1.5 * (z - room.TURN), 0))
        if place != self._place:
            self._place = place
            self._arrange(place)
        for number, (prop, geometry) in enumerate(self._cloths):
            detail = bisect(SLACKS, SLACK_PIXELS * dist(eye, prop.position) / self._focal)
            if self._details.get(number) != detail:
                self._details[number] = detail
                geometry.setDrawRange(*prop.drape.details[detail])

    def _arrange(self, place: _Place) -> None:
        order = FROM_BEYOND if place.beyond_the_door else FROM_THE_ROOM
        for part, mesh in self._parts:
            mesh.layers.set(UNSEEN if place.round_the_turn and part in IN_THE_ROOM else 0)
            if part in order:
                mesh.renderOrder = order.index(part)
            if part == "outdoors":  # It is out of sight whenever its window is.
                mesh.frustumCulled = place.round_the_turn or not place.beyond_the_door
                mesh.geometry.boundingSphere = _around(
                    room.LANDING_WINDOW if place.round_the_turn else room.WINDOW
                )


def _around(solid: Solid) -> THREE.Sphere:
    return THREE.Sphere.new(THREE.Vector3.new(*solid.centre), hypot(*solid.size) / 2)
