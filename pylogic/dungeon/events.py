"""What happens in a step, for the view to show and for a bot to hear."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from dungeon.castle.model import Door, Key, Lever, Note, Room


class Signal(StrEnum):
    """The events that have nothing more to say."""

    FOOTSTEP = "footstep"
    SOFT_FOOTSTEP = "soft footstep"
    LIGHT_SWITCHED = "light switched"
    LIGHT_LURES = "light lures"
    BEAM_READY = "beam ready"
    EXIT_LOCKED = "exit locked"
    ESCAPED = "escaped"


class Cry(StrEnum):
    BREATH = "breath"
    GROWL = "growl"  # it has heard something
    SCREAM = "scream"  # it is about to charge
    WAIL = "wail"  # it is stunned
    POUNDING = "pounding"  # it is at a shut door


@dataclass(frozen=True)
class MonsterHeard:
    """A cry within earshot, and where it came from."""

    cry: Cry
    x: float
    z: float


@dataclass(frozen=True)
class Caught:
    """A creature, from there, has touched the player."""

    x: float
    z: float


@dataclass(frozen=True)
class KeyTaken:
    """Walked over, or used."""

    key: Key


@dataclass(frozen=True)
class DoorMoved:
    """It now stands as `door.open` says."""

    door: Door


@dataclass(frozen=True)
class GateLocked:
    """A gate was tried before its lever."""

    door: Door


@dataclass(frozen=True)
class Draught:
    """It gives a hidden passage away."""

    door: Door


@dataclass(frozen=True)
class LeverPulled:
    """Each of its gates then moves too."""

    lever: Lever


@dataclass(frozen=True)
class Examined:
    """A line of the story is read."""

    note: Note


@dataclass(frozen=True)
class RoomEntered:
    """At every entry, not only the first."""

    room: Room


Event = (
    Signal | MonsterHeard | Caught | KeyTaken | DoorMoved | GateLocked | Draught | LeverPulled | Examined
    | RoomEntered
)  # fmt: skip
