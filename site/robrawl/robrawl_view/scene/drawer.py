"""Draws a world part by part. Adding, changing or removing one costs the same in a world of any size."""

from lanterne_core.maths import Point, turned_axes
from lanterne_stage.browser import setter, to_js
from lanterne_stage.dom import reduced_motion
from lanterne_stage.view import View
from robrawl.world.model import Part
from robrawl.world.shapes import angles_of
from robrawl.world.skies import SKIES
from robrawl_view.scene.atmosphere import USUAL_REACH, Atmosphere
from robrawl_view.scene.looks import marks_of
from robrawl_view.scene.marks import Mark
from robrawl_view.scene.motion import STOPPED, beat_of, trip_of
from robrawl_view.scene.palette import Palette, Placed, erase
from robrawl_view.scene.signs import Signs

GHOST_OPACITY = 0.55


class WorldDrawer:
    def __init__(self, view: View, sky: str) -> None:
        self._view = view
        self.calm = reduced_motion()
        """When true, nothing moves for decoration alone."""
        self.seconds = 0.0
        """The shaders' clock."""
        self._time = to_js({"value": 0})
        self._set_time = setter(self._time, "value")
        self._steps = to_js({"value": STOPPED})
        self._set_steps = setter(self._steps, "value")
        self.palette = Palette(view, self._time, self._steps)
        self.atmosphere = Atmosphere(view, self.palette, self._time)
        self._drawn: dict[int, list[Placed]] = {}
        self._signs: Signs | None = None
        self._ghosts: Palette | None = None
        self._ghost: list[Placed] = []
        self.set_sky(sky)

    def set_sky(self, sky: str, hour: float | None = None) -> None:
        self.atmosphere.show(SKIES[sky], hour)

    def put(self, key: int, part: Part, lit: bool = False) -> None:
        self.remove(key)
        self._drawn[key] = _draw(self.palette, part, lit)
        if part.text:
            self._signs = self._signs or Signs(self._view.scene)
            self._signs.put(key, part)

    def flip(self, key: int, part: Part, lit: bool, steps: tuple[float, float]) -> None:
        """Has a part that was `put` be gone, open, pressed or on, from one step to another."""
        for mark, placed in zip(marks_of(part, lit), self._drawn[key], strict=True):
            if mark.act:
                _animate(part, mark, placed, steps)

    def remove(self, key: int) -> None:
        erase(self._drawn.pop(key, []))
        if self._signs:
            self._signs.remove(key)

    def ghost(self, part: Part | None) -> None:
        """Shows a part that is not there yet."""
        erase(self._ghost)
        if part is not None:
            self._ghosts = self._ghosts or Palette(self._view, self._time, self._steps, GHOST_OPACITY)
            self._ghost = _draw(self._ghosts, part, lit=False)

    def draw(
        self, seconds: float, focus: Point, reach: float = USUAL_REACH, steps: float | None = None
    ) -> None:
        """Call it last in a frame. Parts move only when given the rules' `steps`."""
        if not self.calm:
            self.seconds += seconds
            self._set_time(self.seconds)
        if steps is not None:
            self._set_steps(steps)
        if self._signs:
            self._signs.follow(focus)
        self.atmosphere.follow(focus, reach)
        if self.palette.flush():
            self.atmosphere.sunlight.renew()
        if self._ghosts:
            self._ghosts.flush()


def _draw(palette: Palette, part: Part, lit: bool) -> list[Placed]:
    axes, drawn = turned_axes(*angles_of(part)), []
    for mark in marks_of(part, lit):
        drawn.append(placed := palette.add(mark, part.position, axes))
        if mark.act:
            _animate(part, mark, placed, beat_of(part, mark.act))
    return drawn


def _animate(part: Part, mark: Mark, placed: Placed, beat: tuple[float, float]) -> None:
    trip = trip_of(part, mark.act, placed.centre[1] - part.position[1])
    placed.layer.animate(placed.slot, trip, (mark.act, *beat))
