"""What the site offers to the Studio and to its own pages."""

from collections.abc import Callable
from typing import Any, Literal, Protocol

from lanterne_stage.stage import Stage
from robrawl.hub.routes import Route

Tone = Literal["info", "ok", "error"]
Action = tuple[str, Callable[[], object]]


class Host(Protocol):
    stage: Stage[Any]

    @property
    def author(self) -> str:
        """The name of whoever is logged in."""

    def toast(self, text: str, tone: Tone = "info", action: Action | None = None) -> None: ...

    def go(self, route: Route, replace: bool = False) -> None: ...

    def test(self, world: dict[str, Any], back: Callable[[bool], None]) -> None:
        """Plays a world without leaving the route. `back` hears whether it was won with no admin command."""

    def quit(self) -> None:
        """As the overlay's Quitter does."""

    def cards_changed(self) -> None:
        """The projects are no longer those that Découvrir shows."""
