"""What a game has to say about its rooms. As it is, this suits any game with seats."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from lanterne_core.online import Terms
from lanterne_core.seats import Seat
from lanterne_stage.browser import js
from lanterne_stage.online.words import say
from lanterne_stage.stage import Stage


class Customs:
    """What a game has to say about its rooms. Subclass it for outfits, a countdown or addresses of your own.

    `stage`, `computer` and `own_commands` are as for `offer`.
    """

    prefix = "#join="
    """What comes before the secret in a link."""

    def __init__(
        self,
        stage: Stage[Any],
        computer: Callable[[Any, int], Seat] | None = None,
        own_commands: Sequence[str] = (),
    ) -> None:
        self.stage, self._own_commands = stage, tuple(own_commands)
        self._computer = computer or self._from_seating

    def terms(self, release: str) -> Terms[Any]:
        """What every page in a room must agree on, given the name of this build, its `release`."""
        return Terms(self.stage.rules, release, computer=self._computer, own_commands=self._own_commands)

    def usual_name(self) -> str:
        """The nickname that is offered to the player."""
        return say("guest")

    def outfit(self) -> Mapping[str, str]:
        """Texts that tell the others how this player looks."""
        return {}

    def about(self) -> dict[str, Any]:
        """What the host tells everyone of a round, besides its options."""
        return {}

    def countdown(self, options: Mapping[str, Any]) -> float:
        """The seconds before a round that the host starts with those `options`."""
        return 0.0

    def place(self) -> str:
        """A note of what is being played, which `resume` is given after a reload."""
        return ""

    def resume(self, place: str) -> None:
        """Starts a game, for a room that is opened while none is being played. `place` is that
        method's note.
        """
        self.stage.play()

    def present(self, game: Any, show: Callable[[], None]) -> None:
        """Calls `show`, which puts a room's `game` on the stage, or what is left of it once the
        room is over.
        """
        show()

    def write_address(self, fragment: str) -> None:
        """Puts the room's `fragment` in the address bar, so that a reload comes back. It is empty
        once out.
        """
        js.history.replaceState(js.history.state, "", js.location.href.partition("#")[0] + fragment)

    def _from_seating(self, game: Any, number: int) -> Seat:
        seat = self.stage.seating(game)[number]
        return Seat() if seat.kind == "local" else seat
