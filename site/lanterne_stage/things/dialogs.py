"""What comes unasked: the choice of how to start, and the pause screen with its settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lanterne_core.records import Format
from lanterne_core.saves import SaveError
from lanterne_core.seats import Seat
from lanterne_stage.browser import js
from lanterne_stage.dom import clone, find, find_all, on_actions
from lanterne_stage.input.keymap import MOST_PEOPLE, Binding
from lanterne_stage.input.person import Person
from lanterne_stage.page.words import word
from lanterne_stage.settings_panel import SettingsPanel
from lanterne_stage.stage import Stage
from lanterne_stage.things.turns import Waiting
from lanterne_things import Game

SAVE = Format(1, lambda data: {**data})
SETTINGS = ("volume", "brightness", "keys", "backup")


class Dialogs:
    def __init__(self, stage: Stage[Any], kind: type[Game]) -> None:
        self._stage, self._kind = stage, kind
        self._has_bot = kind.bot is not Game.bot
        self.people = 1 if self._has_bot else min(kind.seat_count, MOST_PEOPLE)
        self._start, self._pause = find("#things-start"), find("#things-pause")
        self._choices: dict[str, Callable[[], object]] = {}
        self._friends: Any = None
        self._has_settings = self._closing_title = False
        stage.seating = self._seating
        for element in find_all("[data-word]"):
            element.textContent = word(element.dataset.word)
        for element in find_all("[data-title]"):
            element.textContent = kind.title
        find("#things-pause-button").ariaLabel = word("pause")
        find('#things-pause [data-action="online"]').hidden = not kind.online
        actions: dict[str, Callable[[Any], object]] = {
            "pause": lambda _: stage.ask_pause(),
            "resume": lambda _: self._pause.close(),
            "restart": lambda _: self._restart(),
            "online": lambda _: (self._pause.close(), self._friends.open()),
            "choose": lambda button: self._choose(button.value),
        }
        on_actions(stage.scope, js.document.body, actions)
        for dialog in (self._pause, self._start):
            stage.scope.listen(dialog, "close", self._closed)
        stage.scope.listen(self._start, "cancel", lambda event: event.preventDefault())

    def begin(self) -> None:
        stage = self._stage
        self._closing_title = self._start.open
        self._start.close()  # Open since the page began to load, it would cover the game's own menu.
        stage.play()
        if self._kind.online:
            from lanterne_stage.online import offer

            self._friends = offer(stage, button=False, computer=lambda game, _: game.seat_for_bot())
        if not (self._friends and self._friends.joining):
            self._offer(stage.records.read("save", SAVE))

    def skip_start(self) -> None:
        """For a game that is already under way."""
        self._start.close()

    def pause(self) -> None:
        if not self._has_settings:  # Only now is it known whether the game looks around.
            self._has_settings = True
            looks = "look" in self._stage.game.intent_type.declared
            SettingsPanel(self._stage, "#things-settings", ("sensitivity", "invert") * looks + SETTINGS)
        self._pause.showModal()

    def keep(self, save: dict[str, Any]) -> bool:
        """A game with friends in it is not this player's to continue."""
        alone = not (self._friends and self._friends.room)
        return alone and self._stage.records.write("save", SAVE, {"people": self.people, "game": save})

    def _offer(self, saved: dict[str, Any] | None) -> bool:
        """False when there is nothing to choose."""
        kind, choices = self._kind, dict[str, tuple[str, Callable[[], object]]]()
        if saved:
            choices["continue"] = word("continue"), partial(self._continue, saved)
        one_screen = self._stage.controls.touch.in_use and self._stage.game.world.holder is None
        most = min(kind.seat_count, 1 if one_screen else MOST_PEOPLE) if self._has_bot else 1
        if most == 1:
            choices["1"] = word("new_game"), partial(self._play, self.people)
        for people in range(1, most + 1) if most > 1 else ():
            label = word("one_player") if people == 1 else word("players", count=people)
            choices[str(people)] = label, partial(self._play, people)
        if kind.online:
            choices["online"] = word("play_online"), self._play_online
        if len(choices) == 1:
            return False
        self._choices, buttons = {}, []
        for value, (label, start) in choices.items():
            self._choices[value] = start
            buttons.append(button := clone("#things-button", label=label))
            button.dataset.action, button.value = "choose", value  # As on those that the build wrote.
        find(".things-choices", self._start).replaceChildren(*buttons)
        self._name_keys()
        self._stage.pause()
        self._start.showModal()
        return True

    def _name_keys(self) -> None:
        """The build wrote the usual ones, of the controls that it could read in the source."""
        bindings = self._stage.controls.bindings
        for cap in find_all("[data-control]", self._start):
            if Binding(0, cap.dataset.control) in bindings.keymap.codes:
                cap.textContent = bindings.key_name(cap.dataset.control)

    def _choose(self, value: str) -> None:
        if self._start.open:  # A press made while loading may find that there was nothing to choose.
            self._start.close()
            self._choices[value]()

    def _play(self, people: int) -> None:
        self.people = people
        self._stage.play()

    def _play_online(self) -> None:
        self._play(1)
        self._friends.open()

    def _continue(self, saved: dict[str, Any]) -> None:
        if saved.get("people") in range(1, MOST_PEOPLE + 1):
            self.people = saved["people"]
        try:
            self._stage.restore(dict(saved.get("game") or {}))
        except (SaveError, TypeError, ValueError):
            self._stage.notice.show(word("unfit_save"))

    def _restart(self) -> None:
        self._pause.close()
        if (self._friends and self._friends.room) or not self._offer(None):
            self._stage.play()

    def _closed(self, _: Any) -> None:
        if self._closing_title:
            self._closing_title = False
        elif not (self._start.open or self._pause.open):
            self._stage.resume()

    def _seating(self, game: Game) -> list[Seat]:
        other = Person if game.world.holder is None else Waiting
        seats = range(1, game.seat_count)
        return [Person(), *(other() if seat < self.people else game.seat_for_bot() for seat in seats)]
