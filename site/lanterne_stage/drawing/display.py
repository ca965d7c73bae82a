"""The renderer and its canvas: size, resolution and brightness."""

from collections.abc import Callable
from functools import cached_property
from math import sqrt
from typing import Any, NamedTuple

from lanterne_stage.browser import THREE, js
from lanterne_stage.dom import find
from lanterne_stage.drawing.sharpness import Sharpness
from lanterne_stage.page.settings import Settings
from lanterne_stage.scope import Scope

MOST_RATIO = 2.0
MOST_PIXELS = 2560 * 1440
_TURNED = "(orientation: portrait) and (pointer: coarse)"  # As in stage.css.


class Picture(NamedTuple):
    """How the renderer is set up: the last argument of `Stage`."""

    shadows: bool = True
    """Whether lights may cast them."""
    tone_mapping: str = "Neutral"
    """The start of a Three.js constant's name: "ACESFilmic", "AgX", "Linear", "No"."""
    exposure: float = 1.0
    """Multiplies the light, as the player's brightness setting does too."""
    lines: int | None = None
    """A fixed, low height in pixels, drawn as crisp blocks with no antialiasing."""


class Display:
    """The renderer and its canvas: `stage.display`.

    `width` and `height` are the picture's, in CSS pixels. The pixel ratio is capped at 2, and the resolution
    drops as far as half to hold the frame rate.
    """

    def __init__(
        self, scope: Scope, picture: Picture, settings: Settings, adaptive: bool, resized: Callable[[], None]
    ) -> None:
        self._scope, self._picture, self._settings, self._resized = scope, picture, settings, resized
        self._sharpness = Sharpness() if adaptive and picture.lines is None else None
        self.canvas = js.document.createElement("canvas")
        """The `<canvas>` that is drawn on."""
        self.canvas.classList.toggle("stage-blocky", picture.lines is not None)
        self.holder = find("#stage")
        """The page's `#stage` element, which holds the canvas."""
        self.holder.prepend(self.canvas)
        self.width = self.height = 1
        self.pixels: tuple[int, int] = (0, 0)
        """The width and height of the drawing buffer."""
        self._turned = self._stale = False
        self._corner = (0.0, 0.0)
        observer = js.ResizeObserver.new(scope.proxy(lambda *_: self.invalidate()))
        observer.observe(self.holder)
        scope.on_close(observer.disconnect)
        scope.listen(js.window, "resize", lambda _: self.invalidate())
        scope.listen(js.window, "scroll", lambda _: self._locate(), capture=True, passive=True)
        self.invalidate()

    @cached_property
    def renderer(self) -> THREE.WebGLRenderer:
        """Three.js's renderer. It is made at first use, so that a menu does not wait for the GPU."""
        picture, settings = self._picture, self._settings
        renderer = THREE.WebGLRenderer.new(
            canvas=self.canvas, antialias=picture.lines is None, powerPreference="high-performance"
        )
        renderer.toneMapping = getattr(THREE, f"{picture.tone_mapping}ToneMapping")
        renderer.shadowMap.enabled = picture.shadows
        renderer.info.autoReset = False  # So that a frame's count takes in its shadows and every pass.

        def expose() -> None:
            renderer.toneMappingExposure = picture.exposure * settings.brightness

        settings.watch(self._scope, expose)
        return renderer

    def invalidate(self) -> None:
        # Resizing clears the canvas, so it waits for the start of a frame.
        self._stale = True

    def adapt(self, seconds: float) -> None:
        if self._sharpness and self._sharpness.observe(seconds):
            self.invalidate()

    def fit(self) -> None:
        if not self._stale:
            return
        self._stale = False
        self.width, self.height = max(self.holder.clientWidth, 1), max(self.holder.clientHeight, 1)
        self._turned = (
            js.document.documentElement.hasAttribute("data-landscape") and js.matchMedia(_TURNED).matches
        )
        self._locate()
        ratio = self._ratio()
        pixels = (max(round(self.width * ratio), 1), max(round(self.height * ratio), 1))
        if pixels != self.pixels:
            self.pixels = pixels
            self.renderer.setSize(*pixels, False)
        self._resized()

    def point(self, event: Any) -> tuple[float, float]:
        """Where a pointer `event` is, in CSS pixels from the picture's top left corner, even when it is
        turned.
        """
        x, y = event.clientX - self._corner[0], event.clientY - self._corner[1]
        return (y, -x) if self._turned else (x, y)

    def _locate(self) -> None:
        box = self.holder.getBoundingClientRect()
        self._corner = (box.right if self._turned else box.left, box.top)

    def _ratio(self) -> float:
        if self._picture.lines is not None:
            return self._picture.lines / min(self.width, self.height)
        ratio: float = min(js.devicePixelRatio, MOST_RATIO, sqrt(MOST_PIXELS / (self.width * self.height)))
        return ratio * (self._sharpness.scale if self._sharpness else 1.0)
