"""Actions that go somewhere: sticks, looking and the pointer."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

from lanterne_core.actions.base import (
    AIM_UNITS,
    LOOK_UNITS,
    MOST_METRES,
    MOST_RADIANS,
    MOVE_UNITS,
    PLACE_UNITS,
    WAYS,
    Action,
    Control,
    Keys,
    Numbers,
    T,
    keys_named,
)
from lanterne_core.keys import KEY_SETS, PAD_STICKS, pad_name
from lanterne_core.maths import Point, Vec3
from lanterne_core.text import suggestion


class FourKeyAction(Action[T]):
    """Each of `key_sets` is a name in KEY_SETS, or four keys: forward, left, back and right."""

    def __init__(
        self, *key_sets: str | Sequence[str], pad: str | None = None, label: str = "", touch: bool = True
    ) -> None:
        """Each of `key_sets` is "wasd", "arrows", "ijkl", "numpad", or four keys: forward, left, back, right.

        `pad` is "left stick" or "right stick". `label` is its name in the help. With `touch` off, a phone
        shows no control for it.
        """
        super().__init__(label, touch)
        self._key_sets = [_key_set(keys) for keys in key_sets]
        self.pad = pad and pad_name(pad, PAD_STICKS)

    def controls(self) -> list[Control]:
        usual_sets = [] if self._key_sets else [_key_set(keys) for keys in KEY_SETS]
        controls = []
        for number, (way, cross) in enumerate(zip(WAYS, ("up", "left", "down", "right"), strict=True)):
            name = way if self.name == "move" else f"{self.name} {way}"
            keys, usual = (tuple(keys[number] for keys in sets) for sets in (self._key_sets, usual_sets))
            controls.append(Control(name, self, way, keys, (), usual, (cross,)))
        return controls


class Lean(NamedTuple):
    """What the rules read of a `Stick`: `right` and `forward`, each from −1 to 1."""

    right: float = 0.0
    forward: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.right or self.forward)


class Stick(FourKeyAction[Lean]):
    """An action for a direction. The rules read it as a `Lean`."""

    kind = "stick"
    idle = Lean()
    ranges = ((-MOVE_UNITS, MOVE_UNITS),) * 2

    def value_of(self, given: Any) -> Lean:
        return Lean(*given)

    def pack(self, value: Lean) -> Numbers:
        return self._quantised(value, (MOVE_UNITS, MOVE_UNITS))

    def unpack(self, numbers: Sequence[int]) -> Lean:
        return Lean(numbers[0] / MOVE_UNITS, numbers[1] / MOVE_UNITS)


class Turn(NamedTuple):
    """What the rules read of `Looking`: the radians to `turn` left and to `tilt` up, during this step."""

    turn: float = 0.0
    tilt: float = 0.0


class Looking(Action[Turn]):
    """Looking around, by the mouse, a gamepad's right stick or a drag. The rules read it as a `Turn`."""

    kind = "looking"
    idle = Turn()
    ranges = ((-MOST_RADIANS * LOOK_UNITS, MOST_RADIANS * LOOK_UNITS),) * 2

    def value_of(self, given: Any) -> Turn:
        return Turn(*given)

    def pack(self, value: Turn) -> Numbers:
        return self._quantised(value, (LOOK_UNITS, LOOK_UNITS))

    def unpack(self, numbers: Sequence[int]) -> Turn:
        # Twice as quick as calling the class, and twelve players each need it at every step.
        return tuple.__new__(Turn, (numbers[0] / LOOK_UNITS, numbers[1] / LOOK_UNITS))


class Ray(NamedTuple):
    """A line from the eye, `origin`, through what is pointed at. `direction` is a metre long."""

    origin: Vec3
    direction: Vec3

    @classmethod
    def towards(cls, target: Point, origin: Point) -> "Ray":
        """The ray from `origin` through `target`, for tests and bots."""
        move = Vec3(*target) - origin
        return cls(Vec3(*origin), move / move.length())

    def at_height(self, y: float = 0.0) -> Vec3 | None:
        """Where it meets the level at height `y`, or None."""
        rise = y - self.origin.y
        if rise * self.direction.y <= 0:
            return None
        x, _, z = self.origin + self.direction * (rise / self.direction.y)
        return Vec3(x, y, z)


class Pointer(FourKeyAction[Ray | None]):
    """The mouse or a finger; keys or a gamepad's stick move a cursor.

    The rules read it as a `Ray`, or as None while it points at nothing.
    """

    kind = "pointer"
    idle = None
    ranges = ((-MOST_METRES * PLACE_UNITS, MOST_METRES * PLACE_UNITS),) * 3 + ((-AIM_UNITS, AIM_UNITS),) * 3

    def value_of(self, given: Any) -> Ray | None:
        if given is None:
            return None
        if len(given) != 2:
            raise ValueError(
                f"{self.name!r} takes a ray, such as Ray.towards(target, origin), not {given!r}."
            )
        origin, direction = given
        return Ray(Vec3(*origin), Vec3(*direction) / Vec3(*direction).length())

    def pack(self, value: Ray | None) -> Numbers:
        if value is None:
            return (0,) * len(self.ranges)
        return self._quantised((*value.origin, *value.direction), (PLACE_UNITS,) * 3 + (AIM_UNITS,) * 3)

    def unpack(self, numbers: Sequence[int]) -> Ray | None:
        x, y, z, east, up, south = numbers
        length = sqrt(east * east + up * up + south * south)
        return Ray(Vec3(x, y, z) / PLACE_UNITS, Vec3(east, up, south) / length) if length else None


def _key_set(keys: str | Sequence[str]) -> Keys:
    if isinstance(keys, str):
        if keys.lower() not in KEY_SETS:
            raise ValueError(f"{keys!r} is not a set of keys. {suggestion(keys.lower(), KEY_SETS)}")
        keys = KEY_SETS[keys.lower()]
    if len(keys) != len(WAYS):
        raise ValueError(f"A set of keys has four, for {', '.join(WAYS)}; not {keys!r}.")
    return keys_named(keys)
