"""Short messages at the foot of the page."""

from collections.abc import Callable
from typing import Any

from lanterne_stage.browser import js
from lanterne_stage.dom import clone, find
from lanterne_stage.scope import Scope
from robrawl_view.hub.host import Action, Tone

MOST_TOASTS = 2
LEAST_SECONDS, SECONDS_A_LETTER, ACTION_SECONDS = 3.0, 0.05, 6.0


class Toasts:
    def __init__(self, scope: Scope) -> None:
        self._region = find("#toasts")
        self._shown: dict[str, Callable[[], None]] = {}
        scope.listen(js.document, "close", lambda _: self._keep_in_reach(), capture=True)

    def show(self, text: str, tone: Tone = "info", action: Action | None = None) -> None:
        if text in self._shown or len(self._shown) == MOST_TOASTS:
            self._shown[text if text in self._shown else next(iter(self._shown))]()
        toast, scope = clone("#toast-template", text=text), Scope()
        toast.dataset.tone = tone
        self._shown[text] = scope.close
        scope.on_close(lambda: self._shown.pop(text))
        scope.on_close(toast.remove)
        if action:
            _offer(find("button", toast), action, scope)
        scope.later(LEAST_SECONDS + SECONDS_A_LETTER * len(text) + ACTION_SECONDS * bool(action), scope.close)
        self._keep_in_reach()
        self._region.append(toast)

    def _keep_in_reach(self) -> None:
        # Outside an open dialog, a toast would be dimmed, unread by screen readers and deaf to clicks.
        holder = js.document.querySelector("dialog:modal") or js.document.body
        if self._region.parentElement != holder:
            holder.append(self._region)


def _offer(button: Any, action: Action, scope: Scope) -> None:
    label, act = action

    def clicked(_: Any) -> None:
        scope.close()
        act()

    button.textContent, button.hidden = label, False
    scope.listen(button, "click", clicked)
