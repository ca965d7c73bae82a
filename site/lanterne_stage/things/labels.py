"""The names, labels and bars that float over things, as HTML."""

from collections import deque
from typing import Any

from lanterne_core.colours import number_of
from lanterne_core.maths import Vec3, clamp
from lanterne_stage.dom import Readout, clone, find
from lanterne_stage.page.words import word
from lanterne_stage.view import View
from lanterne_things import Thing
from lanterne_things.touches import lineage

ABOVE = 0.25  # Metres.
CHECKS_A_FRAME = 2


class Caption:
    """Words and a bar, either of which may be missing."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._words, self._bar = Readout(find("span", element)), Readout(find("[role=meter]", element))

    def show(self, text: str, bar: float | None) -> None:
        self._words.text(text)
        self._bar.show(bar is not None)
        if bar is not None:
            share = round(clamp(bar, 0.0, 1.0), 2)
            self._bar.style("--share", share)
            self._bar.attribute("aria-valuenow", f"{share * 100:.0f}")
            self._bar.attribute("aria-label", text or word("bar"))


class Labels:
    def __init__(self, view: View, script: Any, seat_count: int) -> None:
        self._stage, self._script, self._names_players = view.stage, script, seat_count > 1
        self._layer = find("#things-labels")
        self._captions: dict[int, Caption] = {}
        self._seated: dict[int, Thing] = {}
        self._names: list[str] = []
        self._things: dict[int, Thing] = {}
        self._to_check: deque[int] = deque()
        self._walled: set[int] = set()
        view.scope.on_close(self._layer.replaceChildren)

    def rename(self) -> None:
        """At each frame, since friends come and go."""
        if self._names_players:
            seats = self._stage.seats
            alone = sum(seat.kind == "local" for seat in seats) == 1
            names = [_name_of(seat, number, alone) for number, seat in enumerate(seats)]
            if names != self._names:
                self._names = names
                for thing in list(self._seated.values()):
                    self.update(thing)

    def hide_behind_walls(self, eye: Vec3) -> None:
        """At each frame. They take turns, since each costs a ray. Players' names always show."""
        self._to_check = self._to_check or deque(self._things)
        for _ in range(min(CHECKS_A_FRAME, len(self._to_check))):
            if thing := self._things.get(self._to_check.popleft()):
                self._set_walled(thing.id, thing.seat is None and _is_walled(thing, eye))

    def show_all(self) -> None:
        for number in list(self._walled):
            self._set_walled(number, False)

    def _set_walled(self, number: int, walled: bool) -> None:
        if walled != (number in self._walled):
            self._walled ^= {number}
            self._captions[number].element.toggleAttribute("data-walled", walled)

    def update(self, thing: Any) -> None:
        seat, text, number = thing._seat, thing._label, thing.id
        if seat is not None:
            text = text or (self._names[seat] if seat < len(self._names) else "")
        if text or thing._bar is not None:
            if number not in self._captions:
                self._captions[number] = Caption(clone("#things-label"))
                self._layer.append(self._captions[number].element)
            caption, self._things[number] = self._captions[number], thing
            caption.show(text, thing._bar)
            caption.element.style.setProperty("--own", f"#{number_of(thing.colour):06x}")
            self._script.label(number, caption.element, thing.size.y * thing.scale / 2 + ABOVE)
        elif number in self._captions:
            self.remove(number)
        if seat is not None:
            self._seated[number] = thing

    def remove(self, number: int) -> None:
        self._seated.pop(number, None)
        self._things.pop(number, None)
        self._walled.discard(number)
        if caption := self._captions.pop(number, None):
            caption.element.remove()
            self._script.label(number)


def _is_walled(thing: Thing, eye: Vec3) -> bool:
    top = thing.world_at.plus((0.0, thing.size.y * thing.scale / 2, 0.0))
    hit = thing.world.colliders.space().cast(eye, top - eye)
    wall = hit.solid.tag if hit else None
    return (
        wall is not None
        and wall.visible
        and wall.opacity >= 1
        and thing not in lineage(wall)
        and wall not in lineage(thing)
    )


def _name_of(seat: Any, number: int, alone: bool) -> str:
    if seat.kind == "computer":
        return ""
    if seat.kind == "local" and alone:
        return word("you")
    return seat.name or f"{word('player')} {number + 1}"
