"""Which way the player looks, and so what "forward" means."""

from math import sqrt

from lanterne_core.intent import Walking
from lanterne_core.maths import Vec3, clamp, cos, sin, wrap_angle
from lanterne_core.rules import Saved


class Look:
    """Which way the player looks, in radians. `yaw` 0 is north (−z), and grows to the left.

    `pitch` grows upwards, and stays between `lowest` and `highest`.
    """

    yaw: Saved[float]
    pitch: Saved[float]
    _turned = (0.0, 0.0, 1.0)
    """The last yaw, with its sine and cosine: they are most of the cost of a heading."""

    def __init__(
        self, yaw: float = 0.0, pitch: float = 0.0, lowest: float = -1.45, highest: float = 1.45
    ) -> None:
        self.yaw, self.pitch, self.lowest, self.highest = yaw, pitch, lowest, highest

    def after(self, turn: float, tilt: float) -> tuple[float, float]:
        """The yaw and pitch that it would have after that `turn` and that `tilt`."""
        return wrap_angle(self.yaw + turn), clamp(self.pitch + tilt, self.lowest, self.highest)

    def follow(self, intent: Walking) -> None:
        """Turns it as the `intent` asks. Call it once a step."""
        turn, tilt = intent.turn, intent.tilt
        if turn or tilt:
            yaw, pitch = self.yaw + turn, self.pitch + tilt
            within = -3.0 < yaw < 3.0 and self.lowest <= pitch <= self.highest  # As it mostly is.
            self.yaw, self.pitch = (yaw, pitch) if within else self.after(turn, tilt)

    def heading(self, intent: Walking) -> tuple[float, float]:
        """The `intent`'s stick as an (x, z) in the world, for `Walker.walk`. A diagonal is no faster."""
        right, forward = intent.right, intent.forward
        if not right and not forward:
            return 0.0, 0.0
        yaw, s, c = self._turned
        if yaw != self.yaw:
            self._turned = yaw, s, c = self.yaw, sin(self.yaw), cos(self.yaw)
        if (square := right * right + forward * forward) > 1.0:
            length = sqrt(square)
            s, c = s / length, c / length
        return right * c - forward * s, -right * s - forward * c

    def direction(self) -> Vec3:
        """The line of sight, a metre long."""
        return direction(self.yaw, self.pitch)


def direction(yaw: float, pitch: float = 0.0) -> Vec3:
    """The way that this `yaw` and `pitch` face, a metre long."""
    level = cos(pitch)
    return Vec3(-sin(yaw) * level, sin(pitch), -cos(yaw) * level)
