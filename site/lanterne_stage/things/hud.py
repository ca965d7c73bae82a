"""Shows the game's texts, buttons and menu as HTML, and gives their presses to the player's seat."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lanterne_core.bests import Bests
from lanterne_core.colours import number_of
from lanterne_stage.dom import Readout, clone, find, find_all
from lanterne_stage.input.person import Person
from lanterne_stage.page.words import word
from lanterne_stage.stage import Stage
from lanterne_stage.things.labels import Caption
from lanterne_things import Game
from lanterne_things.hud import Menu
from lanterne_things.names import PLACES

PAD_BUTTONS = ("y", "x", "b", "rb", "lb", "rt", "lt", "a")  # Those that no control has go to the buttons.


class Hud:
    def __init__(self, stage: Stage[Any]) -> None:
        self._stage = stage
        self._places = {place: find(f'#things-hud [data-place="{place}"]') for place in PLACES}
        self._captions = {place: Caption(clone("#things-text")) for place in PLACES}
        for place, caption in self._captions.items():
            caption.element.hidden = True
            self._places[place].prepend(caption.element)
        self._texts: dict[str, tuple[str, float | None]] = {}
        self._buttons: dict[int, Readout] = {}
        self._by_pad: dict[str, int] = {}
        self._dialog, self._said = find("#things-menu"), find("#things-said")
        self._unsay: Callable[[], None] = lambda: None
        self.menu: int | None = None
        """The number of the open menu's first button."""
        stage.scope.listen("#things-hud", "click", self._clicked)
        stage.scope.listen(self._dialog, "click", self._clicked)
        stage.scope.listen(self._dialog, "cancel", lambda event: event.preventDefault())
        stage.scope.listen(self._dialog, "close", self._closed)
        stage.controls.gamepads.on_spare = self._pad_pressed
        stage.controls.bindings.on_deal.append(self._show_swatches)
        self._show_swatches()

    def follow(self, game: Game) -> None:
        """At each frame."""
        hud = game.world.hud
        if hud.texts != self._texts:
            for place, caption in self._captions.items():
                if (text := hud.texts.get(place)) != self._texts.get(place):
                    caption.element.hidden = text is None
                    caption.show(*text or ("", None))
            self._texts = dict(hud.texts)
        self._show_buttons(game)
        menu = None if self._stage.paused else hud.menu
        if (first := menu.buttons[0].number if menu else None) != self.menu:
            self.menu = first
            self._dialog.close()
            if menu:
                self._open(menu)

    def say(self, text: str, seconds: float) -> None:
        self._unsay()
        self._said.replaceChildren(clone("#things-saying", text=text))
        self._unsay = self._stage.scope.later(seconds, self._said.replaceChildren)

    def _show_buttons(self, game: Game) -> None:
        wanted = {button.number: button for button in game.world.hud.buttons}
        for number in self._buttons.keys() - wanted.keys():
            self._buttons.pop(number).element.remove()
        spare = (name for name in PAD_BUTTONS if name not in self._stage.controls.gamepads.controls)
        self._by_pad = dict(zip(spare, wanted, strict=False))
        letters = {number: name.upper() for name, number in self._by_pad.items()}
        for number, button in wanted.items():
            if number not in self._buttons:
                self._buttons[number] = Readout(_button(number, ""))
                row = self._places[button.place]
                later = (each for each in find_all("[data-number]", row) if int(each.dataset.number) > number)
                row.insertBefore(self._buttons[number].element, next(later, None) or None)
            self._buttons[number].text(button.label)
            self._buttons[number].attribute("disabled", not button.enabled)
            self._buttons[number].attribute("data-letter", letters.get(number, False))

    def _open(self, menu: Menu) -> None:
        find("h2", self._dialog).textContent = menu.title
        find("p", self._dialog).textContent = "\n".join(filter(None, (menu.text, self._score(menu))))
        find("div", self._dialog).replaceChildren(
            *(_button(each.number, each.label) for each in menu.buttons)
        )
        self._said.replaceChildren()
        self._stage.controls.mouse.free()
        self._dialog.showModal()

    def _score(self, menu: Menu) -> str:
        if (score := menu.score) is None:
            return ""
        bests = Bests(self._stage.records)
        best = bests.get("score")
        is_new = bests.offer("score", score, lowest_wins=menu.lowest_wins) and best is not None
        return word(
            "new_best" if is_new else "score",
            score=_number(score),
            best=_number(score if best is None else best),
        )

    def _clicked(self, event: Any) -> None:
        if button := event.target.closest("[data-number]"):
            controls = self._stage.controls
            controls.person.send("screen_button", int(button.dataset.number))
            if self.menu is not None and not controls.touch.in_use:
                controls.mouse.capture()

    def _pad_pressed(self, person: Person, button: str) -> None:
        if button in self._by_pad:
            person.send("screen_button", self._by_pad[button])

    def _closed(self, _: Any) -> None:
        if self.menu is not None and not self._dialog.open:  # Browsers let a second Esc close any dialog.
            self._dialog.showModal()

    def _show_swatches(self) -> None:
        """A choice among colours shows them."""
        for row in find_all(".stage-choices [role=group]"):
            options = find_all("span", row)
            with suppress(ValueError):
                for option, colour in [(each, number_of(each.textContent)) for each in options]:
                    option.style.setProperty("--swatch", f"#{colour:06x}")
                    option.classList.add("things-swatch")


def _button(number: int, label: str) -> Any:
    button = clone("#things-button", label=label)
    button.dataset.number = number
    return button


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
