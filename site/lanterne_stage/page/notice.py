"""A line of text over the game, dialogs included."""

from collections.abc import Callable

from lanterne_stage.browser import js, to_js
from lanterne_stage.dom import find
from lanterne_stage.scope import Scope


class Notice:
    """A line of text over the game and its dialogs, even those opened later: `stage.notice`."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._element = find("#stage-notice")
        self._cancel: Callable[[], None] = lambda: None
        self._dialogs = js.MutationObserver.new(scope.proxy(lambda *_: self._rise()))

    def show(self, text: str, seconds: float | None = 7.0) -> None:
        """Shows the `text` for so many `seconds`, or with None until `hide`."""
        self._cancel()
        self._element.hidden = False
        self._rise()
        self._dialogs.observe(js.document.body, subtree=True, attributeFilter=to_js(["open"]))
        self._element.textContent = text
        if seconds is not None:
            self._cancel = self._scope.later(seconds, self.hide)

    def hide(self) -> None:
        """Takes it away now."""
        self._cancel()
        self._dialogs.disconnect()
        self._element.togglePopover(False)
        self._element.hidden = True

    def _rise(self) -> None:
        """Of dialogs and popovers, the last to be shown is on top."""
        self._element.togglePopover(False)
        self._element.showPopover()
