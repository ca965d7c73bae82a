"""Tells a `main` that has settled into a loop of its own from one that is still loading."""

from asyncio import sleep
from collections.abc import Callable
from typing import Any

LOOK_SECONDS = 0.3
ENOUGH_DOUBT = 30


async def settles(main: Any, is_shown: Callable[[], bool]) -> None:
    """Returns within a second if that coroutine only passes the time, and later on weaker signs."""
    doubt = 0
    while doubt < ENOUGH_DOUBT:
        await sleep(LOOK_SECONDS)
        sign = _sign_of_a_loop(main) + is_shown()
        doubt = doubt + sign if sign else 0


def _sign_of_a_loop(work: Any) -> int:
    while hasattr(getattr(work, "cr_await", None), "cr_code"):
        work = work.cr_await
    frame = getattr(work, "cr_frame", None)
    if not (frame and frame.f_globals["__name__"].startswith("asyncio.")):
        return 0  # It waits on JavaScript, as a download does.
    if frame.f_code.co_name == "sleep" and not frame.f_locals["delay"]:
        return 2  # Loading may do so too, to let the page draw between two chores.
    return 10 if frame.f_code.co_qualname in ("sleep", "Event.wait", "Queue.get") else 0
