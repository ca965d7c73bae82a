"""How a round is launched, shown and ended. Whatever adds to a round does so through a `Hook`."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from lanterne_core.seats import Seat
from lanterne_stage import Person
from lanterne_stage.stage import Stage
from robrawl.hub.orders import Order
from robrawl.play.events import Cue, Ended, Event
from robrawl.play.game import Game
from robrawl.rewards.podium import Challenger
from robrawl.world.model import World
from robrawl.world.writing import world_to_data
from robrawl_view.overlay.countdown import countdown_seconds
from robrawl_view.scene.view import PlayView


class Round(NamedTuple):
    world: dict[str, Any]
    record: str | None = None
    """The name of its best time. A test run has none."""
    remix: Callable[[], None] | None = None
    """With it, that button is offered."""
    course: str = ""
    """The world's `record_name`. A ghost holds only for the very world in which it ran."""
    challenger: Challenger | None = None
    parsed: World | None = None
    """What `world` was written from, which spares the game reading it back."""

    @property
    def is_test(self) -> bool:
        return self.record is None


class RoundView(PlayView):
    """The scene, with room for what the hooks add to it."""

    def __init__(self, stage: Stage[Any], game: Game, round: Round | None) -> None:
        super().__init__(stage, game)
        self.round = round
        """None when the game was not launched here, as with a replay."""
        self.has_ended = False
        self.before_frame: list[Callable[[float, float], object]] = []
        self.on_frame: list[Callable[[float, float], object]] = []
        self.on_event: list[Callable[[Event], object]] = []

    def draw(self, blend: float, seconds: float) -> None:
        for draw in self.before_frame:
            draw(blend, seconds)
        super().draw(blend, seconds)
        for draw in self.on_frame:
            draw(blend, seconds)

    def react(self, event: Event) -> None:
        super().react(event)
        for hear in self.on_event:
            hear(event)


class Hook:
    """Each of these is called in its turn, in this order."""

    def options(self, round: Round) -> dict[str, Any]:
        """More options for the `Game` that is about to be made."""
        return {}

    def seat(self, game: Game, seats: list[Seat]) -> None:
        """May change who sits where. The person is first, and the other seats are empty."""

    def shown(self, view: RoundView) -> None:
        """For each new view, whose scope closes with it."""

    def started(self, round: Round) -> None:
        """Only for a round that was launched here. No step has been played yet."""

    def ended(self, view: RoundView) -> None:
        """The local player has won or lost. The others may still be playing."""

    def obeys(self, order: Order) -> bool:
        """At any time: True if it has carried out that order of the admin's itself. It may refuse it too."""
        return False

    def stopped(self) -> None:
        """The player has left the game."""


class Rounds:
    def __init__(self, stage: Stage[Game], name: Callable[[], str]) -> None:
        self._stage, self._name = stage, name
        self.hooks: list[Hook] = []
        self.current: Round | None = None
        self.launching: Round | None = None
        """The round that `start` is making, while it does."""
        self.shared = False
        """Set while friends are in the game, whose rounds then keep no record."""
        self.seat = 0
        """The local player's."""

    def start(self, round: Round) -> None:
        self.current = self.launching = round
        options = {name: value for hook in self.hooks for name, value in hook.options(round).items()}
        try:
            self._stage.play(world=round.world, **options)
        finally:
            self.launching = None
        if self._stage.runner and not (round.is_test or self.shared):
            self._stage.runner.delay = countdown_seconds(self._stage.game.world.mode)
        for hook in self.hooks:
            hook.started(round)

    def new_game(self, rng: Random, world: dict[str, Any], **options: Any) -> Game:
        """The stage calls it for each new game."""
        round = self.current
        return Game(
            rng, round.parsed if round and round.parsed and round.world == world else world, **options
        )

    def again(self) -> None:
        view = self._stage.view
        launched = view.round if isinstance(view, RoundView) else None
        self.start(launched or Round(world_to_data(self._stage.game.world)))

    def stop(self) -> None:
        self.current = None
        self._stage.show(None)
        for hook in self.hooks:
            hook.stopped()

    def seating(self, game: Game) -> list[Seat]:
        """The stage calls it for each new game."""
        seats = [Person(self._name()), *(Seat() for _ in game.players[1:])]
        for hook in self.hooks:
            hook.seat(game, seats)
        return seats

    def cover(self, game: Game) -> RoundView:
        """The stage calls it for each new game, a replayed one included."""
        kinds = [seat.kind for seat in self._stage.seats]
        self.seat = game.local = kinds.index("local") if "local" in kinds else 0
        view = RoundView(self._stage, game, self.launching)
        for hook in self.hooks:
            hook.shown(view)
        view.on_event.append(lambda event: self._hear(view, event))
        if game.players[self.seat].ended_at is not None:
            self._end(view)
        return view

    def catch_up(self, view: RoundView) -> None:
        """The game has jumped, with no events to tell how."""
        game = view.game
        view.react(Cue("seated", game.avatar.position, seat=self.seat))
        if game.ended_at is not None:
            self._end(view)

    def _hear(self, view: RoundView, event: Event) -> None:
        if isinstance(event, Ended) and event.seat == self.seat:
            self._end(view)

    def _end(self, view: RoundView) -> None:
        if view.has_ended:
            return
        view.has_ended = True
        for hook in self.hooks:
            hook.ended(view)
