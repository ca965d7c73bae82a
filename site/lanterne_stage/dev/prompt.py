"""Runs what is typed in the terminal, inside the game. `breakpoint()` lends it a function's variables."""

import builtins
import linecache
import sys
from collections.abc import Callable
from importlib import import_module
from math import inf
from traceback import walk_tb
from types import FrameType
from typing import Any

import lanterne_stage
from lanterne_stage import failures, mistakes
from lanterne_stage.browser import ffi, js
from lanterne_stage.mistakes.sources import PROMPT, is_authors, shown
from lanterne_stage.stage import Stage


class Prompt:
    def __init__(self, stage: Callable[[], Stage[Any] | None]) -> None:
        self._stage = stage
        self._names: dict[str, Any] = {"__name__": "__prompt__"}
        """What was assigned at the prompt."""
        self._stopped: dict[str, Any] | None = None
        """At a breakpoint, its variables."""

    async def evaluate(self, source: str) -> str:
        """Gives what to print."""
        around = self._around()
        if source.strip() == "continue" or (source.strip() == "c" and "c" not in self._names | around):
            return "" if self.go_on() else "The game is not at a breakpoint."
        self._names["__builtins__"] = vars(builtins)
        # One dict, or a comprehension would not see the names. Only what the source assigns is kept.
        before = around | self._names | (self._stopped or {})
        names = dict(before)
        linecache.cache[PROMPT] = (len(source), None, f"{source}\n".splitlines(True), PROMPT)
        try:
            value = await import_module("pyodide.code").eval_code_async(source, names, filename=PROMPT)
            if value is None:
                return ""
            names["_"] = value
            return _described(value)
        except (Exception, SystemExit) as error:
            return mistakes.report(error).rstrip()
        finally:
            for name, each in names.items():
                if name not in before or before[name] is not each:
                    (self._stopped if self._stopped and name in self._stopped else self._names)[name] = each
            for name in before.keys() - names.keys():
                self._names.pop(name, None)

    def stop_at(self, frame: FrameType) -> None:
        """Python cannot wait in a page. So the variables are copied, and the game stops after this step."""
        if self._stopped is None:
            self._stopped = dict(frame.f_globals) | dict(frame.f_locals)
            where = shown(f"{frame.f_code.co_filename}, line {frame.f_lineno}")
            names = ", ".join(name for name in frame.f_locals if not name.startswith("__")) or "no variables"
            js.lanterneDev.stopped(
                f"Breakpoint at {where}. The prompt has {names}. F8, or `c` there, goes on."
            )
            self.hold_if_stopped()

    def hold_if_stopped(self) -> None:
        if self._stopped is not None:
            self._delay(inf)

    def go_on(self) -> bool:
        """False if the game was not stopped."""
        if self._stopped is None:
            return False
        self._stopped = None
        self._delay(0.0)
        js.lanterneDev.stopped("")
        return True

    def _delay(self, seconds: float) -> None:
        stage = self._stage()
        if stage and stage.runner and not stage.sharing:  # Friends' games would go on.
            stage.runner.delay = seconds

    def _around(self) -> dict[str, Any]:
        """The game as it is now. After a failure, also the variables of the line that failed."""
        stage = self._stage()
        game = stage.runner.game if stage and stage.runner else None
        names = {name: getattr(lanterne_stage, name) for name in ("THREE", "js", "to_js")}
        if game:
            names |= vars(sys.modules[type(game).__module__])
        names |= {"stage": stage, "game": game, "view": stage and stage.view}
        return names | _where_it_failed()


def _where_it_failed() -> dict[str, Any]:
    trace = vars(sys)["last_exc"].__traceback__ if failures.failed else None
    frames = [frame for frame, _ in walk_tb(trace) if is_authors(frame.f_code.co_filename)]
    return dict(frames[-1].f_globals) | dict(frames[-1].f_locals) if frames else {}


def _described(value: Any) -> str:
    """JavaScript would describe each of its objects as "[object Object]"."""
    from pprint import pformat  # Importing it takes a download, which a start can do without.

    return (
        str(js.lanterneDev.describe(value))
        if isinstance(value, ffi.JsProxy)
        else pformat(value, sort_dicts=False)
    )
