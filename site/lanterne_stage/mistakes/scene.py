"""Advice on what is wrong in a scene, which Three.js takes in silence or chokes on only later."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from lanterne_stage.browser import js, to_js
from lanterne_stage.mistakes.mistake import Advice, nearest
from lanterne_stage.mistakes.sources import all_nodes, assigned, called, places_of

HOW_TO_MAKE_A_MESH = "Write `THREE.Mesh.new(geometry, material)`, in that order, each made with `.new(...)`."
_FATAL = ("list", "material", "geometry", "colour")
_known: set[tuple[str, str]] = set()


def fatal_faults_in(scene: Any) -> Iterator[Advice]:
    """Those that can make Three.js throw."""
    for kind, name, owner in _find()(scene, _assigned_names()):
        if kind in _FATAL and (advice := _advice(kind, name, owner)):
            yield advice


def new_faults_in(scene: Any) -> Iterator[Advice]:
    for kind, name, owner in _find()(scene, _assigned_names()):
        if (kind, name) not in _known:
            _known.add((kind, name))
            if advice := _advice(kind, name, owner):
                yield advice


def _advice(kind: str, name: str, owner: Any) -> Advice | None:
    if kind == "unknown":
        right = (
            "color" if name == "colour" else nearest(name, [each for each in dir(owner) if each != name], 0.8)
        )
        if name in ("x", "y", "z", "color", "colour") and hasattr(owner, "position"):
            right = f"position.{name}" if name in "xyz" else "material.color"
        return _on(name, f"Did you mean `{right}`?", f"Setting `{name}` does nothing.") if right else None
    if kind == "list":
        text = f"Write `.{name} = to_js(...)`, after `from lanterne_stage import to_js`."
        return _on(
            name, text, f"TypeError: `{name}` was assigned a Python list or dict, which Three.js cannot read."
        )
    if kind == "colour":
        return _on(
            name,
            f'Write `.{name}.set("red")`.',
            f"TypeError: `{name}` was replaced by what is not a THREE.Color.",
        )
    if kind == "background":
        return _on(
            name, 'Write `.background = THREE.Color.new("skyblue")`.', "The background is not a THREE.Color."
        )
    if kind == "nan":
        return Advice(
            "Look for a tuple in place of three numbers, `a + b` in place of `a.add(b)`, or a NaN.",
            f"A {owner.type} has a {name} that is not a number, so it is not drawn.",
            places_of(
                lambda node: assigned(node) and assigned(node) in "xyz" and f".{name}." in ast.unparse(node)
            ),
        )
    if kind == "dark":
        return Advice(
            "Add one, such as `sun(self.scene, (5, 10, 5))` from lanterne_stage.lights.",
            f"The scene has no light, so its {owner.type} is black.",
        )
    return Advice(
        HOW_TO_MAKE_A_MESH,
        f"TypeError: a mesh's {name} is not a {name}.",
        places_of(
            lambda node: (
                assigned(node) == name or (called(node) == "new" and "Mesh.new" in ast.unparse(node.func))
            )
        ),
    )


def _on(name: str, text: str, headline: str) -> Advice:
    return Advice(text, headline, places_of(lambda node: assigned(node) == name))


@cache
def _find() -> Any:
    js.eval((Path(__file__).parent / "scripts/scene.js").read_text(encoding="utf-8"))
    return js.lanterneSceneFaults


@cache
def _assigned_names() -> Any:
    """The attributes that the author sets on anything but `self`."""
    nodes = (node for _, node in all_nodes() if assigned(node) and ast.unparse(node.value) != "self")
    return to_js(sorted({node.attr for node in nodes}))
