"""Sends any exception of a task or a callback to the failure screen."""

import sys
from asyncio import Task, ensure_future, iscoroutine, wait_for
from collections.abc import Awaitable, Callable, Coroutine
from traceback import format_exception
from typing import Any

from lanterne_stage import extras
from lanterne_stage.browser import boot

EXPLAINING_SECONDS = 3.0  # On a stalled connection, the plain traceback will do.
_tasks: set[Task[None]] = set()  # The event loop alone would not keep them alive.
failed = False
on_failure: list[Callable[[], object]] = []
"""Called as the game fails, after which no callback runs."""


def spawn(work: Awaitable[Any]) -> Task[None]:
    async def watched() -> None:
        try:
            await work
        except (Exception, SystemExit) as error:
            fail(error)

    task = _kept(watched())
    if iscoroutine(work):
        task.add_done_callback(lambda _: work.close())  # Or one cancelled before it began would warn.
    return task


def guarded(callback: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        if failed:
            return None
        try:
            return callback(*arguments)
        except (Exception, SystemExit) as error:
            fail(error)

    return call


def fail(error: BaseException) -> None:
    """Stops the game. Only the first failure is shown."""
    global failed
    if not failed:
        failed = True
        vars(sys)["last_exc"] = error  # As in Python's own prompt.
        _kept(_show(error))
    while on_failure:
        on_failure.pop()()


def _kept(work: Coroutine[Any, Any, None]) -> Task[None]:
    task = ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


async def _show(error: BaseException) -> None:
    try:
        mistakes = await wait_for(extras.load("mistakes", boot.files.mistakes), EXPLAINING_SECONDS)
        report = mistakes.report(error)
    except Exception:  # Whatever kept it from being explained, the first error is the one to show.
        report = "".join(format_exception(error))
    boot.fail("python", report)
