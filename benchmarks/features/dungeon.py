"""The dungeon's start, map and saves."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from typing import Any

from benchmarks.features.timing import Bench, Timing, clicked, timed, visit, wait_until_ready
from dungeon.bot.run import bot_steps
from dungeon.game import Game
from harness.pages import run_python
from harness.playing import THE_STAGE
from lanterne_core import saves
from lanterne_core.session import Session

STEPS_A_MINUTE = 3600


def measure(bench: Bench, scale: int) -> Iterator[Timing]:
    seed, save = _night_after(minutes=scale)
    size = f"{scale} min played"
    with visit(bench.browser, f"{bench.home}dungeon/index.html?seed={seed}") as page:
        yield Timing("Dungeon: Enter the castle", "", clicked(page, "#enter", "#hud"))
        run_python(page, f"{THE_STAGE}import json; stage.restore(json.loads({json.dumps(save)!r}))")
        yield Timing(
            "Dungeon: the map", size, timed(page, partial(page.keyboard.press, "m"), "shows('#journal')")
        )
        clicked(page, "#fold", "#hud")
        timed(page, partial(page.keyboard.press, "Escape"), "shows('#pause')")
        yield Timing("Dungeon: Save and leave", size, clicked(page, "#leave", "#title"))
        page.reload()
        wait_until_ready(page)
        yield Timing("Dungeon: Continue", size, clicked(page, "#continue", "#hud"))


def _night_after(minutes: int) -> tuple[int, dict[str, Any]]:
    """The first in which the bot lasts that long."""
    for seed in count(50):
        session = Session(Game, seed, {"mode": "night"}, record=False)
        list(islice(bot_steps(session), minutes * STEPS_A_MINUTE))
        if not session.game.outcome:
            break
    return seed, saves.save(session)
