"""What happens in the manor, for the view to show."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["story", "clue", "lead", "refusal", "success", "failure"]


@dataclass(frozen=True)
class Logged:
    """A line for the log."""

    text: str
    tone: Tone = "story"


@dataclass(frozen=True)
class Moved:
    """A move was spent on that room."""

    room: str


@dataclass(frozen=True)
class Observed:
    """A suspect was looked at, which is free."""

    suspect: str


@dataclass(frozen=True)
class TurnBegan:
    """The moves are restored."""

    turn: int


@dataclass(frozen=True)
class AccusationDue:
    """The last turn has been ended."""


@dataclass(frozen=True)
class Judged:
    """The verdict on an accusation."""

    correct: bool
    feedback: str


@dataclass(frozen=True)
class Noted:
    """The mark in that cell of the grid has changed."""

    one: str
    other: str


Event = Logged | Noted | Moved | Observed | TurnBegan | AccusationDue | Judged
