"""Starts a game's `main`, and tells it how the page was opened."""

from asyncio import ensure_future
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

from lanterne_stage import extras, failures
from lanterne_stage.browser import boot, ffi, js
from lanterne_stage.page import desktop, endless


def start(module: str, *arguments: str) -> None:
    """Calls the module's `main`, which may be `async`. The page is ready when it returns, or only loops."""

    async def run() -> None:
        desktop.stand_in()
        js.addEventListener("error", ffi.create_proxy(_fail_if_lent), True)
        dev = await _dev() if hasattr(js, "lanterneDev") else None

        def ready() -> None:
            if not failures.failed and _is_loading():
                if dev:
                    dev.opened()
                boot.ready()

        main = import_module(module).main
        mark("imported")
        started = main(*arguments)
        if isinstance(started, Awaitable):
            await _watched(started, ready)
        ready()

    failures.spawn(run())


def mark(moment: str) -> None:
    """Notes a moment of the start on the browser's timeline, for profilers and the start-up benchmark."""
    if _is_loading():
        js.performance.mark(f"lanterne:{moment}")


def parameter(name: str) -> str | None:
    """The value of `?name=` in the page's address: "" when it has none, None when it is absent."""
    query = js.URLSearchParams.new(js.location.search)
    return str(query.get(name)) if query.has(name) else None


def in_gesture() -> bool:
    """Whether a click or a key has just been pressed."""
    return bool(js.navigator.userActivation.isActive)


def _is_loading() -> bool:
    return bool(js.document.documentElement.dataset.state == "loading")


async def _dev() -> Any:
    await extras.load("mistakes", boot.files.mistakes)
    return (await extras.load("dev", "/.dev/python.json")).Dev()


async def _watched(main: Awaitable[object], settled: Callable[[], None]) -> None:
    async def watch() -> None:
        await endless.settles(main, lambda: js.performance.getEntriesByName("lanterne:built").length > 0)
        failures.guarded(settled)()

    watching = ensure_future(watch())
    try:
        await main
    finally:
        watching.cancel()


def _fail_if_lent(event: Any) -> None:
    """A function that JavaScript was given with no proxy would otherwise never run, and nothing say why."""
    if "borrowed proxy" in getattr(event, "message", ""):
        event.stopImmediatePropagation()
        failures.fail(TypeError(event.message))
