"""The pages that are open under `dev`: what they print, when they reload, and which one has the prompt."""

from dataclasses import dataclass, field
from itertools import count
from threading import Condition
from time import monotonic, time_ns
from typing import Any

from lanterne.serving.terminal import Terminal

# A browser keeps six connections to a host, so more tabs than that must take turns.
WAIT_SECONDS = 1.0
GONE_SECONDS = 20.0
"""A page that crashed says no goodbye. One that is only busy is silent for less than this."""


@dataclass
class Page:
    build: str
    heard_at: float = field(default_factory=monotonic)
    orders: list[dict[str, Any]] = field(default_factory=list)
    done: int = 0
    """The number of the latest order that it has finished."""


class Pages:
    """The server's threads and the prompt's share it."""

    def __init__(self, terminal: Terminal) -> None:
        self.build = ""
        self._terminal = terminal
        self._games: dict[str, Page] = {}
        """Those whose Python is up. The last was opened or focused last."""
        self._numbers = count(1)
        self._changed = Condition()

    def reload(self) -> None:
        with self._changed:
            self.build = str(time_ns())
            self._changed.notify_all()

    def wait(self, name: str, build: str, ready: bool) -> dict[str, Any]:
        """For a page: returns once there is a new build or an order for it, or after a while."""
        with self._changed:
            if ready:  # It may be older than this server.
                self._games.setdefault(name, Page(build)).heard_at = monotonic()
                self._changed.notify_all()

            def orders() -> list[dict[str, Any]]:
                return self._games[name].orders if name in self._games else []

            self._changed.wait_for(lambda: build != self.build or orders(), WAIT_SECONDS)
            return {"build": self.build, "order": orders().pop(0) if orders() else None}

    def hear(self, name: str, build: str, news: list[Any]) -> None:
        for each in news:
            match each:
                case {"line": [str(kind), str(text)]}:
                    label = "Warning: " if kind == "warning" else ""
                    self._terminal.show(label + text, is_error=kind in ("warning", "error"))
                case dict():
                    self._update(name, build, each)

    def front(self, seconds: float) -> Page | None:
        """The page that has the prompt. Waits that long for one."""
        with self._changed:
            return self._changed.wait_for(self._front, seconds)

    def ask(self, page: Page, source: str, seconds: float) -> bool | None:
        """Has it run that. False if it closed first, and None if it is still at it after that long."""
        with self._changed:
            number = next(self._numbers)
            page.orders.append({"number": number, "source": source})
            self._changed.notify_all()

            def is_open() -> bool:
                return any(each is page for each in self._games.values())

            ended = self._changed.wait_for(lambda: page.done >= number or not is_open(), seconds)
            return page.done >= number if ended else None

    def _update(self, name: str, build: str, news: dict[str, Any]) -> None:
        with self._changed:
            match news:
                case {"front": True}:
                    page = self._games[name] = self._games.pop(name, Page(build))
                    page.heard_at = monotonic()
                case {"done": int(number)} if name in self._games:
                    self._games[name].done = max(number, self._games[name].done)
                case {"left": True}:
                    self._games.pop(name, None)
            self._changed.notify_all()

    def _front(self) -> Page | None:
        recently = monotonic() - GONE_SECONDS
        self._games = {name: page for name, page in self._games.items() if page.heard_at > recently}
        return next((page for page in reversed(self._games.values()) if page.build == self.build), None)
