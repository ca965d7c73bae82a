"""Actions of one key: buttons and triggers."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from lanterne_core.actions.base import (
    MOVE_UNITS,
    Action,
    Control,
    Numbers,
    T,
    keys_named,
    pad_buttons_named,
)


class OneKeyAction(Action[T]):
    """`keys` are keys and mouse buttons. With no `keys` or no `pad`, it gets free ones."""

    usual_keys: ClassVar[tuple[str, ...]] = ("space", "e", "f", "q", "r", "c", "x", "z", "v", "g", "t", "b")
    usual_pad: ClassVar[tuple[str, ...]] = ("a", "x", "b", "y", "rb", "lb", "rt", "lt")

    def __init__(
        self, *keys: str, pad: str | Sequence[str] | None = None, label: str = "", touch: bool = True
    ) -> None:
        """`keys` are named as "e", "shift" or "mouse right", and a gamepad's buttons in `pad` as "a" or "rt".

        With none it gets free ones, and with `pad=()` no gamepad button. `label` is its name in the help.
        With `touch` off, a phone shows no button for it.
        """
        super().__init__(label, touch)
        self._keys = keys_named(keys)
        self._pad = None if pad is None else pad_buttons_named(pad)

    def controls(self) -> list[Control]:
        usual_keys = () if self._keys else keys_named(self.usual_keys)
        usual_pad = self.usual_pad if self._pad is None else ()
        return [Control(self.name, self, "", self._keys, self._pad or (), usual_keys, usual_pad)]


class ButtonState(NamedTuple):
    """What the rules read of a `Button`. It is true while `held`; `pressed` and `released` last one step."""

    pressed: bool
    held: bool
    released: bool

    def __bool__(self) -> bool:
        return self.held


UP = ButtonState(pressed=False, held=False, released=False)
PRESSED = ButtonState(pressed=True, held=True, released=False)
HELD = ButtonState(pressed=False, held=True, released=False)
RELEASED = ButtonState(pressed=False, held=False, released=True)
_BUTTON_STATES = (UP, PRESSED, HELD, RELEASED)


class Button(OneKeyAction[ButtonState]):
    """An action that is up or down. The rules read it as a `ButtonState`."""

    kind = "button"
    idle = UP
    ranges = ((0, len(_BUTTON_STATES) - 1),)

    def value_of(self, given: Any) -> ButtonState:
        if isinstance(given, ButtonState):
            return given
        return PRESSED if given else UP

    def pack(self, value: ButtonState) -> Numbers:
        return (_BUTTON_STATES.index(value),)

    def unpack(self, numbers: Sequence[int]) -> ButtonState:
        return _BUTTON_STATES[numbers[0]]


class _PlainButton(OneKeyAction[bool]):
    idle = False
    ranges = ((0, 1),)

    def value_of(self, given: Any) -> bool:
        return bool(given)

    def pack(self, value: bool) -> Numbers:
        return (int(value),)

    def unpack(self, numbers: Sequence[int]) -> bool:
        return numbers[0] == 1


class Hold(_PlainButton):
    """A button that is plainly True for as long as it is held."""

    kind = "hold"


class Press(_PlainButton):
    """A button that is plainly True for one step at each press."""

    kind = "press"


class Trigger(OneKeyAction[float]):
    """From 0 to 1. A key or a finger pulls it all the way."""

    kind = "trigger"
    idle = 0.0
    ranges = ((0, MOVE_UNITS),)
    usual_pad = ("rt", "lt")

    def value_of(self, given: Any) -> float:
        return float(given)

    def pack(self, value: float) -> Numbers:
        return self._quantised((value,), (MOVE_UNITS,))

    def unpack(self, numbers: Sequence[int]) -> float:
        return numbers[0] / MOVE_UNITS
