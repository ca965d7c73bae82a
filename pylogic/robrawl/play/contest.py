"""What all five kinds of game share: crystals, flags, a score and an outcome."""

from typing import Any, Literal, NamedTuple, Self

from robrawl.play.avatar import Avatar
from robrawl.play.events import Cue, Event
from robrawl.play.level import Level, Spot, spot_on

CRYSTAL_POINTS, FLAG_POINTS, WIN_POINTS = 100, 25, 500

Outcome = Literal["won", "lost"]


class Objective(NamedTuple):
    title: str
    detail: str
    done: int
    total: int
    status: str = ""


class Contest:
    """Attributes hold immutable values, so that `copy` is cheap and exact."""

    lives = most_lives = 0  # Only an arena can be lost.

    def __init__(self, level: Level) -> None:
        self.level = level
        self.score = 0
        self.falls = 0
        self.collected: frozenset[int] = frozenset()
        self.flags: frozenset[int] = frozenset()
        self.checkpoint: int | None = None
        self.outcome: Outcome | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def spawn(self) -> Spot:
        """A flag, once reached, becomes the spawn."""
        return self.level.spawn if self.checkpoint is None else spot_on(self.level.parts[self.checkpoint])

    @property
    def portal_open(self) -> bool:
        return False

    @property
    def next_gate(self) -> int | None:
        return None

    def objective(self) -> Objective:
        raise NotImplementedError

    def step(self, avatar: Avatar, steps: int, attack: bool) -> list[Event]:
        events: list[Event] = []
        for index in avatar.touching:
            events += self.touch(index, steps)
        return events

    def touch(self, index: int, steps: int) -> list[Event]:
        part = self.level.parts[index]
        if part.kind == "crystal" and index not in self.collected:
            self.collected |= {index}
            self.score += CRYSTAL_POINTS
            notice = f"Cristal {len(self.collected)}/{len(self.level.crystals)} !"
            return [Cue("crystal", part.position, notice, part.color)]
        if part.kind == "checkpoint" and index not in self.flags:
            self.flags |= {index}
            self.checkpoint = index
            self.score += FLAG_POINTS
            return [Cue("checkpoint", part.position, "Drapeau atteint !", "#5dff8a")]
        return []

    def fall(self) -> None:
        self.falls += 1

    def win(self) -> None:
        if self.outcome is None:
            self.outcome = "won"
            self.score += WIN_POINTS

    def state(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "falls": self.falls,
            "crystals": sorted(self.collected),
            "flags": sorted(self.flags),
            "checkpoint": self.checkpoint,
            "outcome": self.outcome,
        }
