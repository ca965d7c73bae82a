"""Knows which modal dialog is open, so that a view can ask at each frame without crossing the FFI."""

from lanterne_stage.browser import js
from lanterne_stage.scope import Scope


class Modal:
    def __init__(self, scope: Scope) -> None:
        self.name: str | None = None
        """The dialog's id, or None while none is open."""
        observer = js.MutationObserver.new(scope.proxy(lambda *_: self._look()))
        observer.observe(js.document.body, subtree=True, attributeFilter=js.Array.of("open"))
        scope.on_close(observer.disconnect)
        self._look()

    def _look(self) -> None:
        dialog = js.Array.from_(js.document.querySelectorAll("dialog:modal")).at(-1)
        self.name = dialog.id if dialog else None
