"""Keeps a game that nobody really played, since new rules replayed it, from replacing saves and records."""

from typing import Any

from lanterne_core.records import Format, Records
from lanterne_core.session import Session
from lanterne_stage.browser import js
from lanterne_stage.stage import Stage

NOTE = (
    "Not stored: this game was rebuilt after an edit, so it leaves saves and records alone. F2 starts afresh."
)


class Shelter:
    def __init__(self) -> None:
        self._session: Session[Any] | None = None
        self._has_told = False

    def covers(self, session: Session[Any] | None) -> bool:
        return session is not None and session is self._session

    def cover(self, stage: Stage[Any], session: Session[Any]) -> None:
        """For as long as that session is on the stage. Preferences are still stored."""
        self._session = session
        for records in (stage.records, stage.storage.site_records):
            self._guard(stage, records)

    def uncover(self) -> None:
        self._session = None

    def _guard(self, stage: Stage[Any], records: Records) -> None:
        write_json, remove = records.write_json, records.remove

        def allows(format: Format[Any]) -> bool:
            if format.minor or not self.covers(stage.session):
                return True
            if not self._has_told:
                self._has_told = True
                js.lanterneDev.note(NOTE)
            return False

        vars(records).update(
            write_json=lambda name, format, data: allows(format) and write_json(name, format, data),
            remove=lambda name, format: allows(format) and remove(name, format),
        )
