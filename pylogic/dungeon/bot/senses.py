"""All that a bot may know of a game: what is on the screen and in the speakers."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dungeon.castle.model import Barrier, centre
from dungeon.events import Cry, Event, MonsterHeard
from dungeon.game import Game
from dungeon.monster.mind import Mood
from lanterne_core.grid import Cell

SIGHT_LIT, SIGHT_DARK = 14.0, 6.0  # metres
EYES_GLOW = 12.0  # how far a monster's eyes show without the light
FIELD = 0.7  # the cosine of half the field of view
HEARING_ERROR = 0.2  # metres for each metre of distance

Place = tuple[float, float]


class Status(NamedTuple):
    """The bot's own body, and the HUD."""

    x: float
    z: float
    yaw: float
    cell: Cell
    light: bool
    glare: float
    beam_ready: bool
    has_all_keys: bool


class Glimpse(NamedTuple):
    """One floor cell, looked at."""

    ways: list[Cell]  # its openings, doors and tapestries, but not its lowered gates
    gates: list[Cell]
    prize: Place | None  # a key or a lever not yet pulled


class Sighting(NamedTuple):
    place: Place
    attacking: bool
    beaten: bool


class Senses:
    def __init__(self, game: Game, rng: Random) -> None:
        self._game, self._rng = game, rng
        self._levers = {lever.wall.cell: lever for lever in game.castle.levers}

    def status(self) -> Status:
        player, light = self._game.player, self._game.flashlight
        hud = light.on, light.glare, not light.cooldown, not self._game.lying
        return Status(player.x, player.z, player.look.yaw, player.cell, *hud)

    def prompt(self) -> bool:
        """Whether the HUD offers to use something."""
        return self._game.reach.nearest(self._game.player) is not None

    def look_at(self, cell: Cell) -> Glimpse | None:
        game = self._game
        reach = SIGHT_LIT if game.flashlight.on else SIGHT_DARK
        if cell != game.player.cell and not self._visible(*centre(cell), reach):
            return None
        doors = {other: game.passages.doors.get((cell, other)) for other in game.castle.around(cell)}
        gates = [
            other for other, door in doors.items() if door and door.kind is Barrier.GATE and not door.open
        ]
        lever = self._levers.get(cell)
        prize = lever.wall.point() if lever and not lever.pulled else None
        ways = [other for other in doors if other not in gates]
        return Glimpse(ways, gates, centre(cell) if cell in game.lying else prize)

    def door_towards(self, cell: Cell) -> bool | None:
        """Whether the door between here and the next cell is open; None where there is no door."""
        door = self._game.passages.doors.get((self._game.player.cell, cell))
        return door.open if door else None

    def monster(self) -> Sighting | None:
        for monster in self._game.monsters:
            place = monster.body.x, monster.body.z
            if self._visible(*place, SIGHT_LIT if self._game.flashlight.on else EYES_GLOW):
                attacking = monster.mood in (Mood.SCREAMING, Mood.CHARGING)
                return Sighting(place, attacking, monster.mood in (Mood.STUNNED, Mood.FLEEING))
        return None

    def listen(self, events: Sequence[Event]) -> Sighting | None:
        """Roughly where a monster was heard."""
        for event in events:
            if isinstance(event, MonsterHeard):
                error = self._game.player.distance_to(event.x, event.z) * HEARING_ERROR
                x, z = (at + self._rng.uniform(-error, error) for at in (event.x, event.z))
                return Sighting((x, z), event.cry is Cry.SCREAM, event.cry is Cry.WAIL)
        return None

    def _visible(self, x: float, z: float, reach: float) -> bool:
        player = self._game.player
        distance = player.distance_to(x, z)
        in_view = distance < reach and player.ahead_of(x, z) > distance * FIELD
        return in_view and self._game.passages.in_sight(player.x, player.z, x, z)
