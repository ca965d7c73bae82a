"""Keeps the author's place across a save.

It replays what was pressed under the new code, so that edits to `setup` and to constants show. Only where
that would take too long does it restore a save, which brings back the old world.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

from lanterne_core import replay, saves
from lanterne_core.clock import STEP
from lanterne_core.recorder import Recorder
from lanterne_core.runner import Runner
from lanterne_core.session import Session
from lanterne_core.text import clock_text
from lanterne_stage import failures
from lanterne_stage.browser import js
from lanterne_stage.dev.shelter import Shelter
from lanterne_stage.stage import Stage

REPLAY_SECONDS = 4.0
REPLAY_SECONDS_WITH_NO_SAVE = 10.0
ONLINE = "an online game cannot be replayed"
AFRESH = "F2 starts afresh."


class _Refused(Exception):
    """Says why the place cannot be kept."""


class Place:
    def __init__(self) -> None:
        self.replaying = False
        text = js.lanterneDev.place.read()
        self._waiting: dict[str, Any] | None = json.loads(text) if text else None
        """What the page before this one left, until it is taken up. A failure leaves it for the next."""
        self._opening: str | None = None
        """How the first game was asked for. If an edit changes that, the author wants the new one."""
        self._is_open = self._went_back = False
        self._shelter = Shelter()

    def play(
        self,
        play: Callable[..., None],
        stage: Stage[Any],
        /,
        seed: Any = None,
        paused: bool = False,
        **options: Any,
    ) -> None:
        """In place of `Stage.play`. `main` then starts the kept game, and only one view is built."""
        is_first, self._opening = self._opening is None, self._opening or repr([seed, options])
        place = self._waiting if is_first and not (paused or self._is_open) else None
        try:
            if place:
                self._take_up(
                    stage, place, place.get("opening") == self._opening, "main() starts another game"
                )
                return
        except _Refused as refusal:
            cause = str(refusal)
        play(stage, seed, paused, **options)
        if place:
            self._give_up(cause)  # Only now: if the game cannot even start, the place waits for the mending.

    def restore(
        self, restore: Callable[..., None], stage: Stage[Any], /, save: Any, paused: bool = False
    ) -> None:
        """In place of `Stage.restore`. The kept place is later than any save that `main` goes on from."""
        if self._is_open or not self._went_back:
            restore(stage, save, paused)
        elif paused:
            stage.pause()

    def opened(self, stage: Stage[Any]) -> None:
        self._is_open = True
        if self._went_back and (dialogs := _dialogs_of(stage)):
            dialogs.skip_start()
        elif self._waiting and not stage.sharing:
            js.lanterneDev.note(f"Start the same game, and it goes on from your place. {AFRESH}")

    def record(self, stage: Stage[Any], session: Session[Any]) -> None:
        if session.recorder is None and not stage.sharing:
            with suppress(saves.SaveError):
                session.recorder = Recorder(session.game, saves.save(session) if session.steps else None)

    def keep(self, stage: Stage[Any] | None) -> None:
        """Just before the page reloads."""
        if self._waiting or stage is None or stage.runner is None:
            return
        session = stage.runner.session
        if stage.sharing:
            place = {"refusal": ONLINE}
        elif session.steps or session.recording()["commands"]:
            place = self._place_in(stage, stage.runner)
        else:
            return
        for attempt in (place, place | {"save": None}, {"refusal": "the browser has no room for it"}):
            if js.lanterneDev.place.write(json.dumps(attempt)):
                return
        js.lanterneDev.note("Could not keep your place: this browser blocks site data.")

    def go_back_if_begun(self, stage: Stage[Any]) -> None:
        """For a game behind a title screen of its own, which only the author can get past."""
        place = self._waiting
        if place and stage.session and not stage.paused:
            is_same = json.loads(json.dumps(stage.session.options)) == place.get("recording", {}).get(
                "options"
            )
            try:
                self._take_up(stage, place, is_same, "this game has other options")
            except _Refused as refusal:
                self._give_up(str(refusal))

    def _place_in(self, stage: Stage[Any], runner: Runner[Any]) -> dict[str, Any]:
        session, save = runner.session, None
        if not failures.failed:  # Or it may be halfway through a step.
            with suppress(saves.SaveError):
                save = saves.save(session)
        return {
            "opening": self._opening,
            "recording": session.recording(),
            "save": save if save and save["fields"] else None,
            "people": getattr(_dialogs_of(stage), "people", None),
            "held": runner.paused or runner.waiting,
            "sheltered": self._shelter.covers(session),
        }

    def _take_up(self, stage: Stage[Any], place: dict[str, Any], is_same: bool, otherwise: str) -> None:
        if "refusal" in place or stage.sharing or not is_same:
            raise _Refused(ONLINE if stage.sharing else place.get("refusal", otherwise))
        try:
            session, news, is_exact = _session_at(place, stage.rules, self._mute)
        except (_Refused, replay.ReplayError, saves.SaveError) as error:
            raise _Refused(str(error).rstrip(".")) from None
        except Exception:
            js.lanterneDev.note(
                f"This failed while your play was replayed. Your place is still kept. {AFRESH}"
            )
            raise
        finally:
            self._mute(False)
        if dialogs := _dialogs_of(stage):
            dialogs.people = place["people"]
            session.game._run.to_store = None  # It was stored when it was played.
        runner = Runner(session, stage.seating(session.game), stage.react, js.Date.now)
        runner.waiting = place["held"]
        self._shelter.cover(stage, session)  # Or a new view might count the same victory again.
        stage.run(runner)
        if is_exact and not place["sheltered"]:
            self._shelter.uncover()
        self._went_back = True
        self._forget()
        js.lanterneDev.note(f"{news}{' It waits for you to play.' * runner.waiting} {AFRESH}")

    def _mute(self, is_muted: bool) -> None:
        """What the steps print, and their breakpoints, were seen when they were played."""
        self.replaying = is_muted
        js.lanterneDev.mute(is_muted)

    def _give_up(self, cause: str) -> None:
        self._forget()
        js.lanterneDev.note(f"Could not keep your place: {cause}.")

    def _forget(self) -> None:
        self._waiting = None
        js.lanterneDev.place.forget()


def _dialogs_of(stage: Stage[Any]) -> Any:
    """Those of a one-file game, which say who sits where."""
    owner = getattr(stage.seating, "__self__", None)
    return owner if hasattr(owner, "skip_start") else None


def _session_at(
    place: dict[str, Any], rules: Any, mute: Callable[[bool], None]
) -> tuple[Session[Any], str, bool]:
    """The game there, what to tell the author, and whether it is exactly the game that was played."""
    recording, differences = place["recording"], list[str]()
    steps = sum(run[0] for run in recording["seats"][0])
    budget, started = REPLAY_SECONDS if place["save"] else REPLAY_SECONDS_WITH_NO_SAVE, perf_counter()

    def check_time(step: int) -> None:
        if step == 0:
            mute(True)
        elif (
            step % 30 == 0
            and (spent := perf_counter() - started) > budget / 4
            and spent * steps / step > budget
        ):
            raise _Refused("it is too long to replay, and the game cannot be saved")

    try:
        session = replay.resume(recording, rules, True, differences.append, check_time)
    except _Refused:
        if not place["save"]:
            raise
        news = "Kept your place from a save, since it is too long to replay: edits to the setup do not show."
        return saves.restore(place["save"], rules), news, False
    news = f"Kept your place, by replaying {clock_text(steps * STEP)} of play."
    if recording["save"]:
        news += " That began from a save, so edits to the setup do not show."
    if differences:
        news += f" The result has changed:{differences[0].partition(':')[2]}"
    return session, news, bool(recording["end"]) and not differences
