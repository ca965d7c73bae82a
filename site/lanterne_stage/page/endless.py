"""Tells a `main` that has settled into a loop of its own from one that is still loading."""

from asyncio import sleep
from collections.abc import Callable
from typing import Any

LOOK_SECONDS = 0.3
IDLE_LOOKS = 3
LOOKS_ONCE_SHOWN = 30  # For a loop that waits on JavaScript, as a download does.


async def settles(main: Any, is_shown: Callable[[], bool]) -> None:
    """Returns once that coroutine only passes the time, or has shown a game for long."""
    idle = shown = 0
    while idle < IDLE_LOOKS and shown < LOOKS_ONCE_SHOWN:
        await sleep(LOOK_SECONDS)
        idle = idle + 1 if _is_idle(main) else 0
        shown += is_shown()


def _is_idle(work: Any) -> bool:
    """Whether it waits for a time or an event. `sleep(0)` only lets the page draw between two chores."""
    while hasattr(getattr(work, "cr_await", None), "cr_code"):
        work = work.cr_await
    frame = getattr(work, "cr_frame", None)
    name = frame and frame.f_globals["__name__"].startswith("asyncio.") and frame.f_code.co_qualname
    return name in ("Event.wait", "Queue.get") or (
        name == "sleep" and bool(frame and frame.f_locals["delay"])
    )
