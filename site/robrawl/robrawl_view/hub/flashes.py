"""A few words over the game: a crystal found, a lap done, an announcement."""

from typing import Any

from lanterne_stage.dom import clone, find
from lanterne_stage.stage import Stage

NOTICE_SECONDS, ANNOUNCEMENT_SECONDS = 2.4, 9.0


def flash(stage: Stage[Any], text: str, announcement: bool = False) -> None:
    """It takes the place of the last one of its kind."""
    if stage.view is None:
        return
    line = clone("#flash-template", text=text)
    find("#announcement" if announcement else "#notice").replaceChildren(line)
    stage.view.scope.later(ANNOUNCEMENT_SECONDS if announcement else NOTICE_SECONDS, line.remove)
