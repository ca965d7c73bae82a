"""Draws only those parts of the castle that might be seen from the camera's cell, the nearest first."""

from array import array
from collections.abc import Mapping
from typing import Any

from dungeon.castle.in_view import in_view
from dungeon.castle.model import CELL, Castle
from dungeon_view.scene.lighting import SIGHT
from lanterne_core.grid import Cell
from lanterne_stage.browser import floats, loops

REACH = int(SIGHT / CELL) + 2

Shut = frozenset[tuple[Cell, Cell]]
"""The pairs of cells that a door parts."""


class Zones:
    """Geometries whose triangles are filed by zone. Those that lie in none are always drawn."""

    def __init__(self, zones: Mapping[Cell, int]) -> None:
        self._zones, self._side = zones, max(map(max, zones)) + 1
        plan = array("f", bytes(4 * self._side**2))
        for (column, row), zone in zones.items():
            plan[row * self._side + column] = zone
        self._plan = floats(plan)
        self._showers: list[Any] = []
        self._shown: set[int] = set()

    def file(self, geometry: Any) -> Any:
        self._showers.append(loops.zone(geometry, self._plan, self._side, CELL))
        self._shown = set()
        return geometry

    def clear(self) -> None:
        self._showers.clear()

    def show(self, cells: list[Cell]) -> None:
        zones = dict.fromkeys([*map(self._zones.__getitem__, cells), 0])
        if zones.keys() != self._shown:
            self._shown, numbers = set(zones), floats(array("f", zones))
            for show in self._showers:
                show(numbers)


class Sight:
    def __init__(self, castle: Castle) -> None:
        self._floor = floor = castle.floor
        cells = {cell: number for number, cell in enumerate(floor, 1)}
        rooms = {room: cells[cell] for cell, room in floor.items() if room}
        self.by_cell = Zones(cells)
        self.by_room = Zones({cell: rooms[room] if room else cells[cell] for cell, room in floor.items()})
        """For furniture, which may reach across several cells."""
        self.cells: set[Cell] = set()
        self._from = castle.exit.cell
        self._looked: tuple[Cell, Shut] | None = None

    def forget(self) -> None:
        self._looked = None

    def look(self, cell: Cell, shut: Shut) -> None:
        """From outside the castle, one sees what the threshold does."""
        if (cell, shut) == self._looked:
            return
        self._looked = cell, shut
        self._from = cell if cell in self._floor else self._from
        cells = in_view(self._floor, shut, self._from, REACH)
        self.cells = set(cells)
        self.by_cell.show(cells)
        self.by_room.show(cells)
