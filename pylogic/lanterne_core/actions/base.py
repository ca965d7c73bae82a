"""What every action has: controls that keys are bound to, and a value that is kept as whole numbers."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, overload

from lanterne_core.keys import PAD_BUTTONS, codes_of, pad_name

# Powers of two, so that a quantised value is an exact float.
MOVE_UNITS = 64
LOOK_UNITS = 8192
PLACE_UNITS = 256
AIM_UNITS = 16384
MOST_RADIANS = 1000
MOST_METRES = 1_000_000
MOST_NOTCHES = 100
WAYS = ("forward", "left", "back", "right")

T = TypeVar("T")
Numbers = tuple[int, ...]
Keys = tuple[tuple[str, ...], ...]
"""The codes of each key that was named. People who share a keyboard get one of these each, in order."""


class Control(NamedTuple):
    """What one key is bound to: a button, one way of a stick, one option of a choice."""

    name: str
    action: "Action[Any]"
    role: str
    keys: Keys
    pad: tuple[str, ...]
    usual_keys: Keys = ()
    """For one that was given none: it gets the first of these that is free. Likewise `usual_pad`."""
    usual_pad: tuple[str, ...] = ()


class Action(Generic[T]):
    kind: ClassVar[str]
    name = ""
    idle: T
    ranges: tuple[tuple[int, int], ...]
    """The least and the most of each number that it is kept as."""

    def __init__(self, label: str = "", touch: bool = True) -> None:
        """`label` is its name in the help. With `touch` off, a phone shows no control for it."""
        self.label, self.touch = label, touch

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, intent: None, owner: type) -> Self: ...
    @overload
    def __get__(self, intent: object, owner: type) -> T: ...
    def __get__(self, intent: object, owner: type) -> Self | T:
        """An intent holds the values themselves, so this is mostly for type checkers."""
        return self if intent is None else self.idle

    def controls(self) -> list[Control]:
        return []

    def value_of(self, given: Any) -> T:
        """What the rules read, from what a test or a bot wrote."""
        raise NotImplementedError

    def pack(self, value: T) -> Numbers:
        raise NotImplementedError

    def unpack(self, numbers: Sequence[int]) -> T:
        raise NotImplementedError

    def _quantised(self, values: Sequence[float], units: Sequence[int]) -> Numbers:
        """What is out of range is brought back to it."""
        if any(value != value for value in values):
            raise ValueError(f"The action {self.name!r} was given {tuple(values)}, which is not a number.")
        scaled = zip(values, units, self.ranges, strict=True)
        return tuple(round(min(max(value * unit, least), most)) for value, unit, (least, most) in scaled)


def _listed(names: str | Sequence[str]) -> Sequence[str]:
    return (names,) if isinstance(names, str) and names else names


def keys_named(names: str | Sequence[str]) -> Keys:
    return tuple(map(codes_of, _listed(names)))


def pad_buttons_named(names: str | Sequence[str]) -> tuple[str, ...]:
    return tuple(pad_name(name, PAD_BUTTONS) for name in _listed(names))
