"""Versioned records in a key-value store that may be blocked, full, damaged or shared with another tab."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from itertools import count
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
_SLOT = "\t"  # Between a name and the number of a later slot.
_LOCAL = '{"local":true,'  # How a record starts that no backup takes.


class StoreProblem(Enum):
    BLOCKED = "blocked"
    FULL = "full"
    DAMAGED = "damaged"
    NEWER = "newer"


class StoreError(Exception):
    def __init__(self, problem: StoreProblem) -> None:
        super().__init__(problem.value)
        self.problem = problem


class Store(Protocol):
    """Only `set` raises StoreError: a blocked store reads as empty."""

    refused: dict[str, str]
    """What `Records` could not set, by key, so that a backup has it."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> Iterable[str]: ...
    def persist(self) -> None:
        """Asks that what it holds never be deleted to make room."""


class MemoryStore:
    """A store for `Records` in tests. It holds `room` characters."""

    def __init__(self, room: int = 5_000_000) -> None:
        self.texts: dict[str, str] = {}
        self.refused: dict[str, str] = {}
        self.room = room
        self.persistent = False

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        if sum(map(len, {**self.texts, key: text}.values())) > self.room:
            raise StoreError(StoreProblem.FULL)
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def names(self) -> Iterable[str]:
        return list(self.texts)

    def persist(self) -> None:
        self.persistent = True


class Format(NamedTuple, Generic[T]):
    """How to read one kind of record: `Format(version=1, parse=int)`."""

    version: int
    """Raise it when what is stored changes, and give an `upgrade`."""
    parse: Callable[[Any], T]
    """Turns the stored JSON value into a T, or raises ValueError, TypeError or LookupError."""
    upgrade: Callable[[Any, int], Any] = lambda data, version: data
    """Given the value of an older version and that version's number, returns today's."""
    minor: bool = False
    """For a preference: saving it asks for no persistent storage, and a failure is reported only once."""
    local: bool = False
    """For what belongs to this browser, such as a login: no backup takes it."""


class Records:
    """What a game keeps between visits, each under a name: `stage.records`, or `Records(MemoryStore())`.

    Each has a key of its own in the `store`, after the `prefix`. What cannot be read is left untouched, and
    its name goes on in the next slot. What the store refuses is kept in memory, so the game goes on. `report`
    hears of the problems.
    """

    def __init__(
        self, store: Store, prefix: str = "", report: Callable[[StoreProblem], None] = lambda _: None
    ) -> None:
        self._store, self._prefix, self._report = store, prefix, report
        self._unsaved: dict[str, str] = {}
        self._written: tuple[str, str] | None = None  # Known to be sound: no need to parse it to save again.

    def read(self, name: str, format: Format[T]) -> T | None:
        """The record of that `name`, as its `format` parses it, or None."""
        if name in self._unsaved:
            return parse(self._unsaved[name], format)
        key, value, problem = self._find(name, format)
        if problem and value is None:
            self._report(problem)
        if format.local and value is not None:
            self._mark_local(key)
        return value

    def write(self, name: str, format: Format[Any], data: Any) -> bool:
        """Saves `data`, a JSON value, under that `name` and `format`. False when the store refused it."""
        return self.write_json(name, format, json.dumps(data, ensure_ascii=False, separators=(",", ":")))

    def write_json(self, name: str, format: Format[Any], data: str) -> bool:
        text = f'{{"version":{format.version},"data":{data}}}'
        if format.local:
            text = _as_local(text)
        key = self._prefix + name
        if self._written != (key, self._store.get(key)):
            key, _, _ = self._find(name, format)
        try:
            self._store.set(key, text)
        except StoreError as error:
            # A blocked store is no news the second time, but a full one may have had room in between.
            is_news = name not in self._unsaved or (error.problem is StoreProblem.FULL and not format.minor)
            self._unsaved[name] = self._store.refused[key] = text
            if is_news:
                self._report(error.problem)
            return False
        self._forget_unsaved(name, key)
        self._written = (key, text)
        if not format.minor:
            self._store.persist()
        return True

    def is_saved(self, name: str) -> bool:
        """Whether what `read` gives for that `name` will still be there once the page has closed."""
        return name not in self._unsaved and self._store.get(self._prefix + name) is not None

    def remove(self, name: str, format: Format[Any]) -> None:
        """Deletes the record of that `name` and `format`."""
        key, _, _ = self._find(name, format)
        self._forget_unsaved(name, key)
        self._store.remove(key)

    def names(self, starting: str = "") -> list[str]:
        """The names of the records, sorted: all of them, or those `starting` so."""
        keys = (key for key in self._store.names() if key.startswith(self._prefix))
        stored = [name_of(key).removeprefix(self._prefix) for key in keys]
        return sorted({name for name in [*stored, *self._unsaved] if name.startswith(starting)})

    def _forget_unsaved(self, name: str, key: str) -> None:
        self._unsaved.pop(name, None)
        self._store.refused.pop(key, None)

    def _mark_local(self, key: str) -> None:
        """For a record from before its format was local. Other games make backups, and know no format."""
        if (text := self._store.get(key)) and not is_local(text):
            with suppress(StoreError):
                self._store.set(key, _as_local(text))

    def _find(self, name: str, format: Format[T]) -> tuple[str, T | None, StoreProblem | None]:
        """The first slot that is readable or empty, its value, and what was wrong with the one before."""
        problem = None
        for slot in count():
            key = slot_key(self._prefix + name, slot)
            if (text := self._store.get(key)) is None:
                break
            try:
                return key, parse(text, format), problem
            except StoreError as error:
                problem = error.problem
        return key, None, problem


def slot_key(key: str, slot: int) -> str:
    return f"{key}{_SLOT}{slot}" if slot else key


def name_of(key: str) -> str:
    return key.partition(_SLOT)[0]


def is_local(text: str) -> bool:
    return text.startswith(_LOCAL)


def _as_local(text: str) -> str:
    return text.replace("{", _LOCAL, 1)


def parse(text: str, format: Format[T]) -> T:
    try:
        record = json.loads(text)
        version, data = record["version"], record.get("data")
        if version > format.version:
            raise StoreError(StoreProblem.NEWER)
        return format.parse(data if version == format.version else format.upgrade(data, version))
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        raise StoreError(StoreProblem.DAMAGED) from error
