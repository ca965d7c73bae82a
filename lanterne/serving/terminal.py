"""Prints above the prompt, and never lets a page's text steer the terminal."""

import re
import sys
from collections.abc import Callable
from threading import Lock

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
# Control characters but tab and newline, those that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CLEAR_LINE = "\r\x1b[K"


def as_text(text: str) -> str:
    plain = _COLOUR.sub("", text.replace("\r\n", "\n"))
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], plain)


class Terminal:
    def __init__(self) -> None:
        self.typed: Callable[[], str] | None = None
        """While a prompt is on the screen, gives its line so far."""
        self._lock = Lock()

    def show(self, text: str, is_error: bool = False) -> None:
        stream = sys.stderr if is_error else sys.stdout
        encoding = stream.encoding or "utf-8"
        line = as_text(text).encode(encoding, "backslashreplace").decode(encoding)
        with self._lock:
            typed = self.typed
            if typed:
                print(_CLEAR_LINE, end="", flush=True)
            print(line, file=stream, flush=True)
            if typed:
                print(typed(), end="", flush=True)
