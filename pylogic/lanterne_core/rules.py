"""The contract between a game's rules and whatever runs them: a page, a replay or a test."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, ClassVar, TypeVar

from lanterne_core.intent import Actions, Intent
from lanterne_core.text import suggestion

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Sequence[Any] | None])

SAVED_MARK = "saved"
Saved = Annotated[T, SAVED_MARK]
"""Marks what goes into a save: `score: Saved[int]` in a class's body, or what a settable property gives."""


def command(method: Method) -> Method:
    """Marks a method that the page may call, and so a replay too. It takes JSON values and returns events."""
    method.__dict__["is_command"] = True
    return method


class UnknownCommandError(ValueError):
    pass


class Rules:
    """A game. It is built as `Game(rng, **options)`, the options being JSON values, and reads no clock."""

    intent_type: ClassVar[type[Actions]] = Intent
    """What it lets a player do."""
    seat_count: int = 1
    """How many intents `step` takes. `__init__` may set it."""
    rules_version: ClassVar[int] = 1
    """Raise it when the same inputs give another game, or when what is saved changes."""

    def step(self, *intents: Any, **_: Any) -> Sequence[Any] | None:  # So a game may name its own.
        """Advances by a sixtieth of a second, and may return a list of events for the view to play."""
        return []

    def state(self) -> dict[str, Any]:
        """All that tells two games apart, as JSON values."""
        raise NotImplementedError(f"{type(self).__name__} needs a state() method")

    @classmethod
    def upgrade_save(cls, fields: Any, rules_version: int) -> Any:
        """Turns the saved fields of an older version into today's."""
        raise ValueError(f"{cls.__name__} has no upgrade_save()")

    @classmethod
    def options_to_play_as(cls, rules_version: int) -> dict[str, Any] | None:
        """The options with which these rules play exactly as that other version did, if there are any."""
        return None

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        rules = type(self)
        method = getattr(rules, name, None)
        if method is None or not hasattr(method, "is_command"):
            known = [each for each in dir(rules) if hasattr(getattr(rules, each), "is_command")]
            raise UnknownCommandError(
                f"{rules.__name__} has no @command named {name!r}. {suggestion(name, known)}"
            )
        events: Sequence[Any] = method(self, *arguments) or ()
        return events
