"""One file for all that a site has stored, and a restore that adds to a store and overwrites nothing."""

import json
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import count, takewhile
from typing import Any, Literal, NamedTuple

from lanterne_core.records import Format, Store, StoreError, StoreProblem, is_local, name_of, parse, slot_key

KIND, VERSION = "lanterne-backup", 1
MOST_MEGABYTES = 50  # Browsers store about five million characters, and JSON spells none in over six bytes.
MOST_RECORDS = 50_000
_ANY_RECORD = Format(2**53, lambda data: data)

Texts = dict[str, list[str]]
"""Each record's name, and the text in each of its slots: what was set aside, then the record itself."""


class BackupError(Exception):
    def __init__(self, cause: Literal["huge", "foreign", "damaged", "newer"], detail: object = "") -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = cause, detail


class Outcome(Enum):
    """What a restore did with one record of a backup."""

    ADDED = "added"
    """It was missing or unreadable here."""
    COPIED = "copied"
    """It differed, and the game has added the file's beside its own."""
    SAME = "same"
    """It was here already."""
    KEPT = "kept"
    """It differed, and the file's is left in the file."""
    FULL = "full"
    """There was no room for it."""
    BLOCKED = "blocked"
    """The browser allows no storage."""


Restored = dict[Outcome, list[str]]


class Merger(NamedTuple):
    """A game's way to take in a record that differs from its own of the same name."""

    game: str
    starting: str
    format: Format[Any]
    add: Callable[[str, Any], Outcome]


def make(store: Store, prefix: str) -> str:
    """What the store has refused goes in too, in place of the older text that it still holds."""
    texts = {key: store.get(key) for key in store.names() if key.startswith(prefix)} | store.refused
    records: Texts = {}
    for key in sorted(texts, key=lambda key: (name_of(key), len(key), key)):
        if key.startswith(prefix) and (text := texts[key]) is not None and not is_local(text):
            records.setdefault(name_of(key).removeprefix(prefix), []).append(text)
    return json.dumps({"format": KIND, "version": VERSION, "records": records}, indent=1)


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise BackupError("huge", MOST_MEGABYTES)


def read(file: bytes) -> Texts:
    check_size(len(file))
    try:
        backup = json.loads(file)
    except (ValueError, RecursionError) as error:
        raise BackupError("damaged" if KIND.encode() in file else "foreign") from error
    if not isinstance(backup, dict) or backup.get("format") != KIND:
        raise BackupError("foreign")
    version, records = backup.get("version"), backup.get("records")
    if isinstance(version, int) and version > VERSION:
        raise BackupError("newer")
    if version != VERSION or not isinstance(records, dict) or not all(map(_is_record, records.items())):
        raise BackupError("damaged")
    if sum(map(len, records.values())) > MOST_RECORDS:
        raise BackupError("huge", MOST_MEGABYTES)
    return records


def restore(records: Texts, store: Store, prefix: str, mergers: Sequence[Merger] = ()) -> Restored:
    """Gives the names by what became of them. After a refusal it goes on, and it can be done again."""
    restored: Restored = {outcome: [] for outcome in Outcome}
    # The smallest first, so that a store that fills takes as many as it can.
    for name in sorted(records, key=lambda name: sum(map(len, records[name]))):
        if theirs := [text for text in records[name] if not is_local(text)]:
            merger = next((each for each in mergers if name.startswith(each.game + each.starting)), None)
            restored[_restore_one(name, theirs, store, prefix, merger)].append(name)
    if restored[Outcome.ADDED]:
        store.persist()
    return restored


def _restore_one(name: str, theirs: list[str], store: Store, prefix: str, merger: Merger | None) -> Outcome:
    keys = (slot_key(prefix + name, slot) for slot in count())
    ours = list(takewhile(_is_text, (store.refused.get(key) or store.get(key) for key in keys)))
    known = set(ours)
    missing = [text for text in theirs if text not in known]
    if not missing:
        return Outcome.SAME
    format = merger.format if merger else _ANY_RECORD
    # Behind a record that can be read, a later slot would never be looked at.
    if known <= set(theirs) or not _values(ours, format):
        return _append(missing, store, prefix + name, len(ours))
    if merger and (values := _values(missing, format)):
        return merger.add(name.removeprefix(merger.game), values[0])
    return Outcome.KEPT


def _append(texts: list[str], store: Store, key: str, first_slot: int) -> Outcome:
    # An empty slot may have a full one behind it.
    keys = (slot_key(key, slot) for slot in count(first_slot))
    free = (each for each in keys if store.get(each) is None)
    try:
        for text in texts:
            store.set(next(free), text)
    except StoreError as error:
        return Outcome.FULL if error.problem is StoreProblem.FULL else Outcome.BLOCKED
    return Outcome.ADDED


def _values(texts: Sequence[Any], format: Format[Any]) -> list[Any]:
    values = []
    for text in texts:
        try:
            values.append(parse(text, format))
        except StoreError:
            continue
    return values


def _is_record(entry: tuple[str, Any]) -> bool:
    name, texts = entry
    return name == name_of(name) and isinstance(texts, list) and all(map(_is_text, texts))


def _is_text(text: object) -> bool:
    return isinstance(text, str)
