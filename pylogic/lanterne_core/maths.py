"""Vectors and angles from arithmetic and `sqrt` alone: libm's last digits differ between machines."""

from math import floor, pi, sqrt, tau
from typing import NamedTuple

_QUARTER_TURN = pi / 2
_new = tuple.__new__  # Twice as quick as calling a named tuple's class.


def sin(angle: float) -> float:
    """The sine of an `angle` in radians. Unlike `math.sin`, it gives the same digits on every machine."""
    x = angle if -3.0 < angle < 3.0 else wrap_angle(angle)
    if x > _QUARTER_TURN:
        x = pi - x
    elif x < -_QUARTER_TURN:
        x = -pi - x
    # Taylor's series in Horner's form, good to 1e-13 on this quarter turn.
    s = x * x
    tail = 1.0 - s / 110.0 * (1.0 - s / 156.0 * (1.0 - s / 210.0 * (1.0 - s / 272.0)))
    value = x * (1.0 - s / 6.0 * (1.0 - s / 20.0 * (1.0 - s / 42.0 * (1.0 - s / 72.0 * tail))))
    return -1.0 if value < -1.0 else 1.0 if value > 1.0 else value


def cos(angle: float) -> float:
    """The cosine of an `angle` in radians. Unlike `math.cos`, it gives the same digits on every machine."""
    return sin(angle + _QUARTER_TURN) if angle else 1.0


def atan2(y: float, x: float) -> float:
    """The angle of the point (`x`, `y`), from −π to π, with the same digits on every machine."""
    if abs(y) > abs(x):
        return (_QUARTER_TURN if y > 0 else -_QUARTER_TURN) - _atan(x / y)
    if x > 0:
        return _atan(y / x)
    if x == 0 and y == 0:
        return 0.0
    return _atan(y / x) + (pi if y >= 0 else -pi)


def _atan(slope: float) -> float:
    # Halving the angle twice makes the series short.
    x = slope / (1.0 + sqrt(1.0 + slope * slope))
    x /= 1.0 + sqrt(1.0 + x * x)
    s = x * x
    tail = 1 / 9 - s * (1 / 11 - s * (1 / 13 - s / 15.0))
    return 4.0 * x * (1.0 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * tail))))


def wrap_angle(angle: float) -> float:
    """The same direction as that `angle`, between −π and π."""
    return angle - tau * floor(angle / tau + 0.5)


def clamp(value: float, low: float, high: float) -> float:
    """The `value`, or `low` or `high` if it lies beyond one."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    """The number that `share` of the way from `start` to `end`: 0.5 is halfway."""
    return start + (end - start) * share


def lerp_angle(start: float, end: float, share: float) -> float:
    """The angle that `share` of the way from `start` to `end`, the short way round."""
    return start + wrap_angle(end - start) * share


def approach(value: float, target: float, most: float) -> float:
    """The `value`, moved towards the `target` by no more than `most`."""
    return clamp(target, value - most, value + most)


def yaw_towards(x: float, z: float) -> float:
    """The yaw that faces along (`x`, `z`). Yaw 0 faces north (−z) and grows to the left, as in Three.js."""
    return atan2(-x, -z)


class Vec3(NamedTuple):
    """A point or a direction, which never changes: `x` is east, `y` is up and `z` is south.

    It has `+` and `-` with any three numbers, and `*` and `/` with one.
    """

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def plus(self, other: "Point") -> "Vec3":
        """The same as `self + other`."""
        return _new(Vec3, (self.x + other[0], self.y + other[1], self.z + other[2]))

    def minus(self, other: "Point") -> "Vec3":
        """The same as `self - other`."""
        return _new(Vec3, (self.x - other[0], self.y - other[1], self.z - other[2]))

    def times(self, factor: float) -> "Vec3":
        """The same as `self * factor`."""
        return _new(Vec3, (self.x * factor, self.y * factor, self.z * factor))

    def __add__(self, other: "Point") -> "Vec3":  # type: ignore[override]
        x, y, z = other
        return _new(Vec3, (self.x + x, self.y + y, self.z + z))

    def __radd__(self, other: "Point") -> "Vec3":
        return self + other

    def __sub__(self, other: "Point") -> "Vec3":
        return self.minus(other)

    def __mul__(self, factor: float) -> "Vec3":  # type: ignore[override]
        return self.times(factor)

    def __rmul__(self, factor: float) -> "Vec3":  # type: ignore[override]
        return self.times(factor)

    def __rsub__(self, other: "Point") -> "Vec3":
        return _new(Vec3, (other[0] - self.x, other[1] - self.y, other[2] - self.z))

    def __truediv__(self, divisor: float) -> "Vec3":
        return _new(Vec3, (self.x / divisor, self.y / divisor, self.z / divisor))

    def __neg__(self) -> "Vec3":
        return _new(Vec3, (-self.x, -self.y, -self.z))

    def dot(self, other: "Point") -> float:
        """Its dot product with the `other`."""
        return self.x * other[0] + self.y * other[1] + self.z * other[2]

    def cross(self, other: "Point") -> "Vec3":
        """Its cross product with the `other`."""
        x, y, z = other
        return Vec3(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)

    def length(self) -> float:
        """In metres."""
        return sqrt(self.dot(self))

    def unit(self) -> "Vec3":
        """The same way, a metre long. Zero stays zero."""
        return self / (self.length() or 1.0)

    def distance(self, other: "Point") -> float:
        """The metres from it to the `other`."""
        x, y, z = self.x - other[0], self.y - other[1], self.z - other[2]
        return sqrt(x * x + y * y + z * z)

    def lerp(self, other: "Point", share: float) -> "Vec3":
        """The point that `share` of the way to the `other`: 0.5 is halfway."""
        x, y, z = self
        return Vec3(x + (other[0] - x) * share, y + (other[1] - y) * share, z + (other[2] - z) * share)


Point = tuple[float, float, float]
"""Any three numbers for x, y and z: a plain tuple or a `Vec3`."""
ZERO = Vec3()
"""The origin, or no movement."""


def turned_axes(yaw: float, pitch: float = 0.0, roll: float = 0.0) -> tuple[Vec3, Vec3, Vec3]:
    """Where a thing's own x, y and z point, given its `yaw`, `pitch` and `roll`.

    The angles are those of Three.js's Euler(pitch, yaw, roll, "YXZ").
    """
    sy, cy = sin(yaw), cos(yaw)
    if not pitch and not roll:
        return Vec3(cy, 0.0, -sy), Vec3(0.0, 1.0, 0.0), Vec3(sy, 0.0, cy)
    sp, cp, sr, cr = sin(pitch), cos(pitch), sin(roll), cos(roll)
    return (
        Vec3(cy * cr + sy * sp * sr, cp * sr, cy * sp * sr - sy * cr),
        Vec3(sy * sp * cr - cy * sr, cp * cr, sy * sr + cy * sp * cr),
        Vec3(sy * cp, -sp, cy * cp),
    )
