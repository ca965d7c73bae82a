"""Actions that step through things: a choice, and the wheel."""

from collections.abc import Mapping, Sequence
from typing import Any

from lanterne_core.actions.base import (
    MOST_NOTCHES,
    Action,
    Control,
    Numbers,
    T,
    keys_named,
    pad_buttons_named,
)
from lanterne_core.actions.buttons import OneKeyAction
from lanterne_core.keys import WHEEL_DOWN, WHEEL_UP
from lanterne_core.text import suggestion


class Choice(Action[T]):
    """One of its `options`, at first the first. The rules read the option itself.

    `keys` has a key for each option, in place of the digits, and `labels` a text for each. The keys in `next`
    and `previous` step through them, in place of the wheel, and so do the two gamepad buttons in `pad`, in
    place of the bumpers. `label` is its own name in the help. With `touch` off, there is no row of buttons.
    """

    kind = "choice"

    def __init__(
        self,
        *options: T,
        keys: Sequence[str] | None = None,
        next: Sequence[str] = (),
        previous: Sequence[str] = (),
        pad: Sequence[str] | None = None,
        labels: Sequence[str] | Mapping[T, str] = (),
        label: str = "",
        touch: bool = True,
    ) -> None:
        super().__init__(label, touch)
        if len(options) < 2:
            raise ValueError(f"A Choice needs two options or more, not {options!r}.")
        for what, given, count in (
            ("keys", keys, len(options)),
            ("labels", labels, len(options)),
            ("pad", pad, 2),
        ):
            if given and len(given) != count:
                raise ValueError(f"This Choice's `{what}` should name {count}, not {given!r}.")
        if isinstance(labels, Mapping):
            labels = [labels[option] for option in options]
        self.options, self.labels = options, tuple(labels or map(str, options))
        self.idle, self.ranges = options[0], ((0, len(options) - 1),)
        self._keys = None if keys is None else keys_named(keys)
        self._steps = {"previous": keys_named(previous), "next": keys_named(next)}
        self._pad = None if pad is None else pad_buttons_named(pad)

    def controls(self) -> list[Control]:
        controls = []
        for index in range(len(self.options)):
            keys = (self._keys or ())[index : index + 1]
            digit = keys_named("1234567890"[index : index + 1]) if self._keys is None else ()
            controls.append(Control(f"{self.name} {index + 1}", self, str(index), keys, (), digit))
        for side, (role, wheel, bumper) in enumerate(
            (("previous", WHEEL_UP, "lb"), ("next", WHEEL_DOWN, "rb"))
        ):
            keys, pad = self._steps[role], (self._pad or ())[side : side + 1]
            spare = OneKeyAction.usual_keys[::-1] if role == "next" else ()  # For when the wheel is taken.
            usual_keys = () if keys else keys_named((wheel, *spare))
            usual_pad = (bumper,) if self._pad is None else ()
            controls.append(Control(f"{self.name} {role}", self, role, keys, pad, usual_keys, usual_pad))
        return controls

    def value_of(self, given: Any) -> T:
        if given not in self.options:
            hint = suggestion(str(given), map(str, self.options))
            raise ValueError(f"{given!r} is not an option of {self.name!r}. {hint}")
        return self.options[self.options.index(given)]

    def pack(self, value: T) -> Numbers:
        return (self.options.index(value),)

    def unpack(self, numbers: Sequence[int]) -> T:
        return self.options[numbers[0]]


class Wheel(Action[int]):
    """The notches turned during this step: upwards is positive.

    `up` and `down` are its keys, and `pad` its two gamepad buttons: down, then up. `label` is its name in the
    help. With `touch` off, a phone shows no buttons for it.
    """

    kind = "wheel"
    idle = 0
    ranges = ((-MOST_NOTCHES, MOST_NOTCHES),)

    def __init__(
        self,
        up: Sequence[str] = ("=", "wheel up"),
        down: Sequence[str] = ("-", "wheel down"),
        pad: Sequence[str] | None = None,
        label: str = "",
        touch: bool = True,
    ) -> None:
        super().__init__(label, touch)
        self._keys = {"down": keys_named(down), "up": keys_named(up)}
        self._pad = None if pad is None else pad_buttons_named(pad)

    def controls(self) -> list[Control]:
        controls = []
        for side, (role, usual_pad) in enumerate((("down", ("lb", "lt")), ("up", ("rb", "rt")))):
            pad, usual = (self._pad or ())[side : side + 1], usual_pad if self._pad is None else ()
            controls.append(Control(f"{self.name} {role}", self, role, self._keys[role], pad, (), usual))
        return controls

    def value_of(self, given: Any) -> int:
        return int(given)

    def pack(self, value: int) -> Numbers:
        return self._quantised((value,), (1,))

    def unpack(self, numbers: Sequence[int]) -> int:
        return numbers[0]
