"""A seat is one player's place. The rules get an intent from each, and cannot tell who fills it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from lanterne_core.intent import Actions


class Seat:
    """One player's place, with their `name`. As it is, it stays idle: subclass it for a bot that
    remembers.
    """

    kind = "computer"
    """Who fills it: "computer", "local" for a person at this device, or "remote"."""
    active = False
    """Whether a person is pressing anything."""

    def __init__(self, name: str = "") -> None:
        self.name = name

    def intent(self, game: Any, number: int) -> Actions | None:
        """What it wants in the next step of the `game`, where it is the seat of that `number`.
        None is idle.
        """
        return None

    def hear(self, events: Sequence[Any]) -> None:
        """Is given the `events` of a step or a command, when there are any."""


class Bot(Seat):
    """A seat that the computer plays, under that `name`: `decide(game, number)` gives each intent."""

    def __init__(self, decide: Callable[[Any, int], Actions | None], name: str = "") -> None:
        super().__init__(name)
        self._decide = decide

    def intent(self, game: Any, number: int) -> Actions | None:
        return self._decide(game, number)


class Script(Seat):
    """A seat of that `name` that plays those `intents`, one a step, then stays idle. See `intents_of`."""

    def __init__(self, intents: Iterable[Actions], name: str = "") -> None:
        super().__init__(name)
        self._intents = iter(intents)

    def intent(self, game: Any, number: int) -> Actions | None:
        return next(self._intents, None)
