"""A castle from a seed: the plan, the walls, then levers, keys and furniture."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from random import Random

from dungeon.castle.furnish import bare_walls, furnish
from dungeon.castle.masonry import raise_walls
from dungeon.castle.model import Castle, Key, Lever, Room
from dungeon.castle.plan import draw_plan
from lanterne_core.grid import Cell, flood

KEYS = 6
PLOTS = (5, 4)

Steps = dict[Cell, int]


def generate(rng: Random, plots: tuple[int, int] = PLOTS) -> Castle:
    plan = draw_plan(rng, *plots)
    castle, rooms = raise_walls(plan, rng)
    vaults = [rooms[plot] for plot in plan.vaults]
    shut = [*vaults, rooms[plan.secret]]
    common = [room for room in castle.rooms if room not in shut and room != rooms[plan.start]]
    ways = {cell: castle.around(cell) for cell in castle.floor}.__getitem__
    steps_from = cache(lambda room: flood([_middle_cell(room)], ways))
    keyed = _spread(flood([castle.start], ways), steps_from, shut, common)
    castle.keys = [Key(_inner_cell(castle, room, rng)) for room in keyed]
    spare = [room for room in common if room not in keyed]
    for vault in vaults:
        spare.remove(_place_lever(castle, vault, steps_from(vault), spare, rng))
    furnish(castle, rng)
    return castle


def _middle_cell(room: Room) -> Cell:
    return room.left + room.columns // 2, room.top + room.rows // 2


def _spread(
    from_start: Steps, steps_from: Callable[[Room], Steps], chosen: list[Room], candidates: list[Room]
) -> list[Room]:
    """Adds rooms until there is one for each key, each as far as can be from the start and the others."""
    chosen = list(chosen)
    while len(chosen) < KEYS:
        floods = [from_start, *map(steps_from, chosen)]
        chosen.append(max(candidates, key=lambda room: min(steps[room.left, room.top] for steps in floods)))
    return chosen


def _inner_cell(castle: Castle, room: Room, rng: Random) -> Cell:
    inner = [cell for cell in room.cells() if [castle.floor[c] for c in castle.around(cell)] == [room] * 4]
    return rng.choice(inner)


def _place_lever(castle: Castle, vault: Room, steps: Steps, candidates: list[Room], rng: Random) -> Room:
    """Puts the vault's lever in one of the farther rooms, and says which."""
    by_distance = sorted(candidates, key=lambda room: steps[room.left, room.top])
    room = rng.choice(by_distance[len(by_distance) // 2 :])
    wall = rng.choice([wall for wall in bare_walls(castle, room) if len(castle.around(wall.cell)) > 2])
    gates = [door for door in castle.doors if castle.floor[door.wall.cell] == vault]
    castle.levers.append(Lever(wall, gates, vault.name))
    return room
