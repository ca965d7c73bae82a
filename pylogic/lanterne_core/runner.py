"""Turns a display's uneven frames into even steps, for each of which it asks every seat."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from lanterne_core.clock import STEPS_A_SECOND
from lanterne_core.rules import Rules
from lanterne_core.seats import Seat
from lanterne_core.session import Session

LONGEST_FRAME = 0.25  # Time beyond this is dropped: a stall pauses the game instead of skipping through it.
BUDGET_MILLISECONDS = 33  # Catching up for longer would only make the next frame later still.

G = TypeVar("G", bound=Rules)


class Runner(Generic[G]):
    """Plays a `session` in even steps, asking each of the `seats` for its intent. The stage has one.

    `react` is given each event. `milliseconds` is a clock; with none, catching up has no budget.
    """

    def __init__(
        self,
        session: Session[G],
        seats: Sequence[Seat],
        react: Callable[[Any], object] = lambda event: None,
        milliseconds: Callable[[], float] = lambda: 0.0,
    ) -> None:
        if len(seats) != session.game.seat_count:
            raise ValueError(f"This game has {session.game.seat_count} seats, and {len(seats)} were filled.")
        for seat in seats:
            if not isinstance(seat, Seat):
                raise TypeError(f"{seat!r} is not a Seat. For a function, write Bot(function).")
        self.session, self._react, self._milliseconds = session, react, milliseconds
        self.game = session.game
        """The rules that are being played, to draw."""
        self.seats = list(seats)
        """One may be given to another player between two steps."""
        self.paused: bool = False
        """While true, `advance` plays nothing."""
        self.waiting = False
        """While true, time stands still until a person presses something."""
        self.delay = 0.0
        """Seconds to let pass before the next step, as for a countdown. The rules never know of them."""
        self.blend = 0.0
        """How far the picture is between the last step but one and the last, from 0 to 1."""
        self._stopped = False

    def advance(self, seconds: float) -> int:
        """Plays the steps that are due after a frame of so many `seconds`, and says how many it played."""
        if self.waiting:
            self.waiting = not any(seat.active for seat in self.seats)
        if self.paused or self.waiting or self._stopped:
            return 0
        seconds = LONGEST_FRAME if seconds > LONGEST_FRAME else seconds if seconds > 0 else 0.0
        if self.delay:
            self.delay = max(self.delay - seconds, 0.0)
            return 0
        due, self.blend = divmod(self.blend + seconds * STEPS_A_SECOND, 1.0)
        if due == 1:  # As in nearly every frame, which then reads no clock.
            self.step()
            return 1
        deadline = self._milliseconds() + BUDGET_MILLISECONDS if due else 0.0
        played = 0
        while played < due:
            self.step()
            played += 1
            if self.paused or self.delay or self._stopped:
                break
            if played < due and self._milliseconds() > deadline:
                break
        return played

    def step(self) -> Sequence[Any]:
        """Plays one step, and returns its events."""
        session, seats = self.session, self.seats
        if len(seats) == 1:
            events = session.step(seats[0].intent(session.game, 0))
        else:
            game = session.game
            intents = [None if type(seat) is Seat else seat.intent(game, n) for n, seat in enumerate(seats)]
            events = session.step(*intents)
        if events:
            self._tell(events)
        return events

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        """Calls the rules' `@command` of that `name` with those `arguments`, and returns its events."""
        events = self.session.command(name, *arguments)
        if events:
            self._tell(events)
        return events

    def stop(self) -> None:
        """Stops it for good, even in the middle of a frame: the events left over are not told."""
        self._stopped = True

    def _tell(self, events: Sequence[Any]) -> None:
        for seat in self.seats:
            seat.hear(events)
        for event in events:
            if not self._stopped:
                self._react(event)
