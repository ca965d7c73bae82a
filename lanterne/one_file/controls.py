"""A one-file game's actions, as far as its source tells them without being run."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lanterne.one_file.game import OneFileGame
from lanterne_core.actions import Action
from lanterne_things import actions, intents
from lanterne_things.camera import LOOKING

DECLARED = ("Button", "Stick", "Choice", "Trigger", "Wheel")
POINTING = {"pointer", "on_click"}
# A mistake in a declaration is the running game's to report, with its line.
UNREADABLE = (ValueError, TypeError, LookupError)


def actions_of(game: OneFileGame) -> dict[str, Action[Any]]:
    """By name, with those that its walker and its camera bring."""
    constants = {
        ast.unparse(node.targets[0]): node.value
        for tree in game.neighbours.modules.values()
        for node in tree.body
        if isinstance(node, ast.Assign)
    }
    members: dict[str, object] = {"seat_count": seat_count(game)}
    for name, value in game.attributes.items():
        if isinstance(value, ast.Call) and _called(value) in DECLARED:
            with suppress(*UNREADABLE):
                members[name] = _declared(value, constants)
    try:
        return dict(intents.intent_type(type("Game", (), members), frozenset(_needs(game))).declared)
    except UNREADABLE:
        return {}


def seat_count(game: OneFileGame) -> int:
    count = game.attributes.get("seat_count")
    return count if isinstance(count, int) else 1


def has_bot(game: OneFileGame) -> bool:
    classes = (node for node in _nodes(game) if isinstance(node, ast.ClassDef))
    return any(getattr(member, "name", "") == "bot" for each in classes for member in each.body)


def points(game: OneFileGame) -> bool:
    return any(isinstance(node, ast.Attribute) and node.attr in POINTING for node in _nodes(game))


def _nodes(game: OneFileGame) -> Iterator[ast.AST]:
    return (node for tree in game.neighbours.modules.values() for node in ast.walk(tree))


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _declared(call: ast.Call, constants: dict[str, ast.expr]) -> object:
    def value_of(node: ast.expr) -> Any:
        return ast.literal_eval(constants.get(node.id, node) if isinstance(node, ast.Name) else node)

    given: list[Any] = []
    for argument in call.args:
        given += value_of(argument.value) if isinstance(argument, ast.Starred) else [value_of(argument)]
    named = {each.arg: value_of(each.value) for each in call.keywords if each.arg and each.arg != "labels"}
    return getattr(actions, _called(call))(*given, **named)


def _needs(game: OneFileGame) -> Iterator[str]:
    for call in (node for node in _nodes(game) if isinstance(node, ast.Call)):
        camera = _called(call).replace("_", " ") if "camera." in ast.unparse(call.func) else None
        if _called(call) == "walker":
            given = {each.arg: getattr(each.value, "value", True) for each in call.keywords}
            yield from ("move", "jump") if given.get("jump_height", True) else ("move",)
            camera = str(given.get("camera", "chase"))
        if camera in LOOKING:
            yield from ("look", "zoom") if camera == "orbit" else ("look",)
