"""numpy's arrays and numbers, in a save. Only a game that has imported numpy can hold any."""

import re
import sys
from binascii import a2b_base64, b2a_base64
from importlib import import_module
from typing import Any

from lanterne_core.saves.error import SaveError

_OF_NUMBERS = re.compile(r"[<>|][biufc]\d{1,2}")
"""Other types may hold pointers, which a stranger's save must not choose."""


def kind_of(value: Any) -> str | None:
    """Gives "array", "scalar", or None for what this module does not save."""
    numpy = sys.modules.get("numpy")
    if numpy is None or not (type(value) is numpy.ndarray or isinstance(value, numpy.generic)):
        return None
    if not _OF_NUMBERS.fullmatch(value.dtype.str):
        return None
    return "array" if type(value) is numpy.ndarray else "scalar"


def dumped(value: Any) -> list[Any]:
    return [value.dtype.str, list(value.shape), b2a_base64(value.tobytes(), newline=False).decode()]


def loaded(dtype: str, shape: list[int], text: str) -> Any:
    if not _OF_NUMBERS.fullmatch(dtype):
        raise SaveError(f"This save is damaged: {dtype[:20]!r} is no type of number.")
    return import_module("numpy").frombuffer(a2b_base64(text), dtype).reshape(shape).copy()
