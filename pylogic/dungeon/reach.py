"""What the player could use from where they stand."""

from __future__ import annotations

from dungeon.castle.model import (
    CELL,
    Barrier,
    Castle,
    Door,
    Hideout,
    Item,
    Key,
    Lever,
    Note,
    Part,
    Piece,
    Wall,
    cell_at,
    centre,
)
from dungeon.passages import DOOR_THICKNESS, RADIUS, Passages
from dungeon.player import Player
from lanterne_core.grid import Cell

ARM = 2.3  # metres
FACING = 0.6  # the cosine of the widest angle at which a thing is in front

# A bare wall is the exit, and a piece of furniture Isolde's grave.
Thing = Door | Key | Lever | Note | Wall | Hideout | Item | Part | Piece


def place_of(thing: Thing) -> tuple[float, float]:
    if isinstance(thing, Key | Item):
        return centre(thing.cell)
    if isinstance(thing, Part | Piece):
        return thing.x, thing.z
    if isinstance(thing, Hideout):
        return thing.wall.point(0.6)
    return thing.point() if isinstance(thing, Wall) else thing.wall.point()


def cell_of(thing: Thing) -> Cell:
    if isinstance(thing, Piece):
        return cell_at(thing.x, thing.z)
    return thing.cell if isinstance(thing, Key | Item | Part | Wall) else thing.wall.cell


def in_doorway(door: Door, x: float, z: float) -> bool:
    middle_x, middle_z = door.wall.point()
    through, along = (x - middle_x, z - middle_z) if door.wall.side[0] else (z - middle_z, x - middle_x)
    return abs(through) < RADIUS + DOOR_THICKNESS / 2 and abs(along) < CELL / 2


class Reach:
    def __init__(self, castle: Castle, passages: Passages) -> None:
        self.passages = passages
        self.puzzles = {part: puzzle for puzzle in castle.puzzles for part in puzzle.parts}
        self.things: dict[Cell, list[Thing]] = {}
        things: list[Thing] = [*castle.keys, *castle.levers, *castle.doors, *castle.notes, castle.exit]
        things += [*castle.hideouts, *castle.items, *self.puzzles, *castle.graves]
        for thing in things:
            column, row = cell_of(thing)
            for cell in ((column + dx, row + dz) for dx in (-1, 0, 1) for dz in (-1, 0, 1)):
                self.things.setdefault(cell, []).append(thing)

    def nearest(self, player: Player) -> Thing | None:
        if player.hideout:
            return player.hideout
        if player.cell not in self.things:
            return None
        within = [thing for thing in self.things[player.cell] if self._usable(thing, player)]
        if not within:
            return None
        nearest = min(within, key=lambda thing: player.distance_to(*place_of(thing)))
        if isinstance(nearest, Part):  # They stand close together, so the one aimed at is meant.
            parts = [thing for thing in within if isinstance(thing, Part)]
            return max(parts, key=lambda p: player.ahead_of(p.x, p.z) / player.distance_to(p.x, p.z))
        return nearest

    def _usable(self, thing: Thing, player: Player) -> bool:
        x, z = place_of(thing)
        distance = player.distance_to(x, z)
        if distance > ARM or player.ahead_of(x, z) < distance * FACING:
            return False
        match thing:
            case Key(taken=True) | Item(taken=True) | Lever(pulled=True):
                return False
            case Door(open=True) if thing.kind is not Barrier.DOOR or in_doorway(thing, player.x, player.z):
                return False
            case Part() if self.puzzles[thing].solved:
                return False
        # Stop just short of the thing, which may itself be a wall.
        return self.passages.in_sight(player.x, player.z, x + (player.x - x) / 50, z + (player.z - z) / 50)
