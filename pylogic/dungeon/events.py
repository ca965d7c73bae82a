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
    cry: Cry
    x: float
    z: float


@dataclass(frozen=True)
class Caught:
    x: float
    z: float


@dataclass(frozen=True)
class KeyTaken:
    key: Key


@dataclass(frozen=True)
class DoorMoved:
    door: Door


@dataclass(frozen=True)
class GateLocked:
    door: Door


@dataclass(frozen=True)
class Draught:
    door: Door


@dataclass(frozen=True)
class LeverPulled:
    lever: Lever


@dataclass(frozen=True)
class Examined:
    note: Note


@dataclass(frozen=True)
class RoomEntered:
    room: Room


Event = (
    Signal | MonsterHeard | Caught | KeyTaken | DoorMoved | GateLocked | Draught | LeverPulled | Examined
    | RoomEntered
)  # fmt: skip
