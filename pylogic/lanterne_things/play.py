"""Plays a game under pytest, as a person would: press, click, wait, then assert."""

from collections.abc import Callable, Collection, Mapping
from os import PathLike
from typing import Any, Generic, TypeVar

from lanterne_core import actions, saves
from lanterne_core.maths import Point
from lanterne_core.runner import Runner
from lanterne_core.seats import Seat
from lanterne_core.session import Session
from lanterne_core.text import fold, suggestion
from lanterne_things import events
from lanterne_things.game import Game
from lanterne_things.placed import Placed, place_of
from lanterne_things.timers import steps_in

G = TypeVar("G", bound=Game)


class _Hands(Seat):
    kind = "local"

    def __init__(self, latest: Any) -> None:
        super().__init__()
        choices = (name for name, action in latest.declared.items() if isinstance(action, actions.Choice))
        self.held: dict[str, Any] = {name: getattr(latest, name) for name in choices}
        self.once: dict[str, Any] = {}
        self.target: Placed | Point | None = None
        self._down: set[str] = set()

    def intent(self, game: Any, number: int) -> Any:
        values, self.once = self.held | self.once, {}
        for name, action in game.intent_type.declared.items():
            if isinstance(action, actions.Button):
                was, down = name in self._down, bool(values.get(name))
                values[name] = actions.ButtonState(down and not was, down, was and not down)
                (self._down.add if down else self._down.discard)(name)
        if self.target is not None:
            values["pointer"] = actions.Ray.towards(place_of(self.target), game.camera.eye_of(number))
        return game.intent_of(values, number)


class Play(Generic[G]):
    """Plays a game in a test, with no browser: press, click, wait, then assert.

    `game` is its class, made with that `seed` and those `options` for `setup`, or else loaded from a `save`.
    The seats in `bots` are played by its `bot`. A method's `seat` says which player acts.
    """

    def __init__(
        self,
        game: type[G],
        seed: int = 1,
        bots: Collection[int] = (),
        save: Mapping[str, Any] | str | PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        if not (isinstance(game, type) and issubclass(game, Game)):
            raise TypeError("Give Play the game's class, with no brackets: Play(MyGame).")
        self._session = Session(game, seed, options) if save is None else saves.restore(save, game)
        self.game: G = self._session.game
        """The game that is being played."""
        self.events: list[Any] = []
        """All that the game has sent to its view so far."""
        self._hands = [_Hands(latest) for latest in self._session.intents]
        seats = [self.game.seat_for_bot() if n in bots else hands for n, hands in enumerate(self._hands)]
        self._runner = Runner(self._session, seats, self.events.append)

    @property
    def text(self) -> str:
        """What is written on the screen now, a line for each text, button and part of the menu."""
        hud = self.game.world.hud
        menu = [hud.menu.title, hud.menu.text, *(each.label for each in hud.menu.buttons)] if hud.menu else []
        lines = [*(text for text, _ in hud.texts.values()), *(each.label for each in hud.buttons), *menu]
        return "\n".join(line for line in lines if line)

    @property
    def menu(self) -> str | None:
        """The title of the menu that is open, or None."""
        menu = self.game.world.hud.menu
        return None if menu is None else menu.title

    @property
    def sounds(self) -> list[str]:
        """The names of the sounds played so far."""
        return [event.name for event in self.events if isinstance(event, events.Sound)]

    @property
    def said(self) -> list[str]:
        """The texts given to `Game.say` so far."""
        return [event.text for event in self.events if isinstance(event, events.Said)]

    def wait(self, seconds: float) -> None:
        """Plays so many `seconds` of the game, at once: one step at least."""
        for _ in range(steps_in(seconds)):
            self._runner.step()

    def until(self, done: Callable[[], object], seconds: float = 120.0) -> None:
        """Plays until `done()` is true. It fails if that takes more than so many `seconds` of the game."""
        for _ in range(steps_in(seconds)):
            if done():
                return
            self._runner.step()
        if not done():
            raise AssertionError(f"It had not happened after {seconds:g} s. The screen says {self.text!r}.")

    def hold(self, seat: int = 0, **actions: object) -> None:
        """Sets that `seat`'s `actions` until they are set again:
        `hold(move=(0, 1), fire=True, paint="gold")`.
        """
        self.game.intent_of(actions, seat)
        self._hands_of(seat).held.update(actions)

    def press(self, button: str, at: Placed | Point | None = None, seat: int = 0) -> None:
        """Has that `seat`'s `button`, by its name, down for one step and up for the next, pointing `at` a
        place.
        """
        hands = self._hands_of(seat)
        if not isinstance(self.game.intent_type.declared.get(button), actions.Button | actions.Trigger):
            known = self.game.intent_type.declared
            raise LookupError(f"This game has no button named {button!r}. {suggestion(button, known)}")
        if at is not None:
            self.point(at, seat)
        hands.once[button] = True
        self._runner.step()
        self._runner.step()

    def point(self, at: Placed | Point | None, seat: int = 0) -> None:
        """Has that `seat` point `at` a place from the camera, so that whatever is in the way is hit.

        The pointer follows a thing, and None takes it away.
        """
        self._hands_of(seat).target = at if at is None or isinstance(at, Placed) else place_of(at)

    def click(self, target: str | Placed | Point, seat: int = 0) -> None:
        """Has that `seat` click the `target`: a thing, a place, or the label of a button on the screen."""
        if not isinstance(target, str):
            self.press(self.game._intent_of(seat).clicked_by, target, seat)
            return
        buttons = self.game.world.hud.pressable()
        button = next((each for each in buttons if fold(each.label) == fold(target)), None)
        if button is None:
            raise LookupError(f"There is no {target!r} to click, only {[each.label for each in buttons]}.")
        self._hands_of(seat).once["screen_button"] = button.number
        seats = self._runner.seats
        player, seats[seat] = seats[seat], self._hands[seat]  # A person may click in a bot's seat.
        self._runner.step()
        seats[seat] = player

    def drag(self, start: Placed | Point, end: Placed | Point, seconds: float = 0.25, seat: int = 0) -> None:
        """Has that `seat` press on `start`, move to `end` in so many `seconds`, and let go there."""
        hands, first, last = self._hands_of(seat), place_of(start), place_of(end)
        steps = max(steps_in(seconds), 1)
        for step in range(steps + 1):
            hands.target = first.lerp(last, step / steps)
            hands.once[self.game._intent_of(seat).clicked_by] = True
            self._runner.step()
        self._runner.step()

    def recording(self) -> dict[str, Any]:
        """A replay of all that was played, as JSON values."""
        return self._session.recording()

    def _hands_of(self, seat: int) -> _Hands:
        self.game._intent_of(seat)
        return self._hands[seat]
