"""Swings the camera round behind a player who veers. It acts as a hand would, so replays hold it."""

from math import sin

from lanterne_stage.hands import Hands
from robrawl.play.game import Game

WINDING = ("race", "climb")
"""The kinds of game whose way keeps turning."""
TURN_RATE = 0.7  # Radians a second, when running straight sideways.
PATIENCE = 1.5  # Seconds that it leaves the camera alone after the player has turned it.


class Trailing:
    def __init__(self, hands: Hands, wanted: bool) -> None:
        self._hands, self._wanted = hands, wanted
        self._expected: float | None = None
        self._waiting = 0.0

    def update(self, game: Game, seconds: float) -> None:
        hands, avatar = self._hands, game.avatar
        if not self._wanted or hands.idle:
            return
        yaw = game.look.yaw + hands.turn
        turned_by_hand = self._expected is not None and abs(sin(yaw - self._expected)) > 0.003
        self._waiting = PATIENCE if turned_by_hand else self._waiting - seconds
        turn = 0.0
        if self._waiting <= 0 and avatar.ground is not None:  # In the air it would spoil the aim.
            turn = sin(avatar.facing - yaw) * min(avatar.speed / 5, 1.0) * TURN_RATE * seconds
            hands.look(turn, 0.0)
        self._expected = yaw + turn
