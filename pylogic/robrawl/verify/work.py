"""Long jobs are generators that can be put down at any `yield`."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

Work = Generator[int, None, Result]
"""Yields how much it has just done, in units of about one step of the game. No clock is read."""
