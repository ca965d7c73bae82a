"""The three difficulties. Speeds are in metres a second, times in seconds."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    monsters: int
    stalk_speed: float
    charge_speed: float
    warning: float  # from its scream to its charge
    hearing: int  # cells of corridor over which it hears a step
    patience: float  # how long it leaves the player alone
    lure_after: float  # how long the light may burn before it draws the monster
    cooldown: float  # before the beam can stun again
    grace: float = 20.0  # at the start, during which it keeps away


DIFFICULTIES = {
    "easy": Difficulty(1, 2.1, 3.6, 1.5, 4, patience=45.0, lure_after=35.0, cooldown=9.0),
    "normal": Difficulty(1, 2.7, 4.6, 1.0, 7, patience=18.0, lure_after=20.0, cooldown=18.0),
    "hard": Difficulty(2, 2.7, 4.6, 0.9, 6, patience=45.0, lure_after=16.0, cooldown=10.0),
}
