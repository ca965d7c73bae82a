"""The title, pause and end screens, and the way from each to the next."""

from collections.abc import Callable
from typing import Any

from dungeon.difficulty import DIFFICULTIES
from dungeon.game import Game, Outcome
from dungeon_view.view import DungeonView
from lanterne_core.bests import Bests
from lanterne_core.records import Format
from lanterne_stage import Picture, Scheme, Stage, js
from lanterne_stage.dom import copy, find, find_all
from lanterne_stage.page import parameter
from lanterne_stage.settings_panel import SettingsPanel
from lanterne_stage.stage import FRESH_SEEDS

SCHEME = Scheme(
    buttons=("use", "flashlight", "crouch"),
    look="lock",
    keys={"crouch": ("ShiftLeft", "ShiftRight", "KeyC")},
    labels={"crouch": "Creep"},
    pause_keys=("Escape", "Tab"),
    touch_buttons=False,
)
PICTURE = Picture(shadows=False, tone_mapping="Reinhard", exposure=1.5, lines=270)
CHOICE = Format(1, lambda name: {known: known for known in DIFFICULTIES}[name])


class Screens:
    def __init__(self) -> None:
        self._stage = stage = Stage(Game, self._make_view, SCHEME, PICTURE)
        self._bests = Bests(stage.records)
        self._title, self._pause, self._end = find("#title"), find("#pause"), find("#end")
        SettingsPanel(stage, "#settings")
        stage.on_pause = self._paused
        actions: dict[str, Callable[[], object]] = {
            "#enter": self._enter,
            "#pause-button": stage.ask_pause,
            "#resume": self._resume,
            "#give-up": self._to_title,
            "#again": lambda: self._start(stage.seed),
            "#another": lambda: self._start(stage.rng.randrange(FRESH_SEEDS)),
            "#to-title": self._to_title,
            "#share": lambda: stage.scope.task(self._share()),
        }
        for selector, action in actions.items():
            self._on_click(selector, action)
        stage.scope.listen("#difficulties", "change", self._choose)
        for dialog in (self._title, self._pause, self._end):
            stage.scope.listen(dialog, "close", self._dismissed)
        asked = (parameter("difficulty") or "").strip().lower()
        self._difficulty = (
            asked if asked in DIFFICULTIES else stage.records.read("difficulty", CHOICE) or "normal"
        )
        self._to_title()

    def _on_click(self, selector: str, action: Callable[[], object]) -> None:
        self._stage.scope.listen(selector, "click", lambda _: action())

    def _make_view(self, stage: Stage[Game], game: Game) -> DungeonView:
        self._show(None)
        self._view = DungeonView(stage, game, self._ended)
        return self._view

    def _show(self, screen: Any) -> None:
        self._screen = screen
        for dialog in find_all("dialog.screen[open]"):
            dialog.close()
        find("#hud").hidden = screen is not None
        if screen is not None:
            screen.showModal()

    def _dismissed(self, event: Any) -> None:
        """Esc leaves the pause. The other two screens have nothing behind them, so they stay."""
        if event.target == self._screen and not event.target.open:
            if event.target == self._pause:
                self._resume()
            else:
                self._show(self._screen)

    def _to_title(self) -> None:
        self._stage.play(paused=True, difficulty=self._difficulty)
        for name in DIFFICULTIES:
            best = self._bests.get(name)
            find(f"#best-{name}").textContent = f"Best {clock(best)}" if best else ""
        find(f"#difficulties [value={self._difficulty}]").checked = True
        self._show(self._title)

    def _choose(self, event: Any) -> None:
        self._difficulty = event.target.value
        self._stage.records.write("difficulty", CHOICE, self._difficulty)

    def _enter(self) -> None:
        if self._stage.game.difficulty != self._difficulty:
            self._stage.play(self._stage.seed, difficulty=self._difficulty)
        self._view.on_title = False
        self._resume()

    def _start(self, seed: int) -> None:
        self._stage.play(seed, difficulty=self._stage.game.difficulty)
        self._resume()

    def _resume(self) -> None:
        self._show(None)
        self._stage.resume()

    def _paused(self) -> None:
        if not self._stage.game.outcome:
            find("#pause-summary").textContent = f"{self._castle()} · {clock(self._stage.game.seconds)}"
            self._show(self._pause)

    def _ended(self, played: bool) -> None:
        game = self._stage.game
        self._stage.pause()
        escaped = game.outcome is Outcome.ESCAPED
        record = escaped and played and self._bests.offer(game.difficulty, game.seconds)
        best = self._bests.get(game.difficulty)
        self._end.toggleAttribute("data-escaped", escaped)
        for selector, text in {
            "#end-title": "You escaped" if escaped else "It found you",
            "#end-time": clock(game.seconds),
            "#end-keys": f"{game.keys}/{len(game.castle.keys)}",
            "#end-best": "New record!" if record else clock(best) if best else "None yet",
            "#end-castle": self._castle(),
            "#shared": "",
        }.items():
            find(selector).textContent = text
        self._show(self._end)

    def _castle(self) -> str:
        return f"Seed {self._stage.seed} · {self._stage.game.difficulty.capitalize()}"

    async def _share(self) -> None:
        query = f"?seed={self._stage.seed}&difficulty={self._stage.game.difficulty}"
        link = js.URL.new(query, js.location.href).href
        find("#shared").textContent = "Link copied." if await copy(link) else link


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
