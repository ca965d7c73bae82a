"""The title, pause, journal and end screens, and the way from each to the next."""

from typing import Any

from dungeon.events import Event, Signal
from dungeon.game import Game
from dungeon.logbook import Logbook
from dungeon.modes import NIGHT, QUICK
from dungeon.saved_runs import SavedRuns
from dungeon.sharing import DAILY_DIFFICULTY, castle_name, mode_of_link
from dungeon_view import title
from dungeon_view.autosave import Autosave
from dungeon_view.view import DungeonView
from lanterne_stage import Picture, Scheme, Stage
from lanterne_stage.dom import find, find_all, on_actions
from lanterne_stage.page.start import in_gesture, parameter

SCHEME = Scheme(look="lock", pause_keys=("Escape", "Tab"), touch_buttons=False)
PICTURE = Picture(tone_mapping="Reinhard", exposure=1.5, lines=270)
# Where Esc leads from each screen; None is back to the game. The title and the end stay.
BEHIND = {
    "title": "title",
    "options": "title",
    "runs": "title",
    "pause": None,
    "journal": None,
    "giving-up": "pause",
    "end": "end",
}


class Screens:
    def __init__(self) -> None:
        self._stage = stage = Stage(Game, self._make_view, SCHEME, PICTURE)
        self._logbook = Logbook(stage.records, parameter("difficulty") or "")
        self._runs = SavedRuns(stage.records)
        self._autosave = Autosave(stage, self._runs)
        self._mode = mode_of_link(stage.fixed_seed, parameter("difficulty"), parameter("mode"))
        self._screen: str | None = None
        stage.on_pause = self._paused
        actions = {
            "enter": lambda _: self._enter(self._mode),
            "other-mode": lambda _: self._enter(title.OTHER_MODE[self._mode]),
            "daily": lambda _: self._start(title.todays_seed(), NIGHT, DAILY_DIFFICULTY),
            "continue": lambda button: self._continue(button.dataset.run),
            "runs": lambda _: self._show("runs"),
            "options": lambda _: self._show_with_settings("options"),
            "back": lambda _: self._go_back(),
            "pause": lambda _: stage.ask_pause(),
            "ask-to-give-up": lambda _: self._sum_up_on("giving-up"),
            "give-up": lambda _: self._give_up(),
            "title": lambda _: self._to_title(),
            "again": lambda _: self._start(stage.seed, stage.game.mode, stage.game.difficulty),
            "another": lambda _: self._start(stage.another_seed(), stage.game.mode, stage.game.difficulty),
            "share": lambda _: self._share(),
        }
        on_actions(stage.scope, "main", actions)
        stage.scope.listen("#difficulties", "change", self._choose)
        stage.scope.listen("#journal", "keydown", self._key_in_journal)
        for name in BEHIND:
            stage.scope.listen(f"#{name}", "close", self._dismissed)
        stage.storage.watch(stage.scope, self._storage_changed)
        self._to_title()

    def _make_view(self, stage: Stage[Game], game: Game) -> DungeonView:
        self._show(None)
        self._autosave.stop()
        self._record = False
        find("main").dataset.mode = game.mode
        self._view = DungeonView(stage, game, self._react, self._ended)
        return self._view

    def _react(self, event: Event) -> None:
        self._autosave.react(event)
        if event is Signal.ESCAPED:  # Saved at once, so that a tab closed during the ending keeps its record.
            self._record = self._logbook.enter(self._stage.game, self._stage.seed)
        elif event is Signal.MAP_UNFOLDED and not self._stage.game.outcome:
            from dungeon_view.journal_page import fill_the_journal

            self._stage.pause()
            self._autosave.save()
            fill_the_journal(self._stage.game)
            self._show("journal")

    def _show(self, screen: str | None) -> None:
        self._screen = screen
        for dialog in find_all("dialog.screen[open]"):
            dialog.close()
        find("#hud").hidden = screen is not None
        if screen is not None:
            find(f"#{screen}").showModal()

    def _dismissed(self, event: Any) -> None:
        if event.target.id == self._screen and not event.target.open:
            self._go_back()

    def _go_back(self) -> None:
        self._show(behind := BEHIND[self._screen or "pause"])
        if behind is None:
            self._stage.resume()

    def _key_in_journal(self, event: Any) -> None:
        binding = self._stage.controls.bindings.by_code.get(event.code)
        if binding and binding.control == "map" and not event.repeat:
            event.stopPropagation()  # Or the game would take it too, and unfold the map again.
            self._go_back()

    def _to_title(self) -> None:
        self._stage.play(paused=True, difficulty=self._logbook.difficulty, mode=self._mode)
        self._fill_the_title()
        self._show("title")

    def _storage_changed(self) -> None:
        """In another tab, or by a backup."""
        if self._screen and BEHIND[self._screen] == "title":
            self._fill_the_title()

    def _fill_the_title(self) -> None:
        title.show_bests(self._logbook, self._mode)
        title.show_runs(self._runs.all())
        seed, linked = self._stage.fixed_seed, find("#linked")
        linked.hidden = seed is None or (self._mode != QUICK and parameter("mode") is None)
        linked.textContent = castle_name(seed or 0, self._mode, self._logbook.difficulty)

    def _choose(self, event: Any) -> None:
        self._logbook.choose(event.target.value)
        self._fill_the_title()

    def _enter(self, mode: str) -> None:
        game, difficulty = self._stage.game, self._logbook.difficulty
        if (game.mode, game.difficulty) == (mode, difficulty):
            self._view.enter()
            self._set_off()
        else:
            self._start(self._stage.seed, mode, difficulty)

    def _start(self, seed: int, mode: str, difficulty: str) -> None:
        self._stage.play(seed, difficulty=difficulty, mode=mode)
        self._set_off()

    def _continue(self, name: str) -> None:
        from lanterne_core.saves import SaveError

        if (run := self._runs.all().get(name)) is None:  # Another tab has finished it.
            self._fill_the_title()
            return
        try:
            self._stage.restore(run.save)
        except SaveError as error:
            self._stage.notice.show(f"This run cannot be continued. {error}")
        else:
            self._set_off(name)

    def _set_off(self, name: str | None = None) -> None:
        self._autosave.begin(name)
        self._show(None)
        self._stage.resume()
        # A press made while loading is too old to capture the mouse.
        if find_all("[data-awaited]") and not (in_gesture() or self._stage.controls.touch.in_use):
            self._stage.notice.show("Click to look around.", 4)

    def _paused(self) -> None:
        if self._stage.game.outcome:
            return
        self._autosave.save()
        find("#leave").textContent = "Save and leave" if self._autosave.is_saved else "Leave unsaved"
        self._sum_up_on("pause")

    def _sum_up_on(self, screen: str) -> None:
        from dungeon_view.end_screen import sum_up

        sum_up(screen, self._stage.game, self._stage.seed)
        self._show_with_settings(screen)

    def _show_with_settings(self, screen: str) -> None:
        """There is one panel, which moves to whichever screen has a place for it."""
        if not find("#settings").childElementCount:
            from lanterne_stage.settings_panel import SettingsPanel

            self._stage.settings.offer_music()
            SettingsPanel(self._stage, "#settings")
        for words in find_all(f"#{screen} .before-settings"):
            words.after(find("#settings"))
        self._show(screen)

    def _give_up(self) -> None:
        self._autosave.forget()
        self._to_title()

    def _ended(self) -> None:
        from dungeon_view.end_screen import fill_the_end

        self._stage.pause()
        fill_the_end(self._stage.game, self._stage.seed, self._logbook, self._record)
        self._show("end")

    def _share(self) -> None:
        from dungeon_view.end_screen import share

        self._stage.scope.task(share(self._stage.game, self._stage.seed))
