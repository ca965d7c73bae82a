"""Buttons and forms, wired by name."""

from collections.abc import Callable, Mapping
from typing import Any

from lanterne_stage.scope import Scope


def on_actions(scope: Scope, root: Any, handlers: Mapping[str, Callable[[Any], object]]) -> None:
    """A click on a `data-action` within `root`, present or to come, calls its handler with the button."""

    def clicked(event: Any) -> None:
        button = event.target.closest("[data-action]")
        if button and (handler := handlers.get(button.dataset.action)):
            handler(button)

    scope.listen(root, "click", clicked)


def on_submit(scope: Scope, form: Any, handler: Callable[[], object]) -> None:
    def submitted(event: Any) -> None:
        event.preventDefault()
        handler()

    scope.listen(form, "submit", submitted)


def press_only(buttons: list[Any], value: str) -> None:
    for button in buttons:
        button.setAttribute("aria-pressed", button.value == value)


def add_to_log(log: Any, line: Any, most: int = 100) -> None:
    log.append(line)
    if log.childElementCount > most:
        log.firstElementChild.remove()
    log.scrollTop = log.scrollHeight
