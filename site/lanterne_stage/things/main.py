"""Starts the page of a one-file game."""

from importlib import import_module
from typing import Any

from lanterne_stage.browser import js
from lanterne_stage.dom import Readout, find
from lanterne_stage.page.words import add_words, word
from lanterne_stage.stage import Stage
from lanterne_stage.things import files
from lanterne_stage.things.dialogs import Dialogs
from lanterne_stage.things.hud import Hud
from lanterne_stage.things.looks import FONT
from lanterne_stage.things.sounds import Sounds
from lanterne_stage.things.turns import local_seat, pass_controls
from lanterne_stage.things.view import ThingsView
from lanterne_stage.things.words import WORDS
from lanterne_things import Game, events, names
from lanterne_things.finding import game_in

HELP_STEPS = 12 * 60  # The keys are shown for this long at the start.


class Page:
    """The HUD, dialogs and sound, which a game keeps even with a view of its own."""

    def __init__(self, kind: type[Game]) -> None:
        self._root = Readout(js.document.documentElement)
        self._root.attribute("data-landscape", kind.landscape)
        self.stage: Stage[Game] = Stage(kind, self._with_page(kind.view or ThingsView))
        self._hud, self._sounds = Hud(self.stage), Sounds(self.stage)
        self.dialogs = Dialogs(self.stage, kind)
        self._saved = find("#things-saved")

    def _with_page(self, view: Any) -> Any:
        page = self

        class ViewWithPage(view):  # type: ignore[misc]
            def draw(self, blend: float, seconds: float) -> None:
                super().draw(blend, seconds)
                page._follow(page.stage.game)

            def react(self, event: Any) -> None:
                page._react(event)
                super().react(event)

        return ViewWithPage

    def _follow(self, game: Game) -> None:
        stage, run, mouse = self.stage, game._run, self.stage.controls.mouse
        mouse.wants_lock = game.camera.mode == "first person"
        if game.world.holder is not None:
            pass_controls(stage, game.world.holder)
        self._hud.follow(game)
        self._sounds.follow(game)
        playing = self._hud.menu is None and not stage.paused
        stage.on_pause = self.dialogs.pause if self._hud.menu is None else None
        if mouse.locked and not mouse.wants_lock:
            mouse.free()
        self._root.attribute("data-capture", playing and mouse.wants_lock and not mouse.locked)
        self._root.attribute("data-help", playing and run.steps < HELP_STEPS)
        if save := run.to_store:
            run.to_store = None
            if self.dialogs.keep(save):
                self._saved.replaceChildren(js.document.createElement("span"))
                self._saved.firstChild.textContent = word("saved")

    def _react(self, event: object) -> None:
        if isinstance(event, events.Sound):
            self._sounds.play(event, self.stage.game.camera.eye_of(local_seat(self.stage)))
        elif isinstance(event, events.Said):
            self._hud.say(*event)


async def main(module: str) -> None:
    add_words(WORDS)
    kind = game_in(import_module(module))
    await js.document.fonts.load(FONT)
    await files.load_all(metal=names.is_file(str(kind.sky), names.SKY_FILES))
    Page(kind).dialogs.begin()
