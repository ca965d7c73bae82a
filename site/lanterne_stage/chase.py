"""A third-person camera that follows softly and never enters a solid."""

from math import cos, dist, exp, sin

from lanterne_core.clearings import NO_CLEARING, RETRY_STEPS, clearing_at
from lanterne_core.maths import ZERO, Point, Vec3
from lanterne_core.space import Space
from lanterne_core.sweep import sweep

CLEARANCE = 0.28  # More than the near plane's corners need, and less than a body's radius.
FOLLOW_RATE = 16.0
RISE_RATE = 6.0  # Slower, so that a jump does not shake the horizon.
RETURN_RATE = 4.0
SLACK = 0.7  # A way that is clear by this much more stays clear until one of its ends has moved as far.
LEAP = 8.0  # Further than this in a frame is a teleport.


class ChaseCamera:
    """Follows softly from `distance` metres behind, and stays out of the solids of the `space`."""

    def __init__(self, space: Space, distance: float = 9.0) -> None:
        self.space, self.distance = space, distance
        self.reach: float = distance
        """How many metres behind it is now."""
        self._focus: Point | None = None
        self._clearing, self._retry = NO_CLEARING, 0
        self._corridor: tuple[Point, Point, object] = (ZERO, ZERO, None)
        self._wait = 0

    def eye(self, target: Point, yaw: float, pitch: float, seconds: float) -> Vec3:
        """Where to look from in this frame, `seconds` after the last, for a view along `yaw` and `pitch`.

        `target` is a point inside the avatar, such as its head.
        """
        focus, distance = self._focus, self.distance
        if focus is None or dist(focus, target) > LEAP:
            focus, self.reach = target, distance
        x, y, z = target
        level, upright = exp(-FOLLOW_RATE * seconds), exp(-RISE_RATE * seconds)
        lag = (focus[0] - x) * level, (focus[1] - y) * upright, (focus[2] - z) * level
        free = 1.0 if self._is_open(target, lag) else self._free(target, lag)
        self._focus = x, y, z = x + lag[0] * free, y + lag[1] * free, z + lag[2] * free
        east, up, south = sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch)
        room = distance * self._room(self._focus, (east * distance, up * distance, south * distance))
        self.reach = min(room, room + (self.reach - room) * exp(-RETURN_RATE * seconds))
        return Vec3(x + east * self.reach, y + up * self.reach, z + south * self.reach)

    def _room(self, start: Point, move: Point) -> float:
        end = start[0] + move[0], start[1] + move[1], start[2] + move[2]
        space, (first, last, edition) = self.space, self._corridor
        if edition is space.edition and dist(first, start) < SLACK > dist(last, end):
            return 1.0
        if self._wait:
            self._wait -= 1
            return self._free(start, move)
        wide = CLEARANCE + SLACK
        low, high = map(min, start, end), map(max, start, end)
        x0, y0, z0, x1, y1, z1 = *(at - 1.1 * wide for at in low), *(at + 1.1 * wide for at in high)
        near = space.few_near((x0, y0, z0, x1, y1, z1))
        if (
            near is not None
            and all(space.is_fixed(solid) and not solid.holds(start, wide, wide) for solid in near)
            and not sweep(near, start, move, wide, wide)
        ):
            self._corridor = start, end, space.edition
            return 1.0
        self._wait = 4 * RETRY_STEPS
        return self._free(start, move)

    def _is_open(self, start: Point, move: Point) -> bool:
        """True when a short move surely meets nothing. Most frames then spare a cast."""
        x, y, z = start[0], start[1] - CLEARANCE, start[2]
        west, low, north, east, high, south, edition, _, _, _, _ = self._clearing
        if edition is self.space.edition and west < x < east and low < y < high and north < z < south:
            return west < x + move[0] < east and low < y + move[1] < high and north < z + move[2] < south
        self._retry = (self._retry + 1) % RETRY_STEPS
        if not self._retry:
            self._clearing = clearing_at(self.space, x, y, z, CLEARANCE, 2 * CLEARANCE)
        return False

    def _free(self, start: Point, move: Point) -> float:
        hit = self.space.cast(start, move, CLEARANCE, rough=True)
        return 1.0 if hit is None else hit.share
