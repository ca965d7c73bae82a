"""Warns of mistakes that raise nothing, and adds the author's line and advice to others' warnings."""

import ast
import asyncio
import warnings
from inspect import iscoroutinefunction
from math import isnan
from traceback import FrameSummary
from typing import Any

from lanterne_stage import mistakes
from lanterne_stage.browser import THREE, js
from lanterne_stage.mistakes import javascript, scene
from lanterne_stage.mistakes.desktop import how_to_wait
from lanterne_stage.mistakes.mistake import Advice, nearest
from lanterne_stage.mistakes.sources import (
    all_nodes,
    called,
    callers_frame,
    is_authors,
    is_one_file,
    place_of,
    shown,
)
from lanterne_stage.stage import Stage

_CALLED_BY_THE_KIT = ("setup", "update", "step", "draw", "react")
_ADVICE = {
    "'colour' is not a property": "Three.js spells it `color`.",
    "not an instance of THREE.Object3D": "Add a mesh: `THREE.Mesh.new(geometry, material)`, "
    "`batch.mesh()` or `model.copy()`. If it comes from `assets`, `await` it first.",
    "Unknown color": 'Write a name from CSS, such as "skyblue", or "#87ceeb".',
    "what is not a number": "Give three numbers: `.set(1, 2, 3)`, or `.set(*point)` for a tuple.",
    "was never awaited": "Write `await` before the call, in an `async def`. From a view, write "
    "`self.scope.task(work())`.",
}


def listen() -> None:
    vars(warnings)["showwarning"] = _show_warning
    asyncio.get_event_loop().set_exception_handler(_show_lost_error)
    js.lanterneDev.checkVectors(THREE)


def annotate(text: str) -> str:
    """For a warning from JavaScript. The author's call is still on the stack, if it was the cause."""
    if javascript.BORROWED in text:
        return _worded(javascript.lent_function())
    frame = callers_frame()
    places = [FrameSummary(frame.f_code.co_filename, frame.f_lineno, "")] if frame else []
    return _worded(Advice(_advice_on(text), text, places))


def check_start(stage: Stage[Any]) -> None:
    starts = ("play", "restore", "replay", "show", "run", "offer")
    if stage.view is None and not any(called(node) in starts for _, node in all_nodes()):
        _warn(Advice("Write `Stage(Game, GameView).play()`.", "The stage was made, but no game was started."))


def second_stage() -> None:
    text = "Lanterne calls main() itself, so the file must not. For a new game, call `stage.play()` again."
    js.lanterneDev.warn(annotate(f"A page has one Stage, and this is a second. {text}"))


def check_classes(stage: Stage[Any]) -> None:
    """For a method that the kit would call, were it not misspelt or `async`."""
    for thing in (stage.game, stage.view):
        own = {
            name: member
            for kind in reversed(type(thing).__mro__)
            for name, member in vars(kind).items()
            if hasattr(member, "__code__") and is_authors(member.__code__.co_filename)
        }
        others = [name for name in own if name not in _CALLED_BY_THE_KIT]
        for name in (name for name in _CALLED_BY_THE_KIT if hasattr(thing, name)):
            if iscoroutinefunction(own.get(name)):
                text = f"Write `def {name}`, with no `async`. {how_to_wait()}"
                _warn(Advice(text, f"{name}() is `async`, so it never runs.", place_of(own[name])))
            elif name not in own and (wrong := nearest(name, others)) and not _is_used(wrong):
                _warn(Advice(f"Did you mean `{name}`?", f"Nothing calls {wrong}().", place_of(own[wrong])))


def check_world(stage: Stage[Any]) -> None:
    for advice in scene.new_faults_in(stage.view.scene) if stage.view else ():
        _warn(advice)
    if is_one_file() and stage.runner:
        for thing in stage.game.world.things.values():
            if isnan(thing._x + thing._y + thing._z):
                text = "Look for a NaN in what moves it, such as infinity times zero."
                _warn(
                    Advice(text, f"A {thing.tag or thing.shape}'s place is not a number, so it is not drawn.")
                )
                break


def _is_used(method: str) -> bool:
    return any(isinstance(node, ast.Attribute) and node.attr == method for _, node in all_nodes())


def _show_warning(message: object, category: type, file: str, line: int, *_: object) -> None:
    text = f"{category.__name__}: {message}"
    advice = how_to_wait() if "time.sleep" in text else _advice_on(text)
    frame = callers_frame()
    if frame and not is_authors(file):
        file, line = frame.f_code.co_filename, frame.f_lineno
    _warn(Advice(advice, text, [FrameSummary(file, line, "")] if is_authors(file) else []))


def _show_lost_error(_: object, context: dict[str, Any]) -> None:
    """Of a task that nothing awaits."""
    error = context.get("exception")
    js.lanterneDev.warn(mistakes.report(error) if error else context["message"])


def _advice_on(text: str) -> str:
    return next((advice for words, advice in _ADVICE.items() if words in text), "")


def _warn(advice: Advice) -> None:
    js.lanterneDev.warn(_worded(advice))


def _worded(advice: Advice) -> str:
    places = (f"  {place.filename}, line {place.lineno}: {place.line}" for place in advice.places)
    return shown("\n".join([advice.headline, *places, advice.text]).strip())
