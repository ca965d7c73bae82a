"""Reads what contents.toml names, with pdoc."""

import ast
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from inspect import getdoc
from typing import Any, NamedTuple

from pdoc import doc, doc_ast

from lanterne import kit
from lanterne.errors import read_text
from lanterne.reference import FOLDER, signatures

CONTENTS = tomllib.loads(read_text(FOLDER / "contents.toml"))


@dataclass(frozen=True)
class Entry:
    name: str
    kind: str
    """Such as "class" or "async def". It is empty for an attribute or a constant."""
    docstring: str
    parameters: tuple[str, ...] | None = None
    """Each as the source writes it, or None for what is not called."""
    ending: str = ""
    """What it returns, or its type and value."""
    bases: tuple[str, ...] = ()
    members: tuple["Entry", ...] = ()


class Page(NamedTuple):
    name: str
    title: str
    summary: str
    modules: dict[str, list[Entry]]


def pages() -> list[Page]:
    sys.path.append(str(kit.STAGE.parent))
    listed = {
        name: {module: list(_named(module, names.split())) for module, names in page["modules"].items()}
        for name, page in CONTENTS["pages"].items()
    }
    found = []
    for name, modules in listed.items():
        classes = {each.obj for docs in modules.values() for each in docs if isinstance(each, doc.Class)}
        entries = {module: [_entry(each, classes) for each in docs] for module, docs in modules.items()}
        found.append(
            Page(name, CONTENTS["pages"][name]["title"], CONTENTS["pages"][name]["summary"], entries)
        )
    return found


@cache
def _members_of(module: str) -> dict[str, doc.Doc[Any]]:
    """Those written in it, whatever its `__all__` says."""
    imported = import_module(module)
    exported = vars(imported).pop("__all__", None)
    try:
        return doc.Module(imported).members
    finally:
        if exported is not None:
            vars(imported)["__all__"] = exported


def _named(module: str, names: list[str]) -> Iterator[doc.Doc[Any]]:
    for name in names:
        if name == "*":
            own = _members_of(module).values()
            yield from (each for each in own if each.kind in ("class", "function") and each.name[0] != "_")
        else:
            yield _members_of(_home_of(module, name))[name]


def _home_of(module: str, name: str) -> str:
    """The module in which it is written, which this one may only import."""
    value = getattr(import_module(module), name)
    if module != kit.PACKAGE.name and name in _members_of(module):
        return module
    ours = [each for each in sorted(sys.modules) if each.startswith("lanterne_")]
    holders = (each for each in ours if vars(sys.modules[each]).get(name) is value)
    return next(each for each in holders if name in _members_of(each))


def _entry(documented: doc.Doc[Any], classes: set[type]) -> Entry:
    if isinstance(documented, doc.Class):
        return _class(documented, classes)
    if isinstance(documented, doc.Function) and documented.source:
        return _function(documented)
    if isinstance(documented, doc.Variable):
        words = _own_words(documented, documented.default_value)
        return Entry(documented.name, "", words, ending=signatures.of_variable(documented))
    return Entry(
        documented.name, "", _own_words(documented, documented.obj)
    )  # A descriptor, such as an action.


def _own_words(documented: doc.Doc[Any], value: object) -> str:
    """With none, pdoc gives those of its value's class, and a named tuple makes some up."""
    words = documented.docstring
    return "" if words == getdoc(type(value)) or words.startswith("Alias for field number") else words


def _function(function: doc.Function) -> Entry:
    parameters, ending = signatures.of_function(function)
    return Entry(function.name, function.funcdef, function.docstring, parameters, ending)


def _class(kind: doc.Class, classes: set[type]) -> Entry:
    """With all that it inherits, but for what a base class on the same page has."""
    bases = [base for base in kind.obj.__mro__[1:] if base in classes]
    inherited = {(each.__module__, each.__qualname__) for base in bases for each in base.__mro__}
    chosen = [
        member
        for member in kind.members.values()
        if _is_for_authors(kind.obj, member.name)
        and (member.taken_from[0].startswith("lanterne") or member.name == "__init__")
        and (member.name == "__init__" or _owner(member) not in inherited)
    ]
    members = [_entry(member, classes) for member in chosen if member.name != "__init__"]
    made = next((member for member in chosen if member.name == "__init__"), None)
    parameters, docstring = None, kind.docstring
    if isinstance(made, doc.Function) and made.source:
        parameters = _function(made).parameters
        docstring = "\n\n".join(filter(None, [docstring, made.obj.__doc__ and made.docstring]))
    elif made and hasattr(kind.obj, "_fields"):
        fields = [node for node in doc_ast.parse(kind.obj).body if isinstance(node, ast.AnnAssign)]
        parameters = tuple(ast.unparse(field) for field in fields)
    # An attribute with no words of its own is left to those of its class.
    members = [each for each in members if each.docstring or each.kind or f"`{each.name}`" not in docstring]
    names = tuple(base.__name__ for base in bases[:1])
    return Entry(kind.name, "class", docstring, parameters, bases=names, members=tuple(members))


def _owner(member: doc.Doc[Any]) -> tuple[str, str]:
    module, name = member.taken_from
    return module, name.rpartition(".")[0]


def _is_for_authors(kind: type, name: str) -> bool:
    line = [f"{each.__module__}.{each.__qualname__}" for each in kind.__mro__]
    if line[0] in CONTENTS["only"]:
        return name in CONTENTS["only"][line[0]].split()
    is_public = name == "__init__" or not name.startswith("_")
    return is_public and not any(name in CONTENTS["internal"].get(each, "").split() for each in line)
