"""A third-person camera that follows softly and never enters a solid."""

from math import exp

from lanterne_core.look import direction
from lanterne_core.maths import Point, Vec3
from lanterne_core.space import Space

CLEARANCE = 0.28  # More than the near plane's corners need, and less than a body's radius.
FOLLOW_RATE = 16.0
RISE_RATE = 6.0  # Slower, so that a jump does not shake the horizon.
RETURN_RATE = 4.0
LEAP = 8.0  # Further than this in a frame is a teleport.


class ChaseCamera:
    def __init__(self, space: Space, distance: float = 9.0) -> None:
        self.space, self.distance = space, distance
        self.reach = distance
        """How far behind it is now."""
        self._focus: Vec3 | None = None

    def eye(self, target: Point, yaw: float, pitch: float, seconds: float) -> Vec3:
        """Where to look from. `target` is a point inside the avatar, such as its head."""
        head, focus = Vec3(*target), self._focus
        if focus is None or focus.distance(head) > LEAP:
            focus, self.reach = head, self.distance
        level, upright = 1 - exp(-FOLLOW_RATE * seconds), 1 - exp(-RISE_RATE * seconds)
        x, y, z = focus.minus(head)
        lag = Vec3(x * (1 - level), y * (1 - upright), z * (1 - level))
        self._focus = focus = head.plus(lag.times(self._free(head, lag)))
        back = direction(yaw, pitch).times(-1)
        room = self.distance * self._free(focus, back.times(self.distance))
        self.reach = min(room, room + (self.reach - room) * exp(-RETURN_RATE * seconds))
        return focus.plus(back.times(self.reach))

    def _free(self, start: Vec3, move: Vec3) -> float:
        hit = self.space.cast(start, move, CLEARANCE)
        return 1.0 if hit is None else hit.share
