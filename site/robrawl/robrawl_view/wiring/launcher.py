"""Turns the address of a game into a round to play."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from robrawl.hub.results import record_name
from robrawl.hub.routes import Page, Route
from robrawl.rewards.daily import daily_record
from robrawl.rewards.podium import Challenger
from robrawl.world.builtin import BUILT_IN, built_in_world
from robrawl.world.model import World
from robrawl.world.writing import world_to_data
from robrawl_view.overlay.rounds import Round

if TYPE_CHECKING:
    from robrawl.rewards.challenge import Challenge
    from robrawl_view.studio.entry import Studio


class Launcher:
    def __init__(self, play: Callable[[Round], None], studio: Callable[[], "Studio"]) -> None:
        self._play, self._studio = play, studio

    def launch(self, route: Route) -> bool:
        """False if there is no such world. For a link, a toast has then said why."""
        if route.page is Page.DAILY:
            from robrawl.generator.daily import daily_course

            today = date.today()
            self._start(daily_course(today), daily_record(today), remixable=True)
        elif route.page is Page.PLAY and route.target in BUILT_IN:
            self._start(built_in_world(route.target), route.target)
        elif route.page is Page.PLAY_PROJECT and (world := self._studio().library.read(route.target)):
            self._start(world)
        elif route.page is Page.SHARED and (world := self._studio().received.unpack(route.target)):
            self._start(world, remixable=True)
            self._studio().received.keep(world, route.target)
        else:
            return False
        return True

    def accept(self, challenge: "Challenge", challenger: Challenger | None) -> None:
        """The course of another day counts as anybody's world would, so it mends no streak."""
        from robrawl.studio.sharing import pack

        world, known_as = challenge.world, challenge.known_as
        counts = known_as in (*BUILT_IN, daily_record(date.today()))
        self._start(world, known_as if counts else None, known_as not in BUILT_IN, challenger)
        if not known_as:
            self._studio().received.keep(world, pack(world))

    def _start(
        self,
        world: World,
        record: str | None = None,
        remixable: bool = False,
        challenger: Challenger | None = None,
    ) -> None:
        data = world_to_data(world)
        course = record_name(data)
        remix = (lambda: self._studio().library.remix(world, replace=True)) if remixable else None
        self._play(Round(data, record or course, remix, course, challenger, world))
