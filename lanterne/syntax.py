"""Reads Python source without running it."""

import ast
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from lanterne.errors import BuildError, shown

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
CALLED_METHODS = ("setup", "update", "step", "draw")
WAYS_OUT = (
    ast.Break,
    ast.Return,
    ast.Raise,
    ast.Await,
    ast.AsyncFor,
    ast.AsyncWith,
    ast.Yield,
    ast.YieldFrom,
)


def checked_tree(path: Path, source: bytes) -> ast.Module:
    try:
        tree = ast.parse(source, path)
        compile(tree, path, "exec", dont_inherit=True)  # The parser alone lets a stray `return` through.
    except SyntaxError as error:
        if "codec can't decode" in error.msg or source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise BuildError(f"{shown(path)} is not UTF-8 text. Save it as UTF-8.") from None
        lines = source.decode(errors="replace").splitlines()
        number = error.lineno or 1
        quoted = "".join(f"\n    {line.strip()}" for line in lines[number - 1 : number])
        raise BuildError(
            f"{shown(path)}, line {number}: {type(error).__name__}: {error.msg}{quoted}"
        ) from None
    except ValueError:
        raise BuildError(f"{shown(path)} is not UTF-8 text. Save it as UTF-8.") from None
    return tree


@lru_cache(maxsize=2048)
def checked_imports(path: Path, source: bytes) -> frozenset[str]:
    return frozenset(imports_of(checked_tree(path, source)))


def imports_of(tree: ast.AST) -> set[str]:
    """Every absolute name that might be a module, from imports at any depth."""
    found = set[str]()
    for node in _statements_in(tree):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            found.update(f"{node.module}.{alias.name}" for alias in node.names)
    if found & {"lanterne", "lanterne.*"}:  # These do not say which of its names the game uses.
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute):
                found.add(f"lanterne.{node.id if isinstance(node, ast.Name) else node.attr}")
    return found


def refuse_endless_loops(path: Path) -> None:
    """In the file that a page starts from. Nothing in the page could report one: it never gets a turn."""
    source = path.read_bytes()
    for loop in _always_run(checked_tree(path, source), path.name == "main.py") if b"while" in source else ():
        is_endless = isinstance(loop, ast.While) and isinstance(loop.test, ast.Constant) and loop.test.value
        if is_endless and not any(isinstance(node, WAYS_OUT) for node in ast.walk(loop)):
            raise BuildError(
                f"{shown(path)}, line {loop.lineno}: this loop never ends, so the page would freeze.\n"
                "Lanterne runs the game's loop. Put what is inside yours in update() or step(), "
                "which it calls sixty times a second."
            )


def _always_run(tree: ast.Module, has_main: bool) -> Iterator[ast.stmt]:
    """The statements at the top of the file, and of the functions that Lanterne calls."""
    for node in tree.body:
        yield node
        if isinstance(node, FUNCTIONS) and has_main and node.name == "main":
            yield from node.body
        elif isinstance(node, ast.ClassDef) and node.bases:
            for method in node.body:
                if isinstance(method, FUNCTIONS) and method.name in CALLED_METHODS:
                    yield from method.body


def _statements_in(tree: ast.AST) -> list[ast.AST]:
    """Like `ast.walk`, but it skips expressions, which are nine tenths of a tree."""
    nodes = [tree]
    for node in nodes:
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            nodes += getattr(node, block, ())
    return nodes
