"""The creator's console: who may use it, what stays in force, and the commands that they have saved."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from lanterne_core.records import Format, Records
from lanterne_core.text import fold
from robrawl.french import quoted
from robrawl.hub.accounts import Role, User
from robrawl.hub.orders import HELP, Order, Verb, flight, is_built_in, read_order, tidy
from robrawl.hub.refusal import RefusedError

MOST_NAME_LETTERS = 24
MOST_STEPS = 20

# What undoes each order that outlives a game.
_NORMAL = {
    Verb.GRAVITY: Order(Verb.GRAVITY, (1.0,)),
    Verb.SPEED: Order(Verb.SPEED, (1.0,)),
    Verb.FLIGHT: Order(Verb.FLIGHT, (False,)),
    Verb.HOUR: Order(Verb.HOUR, (None,)),
}


class SavedCommand(NamedTuple):
    name: str
    steps: tuple[str, ...]


def _parse_saved(data: Any) -> SavedCommand:
    return SavedCommand(data["name"].strip(), tuple(step.strip() for step in data["steps"][:MOST_STEPS]))


_SAVED = Format(1, _parse_saved)


class Reply(NamedTuple):
    lines: list[str]
    orders: list[Order]
    """For the game in progress."""


class Console:
    def __init__(self, records: Records, user: Callable[[], User]) -> None:
        self._records, self._user = records, user
        self._lasting: dict[Verb, Order] = {}
        self._waiting: dict[Verb, Order] = {}

    @property
    def is_open(self) -> bool:
        return self._user().role is Role.CREATOR

    @property
    def in_force(self) -> list[str]:
        return [order.label for order in self._lasting.values()]

    @property
    def saved(self) -> list[SavedCommand]:
        found = (self._records.read(name, _SAVED) for name in self._records.names("command:"))
        return [command for command in found if command] if self.is_open else []

    def run(self, line: str, playing: bool) -> Reply:
        """Outside a game, what only happens once waits for the next one."""
        self._require_creator()
        saved = self._records.read(_key(tidy(line)), _SAVED)
        reply = Reply([], [])
        for order in [read_order(step) for step in (saved.steps if saved else [line])]:
            self._carry_out(order, playing, reply)
        return reply

    def orders_for_new_game(self) -> list[Order]:
        orders = [*self._lasting.values(), *self._waiting.values()]
        self._waiting.clear()
        return orders if orders and self.is_open else []

    def reset(self) -> list[Order]:
        """Forgets all that was ordered, and returns what puts a game in progress back to normal."""
        orders = [_NORMAL[verb] for verb in self._lasting]
        self._lasting.clear()
        self._waiting.clear()
        return orders

    def save(self, name: str, steps: str) -> SavedCommand:
        """Steps are built-in commands only, so a saved command can never call itself."""
        self._require_creator()
        name = self._free_name(name)
        lines = [step.strip() for step in re.split(r"[;\r\n]", steps) if step.strip()]
        if not 0 < len(lines) <= MOST_STEPS:
            raise RefusedError(f"Écris de 1 à {MOST_STEPS} étapes, par exemple {quoted('gravité 0,3')}.")
        for number, step in enumerate(lines, 1):
            try:
                read_order(step)
            except RefusedError as error:
                raise RefusedError(f"Étape {number}. {error}") from error
        command = SavedCommand(name, tuple(map(tidy, lines)))
        self._records.write(_key(name), _SAVED, command._asdict())
        return command

    def forget(self, name: str) -> SavedCommand | None:
        self._require_creator()
        command = self._records.read(_key(name), _SAVED)
        self._records.remove(_key(name), _SAVED)
        return command

    def _carry_out(self, order: Order, playing: bool, reply: Reply) -> None:
        if order.verb is Verb.HELP:
            reply.lines.extend(["Commandes\u00a0:", *(f"• {line}" for line in HELP)])
            reply.lines.extend(f"• {command.name} (enregistrée)" for command in self.saved)
            return
        if order.verb is Verb.RESET:
            reply.orders.extend(self.reset())
            reply.lines.append(f"{order.label}.")
            return
        if order.verb is Verb.FLIGHT and not order.arguments:
            order = flight(Verb.FLIGHT not in self._lasting)
        if order.verb not in _NORMAL:
            if not playing:
                self._waiting.pop(order.verb, None)  # So that the latest teleport comes last.
                self._waiting[order.verb] = order
        elif order.arguments == _NORMAL[order.verb].arguments:
            self._lasting.pop(order.verb, None)
        else:
            self._lasting[order.verb] = order
        reply.orders.append(order)
        reply.lines.append(f"{order.label}." if playing else f"{order.label}, dès la prochaine partie.")

    def _free_name(self, name: str) -> str:
        name = tidy(name)
        if not 0 < len(name) <= MOST_NAME_LETTERS:
            raise RefusedError(f"Donne à la commande un nom de 1 à {MOST_NAME_LETTERS} caractères.")
        if is_built_in(first := name.split()[0]):
            raise RefusedError(f"{quoted(first)} est déjà une commande de base\u00a0: choisis un autre nom.")
        if self._records.read(_key(name), _SAVED):
            raise RefusedError(f"La commande {quoted(name)} existe déjà.")
        return name

    def _require_creator(self) -> None:
        if not self.is_open:
            raise RefusedError("Les commandes sont réservées au compte créateur.")


def _key(name: str) -> str:
    return f"command:{fold(name)}"
