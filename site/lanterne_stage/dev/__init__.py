"""The page's side of `lanterne dev`, which alone serves this package. lanterne/web/dev/ is its JavaScript."""

import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

from lanterne_stage import failures
from lanterne_stage.browser import ffi, js
from lanterne_stage.dev import cautions, watchdog
from lanterne_stage.dev.place import Place
from lanterne_stage.dev.prompt import Prompt
from lanterne_stage.stage import Stage

TICK_MILLISECONDS = 100
TICKS_BETWEEN_LOOKS = 10


class Dev:
    """Made before the game is imported."""

    def __init__(self) -> None:
        self._stage: Stage[Any] | None = None
        self._place, self._prompt = Place(), Prompt(lambda: self._stage)
        self._ticks = 0
        _after("__init__", self._made)
        _instead("play", self._place.play)
        _instead("restore", self._place.restore)
        _instead("run", self._run)
        sys.breakpointhook = self._hit_breakpoint
        cautions.listen()
        offered = {
            "evaluate": self._prompt.evaluate,
            "goOn": self._prompt.go_on,
            "keepPlace": lambda: self._place.keep(self._stage),
            "annotate": cautions.annotate,
            "isFailing": lambda: failures.failed,
        }
        proxies = {name: ffi.create_proxy(function) for name, function in offered.items()}
        js.lanterneDev.attach(import_module("pyodide_js"), **proxies)
        watchdog.start()

    def opened(self) -> None:
        """`main` has done its work."""
        if self._stage:
            cautions.check_start(self._stage)
            self._place.opened(self._stage)
        js.setInterval(ffi.create_proxy(failures.guarded(self._tick)), TICK_MILLISECONDS)

    def _made(self, stage: Stage[Any], *_: Any, **__: Any) -> None:
        if self._stage:
            cautions.second_stage()
        self._stage = stage

    def _run(self, run: Callable[..., None], stage: Stage[Any], /, runner: Any) -> None:
        self._place.record(stage, runner.session)  # First, since making the view may fail.
        run(stage, runner)
        self._prompt.hold_if_stopped()
        cautions.check_classes(stage)

    def _hit_breakpoint(self, *_: Any, **__: Any) -> None:
        if not self._place.replaying:
            self._prompt.stop_at(sys._getframe(1))

    def _tick(self) -> None:
        if self._stage:
            self._place.go_back_if_begun(self._stage)
            if self._ticks % TICKS_BETWEEN_LOOKS == 0:
                cautions.check_world(self._stage)
            self._ticks += 1


def _instead(name: str, replacement: Callable[..., None]) -> None:
    """Wraps one of the stage's methods from outside, so that a published page carries no hook."""
    method = getattr(Stage, name)
    setattr(Stage, name, wraps(method)(lambda *given, **options: replacement(method, *given, **options)))


def _after(name: str, then: Callable[..., None]) -> None:
    def followed(method: Callable[..., None], /, *given: Any, **options: Any) -> None:
        method(*given, **options)
        then(*given, **options)

    _instead(name, followed)
