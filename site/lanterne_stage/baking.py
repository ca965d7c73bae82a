"""Lets the build do the arithmetic that would be the same at every start."""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
recipes: dict[Path, Callable[[], Any]] = {}
"""For the build: each baked function, by the file that is to hold its result."""


def baked(make: Callable[[], T]) -> Callable[[], T]:
    """The build calls `make` natively and pickles its result; in the page, a call only reads that."""
    if not make.__qualname__.isidentifier():  # Others could share a name, and so a file.
        raise TypeError(f"@baked needs a function at the top level of a module, not {make.__qualname__}")
    file = Path(make.__code__.co_filename).with_suffix(f".{make.__name__}.pickle")
    if sys.platform == "emscripten":
        return lambda: pickle.loads(file.read_bytes())
    recipes[file] = make
    return make
