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
    """Marks a `method` of the rules that the page may call with `stage.command`, for clicks and menus.

    It takes JSON values, so that a replay can call it too, and may return a list of events.
    """
    method.__dict__["is_command"] = True
    return method


class UnknownCommandError(ValueError):
    pass


class Rules:
    """The base class of a game's rules. Write `__init__(self, rng)`, `step` and `state`.

    A game is built as `Game(rng, **options)`, the options being JSON values. It reads no clock, and takes all
    its chance from `rng`.
    """

    intent_type: ClassVar[type[Actions]] = Intent
    """The subclass of `Actions` that says what a player can do: `Intent`, unless you set it."""
    seat_count: int = 1
    """How many players it has. Set it in the class's body; a project's `__init__` may set it too."""
    rules_version: ClassVar[int] = 1
    """Raise it when the same inputs give another game, or when what is saved changes."""

    def step(self, *intents: Any, **_: Any) -> Sequence[Any] | None:  # So a game may name its own.
        """Advances by a sixtieth of a second, given the `intents`: one argument for each seat.

        It may return a list of events of any type, each of which goes to the view's `react`.
        """
        return []

    def state(self) -> dict[str, Any]:
        """All that tells two games apart, as JSON values. Replays check it, and `?debug` shows it."""
        raise NotImplementedError(f"{type(self).__name__} needs a state() method")

    @classmethod
    def upgrade_save(cls, fields: Any, rules_version: int) -> Any:
        """Write it to turn the `fields` saved under an older `rules_version` into today's."""
        raise ValueError(f"{cls.__name__} has no upgrade_save()")

    @classmethod
    def options_to_play_as(cls, rules_version: int) -> dict[str, Any] | None:
        """The options with which these rules play exactly as that `rules_version` did, or None."""
        return None

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        rules = type(self)
        method = getattr(rules, name, None)
        if method is None or not hasattr(method, "is_command"):
            known = [each for each in dir(rules) if hasattr(getattr(rules, each), "is_command")]
            raise UnknownCommandError(
                f"{rules.__name__} has no @command named {name!r}. {suggestion(name, known)}"
            )
        events: Sequence[Any] = method(self, *arguments) or []
        return events
