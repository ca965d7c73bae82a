"""The cells that might be seen from somewhere in a cell. It errs only towards too many."""

from collections.abc import Container
from math import inf

from lanterne_core.grid import Cell

_QUARTERS = ((1, 1), (-1, 1), (1, -1), (-1, -1))


def in_view(
    floor: Container[Cell], shut: Container[tuple[Cell, Cell]], source: Cell, reach: int
) -> list[Cell]:
    """The nearest first. `shut` has each pair of cells that a door parts, both ways round.

    A line of sight only ever moves away from the source, so each quarter is flooded outwards.
    A cell keeps the slopes of the lines that can have come through every opening on the way; with none
    left, the flood stops.
    """
    steps = {source: 0}
    column, row = source
    for east, south in _QUARTERS:
        front = {(0, 0): (0.0, inf)}
        while front:
            behind, front = front, {}
            for (i, j), (least, most) in behind.items():
                here = column + i * east, row + j * south
                for across, down, low, high in (
                    (i + 1, j, (j - 1) / (i + 1), (j + 1) / i if i else inf),
                    (i, j + 1, j / (i + 1), (j + 1) / (i - 1) if i > 1 else inf),
                ):
                    cell = column + across * east, row + down * south
                    if cell not in floor or across > reach or down > reach:
                        continue
                    low, high = max(low, least), min(high, most)
                    if low > high:
                        continue
                    steps[cell] = across + down  # Even behind a door, whose frame stands in it.
                    if (here, cell) not in shut:
                        known = front.get((across, down), (low, high))
                        front[across, down] = min(low, known[0]), max(high, known[1])
    return sorted(steps, key=steps.__getitem__)
