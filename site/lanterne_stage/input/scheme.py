"""How a page offers a game's actions to the player."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple

from lanterne_core.actions import Choice, Control, OneKeyAction, keys_named
from lanterne_core.actions.layout import controls_of
from lanterne_core.intent import Actions, Intent
from lanterne_core.text import suggestion
from lanterne_stage.page.words import word


class Scheme(NamedTuple):
    """How a page offers a game's actions to the player: the third argument of `Stage`."""

    buttons: tuple[str, ...] | None = None
    """Which of the game's buttons to offer: all that it declares, or of the ready-made `Intent`'s, jump."""
    look: Literal["drag", "lock"] = "drag"
    """Whether the mouse looks around while dragged, or is captured by a click."""
    keys: Mapping[str, tuple[str, ...]] = {}
    """Other keys than those declared, by action."""
    labels: Mapping[str, str] = {}
    """Other names than those declared, by action."""
    pause_keys: tuple[str, ...] = ("Escape",)
    """The keys that pause a game that has a `Stage.on_pause`."""
    touch_buttons: bool = True
    """Off when the page has buttons of its own: any element with `data-button="jump"` is one."""
    touch_hints: tuple[Literal["move", "look"], ...] = ("move",)
    """The pads drawn before a finger lands. Either half of the screen works anywhere all the same."""

    def offered(self, intent_type: type[Actions]) -> list[Control]:
        """Sticks first, then buttons in the scheme's order."""
        declared = {control.name: control for control in controls_of(intent_type.declared.values())}
        buttons = [name for name, control in declared.items() if isinstance(control.action, OneKeyAction)]
        _require(self.buttons or (), buttons, "buttons")
        _require(self.keys, declared, "keys")
        _require(self.labels, [*declared, *intent_type.declared], "labels")
        _require((self.look,), ("drag", "lock"), "look")
        _require(self.touch_hints, ("move", "look"), "touch_hints")
        names = [*declared]
        if self.buttons is not None or intent_type is Intent:
            chosen = ("jump",) if self.buttons is None else self.buttons
            names = [*(name for name in declared if name not in buttons), *chosen, *self.keys]
        offered = [
            declared[name]._replace(keys=keys_named(self.keys[name])) if name in self.keys else declared[name]
            for name in dict.fromkeys(names)
        ]
        pausing = self.pause_codes()
        for control in offered:
            if control.keys and pausing.issuperset(code for codes in control.keys for code in codes):
                raise ValueError(f"The key of {control.name!r} pauses the game: change it, or `pause_keys`.")
        return offered

    def pause_codes(self) -> frozenset[str]:
        return frozenset(code for codes in keys_named(self.pause_keys) for code in codes)

    def label(self, name: str, declared: str = "") -> str:
        plain = word(name).replace("_", " ")
        return self.labels.get(name) or declared or plain[:1].upper() + plain[1:]

    def label_of(self, control: Control) -> str:
        action, role = control.action, control.role
        if control.name in self.labels or control.name == role:
            return self.label(control.name)
        whole = self.label(action.name, action.label)
        if isinstance(action, Choice) and role.isdecimal():
            return f"{whole} · {action.labels[int(role)]}"
        return f"{whole} · {word(role).lower()}" if role else whole


def _require(names: Iterable[str], known: Collection[str], field: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(
                f"The scheme's `{field}` cannot be {name!r} in this game. {suggestion(name, known)}"
            )
