"""What the player could use from where they stand."""

from __future__ import annotations

from dungeon.castle.model import CELL, Barrier, Castle, Door, Key, Lever, Note, Wall, centre
from dungeon.passages import DOOR_THICKNESS, RADIUS, Passages
from dungeon.player import Player
from lanterne_core.grid import Cell

ARM = 2.3  # metres
FACING = 0.6  # the cosine of the widest angle at which a thing is in front

Thing = Door | Key | Lever | Note | Wall  # a bare wall is the exit


def place_of(thing: Thing) -> tuple[float, float]:
    if isinstance(thing, Key):
        return centre(thing.cell)
    return thing.point() if isinstance(thing, Wall) else thing.wall.point()


def in_doorway(door: Door, x: float, z: float) -> bool:
    middle_x, middle_z = door.wall.point()
    through, along = (x - middle_x, z - middle_z) if door.wall.side[0] else (z - middle_z, x - middle_x)
    return abs(through) < RADIUS + DOOR_THICKNESS / 2 and abs(along) < CELL / 2


class Reach:
    def __init__(self, castle: Castle, passages: Passages) -> None:
        self.passages = passages
        self.things: dict[Cell, list[Thing]] = {}
        things: list[Thing] = [*castle.keys, *castle.levers, *castle.doors, *castle.notes, castle.exit]
        for thing in things:
            column, row = thing.cell if isinstance(thing, Key | Wall) else thing.wall.cell
            for cell in ((column + dx, row + dz) for dx in (-1, 0, 1) for dz in (-1, 0, 1)):
                self.things.setdefault(cell, []).append(thing)

    def nearest(self, player: Player) -> Thing | None:
        within = [thing for thing in self.things.get(player.cell, ()) if self._usable(thing, player)]
        return min(within, key=lambda thing: player.distance_to(*place_of(thing))) if within else None

    def _usable(self, thing: Thing, player: Player) -> bool:
        match thing:
            case Key(taken=True) | Lever(pulled=True) | Door(open=True, kind=Barrier.GATE | Barrier.HIDDEN):
                return False
            case Door(open=True) if in_doorway(thing, player.x, player.z):
                return False
        x, z = place_of(thing)
        distance = player.distance_to(x, z)
        if distance > ARM or player.ahead_of(x, z) < distance * FACING:
            return False
        # Stop just short of the thing, which may itself be a wall.
        return self.passages.in_sight(player.x, player.z, x + (player.x - x) / 50, z + (player.z - z) / 50)
