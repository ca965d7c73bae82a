"""Advice on what the kit expects of rules, of a view and of `main`."""

import ast
import gc
import sys
from types import FunctionType, ModuleType
from typing import Any

from lanterne_core.maths import Vec3
from lanterne_core.rules import Rules
from lanterne_stage.mistakes.mistake import Advice, Mistake
from lanterne_stage.mistakes.sources import called, is_authors, is_one_file, place_of, places_of
from lanterne_stage.view import View

_OF_A_VIEW = {
    "__init__": "self, stage, game",
    "draw": "self, blend, seconds",
    "react": "self, event",
    "resize": "self, width, height",
    "render": "self",
}
_OF_RULES = {"__init__": "self, rng", "step": "self, intent", "state": "self"}
_OF_ONE_FILE = {"setup": "self", "update": "self", "bot": "self, seat"}
_SET_BY_VIEW = {"stage", "scope", "scene", "camera", "poses", "rng", "_swarms", "_leavers", "_eye", "_render"}
_AWAITED = r"'(coroutine|PyodideFuture|PyodideTask)'|unpack non-iterable coroutine|not coroutine"
_COUNT = r"^(\S+)\(\) (takes (\d+|from)|missing \d+ required positional|got an unexpected keyword)"


def _class_named(name: str) -> Any:
    return lambda node: isinstance(node, ast.ClassDef) and node.name == name


def _method_named(*names: str) -> Any:
    return lambda node: isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name in names


def _calls_stage(node: ast.AST) -> bool:
    return called(node) == "Stage"


def no_main(mistake: Mistake) -> Advice | None:
    error = mistake.error
    if mistake.frame or not (isinstance(error, AttributeError) and error.name == "main"):
        return None
    return Advice(
        'Lanterne imports that file and calls main() itself: `if __name__ == "__main__":` is never true. '
        "Write:\n\n    def main():\n        Stage(Game, GameView).play()",
        f"AttributeError: {getattr(error.obj, '__file__', 'main.py')} has no main().",
    )


def no_super(mistake: Mistake) -> Advice | None:
    error = mistake.error
    first = "Begin the view's __init__(self, stage, game) with `super().__init__(stage)`."
    if mistake.says(r"^View.__init__\(\) "):
        return Advice(first)
    if not (isinstance(error, AttributeError) and isinstance(error.obj, View)):
        return None
    if error.name == "game":
        return Advice("Keep it in __init__ with `self.game = game`.")
    if error.name not in _SET_BY_VIEW:
        return None
    inits = [vars(kind)["__init__"] for kind in type(error.obj).__mro__[:-1] if "__init__" in vars(kind)]
    return Advice(first, places=place_of(inits[0]) if mistake.modules else [])


def not_rules(mistake: Mistake) -> Advice | None:
    error = mistake.error
    if "lanterne_core" not in mistake.modules and "lanterne_stage" not in mistake.modules:
        return None
    if isinstance(error, AttributeError) and error.name == "intent_type" and not isinstance(error.obj, Rules):
        name = type(error.obj).__name__
        text = f"Write `class {name}(Rules):`, and give the rules first: `Stage(Game, GameView)`."
        return Advice(text, places=places_of(_class_named(name)))
    if found := mistake.says(r"^(\w+)\(\) takes no arguments"):
        text = "Rules are made with their source of chance. Write `def __init__(self, rng):`."
        return Advice(text, places=places_of(_class_named(found[1])))
    if mistake.says("is not callable") and mistake.last_function == "Session.__init__":
        text = "Give the classes, with no brackets: `Stage(Game, GameView)`."
        return Advice(text, places=places_of(_calls_stage))
    return None


def wrong_events(mistake: Mistake) -> Advice | None:
    if not (mistake.says("is not iterable") and mistake.last_function == "Runner._tell"):
        return None
    if mistake.says(_AWAITED):
        text = "Rules never wait. Write `def step`, with no `async`."
    else:
        text = 'step() and commands return a list of events, such as `["won"]`, or nothing.'
    return Advice(text, places=places_of(_method_named("step")))


def no_await(mistake: Mistake) -> Advice | None:
    if not mistake.says(_AWAITED):
        return None
    return Advice(
        'An `await` is missing, as in `ship = await assets.model("ship.glb")`. '
        "Do that in an `async def main`, before play().",
        places=[] if mistake.frame else places_of(lambda node: called(node) in ("model", "image", "sound")),
    )


def wrong_count(mistake: Mistake) -> Advice | None:
    found = mistake.says(_COUNT) if isinstance(mistake.error, TypeError) else None
    functions = _functions_named(found[1]) if found else []
    if not functions:
        return None
    function, by_the_kit = functions[0], bool(mistake.modules) or not mistake.frame
    code, name = function.__code__, function.__name__
    if not is_authors(code.co_filename):
        return Advice(f"It is `{_signature(function)}`.")
    if by_the_kit and (wanted := _expected_of(function)):
        text = f"Write `def {name}({wanted}):`."
        if name == "step":
            text += " It gets an intent for each seat."
        elif name in ("__init__", "setup") and mistake.says("keyword"):
            text += " Add to it each option that play() or restart() is given."
    elif mistake.last_function.startswith("guarded") and not code.co_argcount > bool(_owner_of(function)):
        text = "A listener is given the event. Write `lambda event: ...`, or `def handler(self, event):`."
    elif _owner_of(function) and code.co_varnames[: code.co_argcount][:1] != ("self",):
        text = f"A method's first parameter is `self`: write `def {name}(self, ...):`."
    else:
        text = f"It is defined as `{_signature(function)}`."
    places = [place for each in functions for place in place_of(each)]
    return Advice(text, places=places[:3])


def running_by_hand(mistake: Mistake) -> Advice | None:
    error = mistake.error
    if not (isinstance(error, AttributeError) and is_one_file() and mistake.frame):
        return None
    if mistake.frame.f_code.co_name != "<module>" or not mistake.says("'(run|start|play|mainloop)'"):
        return None
    return Advice(
        "Lanterne starts the game itself: delete this line.", "AttributeError: a game is not run by hand."
    )


def changed_vector(mistake: Mistake) -> Advice | None:
    if not (isinstance(mistake.error, AttributeError) and mistake.says("can't set attribute")):
        return None
    for node in mistake.nodes(ast.Attribute):
        if isinstance(node.ctx, ast.Store) and isinstance(mistake.value_of(node.value), Vec3):
            vector = ast.unparse(node.value)
            step = ", ".join("1" if axis == node.attr else "0" for axis in "xyz")
            return Advice(
                f"Give it a new one, as in `{vector} += ({step})` or "
                f"`{vector} = {vector}._replace({node.attr}=0)`.",
                "AttributeError: a Vec3 cannot be changed in place.",
            )
    return None


def missing_file(mistake: Mistake) -> Advice | None:
    """It shows only when the thing is drawn, and the page knows only the files that were named rightly."""
    found = mistake.says(r"There is no (.+) beside the game's file\.")
    if not found:
        return None
    places = places_of(lambda node: isinstance(node, ast.Constant) and node.value == found[1])
    return Advice(
        "Check its spelling and its folder. Write the name in full, since the build ships only the files "
        "that the source names.",
        f"AssetError: {found[0]}",
        [] if mistake.frame else places,
    )


def _functions_named(qualified: str) -> list[FunctionType]:
    """The author's, or else the kit's. Only a function's name is in Python's message."""
    everything: list[Any] = gc.get_objects()
    for name, module in list(sys.modules.items()):
        if name.startswith("lanterne_"):  # What the start froze is not among those objects.
            everything.append(_member(module, qualified))
    found = [each for each in everything if type(each) is FunctionType and each.__qualname__ == qualified]
    by_code = {each.__code__: each for each in found}
    own = [each for code, each in by_code.items() if is_authors(code.co_filename)]
    return (
        [each for each in own if each.__name__ != "<lambda>" or not each.__code__.co_argcount] or own or found
    )


def _member(module: ModuleType, qualified: str) -> Any:
    member: Any = module
    for name in qualified.split("."):
        member = getattr(member, "__dict__", {}).get(name)
    return member


def _owner_of(function: FunctionType) -> type | None:
    owner = _member(sys.modules[function.__module__], function.__qualname__.rpartition(".")[0])
    return owner if isinstance(owner, type) else None


def _expected_of(function: FunctionType) -> str | None:
    owner = _owner_of(function)
    if owner is None:
        return None
    if issubclass(owner, View):
        return _OF_A_VIEW.get(function.__name__)
    if hasattr(owner, "setup"):
        return _OF_ONE_FILE.get(function.__name__)
    return _OF_RULES.get(function.__name__) if issubclass(owner, Rules) else None


def _signature(function: FunctionType) -> str:
    """Without annotations, which may name what only a type checker imports."""
    code = function.__code__
    names = list(code.co_varnames[: code.co_argcount])
    needed = len(names) - len(function.__defaults__ or ())
    words = [*names[:needed], *(f"{name}=…" for name in names[needed:])]
    words += [f"{name}=…" for name in code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]]
    if code.co_flags & 0x08:
        words.append("other=…")
    return f"{function.__name__}({', '.join(word for word in words if word != 'self')})"


ADVISERS = (
    no_main,
    no_super,
    not_rules,
    wrong_events,
    no_await,
    wrong_count,
    running_by_hand,
    changed_vector,
    missing_file,
)
