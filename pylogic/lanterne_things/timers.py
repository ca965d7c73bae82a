"""Calls that are put off, counted in steps."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf
from typing import Any

from lanterne_core.clock import STEPS_A_SECOND
from lanterne_things.keeping import keepable
from lanterne_things.placed import is_number


def steps_in(seconds: float) -> int:
    """One at least."""
    if not is_number(seconds) or not 0 <= seconds < inf:
        raise ValueError(f"A time is a number of seconds from 0 up, not {seconds!r}.")
    return max(round(seconds * STEPS_A_SECOND), 1)


def require_function(action: object) -> None:
    if not callable(action):
        raise TypeError(
            f"A handler is a function, not {action!r}. "
            "Leave out its brackets: write self.spawn, not self.spawn()."
        )


@keepable
class Timer:
    """A call that is put off, as `Game.after` and `Game.every` give it."""

    def __init__(
        self, action: Callable[..., object], arguments: tuple[Any, ...], period: int, owner: Any
    ) -> None:
        self.action, self.arguments, self.period, self.owner = action, arguments, period, owner
        self.running = True
        """False once it has been cancelled, or has made its only call."""

    def cancel(self) -> None:
        """Stops it for good."""
        self.running = False


@keepable
class Timers:
    def __init__(self) -> None:
        self.now = self._made = 0
        self._waiting: list[tuple[int, int, Timer]] = []

    def start(
        self,
        seconds: float,
        action: Callable[..., object],
        arguments: tuple[Any, ...],
        repeats: bool = False,
        owner: Any = None,
    ) -> Timer:
        """It ends with its `owner`, a thing."""
        require_function(action)
        steps = steps_in(seconds)
        timer = Timer(action, arguments, steps if repeats else 0, owner)
        self._made += 1
        heappush(self._waiting, (self.now + steps, self._made, timer))
        return timer

    def call_due(self) -> None:
        waiting = self._waiting
        while waiting and waiting[0][0] <= self.now:
            _, number, timer = heappop(waiting)
            called = timer.running and (timer.owner is None or timer.owner.alive)
            timer.running = called and timer.period > 0
            if timer.running:
                heappush(waiting, (self.now + timer.period, number, timer))
            if called:
                timer.action(*timer.arguments)
