"""Online play for any game with seats. Only a game whose manifest has an [online] table may import it."""

from collections.abc import Callable, Sequence
from typing import Any

from lanterne_core.seats import Seat
from lanterne_stage.online.corner import Corner
from lanterne_stage.online.customs import Customs
from lanterne_stage.online.friends import Friends
from lanterne_stage.stage import Stage

__all__ = ["Customs", "Friends", "offer"]


def offer(
    stage: Stage[Any],
    button: bool = True,
    computer: Callable[[Any, int], Seat] | None = None,
    own_commands: Sequence[str] = (),
) -> Friends:
    """Adds online play to the `stage`: the invitation, the list, the chat, and joining from a link.

    With `button` off, call `Friends.open` from a menu of your own. `computer(game, number)` fills a seat that
    no friend holds. `own_commands` are those that a guest may call, with its own seat as the first argument.
    """
    friends = Friends(Customs(stage, computer, own_commands))
    Corner(stage.scope, friends, button)
    friends.follow_address()
    return friends
