"""Small helpers for a HUD. Text is only ever written as text."""

from collections.abc import Callable, Mapping
from typing import Any

from lanterne_stage.browser import js
from lanterne_stage.scope import Scope


def find(selector: str, within: Any = None) -> Any:
    """The first element that a CSS `selector` names, in the page or `within` another. Else LookupError."""
    element = (js.document if within is None else within).querySelector(selector)
    if not element:
        raise LookupError(f"The page has no {selector}")
    return element


def find_all(selector: str, within: Any = None) -> list[Any]:
    """Every element that a CSS `selector` names, in the page or `within` another."""
    return list((js.document if within is None else within).querySelectorAll(selector))


def clone(template: str, **texts: str) -> Any:
    """A copy of the first element in the `<template>` that the selector `template` names.

    Each of the `texts` is written, as text, in its `data-slot` of that name.
    """
    element = find(template).content.firstElementChild.cloneNode(True)
    for slot, text in texts.items():
        selector = f'[data-slot="{slot}"]'
        (element if element.matches(selector) else find(selector, element)).textContent = text
    return element


def on_actions(scope: Scope, root: Any, handlers: Mapping[str, Callable[[Any], object]]) -> None:
    """Has a click on a `data-action` within `root` call the one of the `handlers` of that name.

    That is given the button. It works for buttons added later too, until the `scope` closes.
    """

    def clicked(event: Any) -> None:
        button = event.target.closest("[data-action]")
        if button and (handler := handlers.get(button.dataset.action)):
            handler(button)

    scope.listen(root, "click", clicked)


def link_here(ending: str) -> str:
    """This page's address, with that `ending`, a "?query" or a "#fragment", in place of both of its own."""
    return str(js.location.href).partition("#")[0].partition("?")[0] + ending


def download(name: str, text: str, kind: str = "application/json") -> None:
    """Hands the player a file of that `name`, which holds `text` of the media type `kind`."""
    link = js.document.createElement("a")
    link.download = name
    link.href = js.URL.createObjectURL(js.Blob.new(js.Array.of(text), type=kind))
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)  # Safari reads it only once the player agrees.


async def copy(text: str) -> bool:
    """Puts `text` on the clipboard. False when the browser has none or refuses it: then show the text."""
    try:
        await js.navigator.clipboard.writeText(text)
    except Exception:
        return False
    return True


def reduced_motion() -> bool:
    """Whether the player has asked their device for less motion."""
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


class Readout:
    """An element that can be told its value at every frame, and is written to only when that changes.

    `target` is the element or its selector.
    """

    def __init__(self, target: Any) -> None:
        self.element = find(target) if isinstance(target, str) else target
        """The element itself."""
        self._shown: dict[str, object] = {}

    def text(self, text: str) -> None:
        """Shows that `text`, never as HTML."""
        if self._changes("#text", text):
            self.element.textContent = text

    def show(self, visible: bool) -> None:
        """Makes it `visible`, or hides it."""
        self.attribute("hidden", not visible)

    def attribute(self, name: str, value: str | bool) -> None:
        """Gives the attribute of that `name` a `value`. True adds it empty, and False removes it."""
        if not self._changes(name, value):
            return
        if isinstance(value, bool):
            self.element.toggleAttribute(name, value)
        else:
            self.element.setAttribute(name, value)

    def style(self, name: str, value: str | float) -> None:
        """Gives the CSS property of that `name` a `value`."""
        if self._changes(f"#{name}", value):
            self.element.style.setProperty(name, str(value))

    def _changes(self, key: str, value: object) -> bool:
        if self._shown.get(key, self) == value:
            return False
        self._shown[key] = value
        return True
