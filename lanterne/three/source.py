"""Reads from Python source what it asks of Three.js, and which files it loads."""

import ast
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from zipfile import ZipFile

from lanterne.files import File
from lanterne.runtime import addons
from lanterne.three import models

# Programs may count on these however they reach them, since every page once had them.
ONCE_IN_EVERY_PAGE = {"GLTFLoader", "OrbitControls", "SkeletonUtils", "TransformControls", "mergeGeometries"}
# A module that holds none of these words need not be parsed.
_CLUES = {"three", "assets", *map(str.lower, ONCE_IN_EVERY_PAGE), *(each[1:] for each in models.OTHER_MODELS)}
_WORD = re.compile(r"\w+")
_ON_THREE = re.compile(r"\bTHREE\.(\w+)")
_CONSTRUCTED = re.compile(r"\.(\w+)\.new\b")


class Uses(NamedTuple):
    """Each with a line on which it stands."""

    names: dict[str, int]
    """On THREE, and not of its core. They may be misspelt."""
    models: dict[str, int]
    """Given to `assets.model` or `assets.sky`."""
    looks: dict[str, int]
    """Given as a thing's shape."""


@lru_cache(maxsize=64)
def modules_in(wheel: File) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(wheel.data)) as files:
        return {path: files.read(path) for path in files.namelist() if path.endswith(".py")}


@lru_cache(maxsize=1024)
def plain_names_in(source: bytes) -> frozenset[str]:
    """Add-ons written as `THREE.Name`, which is how the kit's own code writes them."""
    return frozenset(_ON_THREE.findall(source.decode(errors="replace")) & addons.load().names.keys())


@lru_cache(maxsize=2048)
def uses_in(source: bytes) -> Uses:
    known, text = addons.load(), source.decode(errors="replace")
    uses = Uses({}, {}, {})
    is_of_interest = not _CLUES.isdisjoint(_WORD.findall(text.lower()))
    if not is_of_interest and known.names.keys().isdisjoint(_CONSTRUCTED.findall(text)):
        return uses
    try:
        nodes = list(_running_nodes(ast.parse(source)))
    except (SyntaxError, ValueError):  # A required package may hold a module for another Python.
        return uses
    for name, line in _names_among(nodes, known):
        if name not in known.core:
            uses.names.setdefault(name, line)
    for node in nodes:
        _note_files(node, uses)
    return uses


def _running_nodes(tree: ast.AST) -> Iterator[ast.AST]:
    """All but annotations, which a page never evaluates."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        notes = getattr(node, "annotation", None), getattr(node, "returns", None)
        waiting += (child for child in ast.iter_child_nodes(node) if child not in notes)


def _last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _names_among(nodes: list[ast.AST], known: addons.Catalogue) -> Iterator[tuple[str, int]]:
    aliases = {"THREE"}
    for node in nodes:
        match node:
            case ast.alias("THREE", str(alias)):
                aliases.add(alias)
            case ast.Assign([ast.Name(alias)], value) if _last_name(value) == "THREE":
                aliases.add(alias)
    is_computed = False
    texts: list[tuple[str, int]] = []
    for node in nodes:
        match node:
            case ast.Attribute(owner, name) if _last_name(owner) in aliases or name in ONCE_IN_EVERY_PAGE:
                yield name, node.lineno
            case ast.Attribute(ast.Attribute(_, name), "new") if name in known.names:
                yield name, node.lineno  # THREE came under another name, as an argument does.
            case ast.ImportFrom(str(module), names) if module.endswith(".THREE"):
                yield from ((alias.name, node.lineno) for alias in names)
            case ast.Call(ast.Name("getattr" | "hasattr"), [owner, *_]) if _last_name(owner) in aliases:
                is_computed = True
            case ast.Constant(str(text)) if text in known.names:
                texts.append((text, node.lineno))
    yield from ((text, line) for text, line in texts if is_computed or text in ONCE_IN_EVERY_PAGE)


def _note_files(node: ast.AST, uses: Uses) -> None:
    match node:
        case ast.Call(ast.Attribute(owner, "model" | "sky"), [ast.Constant(str(name)), *_]):
            if _last_name(owner) == "assets":
                uses.models[name] = node.lineno
        case ast.Call(ast.Attribute(ast.Name("self"), "add"), [ast.Constant(str(name)), *_]):
            uses.looks[name] = node.lineno
        case ast.keyword("shape", ast.Constant(str(name))):
            uses.looks[name] = node.lineno
        case ast.Assign([target], ast.Constant(str(name))) if _last_name(target) == "shape":
            uses.looks[name] = node.lineno
