"""The three games that are won by getting somewhere."""

from typing import Any

from lanterne_core.clock import STEP
from robrawl.play.contest import Contest, Objective
from robrawl.play.events import Cue, Event
from robrawl.play.level import Level

GATE_POINTS = 25
REMINDER_STEPS = 180


class Quest(Contest):
    """Every crystal, then the portal."""

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self._reminded = -REMINDER_STEPS

    @property
    def portal_open(self) -> bool:
        return len(self.collected) == len(self.level.crystals)

    def objective(self) -> Objective:
        total = len(self.level.crystals)
        if not total:
            return Objective(
                "Atteins le portail bleu", "Explore l’île et trouve la sortie", int(bool(self.outcome)), 1
            )
        crystals = "le cristal" if total == 1 else f"les {total} cristaux"
        detail = f"Explore l’île et trouve {crystals} avant les autres joueurs"
        status = "Le portail est ouvert" if self.portal_open else ""
        return Objective("Atteins le portail bleu", detail, len(self.collected), total, status)

    def touch(self, index: int, steps: int) -> list[Event]:
        part, was_open = self.level.parts[index], self.portal_open
        events = super().touch(index, steps)
        if self.portal_open and not was_open:
            events.append(Cue("portal-open", part.position, "Le portail est ouvert !"))
        if part.kind == "portal" and was_open:
            self.win()
        elif part.kind == "portal" and steps - self._reminded >= REMINDER_STEPS:
            self._reminded = steps
            missing = len(self.level.crystals) - len(self.collected)
            crystals = "un cristal" if missing == 1 else f"{missing} cristaux"
            events.append(Cue("refused", part.position, f"Portail fermé : il te manque {crystals}."))
        return events


class Climb(Contest):
    """From flag to flag, to a portal that is always open."""

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self._stages = len(level.world.of_kind("checkpoint")) + 1

    @property
    def portal_open(self) -> bool:
        return True

    def objective(self) -> Objective:
        crystals = len(self.level.crystals)
        return Objective(
            "Va jusqu’au portail",
            "Saute de plateforme en plateforme : après une chute, tu repars du dernier drapeau",
            self._stages if self.outcome else len(self.flags),
            self._stages,
            f"Cristaux bonus {len(self.collected)}/{crystals}" if crystals else "",
        )

    def touch(self, index: int, steps: int) -> list[Event]:
        if self.level.parts[index].kind == "portal":
            self.win()
        return super().touch(index, steps)


class Race(Contest):
    """Every gate in order, lap after lap."""

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.passed = 0
        self.laps = level.world.rounds if len(level.gates) > 1 else 1
        self.lap_ends: tuple[int, ...] = ()

    @property
    def lap(self) -> int:
        return min(len(self.lap_ends) + 1, self.laps)

    @property
    def next_gate(self) -> int | None:
        gates = self.level.gates
        return gates[self.passed % len(gates)] if gates and not self.outcome else None

    def objective(self) -> Objective:
        return Objective(
            "Boucle le circuit" if self.laps == 1 else f"Boucle {self.laps} tours",
            "Traverse les anneaux dans l’ordre : le prochain brille",
            self.passed,
            max(len(self.level.gates) * self.laps, 1),
            f"Tour {self.lap}/{self.laps}",
        )

    def touch(self, index: int, steps: int) -> list[Event]:
        part = self.level.parts[index]
        events = super().touch(index, steps)
        if part.kind == "checkpoint":
            self.checkpoint = index  # On a circuit each flag serves again at every lap.
        if index != self.next_gate:
            return events
        self.passed += 1
        self.score += GATE_POINTS
        if self.passed % len(self.level.gates):
            return [Cue("gate", part.position, color=part.color)]
        seconds = f"{(steps - max(self.lap_ends, default=0)) * STEP:.1f}".replace(".", ",")
        self.lap_ends += (steps,)
        self.checkpoint = None
        if len(self.lap_ends) == self.laps:
            self.win()
        return [Cue("lap", part.position, f"Tour {len(self.lap_ends)} en {seconds} s", part.color)]

    def state(self) -> dict[str, Any]:
        return super().state() | {"gates": self.passed, "lap": self.lap, "lap_ends": list(self.lap_ends)}
