"""Turns a plan into floor cells: a room or a crossroads on each plot, and bent corridors between."""

from __future__ import annotations

from random import Random

from dungeon.castle import themes
from dungeon.castle.model import EAST, NORTH, SOUTH, WEST, Barrier, Castle, Door, Room, Wall, beside
from dungeon.castle.plan import Plan, Plot
from lanterne_core.grid import Cell

PLOT = 6  # cells that a room may take
PITCH = PLOT + 3  # the lane in which corridors bend has a wall's width on each side
DOOR_CHANCE = 0.55


def raise_walls(plan: Plan, rng: Random) -> tuple[Castle, dict[Plot, Room]]:
    rooms = {plot: _place(kind, plot, rng) for plot, kind in _choose_kinds(plan, rng).items()}
    castle = Castle({}, exit=rooms[plan.start].walls(SOUTH)[1], rooms=list(rooms.values()))
    for room in castle.rooms:
        castle.floor.update(dict.fromkeys(room.cells(), room))
    crossings = {plot: _inside(plot, 1, 1, rng) for plot in plan.crossroads}

    def mouth(plot: Plot, side: Cell) -> Wall:
        if plot in crossings:
            castle.floor[crossings[plot]] = None
            return Wall(crossings[plot], side)
        return rng.choice(rooms[plot].walls(side)[1:-1])

    for plot, others in plan.links.items():
        for side, back in ((EAST, WEST), (SOUTH, NORTH)):
            if (other := beside(plot, side)) not in others:
                continue
            near, far = mouth(plot, side), mouth(other, back)
            castle.floor.update(dict.fromkeys(_corridor(near, far, plot)))
            for wall, here, there in ((near, plot, other), (far, other, plot)):
                if here in rooms and (kind := _barrier(plan, here, there, rng)):
                    castle.doors.append(Door(wall, kind))
    return castle, rooms


def _choose_kinds(plan: Plan, rng: Random) -> dict[Plot, str]:
    kinds = {plan.start: themes.START, plan.secret: themes.SECRET}
    kinds.update(zip(plan.vaults, themes.VAULTS, strict=True))
    common = [kind for kind in themes.THEMES if kind not in kinds.values()]
    rng.shuffle(common)
    plots = [plot for plot in plan.links if plot not in kinds and plot not in plan.crossroads]
    return kinds | {plot: common[index % len(common)] for index, plot in enumerate(plots)}


def _inside(plot: Plot, columns: int, rows: int, rng: Random) -> Cell:
    return plot[0] * PITCH + rng.randint(0, PLOT - columns), plot[1] * PITCH + rng.randint(0, PLOT - rows)


def _place(kind: str, plot: Plot, rng: Random) -> Room:
    theme = themes.THEMES[kind]
    columns, rows = rng.sample(theme.size, 2)
    return Room(kind, theme.name, *_inside(plot, columns, rows, rng), columns, rows)


def _corridor(near: Wall, far: Wall, plot: Plot) -> list[Cell]:
    """Straight out of both mouths, and sideways along the lane between the two plots."""
    axis = 0 if near.side == EAST else 1
    lane = plot[axis] * PITCH + PLOT + 1
    first, last = near.cell[1 - axis], far.cell[1 - axis]
    cells = [
        *((along, first) for along in range(near.cell[axis] + 1, lane)),
        *((lane, across) for across in range(min(first, last), max(first, last) + 1)),
        *((along, last) for along in range(lane + 1, far.cell[axis])),
    ]
    return cells if axis == 0 else [(across, along) for along, across in cells]


def _barrier(plan: Plan, here: Plot, there: Plot, rng: Random) -> Barrier | None:
    if here in plan.vaults:
        return Barrier.GATE
    if there == plan.secret:
        return Barrier.HIDDEN
    return Barrier.DOOR if here != plan.secret and rng.random() < DOOR_CHANCE else None
