"""Square grids: neighbours, walking distances and sight lines. A cell is (column, row), that is (x, z)."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from math import floor, inf

Cell = tuple[int, int]
"""A square of a grid: its column and its row, that is x and z."""
Ways = Callable[[Cell], Iterable[Cell]]
"""A function that gives the cells one step away from a cell."""
SIDES: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""North, east, south, west."""


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The four beside that `cell`: north, east, south and west."""
    column, row = cell
    return (column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)


def flood(starts: Iterable[Cell], ways: Ways, limit: float = inf) -> dict[Cell, int]:
    """The steps from the nearest of the `starts` to each cell that the `ways` lead to, nearest first.

    It goes no further than `limit` steps.
    """
    steps = dict.fromkeys(starts, 0)
    edge = deque(steps)
    while edge:
        cell = edge.popleft()
        further = steps[cell] + 1
        if further > limit:
            break
        for neighbour in ways(cell):
            if neighbour not in steps:
                steps[neighbour] = further
                edge.append(neighbour)
    return steps


def way_back(steps: dict[Cell, int], cell: Cell, ways: Ways) -> list[Cell]:
    """A shortest path by those `ways` from a `cell` to a start, both included. `steps` is what
    `flood` gave.
    """
    path = [cell]
    while steps[cell]:
        nearer = steps[cell] - 1
        cell = next(neighbour for neighbour in ways(cell) if steps.get(neighbour) == nearer)
        path.append(cell)
    return path


def cells_on_line(start: tuple[float, float], end: tuple[float, float]) -> Iterator[Cell]:
    """Every cell on the line from `start` to `end`, in order, never slipping by a corner.

    Cell (0, 0) spans 0 to 1.
    """
    (x, z), (end_x, end_z) = start, end
    column, row, last_column, last_row = floor(x), floor(z), floor(end_x), floor(end_z)
    wide, deep = abs(end_x - x), abs(end_z - z)
    east, south = (1 if end_x > x else -1), (1 if end_z > z else -1)
    to_column = column + 1 - x if east > 0 else x - column
    to_row = row + 1 - z if south > 0 else z - row
    yield column, row
    while column != last_column or row != last_row:
        if row == last_row or (column != last_column and to_column * deep < to_row * wide):
            column += east
            to_column += 1
        else:
            row += south
            to_row += 1
        yield column, row
