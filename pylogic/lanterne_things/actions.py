"""Actions as a game declares and reads them: `self.fire.pressed`, or for the second seat `self.fire[1]`."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from lanterne_core import actions as core
from lanterne_core.maths import Vec3, cos, sin

T = TypeVar("T")


class Reader:
    action: core.Action[Any]
    _game: Any = None
    _seat = 0

    def __set_name__(self, owner: type, name: str) -> None:
        self.action.name = name

    def __get__(self, game: object, owner: type) -> Self:
        return self if game is None else self._bound(game, 0)

    def __getitem__(self, seat: int) -> Self:
        return self._bound(self._game, seat)

    def __iter__(self) -> Any:
        raise TypeError(f"Read one seat's {self.action.name!r} at a time: self.{self.action.name}[seat].")

    def _bound(self, game: object, seat: int) -> Self:
        reader = object.__new__(type(self))
        reader.action, reader._game, reader._seat = self.action, game, seat
        return reader

    def _read(self) -> Any:
        if self._game is None:
            raise TypeError(f"Declare an action in the class's body, and read it as self.{self.action.name}.")
        return vars(self._game._intent_of(self._seat))[self.action.name]


class Button(Reader):
    """A control that is up or down. Declare it in the game's class: `fire = Button("space", "mouse left")`.

    `self.fire` is then true while it is held, and `self.fire[1]` is the second player's.

    `keys` are named as "e", "up", "shift" or "mouse right", and a gamepad's buttons in `pad` as "a" or "rt".
    With none it gets free ones. `label` is its name in the help. With `touch` off, a phone shows no button
    for it.
    """

    def __init__(
        self, *keys: str, pad: str | Sequence[str] | None = None, label: str = "", touch: bool = True
    ) -> None:
        self.action = core.Button(*keys, pad=pad, label=label, touch=touch)

    @property
    def pressed(self) -> bool:
        """True for one step at each press."""
        return bool(self._read().pressed)

    @property
    def held(self) -> bool:
        """True for as long as it is down."""
        return bool(self._read().held)

    @property
    def released(self) -> bool:
        """True for one step when it is let go."""
        return bool(self._read().released)

    def __bool__(self) -> bool:
        return self.held


class Stick(Reader):
    """A control for a direction. Declare it in the game's class: `move = Stick("wasd", "arrows")`.

    Each of `key_sets` is "wasd", "arrows", "ijkl", "numpad", or four keys: forward, left, back and right.
    `pad` is "left stick" or "right stick". `label` is its name in the help. With `touch` off, a phone shows
    no stick for it.
    """

    def __init__(
        self, *key_sets: str | Sequence[str], pad: str | None = None, label: str = "", touch: bool = True
    ) -> None:
        self.action = core.Stick(*key_sets, pad=pad, label=label, touch=touch)

    @property
    def right(self) -> float:
        """From −1, left, to 1."""
        return float(self._read().right)

    @property
    def forward(self) -> float:
        """From −1, back, to 1."""
        return float(self._read().forward)

    @property
    def direction(self) -> Vec3:
        """Over the ground, as the camera sees it. It is a metre long at most."""
        return heading_of(self._read(), self._game.camera.look_of(self._seat).yaw)

    def __bool__(self) -> bool:
        return bool(self._read())


class Choice(Reader, Generic[T]):
    """One of its `options`, at first the first: by number key, wheel, bumper or a row of buttons.

    Declare it in the game's class: `paint = Choice("tomato", "gold")`. `keys` has a key for each option, in
    place of the digits, and `labels` a text for each. `label` is its own name in the help.
    """

    def __init__(
        self,
        *options: T,
        keys: Sequence[str] | None = None,
        labels: Sequence[str] | Mapping[T, str] = (),
        label: str = "",
    ) -> None:
        self.action = core.Choice(*options, keys=keys, labels=labels, label=label)

    @property
    def value(self) -> T:
        """The option that is chosen."""
        value: T = self._read()
        return value

    def __eq__(self, other: object) -> bool:
        raise TypeError(f"Compare what is chosen: self.{self.action.name}.value.")


class Trigger(Reader):
    """A control that a gamepad pulls by degrees, and a key all the way. Declare it in the game's class.

    `keys`, `pad` and `label` are as for a `Button`.
    """

    def __init__(self, *keys: str, pad: str | Sequence[str] | None = None, label: str = "") -> None:
        self.action = core.Trigger(*keys, pad=pad, label=label)

    @property
    def value(self) -> float:
        """How far it is pulled, from 0 to 1."""
        return float(self._read())

    def __bool__(self) -> bool:
        return self.value > 0


class Wheel(Reader):
    """The mouse wheel, or the keys = and -. Declare it in the game's class. `label` is its name
    in the help.
    """

    def __init__(self, label: str = "") -> None:
        self.action = core.Wheel(label=label)

    @property
    def value(self) -> int:
        """The notches turned upwards during this step. Downwards is negative."""
        return int(self._read())

    def __bool__(self) -> bool:
        return self.value != 0


def heading_of(lean: core.Lean, yaw: float) -> Vec3:
    (right, forward), s, c = lean, sin(yaw), cos(yaw)
    way = Vec3(right * c - forward * s, 0.0, -right * s - forward * c)
    return way / max(way.length(), 1.0)


def lean_of(way: Vec3, yaw: float) -> core.Lean:
    (x, _, z), s, c = way / max(way._replace(y=0.0).length(), 1.0), sin(yaw), cos(yaw)
    return core.Lean(x * c - z * s, -x * s - z * c)
