"""Fills rooms and corridors from their themes, keeping doorways and the middle of every cell clear."""

from __future__ import annotations

from random import Random

from dungeon.castle.model import CELL, NORTH, SIDES, WEST, Castle, Note, Piece, Room, Wall
from dungeon.castle.themes import CORRIDOR_WALLS, FOOTPRINTS, THEMES

GRAND = 6  # cells each way from which a room repeats its middle piece
ROOM_WALL_CHANCE = 0.85
CORRIDOR_WALL_CHANCE = 0.09


def bare_walls(castle: Castle, room: Room) -> list[Wall]:
    """The room's walls that are neither a doorway, nor the exit, nor a lever's."""
    taken = [castle.exit, *(lever.wall for lever in castle.levers)]
    walls = [wall for side in SIDES for wall in room.walls(side)]
    return [wall for wall in walls if wall.behind not in castle.floor and wall not in taken]


def furnish(castle: Castle, rng: Random) -> None:
    for room in castle.rooms:
        _furnish_floor(castle, room)
        _furnish_walls(castle, room, rng)
    for wall in castle.corridor_walls():
        if rng.random() < CORRIDOR_WALL_CHANCE:
            castle.pieces.append(_against(wall, rng.choice(CORRIDOR_WALLS)))


def _furnish_floor(castle: Castle, room: Room) -> None:
    theme = THEMES[room.kind]
    side = NORTH if room.rows >= room.columns else WEST
    spots = [(theme.middle, *room.middle)] + [
        (theme.corners, (room.left + column) * CELL, (room.top + row) * CELL)
        for column in range(1, room.columns)
        for row in range(1, room.rows)
        if (column in (1, room.columns - 1) and side == NORTH and row != room.rows // 2)
        or (row in (1, room.rows - 1) and side == WEST and column != room.columns // 2)
    ]
    if min(room.columns, room.rows) >= GRAND:
        x, z = room.middle
        spots += [(theme.middle, x + dx * CELL, z + dz * CELL) for dx in (-1, 1) for dz in (-1, 1)]
    castle.pieces += [Piece(kind, x, z, side, *FOOTPRINTS.get(kind, ())) for kind, x, z in spots if kind]


def _furnish_walls(castle: Castle, room: Room, rng: Random) -> None:
    theme = THEMES[room.kind]
    walls = bare_walls(castle, room)
    rng.shuffle(walls)
    # The two walls that matter come from the middle of a side, where nothing can crowd them.
    walls.sort(key=lambda wall: len(castle.around(wall.cell)) < 3)
    written, featured, *others = walls
    castle.notes.append(Note(written, *theme.note))
    castle.pieces.append(_against(featured, theme.feature))
    furnished = {written.cell, featured.cell}
    for index, wall in enumerate(sorted(others)):
        kind = theme.walls[index % len(theme.walls)]
        crowded = kind in FOOTPRINTS and wall.cell in furnished
        if kind and not crowded and rng.random() < ROOM_WALL_CHANCE:
            castle.pieces.append(_against(wall, kind))
            furnished.add(wall.cell)


def _against(wall: Wall, kind: str) -> Piece:
    width, depth = FOOTPRINTS.get(kind, (0.0, 0.0))
    return Piece(kind, *wall.point(depth / 2), wall.side, width, depth)
