"""A game as versioned JSON and back, exactly."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from lanterne_core.actions import Choice
from lanterne_core.documents import Reader, Source
from lanterne_core.intent import Actions
from lanterne_core.rules import Rules
from lanterne_core.saves.error import SaveError
from lanterne_core.saves.fields import Dumper, Loader, random_state, set_random_state
from lanterne_core.session import Session, copied

__all__ = ["SaveError", "progress", "put_back", "restore", "save"]

VERSION = 1
_READER = Reader("save", VERSION, SaveError)
_PROGRESS = {"steps": int, "random": str, "choices": list, "fields": dict}

G = TypeVar("G", bound=Rules)


def save(session: Session[Any]) -> dict[str, Any]:
    """The `session`'s game as JSON values, which share nothing with it."""
    if isinstance(session, Rules):
        raise TypeError("A save needs the seed too: give it the Session(Game, seed) that holds the game.")
    return {"version": VERSION, **session.header(), **progress(session)}


def progress(session: Session[Any]) -> dict[str, Any]:
    """The part of that `session`'s save that changes in play."""
    return {
        "steps": session.steps,
        "random": random_state(session.rng),
        "choices": [_choices(intent) for intent in session.intents],
        "fields": Dumper(session.game).game(),
    }


def restore(source: Source, rules: Callable[..., G], record: bool = True) -> Session[G]:
    """Makes a game of those `rules` from `source`, a save or its file's path, or raises `SaveError`.

    It is made again from its seed and options, then given all that it marks as `Saved`. `record` is as for a
    `Session`.
    """
    data = _READER.data_of(source)
    _READER.require(data, _PROGRESS)
    session = _READER.new_session(data, rules, record)
    _load(session, data, data["rules_version"])
    return session


def put_back(session: Session[Any], data: Mapping[str, Any]) -> None:
    """Gives a `session`, in place, the `data` that `progress` took from one with the same seed and options.

    After a SaveError the game may be half changed.
    """
    _READER.require(data, _PROGRESS)
    header = {"version": VERSION, **session.header()} if session.recorder else {}
    _load(session, header | {key: data[key] for key in _PROGRESS}, session.game.rules_version)


def _load(session: Session[Any], data: Mapping[str, Any], version: int) -> None:
    game = session.game
    if version > game.rules_version:
        raise SaveError(
            f"This save needs newer rules: version {version}, and these are {game.rules_version}."
        )
    try:
        fields = copied(data["fields"])
        Loader(game).game(fields if version == game.rules_version else game.upgrade_save(fields, version))
        set_random_state(session.rng, data["random"])
        if len(data["choices"]) != game.seat_count or data["steps"] < 0:
            raise _READER.damaged("its seats or its steps are not the game's")
        intents = [_choosing(game.intent_type, choices) for choices in data["choices"]]
    except SaveError:
        raise
    except Exception as error:  # The values are a stranger's, and the rules may raise anything.
        raise SaveError(f"This save does not fit these rules: {error!r}.") from error
    session.go_on_from(data["steps"], intents, copied(dict(data)) if session.recorder else {})


def _choices(intent: Actions) -> dict[str, int]:
    """A choice lasts from step to step, so the player finds it again."""
    declared = intent.declared.items()
    return {name: each.pack(getattr(intent, name))[0] for name, each in declared if isinstance(each, Choice)}


def _choosing(intent_type: type[Actions], choices: dict[str, int]) -> Actions:
    chosen = {
        name: action.options[choices[name]]
        for name, action in intent_type.declared.items()
        if isinstance(action, Choice) and choices.get(name, 0) in range(1, len(action.options))
    }
    return intent_type(**chosen).quantised()
