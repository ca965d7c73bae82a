"""Where the camera is: behind the avatar, and never inside a block."""

from lanterne_core.look import direction
from lanterne_core.maths import Vec3, clamp
from robrawl.play.level import Level

DISTANCE = 9.0
EYE_HEIGHT = 1.4
CLEARANCE = 0.3  # Less than the avatar's radius, so the way back always starts in the open.
RISE_RATE, RETURN_RATE = 7.0, 3.5  # Shares of the gap closed in a second.
MOST_LAG = 2.0


class Camera:
    def __init__(self) -> None:
        self.distance = DISTANCE
        self.cut()

    def cut(self) -> None:
        """The next `follow` goes straight to its place."""
        self._height: float | None = None
        self.reach = self.distance
        """How far back it really is."""

    def follow(self, level: Level, steps: int, feet: Vec3, yaw: float, pitch: float, seconds: float) -> Vec3:
        """It trails jumps softly, comes in at once when a block is in the way, and goes back out slowly."""
        head = Vec3(feet.x, feet.y + EYE_HEIGHT, feet.z)
        height = head.y if self._height is None else self._height
        height += (head.y - height) * min(RISE_RATE * seconds, 1.0)
        self._height = clamp(height, head.y - MOST_LAG, head.y + MOST_LAG)
        arm = direction(yaw, pitch).times(-self.distance).plus((0.0, self._height - head.y, 0.0))
        hit = level.cast(head, arm, CLEARANCE, steps)
        free = self.distance * (1.0 if hit is None else hit.share)
        self.reach = min(free, self.reach + (free - self.reach) * min(RETURN_RATE * seconds, 1.0))
        return head.plus(arm.times(self.reach / self.distance))
