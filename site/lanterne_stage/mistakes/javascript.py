"""Advice on using Three.js, and the rest of JavaScript, from Python."""

import ast
from typing import Any

import lanterne_stage
from lanterne_stage.browser import boot, ffi
from lanterne_stage.mistakes import scene
from lanterne_stage.mistakes.mistake import Advice, Mistake, nearest
from lanterne_stage.mistakes.sources import all_nodes, assigned, called, places_of
from lanterne_stage.view import View

BORROWED = "borrowed proxy was automatically destroyed"
# Chromium's, Firefox's and Safari's words.
_NO_NEW = r"'new'|\|new\|"
_READ_ONLY = r"read.?only|only a getter|getter-only"
_CALLBACK_AT = {"setTimeout": 0, "setInterval": 0, "requestAnimationFrame": 0, "setAnimationLoop": 0}
_CALLBACK_AT |= {"addEventListener": 1, "load": 1}
_OF_ANOTHER = {name: f"position.{name}" for name in "xyz"} | {"append": "add", "colour": "color"}
_CONTAINERS = (ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp)


def _is_javascripts(mistake: Mistake) -> bool:
    return isinstance(mistake.error, ffi.JsException)


def no_new(mistake: Mistake) -> Advice | None:
    if not (_is_javascripts(mistake) and mistake.says(_NO_NEW)):
        return None
    classes = [ast.unparse(call.func) for call in mistake.nodes(ast.Call) if called(call)[:1].isupper()]
    name = classes[-1] if classes else "THREE.Mesh"
    return Advice(
        f"Write `{name}.new(...)`.", "TypeError: a JavaScript class is made with .new, not by calling it."
    )


def subclass(mistake: Mistake) -> Advice | None:
    classes = mistake.nodes(ast.ClassDef) if mistake.says("cannot create 'pyodide.ffi") else []
    if not classes:
        return None
    base = ast.unparse(classes[-1].bases[0])
    return Advice(
        f"Keep one in an attribute instead: `self.object = {base}.new(...)`.",
        "TypeError: a Python class cannot inherit from a JavaScript one.",
    )


def read_only(mistake: Mistake) -> Advice | None:
    if not (_is_javascripts(mistake) and mistake.says(_READ_ONLY)):
        return None
    for node in mistake.nodes(ast.Assign):
        if (name := assigned(node.targets[0])) in ("position", "rotation", "scale", "quaternion"):
            return Advice(
                f"Write {_setting(ast.unparse(node.targets[0]), node.value)}.",
                f"AttributeError: `{name}` cannot be replaced, only changed in place.",
            )
    return Advice("JavaScript does not let this be assigned. Change it through one of its methods.")


def _setting(target: str, value: ast.expr) -> str:
    written = ast.unparse(value)
    if isinstance(value, ast.Tuple | ast.List):
        return f"`{target}.set({', '.join(map(ast.unparse, value.elts))})`"
    if isinstance(value, ast.Constant):
        return f"`{target}.setScalar({written})`" if target.endswith("scale") else f"`{target}.y = {written}`"
    return (
        f"`{target}.set(*{written})` for a tuple or a Vec3, or `{target}.copy({written})` for one of THREE's"
    )


def operators(mistake: Mistake) -> Advice | None:
    if mistake.says("operand.*(JsProxy|JsArray)") or (
        mistake.says(_READ_ONLY) and mistake.nodes(ast.AugAssign)
    ):
        return Advice(
            "Write `a.add(b)`, `a.sub(b)` or `a.multiplyScalar(2)`, which change `a`, or work on one number: "
            "`mesh.position.x += 1`.",
            "TypeError: Three.js's vectors have no operators.",
        )
    if mistake.says("JsProxy' object is not callable|^Expected callable"):
        text = "To change a vector, write `.set(x, y, z)` after it."
        return Advice(text, "TypeError: this JavaScript object is not a function.")
    is_indexed = isinstance(mistake.error, IndexError) and any(
        hasattr(mistake.value_of(node.value), "isVector3") for node in mistake.nodes(ast.Subscript)
    )
    if is_indexed or mistake.says("JsProxy' object (is not subscriptable|does not support item)"):
        text = "Name its parts with a dot: `position.x`, `uniforms.time.value`."
        return Advice(text, "TypeError: this JavaScript object is neither a list nor a dict.")
    return None


def unknown_name(mistake: Mistake) -> Advice | None:
    error, name = mistake.error, mistake.message  # Pyodide's message is only the name.
    if not (isinstance(error, AttributeError) and name.isidentifier()):
        return None
    written = [node.value for node in mistake.nodes(ast.Attribute) if node.attr == name]
    thing: Any = error.obj if error.obj is not None or not written else mistake.value_of(written[0])
    owner, known = ast.unparse(written[0]) if written else "", dir(thing)
    headline = f"AttributeError: {f'`{owner}`' if owner else 'this JavaScript object'} has no `{name}`."
    if thing is not None and thing == lanterne_stage.THREE:
        return Advice(_on_threes_name(name, known), headline)
    if name == "new":
        return Advice("Only a class is made with .new. Leave it out here.", headline)
    if "prototype" in known and name in dir(thing.prototype):
        return Advice(f"That is the class. Make one first: `{owner}.new(...)`.", headline)
    other = _OF_ANOTHER.get(name, "")
    right = other if other.partition(".")[0] in known else nearest(name, known)
    if not right and name in ("color", "colour", "opacity") and "material" in known:
        right = f"material.{_OF_ANOTHER.get(name, name)}"
    return Advice(f"Did you mean `{right}`?" if right else "`print(dir(thing))` lists what it has.", headline)


def _on_threes_name(name: str, known: list[str]) -> str:
    of_the_build = getattr(getattr(boot.libraries, "addons", None), "nearest", None)  # It knows every add-on.
    if right := getattr(of_the_build, name, ""):
        return f"Did you mean `THREE.{right}`?"
    text = (
        f'If it is an add-on whose name your code computes, list it in the manifest: `addons = ["{name}"]`.'
    )
    return f"{text} Or did you mean `THREE.{right}`?" if (right := nearest(name, known)) else text


def lent(mistake: Mistake) -> Advice | None:
    if BORROWED not in mistake.message:
        return None
    if not mistake.error.__traceback__:  # The browser itself called it.
        return lent_function()
    return _on_the_scene(mistake) or Advice(
        "Copy a list, a tuple or a dict with `to_js(...)`, and wrap a function in `self.scope.proxy(...)`. "
        "A method that takes numbers wants them apart: `position.set(*point)`.",
        "TypeError: JavaScript kept a Python object, which lasts only for the call that it is given to.",
        places_of(_gives_a_container),
    )


def lent_function() -> Advice:
    return Advice(
        "In a view, write `self.scope.later(seconds, function)` or "
        '`self.scope.listen(target, "click", function)`, or give JavaScript `self.scope.proxy(function)`. '
        "Elsewhere, the scope is `stage.scope`.",
        "TypeError: JavaScript called a Python function after the call that it was given to had ended.",
        places_of(_gives_a_function),
    )


def _gives_a_container(node: Any) -> bool:
    name = called(node)
    is_javascripts = name in ("new", "set", "copy") or (name[:1].islower() and not name.islower())
    return is_javascripts and any(isinstance(each, _CONTAINERS) for each in node.args)


def _gives_a_function(node: Any) -> bool:
    at = _CALLBACK_AT.get(called(node))
    if at is None or len(node.args) <= at:
        return False
    given = node.args[at]
    functions = {each.name for _, each in all_nodes() if isinstance(each, ast.FunctionDef)}
    return isinstance(given, ast.Lambda) or ast.unparse(given).rpartition(".")[2] in functions


def _on_the_scene(mistake: Mistake) -> Advice | None:
    views = [each for each in mistake.variables if issubclass(type(each), View) and "scene" in vars(each)]
    return next((advice for view in views for advice in scene.fatal_faults_in(view.scene)), None)


def inside_three(mistake: Mistake) -> Advice | None:
    """Its own message names the variables of minified code."""
    if not (_is_javascripts(mistake) and mistake.message.startswith("TypeError")):
        return None
    if advice := _on_the_scene(mistake):
        return advice
    if not mistake.frame or mistake.modules:
        return None
    if any(ast.unparse(call.func).endswith("Mesh.new") for call in mistake.nodes(ast.Call)[:1]):
        return Advice(scene.HOW_TO_MAKE_A_MESH)
    return Advice(
        "JavaScript was given something that it did not expect. Check this call's arguments and their order. "
        "A class needs `.new(...)`, and a tuple is no vector: write `THREE.Vector3.new(*point)`."
    )


ADVISERS = (no_new, subclass, operators, read_only, unknown_name, lent, inside_three)
