"""Hands the player a backup file, and takes one back."""

from collections.abc import Callable
from typing import Any, TypeVar

from lanterne_core import backup
from lanterne_core.backup import BackupError, Merger, Outcome, Restored
from lanterne_core.records import Format, Records, Store
from lanterne_stage.browser import boot, ffi, js
from lanterne_stage.dom import download
from lanterne_stage.page.words import word

T = TypeVar("T")
_MADE_AT = Format(1, int, minor=True, local=True)


class Backups:
    """One file with the records of all the site's games: `stage.storage.backups`."""

    def __init__(self, store: Store, prefix: str, site_records: Records) -> None:
        self._store, self._prefix, self._site_records = store, prefix, site_records
        self._mergers: list[Merger] = []

    @property
    def made_at(self) -> int | None:
        """When this browser last made one, in milliseconds since 1970, or None."""
        return self._site_records.read("backup", _MADE_AT)

    def merge(self, starting: str, format: Format[T], add: Callable[[str, T], Outcome]) -> None:
        """Has a restore call `add(name, value)` for each record of the file that differs from the one here.

        That is for the names `starting` so, which are read in that `format`.
        """
        self._mergers.append(Merger(f"game:{boot.game}:", starting, format, add))

    def download(self) -> str:
        """Hands the player a backup, and returns the file's name."""
        now = js.Date.new()
        name = f"{word('backup_file')}-{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}.json"
        download(name, backup.make(self._store, self._prefix))
        self._site_records.write("backup", _MADE_AT, int(now.getTime()))
        _announce()
        return name

    async def restore(self, file: Any) -> str:
        """Adds what is missing here from a `file`, a JavaScript File, and returns what to tell the player."""
        try:
            backup.check_size(file.size)
            records = backup.read((await file.arrayBuffer()).to_bytes())
        except BackupError as error:
            return word(f"backup_{error.cause}", detail=error.detail)
        except ffi.JsException:
            return word("backup_unreadable")
        restored = backup.restore(records, self._store, self._prefix, self._mergers)
        _announce()
        return _describe(restored)


def _announce() -> None:
    """As another tab's save does, so that whatever follows those follows this."""
    js.window.dispatchEvent(js.StorageEvent.new("storage"))


def _describe(restored: Restored) -> str:
    lines = [
        word(f"backup_{outcome.value}", count=len(names)) for outcome, names in restored.items() if names
    ]
    games = {name.split(":")[1] for name in restored[Outcome.KEPT] if name.startswith("game:")}
    if others := sorted(games - {boot.game}):
        lines.append(word("backup_elsewhere", games=", ".join(others)))
    return " ".join(lines) or word("backup_empty")
