"""Best times and scores."""

from math import isfinite
from typing import Any

from lanterne_core.records import Format, Records


def _number(data: Any) -> float:
    if not isfinite(data):
        raise ValueError(data)
    return float(data)


_BEST = Format(1, _number)


class Bests:
    """Best times and scores, kept in those `records`."""

    def __init__(self, records: Records) -> None:
        self._records = records

    def get(self, name: str) -> float | None:
        """The best under that `name`, or None."""
        return self._records.read(f"best:{name}", _BEST)

    def offer(self, name: str, value: float, lowest_wins: bool = True) -> bool:
        """Keeps the `value` and returns True if it beats the best of that `name`, which another tab may just
        have set.

        Turn `lowest_wins` off for a score.
        """
        best = self.get(name)
        if best is not None and (value >= best if lowest_wins else value <= best):
            return False
        self._records.write(f"best:{name}", _BEST, value)
        return True

    def is_saved(self, name: str) -> bool:
        """False when the store refused the best of that `name`, which then lasts only until the
        page closes.
        """
        return self._records.is_saved(f"best:{name}")
