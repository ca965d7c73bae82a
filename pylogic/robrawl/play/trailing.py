"""Swings the camera round behind a player who veers. It acts as a hand would, so replays hold it."""

from lanterne_core.maths import sin, wrap_angle
from robrawl.play.avatar import GAIT
from robrawl.play.game import Game

WINDING = ("race", "climb")
"""The kinds of game whose way keeps turning."""

TURN_RATE = 0.7  # Radians a second, when running straight sideways.
PATIENCE = 1.5  # Seconds that it leaves the camera alone after the player has turned it.


class Trailing:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._expected: float | None = None
        self._waiting = 0.0

    def turn(self, yaw: float, seconds: float) -> float:
        """How much to add, during this frame, to the camera's present yaw."""
        if self._game.world.mode not in WINDING:
            return 0.0
        avatar = self._game.avatar
        turned_by_hand = self._expected is not None and abs(wrap_angle(yaw - self._expected)) > 0.003
        self._waiting = PATIENCE if turned_by_hand else self._waiting - seconds
        turn = 0.0
        # In the air it would spoil the aim.
        if self._waiting <= 0 and avatar.ground is not None:
            turn = sin(avatar.facing - yaw) * min(avatar.speed / GAIT.speed, 1.0) * TURN_RATE * seconds
        self._expected = yaw + turn
        return turn
