"""Signatures much as the source writes them, since `Point` says more than `tuple[float, float, float]`."""

import ast
import re
from importlib import import_module
from types import FunctionType
from typing import cast

from pdoc import doc, doc_ast

# Types that only the kit names, and what an author knows each as.
KNOWN_AS = {"Placed": "Thing", "Drawable": "View"}


def of_function(function: doc.Function) -> tuple[tuple[str, ...], str]:
    """Its parameters, and what it returns. Of overloads this takes the last, which is the plainest."""
    plain = cast(FunctionType, getattr(function.obj, "__func__", function.obj))  # A class method's own.
    overloads = _overloads(function)
    written = overloads[-1] if overloads else doc_ast.parse(plain)
    returns = _annotation(written.returns) if written.returns else "None"
    ending = "" if returns == "None" else f" -> {returns}"
    return _parameters(written.args, plain.__globals__), ending


def of_variable(variable: doc.Variable) -> str:
    """Its type and its value, as far as they are known."""
    value = variable.default_value
    said = _short(variable.annotation_str).replace("tuple[float, float, float]", "Point")
    said = re.sub(r"^: (?:(?:ClassVar|Trait)\[(.*)\]|Annotated\[(.*), 'saved'\])$", r": \1\2", said)
    if value is None or isinstance(value, int | float | str | tuple):
        return f"{said} = {round(value, 5) if isinstance(value, float) else value!r}"
    is_a_type = type(value).__module__ in ("types", "typing", "collections.abc")
    return f" = {_short(repr(value))}" if is_a_type else said


def _overloads(function: doc.Function) -> list[ast.FunctionDef]:
    module, name = function.taken_from
    owner = name.rpartition(".")[0]
    body = doc_ast.parse(getattr(import_module(module), owner)).body if owner else []
    named = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == function.name]
    return [node for node in named if "overload" in map(ast.unparse, node.decorator_list)]


def _parameters(arguments: ast.arguments, names: dict[str, object]) -> tuple[str, ...]:
    def written(argument: ast.arg, default: ast.expr | None = None) -> str:
        kind = f": {_annotation(argument.annotation)}" if argument.annotation else ""
        return argument.arg + kind + (f" = {_default(default, kind, names)}" if default else "")

    placed = [*arguments.posonlyargs, *arguments.args]
    defaults = [*[None] * (len(placed) - len(arguments.defaults)), *arguments.defaults]
    pairs = zip(placed, defaults, strict=True)
    found = [written(argument, default) for argument, default in pairs if argument.arg not in ("self", "cls")]
    if arguments.vararg or arguments.kwonlyargs:
        found.append("*" + (written(arguments.vararg) if arguments.vararg else ""))
    found += map(written, arguments.kwonlyargs, arguments.kw_defaults)
    if arguments.kwarg and arguments.kwarg.arg != "_":
        found.append(f"**{written(arguments.kwarg)}")
    return tuple(found)


def _default(node: ast.expr, kind: str, names: dict[str, object]) -> str:
    """A constant's value in place of its name, and a colour in hexadecimal."""
    if isinstance(node, ast.Constant) and isinstance(node.value, int) and "Colour" in kind:
        return f"0x{node.value:06X}"
    if not isinstance(node, ast.Name):
        return ast.unparse(node)
    value = names[node.id]
    if hasattr(value, "_field_defaults") and value == type(value)():
        return f"{type(value).__name__}()"
    return "..." if callable(value) else repr(value)


def _annotation(node: ast.expr) -> str:
    text = ast.unparse(node)
    return _short(text if "Literal" in text else text.replace("'", ""))


def _short(annotation: str) -> str:
    """Without the modules' names, but for THREE's."""
    plain = re.sub(r"(?<![\w.])(?:[a-z_]\w*\.)+|~", "", annotation).replace("NoneType", "None")
    plain = re.sub(r"Optional\[(.*)\]", r"\1 | None", plain)
    return re.sub(r"\w+", lambda name: KNOWN_AS.get(name[0], name[0]), plain)
