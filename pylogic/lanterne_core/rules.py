"""The contract between a game's rules and whatever runs them: a page, a replay or a test."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from lanterne_core.intent import Intent

Method = TypeVar("Method", bound=Callable[..., Sequence[Any]])


def command(method: Method) -> Method:
    """Marks a method that the page may call, and so a replay too. It takes JSON values and returns events."""
    method.__dict__["is_command"] = True
    return method


class UnknownCommandError(ValueError):
    pass


class Rules:
    """A game. It is built as `Game(rng, **options)`, the options being JSON values, and reads no clock."""

    def step(self, intent: Intent) -> Sequence[Any]:
        """Advances by a sixtieth of a second, and returns what happened for the view to play."""
        return []

    def state(self) -> dict[str, Any]:
        """All that tells two games apart, as JSON values."""
        raise NotImplementedError(f"{type(self).__name__} needs a state() method")

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        method = getattr(type(self), name, None)
        if method is None or not hasattr(method, "is_command"):
            raise UnknownCommandError(f"{type(self).__name__} has no @command named {name!r}")
        events: Sequence[Any] = method(self, *arguments)
        return events
