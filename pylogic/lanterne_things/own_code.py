"""Names the classes and functions that a game's author wrote. A save can refer to those, and to no others."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from lanterne_things.keeping import KEEPABLE


class OwnCode:
    def __init__(self, game: type) -> None:
        self.classes: dict[str, type] = dict(KEEPABLE)
        self.functions: dict[str, FunctionType] = {}
        self.codes: dict[str, tuple[CodeType, dict[str, Any]]] = {}
        """With those of lambdas and inner functions, and the globals of each."""
        self._modules = {kind.__module__ for kind in game.__mro__ if _is_authors(kind.__module__)}
        self._folders = {_folder_of(name) for name in self._modules} - {None}
        self._seen: set[int] = set()
        for value in (*(sys.modules.get(name) for name in sorted(self._modules)), *game.__mro__):
            self._visit(value)
        for kind in _descendants(KEEPABLE["Thing"]):  # Some are defined inside functions.
            if kind.__module__ in self._modules:
                self._visit(kind)
        self.class_names = {kind: name for name, kind in self.classes.items()}
        self.code_names = {id(code): name for name, (code, _) in self.codes.items()}

    def _visit(self, value: Any) -> None:
        if id(value) in self._seen:
            return
        self._seen.add(id(value))
        if isinstance(value, ModuleType):
            self._visit_members(value, value.__name__)
        elif isinstance(value, type) and self._owns(value.__module__):
            self.classes[f"{value.__module__}.{value.__qualname__}"] = value
            self._visit_members(value, value.__module__)
        elif isinstance(value, FunctionType):
            self._visit(getattr(value, "__wrapped__", None))
            if self._owns(value.__globals__.get("__name__", "")):
                self._add_function(value)
        elif isinstance(value, staticmethod | classmethod):
            self._visit(value.__func__)
        elif isinstance(value, property):
            self._visit(value.fget)
        elif isinstance(value, dict | list | tuple):
            for item in value.values() if isinstance(value, dict) else value:
                self._visit(item)

    def _visit_members(self, holder: Any, module: str) -> None:
        if self._owns(module):
            self._visit(sys.modules.get(module))
            for name, member in list(vars(holder).items()):
                if not name.startswith("__") or isinstance(member, FunctionType):
                    self._visit(member)

    def _add_function(self, function: FunctionType) -> None:
        name = first_name = f"{function.__module__}.{function.__qualname__}"
        while name in self.functions:
            name = f"{first_name}#{len(self.functions)}" if name == first_name else f"{name}+"
        self.functions[name] = function
        self.codes[name] = function.__code__, function.__globals__
        # By name and line, since Pythons differ in whether a comprehension has code of its own.
        counts: dict[str, int] = {}
        for code in sorted(_inner(function.__code__), key=lambda code: code.co_firstlineno):
            counts[code.co_name] = count = counts.get(code.co_name, 0) + 1
            self.codes[f"{name}/{code.co_name}#{count}"] = code, function.__globals__

    def _owns(self, module: str) -> bool:
        if module in self._modules:
            return True
        folder = _folder_of(module)
        is_beside = _is_authors(module) and folder in self._folders
        return is_beside and module.partition(".")[0] not in _required_in(folder)


own_code: Callable[[type], OwnCode] = cache(OwnCode)


def _is_authors(module: str) -> bool:
    top = module.partition(".")[0]
    if top == "lanterne" or top.startswith("lanterne_"):
        return False
    return top not in sys.stdlib_module_names or _folder_of(top) not in (None, _folder_of("random"))


@cache
def _required_in(folder: Path) -> set[str]:
    """A page installs required packages beside the author's modules, but with another installer."""
    names: set[str] = set()
    for installer in folder.glob("*.dist-info/INSTALLER"):
        if installer.read_text(encoding="utf-8").strip() == "pyodide.loadPackage":
            record = installer.with_name("RECORD").read_text(encoding="utf-8")
            names.update(re.findall(r"^\w+", record, re.MULTILINE))
    return names


def _folder_of(module: str) -> Path | None:
    """The one that it is imported from."""
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None:
        return None
    path = Path(file)
    return path.parents[min(module.count(".") + (path.stem == "__init__"), len(path.parents) - 1)]


def _inner(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inner(constant)


def _descendants(kind: type) -> Iterator[type]:
    children: list[type] = kind.__subclasses__()
    for child in children:
        yield child
        yield from _descendants(child)
