"""A seed, options, intents and commands are a whole game: this plays a recording of them again."""

from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from typing import Any, TypeVar
from warnings import warn

from lanterne_core import saves
from lanterne_core.clock import STEP
from lanterne_core.documents import Source
from lanterne_core.intent import Actions
from lanterne_core.recorder import STEPS_BETWEEN_CHECKS, Check, check_of
from lanterne_core.replay.format import READER, ReplayError, checked, runs_of
from lanterne_core.rules import Rules
from lanterne_core.session import Session

__all__ = ["ReplayError", "ReplayWarning", "Session", "intents_of", "play", "resume"]

A = TypeVar("A", bound=Actions)
G = TypeVar("G", bound=Rules)


class ReplayWarning(UserWarning):
    """The rules no longer give the game that was recorded."""


def _warn(message: str) -> None:
    warn(message, ReplayWarning, stacklevel=4)


def play(source: Source, rules: Callable[..., G], other_rules: bool = False) -> G:
    """Plays `source`, a replay or its file's path, with those `rules`, and returns the game as it ended.

    One made under another `rules_version` is refused, unless `other_rules` allows it.
    """
    return resume(READER.data_of(source), rules, other_rules).game


def resume(
    recording: Any,
    rules: Callable[..., G],
    other_rules: bool = False,
    differs: Callable[[str], object] = _warn,
    progress: Callable[[int], object] = lambda step: None,
) -> Session[G]:
    """The session that a `recording` leads to with those `rules`, ready to go on.

    One made under another version of the rules is refused, unless `other_rules` allows it. `differs` is told
    where the game first parts from the one that was recorded, and `progress` each count of steps, from 0.
    """
    recording = checked(recording)
    session = _start(recording, rules, other_rules)
    seats = [_intents(recording, session.game.intent_type, seat) for seat in range(session.game.seat_count)]
    waiting = list(enumerate(recording["commands"], 1))[::-1]

    def give_commands(step: int) -> None:
        while waiting and waiting[-1][1][0] == step:
            number, (_, name, *arguments) = waiting.pop()
            try:
                session.command(name, *arguments)
            except Exception as error:  # The arguments are a stranger's, and the rules may raise anything.
                raise ReplayError(
                    f"Command {number}, {name!r}, does not fit these rules: {error!r}."
                ) from error

    progress(0)
    give_commands(0)
    for step, intents in enumerate(zip(*seats, strict=True), 1):
        session.step(*intents)
        give_commands(step)
        progress(step)
    if difference := _first_difference(recording, session):
        differs(f"These rules do not give the game that was recorded: {difference}.")
    return session


def intents_of(source: Source, intent_type: type[A], seat: int = 0) -> Iterator[A]:
    """What one `seat` gave at each step of `source`, a replay or its path, each as an `intent_type`.

    A `Script` plays them.
    """
    return _intents(checked(READER.data_of(source)), intent_type, seat)


def _intents(recording: Mapping[str, Any], intent_type: type[A], seat: int) -> Iterator[A]:
    runs = runs_of(recording, intent_type, seat)
    return (intent for count, numbers in runs for intent in repeat(intent_type.unpacked(numbers), count))


def _start(recording: Mapping[str, Any], rules: Callable[..., G], other_rules: bool) -> Session[G]:
    if recording["save"] is None:
        session = READER.new_session(recording, rules, record=True)
    else:
        try:
            session = saves.restore(recording["save"], rules, record=True)
        except saves.SaveError as error:
            raise ReplayError(f"This replay starts from a save that cannot be opened. {error}") from error
    game, version = session.game, recording["rules_version"]
    options = None if version == game.rules_version else game.options_to_play_as(version)
    if options is not None and recording["save"] is None:
        session = READER.new_session({**recording, "options": recording["options"] | options}, rules, True)
    elif version != game.rules_version and not other_rules:
        raise ReplayError(
            f"This replay was made under version {version} of the rules, "
            f"and these are version {game.rules_version}."
        )
    if len(recording["seats"]) != game.seat_count:
        raise ReplayError(f"This replay has {len(recording['seats'])} seats, and the game {game.seat_count}.")
    return session


def _first_difference(recording: Mapping[str, Any], session: Session[Any]) -> str | None:
    found: list[Check] = session.recorder.checks if session.recorder else []
    for number, pair in enumerate(zip(recording["checks"], found, strict=False), 1):
        if part := _differing(*pair):
            return f"{part!r} differs after {number * STEPS_BETWEEN_CHECKS * STEP:.0f} s"
    part = recording["end"] and _differing(recording["end"], check_of(session.game))
    return f"{part!r} differs at the end" if part else None


def _differing(recorded: Check, found: Check) -> str | None:
    """A part that only one of them has is no difference: `state` may grow."""
    return next((name for name in recorded if name in found and recorded[name] != found[name]), None)
