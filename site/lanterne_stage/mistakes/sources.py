"""The author's own source: which files those are, what they hold, and the names that the author knows."""

import ast
import json
import linecache
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from site import getsitepackages
from traceback import FrameSummary
from types import FrameType
from typing import Any

from lanterne_stage.browser import js

PROMPT = "<prompt>"
MOST_PLACES = 3
_INSTALLED = re.compile(r"/lib/python[\d.]+/site-packages/(\w*)")
_KIT = re.compile(r"/lanterne(_bodies|_core|_stage|_things)?/")


def is_kits(file: str) -> bool:
    return bool(_KIT.search(file))


def is_foreign(file: str) -> bool:
    """Pyodide puts its own frames into a traceback, and those of minified JavaScript."""
    return file.startswith(("blob:", "http:", "https:", "file:", "wasm:", "<exec>")) or "pyodide" in file


def is_authors(file: str) -> bool:
    if file == PROMPT:
        return True
    found = _INSTALLED.match(file)
    if not found or is_kits(file) or found[1] == "pyscript":
        return False
    return found[1] in _folders() or (is_one_file() and found[1] not in _required())


def is_one_file() -> bool:
    return "lanterne_stage.things.main" in sys.modules


def shown(text: str) -> str:
    """With files named as the author has them, not as they were installed."""
    return _INSTALLED.sub(lambda found: _folders().get(found[1], found[1]), text)


def callers_frame() -> FrameType | None:
    """The author's innermost frame among those running now."""
    frame: FrameType | None = sys._getframe()
    while frame and not is_authors(frame.f_code.co_filename):
        frame = frame.f_back
    return frame


def nodes_in(file: str) -> list[ast.AST]:
    return _nodes("".join(linecache.getlines(file)))


def all_nodes() -> Iterator[tuple[str, Any]]:
    """Of every module of the author's that has been imported, each with its file."""
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None)
        if isinstance(file, str) and is_authors(file):
            yield from ((file, node) for node in nodes_in(file))


def places_of(wanted: Callable[[Any], object]) -> list[FrameSummary]:
    """For a mistake that shows only later: the first few lines that look like its cause."""
    lines = sorted({(file, node.lineno) for file, node in all_nodes() if wanted(node)})
    return [FrameSummary(file, line, _function_at(file, line)) for file, line in lines[:MOST_PLACES]]


def place_of(function: Any) -> list[FrameSummary]:
    code = function.__code__
    return [FrameSummary(code.co_filename, code.co_firstlineno, code.co_name)]


def assigned(node: ast.AST) -> str:
    """The attribute's name, if that node is the `thing.name` of an assignment."""
    return node.attr if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) else ""


def called(node: ast.AST) -> str:
    """The last name of what that node calls, if it is a call."""
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _function_at(file: str, line: int) -> str:
    functions = (node for node in nodes_in(file) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef))
    around = [node.name for node in functions if node.lineno <= line <= (node.end_lineno or 0)]
    return around[-1] if around else "<module>"


@cache
def _nodes(source: str) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(source)))
    except SyntaxError:
        return []


@cache
def _folders() -> dict[str, str]:
    return dict(json.loads(js.document.getElementById("lanterne-config").textContent)["sources"])


@cache
def _required() -> set[str]:
    """The packages that came in wheels from an index, each with its own record."""
    records = Path(getsitepackages()[0]).glob("*.dist-info/RECORD")
    others = (record for record in records if not record.parent.name.startswith("one_file_game"))
    return {re.split(r"\W", line)[0] for record in others for line in record.read_text().splitlines()}
