"""A list that shows its first few things, and more at the press of a button, so that it opens at once."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from lanterne_stage.dom import find
from lanterne_stage.scope import Scope

FIRST, MORE = 6, 24

T = TypeVar("T")
Look = TypeVar("Look", bound=Hashable)


class Shelf(Generic[T, Look]):
    def __init__(
        self, scope: Scope, holder: str, more: str, look: Callable[[T], Look], draw: Callable[[Look], Any]
    ) -> None:
        """`look` gives all that a thing shows. Its element is drawn again only when that changes."""
        self._holder, self._more = find(holder), find(more)
        self._look, self._draw = look, draw
        self._things: Sequence[T] = ()
        self._elements: dict[Look, Any] = {}
        self._room = FIRST
        scope.listen(self._more, "click", lambda _: self._unfold())

    def show(self, things: Sequence[T]) -> None:
        self._things, before = things, self._elements
        looks = [self._look(thing) for thing in things[: self._room]]
        if looks != list(before):
            self._elements = {look: before.pop(look, None) or self._draw(look) for look in looks}
            for element in before.values():
                element.remove()
            self._holder.append(*self._elements.values())
        left = len(things) - len(looks)
        self._more.hidden = not left
        self._more.textContent = f"Voir la suite (encore {left})"

    def fold(self) -> None:
        self._room = FIRST

    def _unfold(self) -> None:
        """The keyboard goes on from the first newcomer."""
        shown = len(self._elements)
        self._room += MORE
        self.show(self._things)
        for element in list(self._elements.values())[shown : shown + 1]:
            find("button", element).focus()
