"""The two buttons that make and restore a backup, and a line that says what they did."""

from typing import TYPE_CHECKING, Any

from lanterne_stage.dom import clone, find
from lanterne_stage.page.words import word

if TYPE_CHECKING:
    from lanterne_stage.stage import Stage


class BackupPanel:
    """The buttons that make and restore a backup of the `stage`'s records. It lives as long as the page."""

    def __init__(self, stage: "Stage[Any]") -> None:
        self._stage = stage
        self.element = clone(
            "#stage-backup", title=word("backup"), make=word("backup_make"), restore=word("backup_restore")
        )
        """Put it anywhere in the page, and style it as `.stage-backup`."""
        self.element.setAttribute("aria-label", word("backup"))
        self._status, self._chooser = find("[role=status]", self.element), find("input", self.element)
        scope = stage.scope
        scope.listen(find("[data-slot=make]", self.element), "click", self._make)
        scope.listen(find("[data-slot=restore]", self.element), "click", lambda _: self._chooser.click())
        scope.listen(self._chooser, "change", lambda _: scope.task(self._restore()))
        # Giving up on the file sends the same event as closing the dialog around it.
        scope.listen(self._chooser, "cancel", lambda event: event.stopPropagation())

    def _make(self, _: Any) -> None:
        self._say(word("backup_made", name=self._stage.storage.backups.download()))

    async def _restore(self) -> None:
        if file := self._chooser.files.item(0):
            self._chooser.value = ""  # Or choosing the same file again would do nothing.
            self._say(await self._stage.storage.backups.restore(file))

    def _say(self, text: str) -> None:
        self._status.textContent = text
        self._status.scrollIntoView(block="nearest")
