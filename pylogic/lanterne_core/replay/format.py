"""Checks a replay's data, and brings that of version 1 up to date."""

from collections.abc import Mapping
from typing import Any

from lanterne_core.actions import Numbers
from lanterne_core.clock import STEPS_A_SECOND
from lanterne_core.documents import Reader
from lanterne_core.intent import Actions
from lanterne_core.recorder import VERSION
from lanterne_core.text import suggestion

MOST_HOURS = 4
MOST_STEPS = MOST_HOURS * 3600 * STEPS_A_SECOND
_WIDTHS = {"button": 1, "hold": 1, "press": 1, "trigger": 1, "choice": 1, "wheel": 1}
_WIDTHS |= {"stick": 2, "looking": 2, "pointer": 6}
_FIRST_BUTTONS = {"jump": "hold", "run": "hold", "crouch": "hold"}
_FIRST_BUTTONS |= {"use": "press", "attack": "press", "flashlight": "press"}


class ReplayError(ValueError):
    """A replay is damaged, or does not fit the rules. Its message says how."""


READER = Reader("replay", VERSION, ReplayError)


def checked(data: Any) -> Mapping[str, Any]:
    """In today's format, and sound in all that can be known without the rules."""
    recording = READER.versioned(data)
    if recording["version"] == 1:
        recording = _upgraded(recording)
    kinds = {
        "rules_version": int,
        "actions": list,
        "seats": list,
        "commands": list,
        "checks": list,
        "end": dict,
    }
    READER.require(recording, kinds)
    for action in recording["actions"]:
        match action:
            case [str(), str(kind)] if kind in _WIDTHS:
                pass
            case _:
                raise READER.damaged(f"{str(action)[:60]} is not an action")
    lengths = {_length_of(runs) for runs in recording["seats"]}
    if len(lengths) != 1:
        raise READER.damaged("its seats do not all play the same number of steps")
    (steps,) = lengths
    if steps > MOST_STEPS:
        raise ReplayError(f"This replay is over the limit of {MOST_HOURS} hours.")
    _check_commands(recording["commands"], steps)
    if not all(type(check) is dict for check in recording["checks"]):
        raise READER.damaged("its checks cannot be read")
    if not isinstance(recording.get("save", 0), dict | None):
        raise READER.damaged("its save cannot be read")
    return recording


def runs_of(recording: Mapping[str, Any], intent_type: type[Actions], seat: int) -> list[tuple[int, Numbers]]:
    """One seat's runs of equal steps, packed for these actions. They are matched by name."""
    if not 0 <= seat < len(recording["seats"]):
        raise ReplayError(f"This replay has no seat {seat}.")
    columns, unknown = _columns(recording, intent_type)
    ranges = [limits for action in intent_type.declared.values() for limits in action.ranges]
    runs, steps = [], 0
    for count, *recorded in recording["seats"][seat]:
        numbers = tuple(recorded[at] if at is not None and at < len(recorded) else 0 for at in columns)
        if not all(least <= number <= most for number, (least, most) in zip(numbers, ranges, strict=True)):
            raise READER.damaged(f"the intent after step {steps} is out of range")
        for name, span in unknown.items():
            if any(recorded[span]):
                hint = suggestion(name, intent_type.declared)
                raise ReplayError(f"This replay uses an action that these rules lack: {name!r}. {hint}")
        runs.append((count, numbers))
        steps += count
    return runs


def _columns(
    recording: Mapping[str, Any], intent_type: type[Actions]
) -> tuple[list[int | None], dict[str, slice]]:
    """Where each of today's numbers is in a recorded intent, and where the actions are that today's lack."""
    spans, start = {}, 0
    for name, kind in recording["actions"]:
        action = intent_type.declared.get(name)
        if action and action.kind != kind:
            raise ReplayError(f"In this replay {name!r} is a {kind}, and in these rules a {action.kind}.")
        spans[name] = slice(start, start := start + _WIDTHS[kind])
    columns: list[int | None] = []
    for name, action in intent_type.declared.items():
        span = spans.pop(name, None)
        columns += [None] * len(action.ranges) if span is None else range(span.start, span.stop)
    # Version 1 recorded the same six buttons for every game, whether or not it read them.
    return columns, {} if recording.get("upgraded") else spans


def _length_of(runs: Any) -> int:
    if type(runs) is not list:
        raise READER.damaged("a seat cannot be read")
    steps = 0
    for run in runs:
        if not (type(run) is list and run and all(type(number) is int for number in run) and run[0] > 0):
            raise READER.damaged(f"the intent after step {steps} cannot be read")
        steps += run[0]
    return steps


def _check_commands(commands: list[Any], steps: int) -> None:
    earliest = 0
    for number, given in enumerate(commands, 1):
        match given:
            case [int(step), str(), *_] if earliest <= step <= steps:
                earliest = step
            case _:
                raise READER.damaged(f"command {number} cannot be read")


def _upgraded(old: Mapping[str, Any]) -> dict[str, Any]:
    READER.require(old, {"intents": list})
    runs, steps = [], 0
    for run in old["intents"]:
        match run:
            case [int(count), right, forward, turn, tilt, int(bits)] if 0 <= bits < 1 << len(_FIRST_BUTTONS):
                buttons = (bits >> bit & 1 for bit in range(len(_FIRST_BUTTONS)))
                runs.append([count, right, forward, turn, tilt, *buttons])
                steps += count
            case _:
                raise READER.damaged(f"the intent after step {steps} cannot be read")
    return {
        **{key: old.get(key) for key in ("rules", "seed", "options", "commands")},
        "version": VERSION,
        "upgraded": True,
        "rules_version": 1,
        "save": None,
        "actions": [["move", "stick"], ["look", "looking"], *map(list, _FIRST_BUTTONS.items())],
        "seats": [runs],
        "checks": [],
        "end": {},
    }
