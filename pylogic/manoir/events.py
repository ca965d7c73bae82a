"""What happens in the manor, for the view to show."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["story", "clue", "lead", "refusal", "success", "failure"]


@dataclass(frozen=True)
class Logged:
    text: str
    tone: Tone = "story"


@dataclass(frozen=True)
class Moved:
    room: str


@dataclass(frozen=True)
class Observed:
    suspect: str


@dataclass(frozen=True)
class TurnBegan:
    turn: int


@dataclass(frozen=True)
class AccusationDue:
    """The last turn has been ended."""


@dataclass(frozen=True)
class Judged:
    correct: bool
    feedback: str


@dataclass(frozen=True)
class Noted:
    one: str
    other: str


Event = Logged | Noted | Moved | Observed | TurnBegan | AccusationDue | Judged
