"""The text, buttons and menu over the picture, as data."""

from collections.abc import Callable, Mapping
from typing import Any

from lanterne_things.keeping import keepable
from lanterne_things.names import PLACES, checked
from lanterne_things.placed import number
from lanterne_things.timers import require_function

Handler = Callable[[], object]


@keepable
class ScreenButton:
    """What `Game.button` gives. Its `label`, `enabled` and `visible` may be set at any time."""

    def __init__(
        self, number: int, label: str, action: Callable[..., object], arguments: tuple[Any, ...], place: str
    ) -> None:
        self.number, self.label, self.place = number, label, place
        self.action, self.arguments = action, arguments
        self.enabled = self.visible = self.alive = True

    def remove(self) -> None:
        """Takes it off the screen for good."""
        self.alive = False


@keepable
class Menu:
    def __init__(
        self, title: str, text: str, score: float | None, buttons: list[ScreenButton], lowest_wins: bool
    ) -> None:
        self.title, self.text, self.score, self.buttons = title, text, score, buttons
        self.lowest_wins = lowest_wins


@keepable
class Hud:
    def __init__(self, numbered: int = 0) -> None:
        self.texts: dict[str, tuple[str, float | None]] = {}
        """By place, each with its bar."""
        self.menu: Menu | None = None
        self._buttons: list[ScreenButton] = []
        self.numbered = numbered
        """A press travels in an intent, as its button's number."""

    @property
    def buttons(self) -> list[ScreenButton]:
        return [button for button in self._buttons if button.alive and button.visible]

    def show(self, text: object, place: str, bar: float | None) -> None:
        place = place if place in PLACES else checked("a place on the screen", place, PLACES)
        if text in ("", None) and bar is None:
            self.texts.pop(place, None)
        else:
            self.texts[place] = str(text), None if bar is None else number(bar, "bar")

    def add_button(
        self, label: str, action: Callable[..., object], arguments: tuple[Any, ...], place: str
    ) -> ScreenButton:
        button = self._made(label, action, arguments, checked("a place on the screen", place, PLACES))
        self._buttons = [*(other for other in self._buttons if other.alive), button]
        return button

    def open_menu(
        self, title: str, choices: Mapping[str, Handler | None], text: str, score: Any, lowest_wins: bool
    ) -> None:
        if not isinstance(choices, Mapping) or not choices:
            raise TypeError('A menu takes labels with their handlers, as in {"Play again": self.restart}.')
        buttons = [
            self._made(label, action or self.close_menu, (), "middle") for label, action in choices.items()
        ]
        if score is not None:
            number(score, "score")
        self.menu = Menu(str(title), str(text), score, buttons, bool(lowest_wins))

    def close_menu(self) -> None:
        self.menu = None

    def pressable(self) -> list[ScreenButton]:
        return self.menu.buttons if self.menu else [button for button in self.buttons if button.enabled]

    def press(self, number: int) -> None:
        for button in self.pressable():
            if button.number == number:
                self.close_menu()
                button.action(*button.arguments)

    def _made(
        self, label: str, action: Callable[..., object], arguments: tuple[Any, ...], place: str
    ) -> ScreenButton:
        require_function(action)
        self.numbered += 1
        return ScreenButton(self.numbered, str(label), action, arguments, place)
