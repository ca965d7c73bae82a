"""A seed, options, intents and commands are a whole game: this records them and plays them again."""

import json
from array import array
from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from lanterne_core.clock import STEPS_A_SECOND
from lanterne_core.intent import BUTTONS, IDLE, LOOK_UNITS, MOVE_UNITS, Intent, unpacked
from lanterne_core.rules import Rules, UnknownCommandError

VERSION = 1
MOST_HOURS = 4
MOST_STEPS = MOST_HOURS * 3600 * STEPS_A_SECOND
MOST_BYTES = 32_000_000
_RUN_LENGTH = 6  # A run of equal steps is a count and a packed intent.
_MOST_LOOK = 1000 * LOOK_UNITS

G = TypeVar("G", bound=Rules)


class ReplayError(ValueError):
    pass


class Session(Generic[G]):
    """A game and, unless `record` is off, all that was given to it."""

    def __init__(
        self,
        rules: Callable[..., G],
        seed: int,
        options: Mapping[str, Any] | None = None,
        record: bool = True,
    ) -> None:
        self.seed = seed
        self.options = dict(options or {})
        self.game = rules(Random(seed), **self.options)
        self.steps = 0
        self._record = record
        self._runs = array("i")
        self._commands: list[str] = []
        self._last: tuple[int, ...] = ()
        self._given, self._packed, self._quantised = IDLE, IDLE.packed(), IDLE

    def step(self, intent: Intent) -> Sequence[Any]:
        if intent != self._given:  # Most steps repeat the one before.
            packed = intent.packed()
            self._given, self._packed, self._quantised = intent, packed, unpacked(packed)
        if self._packed == self._last:
            self._runs[-_RUN_LENGTH] += 1
        elif self._record:
            self._runs.extend((1, *self._packed))
            self._last = self._packed
        self.steps += 1
        return self.game.step(self._quantised)

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        # Through JSON even when not recording, so that the rules get what a replay would give them.
        text = json.dumps([self.steps, name, *arguments])
        events = self.game.command(*json.loads(text)[1:])
        if self._record:
            self._commands.append(text)
        return events

    def recording(self) -> dict[str, Any]:
        runs = self._runs.tolist()
        return {
            "version": VERSION,
            "rules": _name_of(self.game),
            "seed": self.seed,
            "options": self.options,
            "intents": [runs[at : at + _RUN_LENGTH] for at in range(0, len(runs), _RUN_LENGTH)],
            "commands": [json.loads(text) for text in self._commands],
        }


def play(source: str | PathLike[str] | Mapping[str, Any], rules: Callable[..., G]) -> G:
    """Plays a saved replay, given as its path or its data, and returns the game as it ended."""
    return resume(source if isinstance(source, Mapping) else _read(Path(source)), rules).game


def resume(recording: Any, rules: Callable[..., G]) -> Session[G]:
    """The session that a recording leads to, ready to go on."""
    _check(recording)
    if isinstance(rules, type) and rules.__module__.partition(".")[0] != recording["rules"]:
        raise ReplayError(f"This replay was made with {recording['rules']!r}, not {rules.__module__!r}.")
    try:
        signature(rules).bind(None, **recording["options"])
    except TypeError as error:
        raise ReplayError(f"This replay's options do not fit these rules: {error}.") from error
    session = Session(rules, recording["seed"], recording["options"])
    waiting = recording["commands"][::-1]

    def give_commands() -> None:
        while waiting and waiting[-1][0] == session.steps:
            session.command(*waiting.pop()[1:])

    try:
        give_commands()
        for count, *packed in recording["intents"]:
            intent = unpacked(tuple(packed))
            for _ in range(count):
                session.step(intent)
                give_commands()
    except UnknownCommandError as error:
        raise ReplayError(f"This replay does not fit these rules: {error}.") from error
    return session


def _name_of(game: Rules) -> str:
    # The package and not the class, so that a replay outlives a renaming.
    return type(game).__module__.partition(".")[0]


def _read(path: Path) -> Any:
    if path.stat().st_size > MOST_BYTES:
        raise ReplayError(f"{path} is over the limit of {MOST_BYTES // 1_000_000} MB.")
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ReplayError(f"{path} is not a replay: {error}") from error


def _check(recording: Any) -> None:
    if not isinstance(recording, Mapping) or type(recording.get("version")) is not int:
        raise ReplayError("This is not a replay: it has no version.")
    if recording["version"] > VERSION:
        raise ReplayError(f"This replay needs a newer Lanterne: its version is {recording['version']}.")
    for key, kind in {"rules": str, "seed": int, "options": dict, "intents": list, "commands": list}.items():
        if type(recording.get(key)) is not kind:
            raise ReplayError(f"This replay is damaged: {key!r} should be of type {kind.__name__}.")
    steps = 0
    for run in recording["intents"]:
        if not _is_run(run):
            raise ReplayError(f"This replay is damaged: the intent after step {steps} cannot be read.")
        steps += run[0]
    if steps > MOST_STEPS:
        raise ReplayError(f"This replay is over the limit of {MOST_HOURS} hours.")
    earliest = 0
    for number, given in enumerate(recording["commands"], 1):
        match given:
            case [int(step), str(), *_] if earliest <= step <= steps:
                earliest = step
            case _:
                raise ReplayError(f"This replay is damaged: command {number} cannot be read.")


def _is_run(run: Any) -> bool:
    match run:
        case [int(count), int(right), int(forward), int(turn), int(tilt), int(buttons)]:
            in_range = max(abs(right), abs(forward)) <= MOVE_UNITS and max(abs(turn), abs(tilt)) <= _MOST_LOOK
            return count > 0 and in_range and 0 <= buttons < 1 << len(BUTTONS)
    return False
