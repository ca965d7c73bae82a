"""Proves that a castle can be finished, by finding a walk that goes through no gate before its lever."""

from __future__ import annotations

from dungeon.castle.model import Barrier, Castle
from lanterne_core.grid import Cell, flood, way_back


def solve(castle: Castle) -> list[Cell] | None:
    """The cells of a walk from the start, by every key, back to the exit; None if there is none."""
    locked = {frozenset((d.wall.cell, d.wall.behind)) for d in castle.doors if d.kind is Barrier.GATE}

    def ways(cell: Cell) -> list[Cell]:
        return [other for other in castle.around(cell) if frozenset((cell, other)) not in locked]

    def go_to_nearest(goals: list[Cell]) -> bool:
        steps = flood([walk[-1]], ways)
        reachable = [goal for goal in goals if goal in steps]
        if not reachable:
            return False
        leg = way_back(steps, min(reachable, key=steps.__getitem__), ways)
        walk.extend(reversed(leg[:-1]))
        return True

    walk = [castle.start]
    keys = [key.cell for key in castle.keys]
    levers = {lever.wall.cell: lever for lever in castle.levers}
    while keys:
        if not go_to_nearest([*keys, *levers]):
            return None
        keys = [cell for cell in keys if cell != walk[-1]]
        if lever := levers.pop(walk[-1], None):
            locked -= {frozenset((gate.wall.cell, gate.wall.behind)) for gate in lever.gates}
    go_to_nearest([castle.start])
    return walk
