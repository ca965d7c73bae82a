"""Stands in for the parts of desktop Python that would stop a page, or freeze it without a word."""

import asyncio
import builtins
import sys
import time
from collections.abc import Coroutine
from typing import Any
from warnings import warn

from lanterne_stage.browser import js

MOST_SLEEP_SECONDS = 3.0
MOST_TURNS = 1000  # Of `await asyncio.sleep(0)`, which an endless loop may hold.
_real_sleep = time.sleep
_slept = 0.0


class WouldFreeze(RuntimeError):
    """The code waits, or loops, while the page cannot draw."""


def stand_in() -> None:
    vars(builtins)["input"] = _input
    vars(asyncio)["run"] = _run
    vars(time)["sleep"] = _sleep
    sys.breakpointhook = lambda *_, **__: None  # `dev` puts its own here.


def _input(question: object = "") -> str:
    answer = js.prompt(str(question))
    return answer if isinstance(answer, str) else ""


def _run(work: Coroutine[Any, Any, Any], **_: Any) -> Any:
    """Runs a coroutine that never really waits."""
    caller = sys._getframe(1)
    main = getattr(caller.f_globals.get("main"), "__code__", None)
    try:
        if caller.f_code.co_name == "<module>" and main is getattr(work, "cr_code", ...):
            return None  # The stage is about to call `main` itself.
        for _turn in range(MOST_TURNS):
            if work.send(None) is not None:
                break
    except StopIteration as end:
        return end.value
    finally:
        work.close()
    raise WouldFreeze("asyncio.run() cannot wait in a page.")


def _sleep(seconds: float) -> None:
    """Counts the time slept since the browser last had a turn."""
    global _slept
    if not _slept:
        asyncio.get_event_loop().call_soon(_wake)
    _slept += seconds
    if _slept > MOST_SLEEP_SECONDS:
        raise WouldFreeze("time.sleep() freezes the page.")
    warn("time.sleep() freezes the page.", RuntimeWarning, stacklevel=2)
    _real_sleep(seconds)


def _wake() -> None:
    global _slept
    _slept = 0.0
