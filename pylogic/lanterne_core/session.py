"""A game, with all that it takes to save it or to play it again."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import compress, count
from operator import is_not
from random import Random
from typing import Any, Generic, TypeVar

from lanterne_core.intent import Actions
from lanterne_core.recorder import Recorder
from lanterne_core.rules import Rules

G = TypeVar("G", bound=Rules)
_CONTAINERS = frozenset((dict, list, tuple, set))


class Session(Generic[G]):
    """A game with all that it takes to save it or to replay it, as a test or the stage plays it.

    It makes a game of those `rules` from the `seed` and the `options`. Unless `record` is off, it keeps all
    that the game is given.
    """

    def __init__(
        self,
        rules: Callable[..., G],
        seed: int,
        options: Mapping[str, Any] | None = None,
        record: bool = True,
    ) -> None:
        self.seed = seed
        self.options: dict[str, Any] = copied(dict(options or {}))
        self.rng = Random(seed)
        """The generator that the game was given."""
        self.game = rules(self.rng, **copied(self.options))
        """The rules that are being played."""
        self.steps: int = 0
        """How many have been played."""
        self._idle = self.game.intent_type().quantised()
        self.intents: list[Any] = [self._idle] * self.game.seat_count
        """What each seat gave last, as the rules got it."""
        self._given: tuple[Actions | None, ...] = (None,) * self.game.seat_count
        self.recorder = Recorder(self.game) if record else None

    def step(self, *intents: Actions | None) -> Sequence[Any]:
        """Plays one step with the `intents`, one for each seat, and returns its events. None is
        an idle one.
        """
        if len(intents) != len(self._given):
            raise TypeError(f"This game has {len(self._given)} seats, and was given {len(intents)} intents.")
        usual = type(self._idle)
        # Most steps repeat the one before, and most of a large game's seats are empty.
        for number in compress(count(), map(is_not, intents, self._given)):
            intent = intents[number]
            self.intents[number] = (
                intent.quantised() if type(intent) is usual else self.as_the_rules_get_it(intent)
            )
        self._given = intents
        self.steps += 1
        if self.recorder is None:
            return self.game.step(*self.intents) or []
        self.recorder.before_step(self.intents)  # First, so that a step that raises is in the replay.
        events = self.game.step(*self.intents)
        self.recorder.after_step()
        return events or []

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        """Calls the rules' `@command` of that `name` with those `arguments`, and returns its events."""
        # Through JSON even when not recording, so that the rules get what a replay would give them.
        text = json.dumps([name, *arguments])
        events = self.game.command(*json.loads(text))
        if self.recorder:
            self.recorder.command(text)
        return events

    def go_on_from(self, steps: int, intents: list[Any], save: dict[str, Any]) -> None:
        """For a game that has just been restored. Its replay then starts from that save."""
        self.steps, self.intents, self._given = steps, intents, tuple(intents)
        if self.recorder:
            self.recorder = Recorder(self.game, save)

    def header(self) -> dict[str, Any]:
        """What a save and a replay both need, to make the game again."""
        return {
            "rules": package_of(type(self.game)),
            "rules_version": self.game.rules_version,
            "seed": self.seed,
            "options": copied(self.options),
        }

    def recording(self) -> dict[str, Any]:
        """A replay of the game so far, as JSON values."""
        if self.recorder is None:
            raise LookupError("This session was made with record=False.")
        return self.recorder.recording(self.header())

    def as_the_rules_get_it(self, intent: Actions | None) -> Actions:
        if intent is None:
            return self._idle
        intent_type = type(self._idle)
        return (intent if type(intent) is intent_type else intent_type.like(intent)).quantised()


def package_of(rules: type) -> str:
    # The package and not the class, so that a save or a replay outlives a renaming.
    return rules.__module__.partition(".")[0]


def copied(value: Any) -> Any:
    """Shares no list, dict or set with the original. `deepcopy` takes several times as long."""
    kind = type(value)
    if kind is dict:
        return {key: copied(each) if type(each) in _CONTAINERS else each for key, each in value.items()}
    if kind in _CONTAINERS:
        return kind([copied(each) if type(each) in _CONTAINERS else each for each in value])
    return value
