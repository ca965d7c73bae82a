"""Paints a texture on a canvas. Strokes are gathered here and cross the FFI together."""

import json
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any, NamedTuple

from lanterne_core.colours import css_of
from lanterne_stage.browser import THREE, js, loops

NOISE_SIDE = 256
_NOISE = None  # As a value in a stroke, it stands for the pattern of noise.


class Gradient(NamedTuple):
    """Colours that blend across a `Painter`'s canvas."""

    points: Sequence[float]
    """(x0, y0, x1, y1) for a linear one, (x0, y0, r0, x1, y1, r1) for a radial one."""
    stops: Sequence[tuple[float, str]]
    """Each is how far along, from 0 to 1, and a CSS colour."""


Ink = str | Gradient
"""A CSS colour or a gradient."""


class Painter:
    """Paints a texture of `width` by `height` pixels, which is clear unless it has a `ground`.

    Places are pixels from the top left corner.
    """

    def __init__(self, width: int, height: int, ground: Ink | None = None) -> None:
        self.width, self.height = width, height
        self._strokes: list[tuple[Any, ...]] = []
        self._packed: list[str] = []
        self.set(lineCap="round", lineJoin="round", textAlign="center", textBaseline="middle")
        if ground:
            self.rect(0, 0, width, height, ground)

    def call(self, method: str, *arguments: float | str) -> None:
        """Calls any `method` of a canvas's 2D context with those `arguments`: "save", "rotate",
        "bezierCurveTo".
        """
        self._strokes.append((method, *arguments))

    def set(self, **properties: float | Ink) -> None:
        """Sets any of that context's `properties`: `globalAlpha`, `globalCompositeOperation`,
        `shadowBlur`.
        """
        self._strokes.extend(properties.items())

    def rect(self, x: float, y: float, width: float, height: float, ink: Ink) -> None:
        """Fills a rectangle of `width` by `height` with `ink`. Its top left corner is at `x`, `y`."""
        self._strokes += (("fillStyle", ink), ("fillRect", x, y, width, height))

    def ellipse(self, x: float, y: float, across: float, down: float, ink: Ink, angle: float = 0.0) -> None:
        """Fills an ellipse at `x`, `y` with `ink`. `across` and `down` are its radii, and `angle`
        is radians.
        """
        self._strokes += (
            ("beginPath",),
            ("ellipse", x, y, across, down, angle, 0, 7),
            ("fillStyle", ink),
            ("fill",),
        )

    def glow(self, x: float, y: float, radius: float, colour: str) -> None:
        """Paints a soft spot of that `radius` at `x`, `y`. Its `colour` is "#rrggbb" or "#rrggbbaa"."""
        colour = colour if colour[:1] == "#" and len(colour) >= 7 else css_of(colour)
        self.ellipse(
            x, y, radius, radius, Gradient((x, y, 0, x, y, radius), ((0, colour), (1, colour[:7] + "00")))
        )

    def polygon(self, points: Iterable[tuple[float, float]], ink: Ink) -> None:
        """Fills the shape through those `points` with `ink`."""
        self._trace(points)
        self._strokes += (("fillStyle", ink), ("fill",))

    def line(self, points: Iterable[tuple[float, float]], ink: Ink, width: float = 1.0) -> None:
        """Draws a line through those `points` with `ink`, `width` pixels wide."""
        self._trace(points)
        self._strokes += (("strokeStyle", ink), ("lineWidth", width), ("stroke",))

    def text(self, text: str, x: float, y: float, font: str, ink: Ink) -> None:
        """Writes `text` with `ink`, centred on `x`, `y`, in a CSS `font` such as "bold 24px serif".

        A bundled font must be loaded first: `await js.document.fonts.load(font)`.
        """
        self._strokes += (("font", font), ("fillStyle", ink), ("fillText", text, x, y))

    def grain(self, rng: Random, strength: float, across: float = 1.0, down: float = 1.0) -> None:
        """Mottles what is there with smooth noise that `rng` picks, at a `strength` from 0 to 1.

        Its cells are so many pixels `across` and `down`: wide ones suit wood or plaster.
        """
        x, y = rng.randrange(NOISE_SIDE), rng.randrange(NOISE_SIDE)
        self.call("save")
        self.set(globalAlpha=strength, globalCompositeOperation="overlay")
        self.call("transform", across, 0, 0, down, -x * across, -y * down)
        self._strokes += (("fillStyle", _NOISE), ("fillRect", x, y, self.width / across, self.height / down))
        self.call("restore")

    def canvas(self) -> Any:
        """The `<canvas>`, with all that has been painted so far."""
        self._pack()
        for strokes in self._packed:
            loops.paint(self._context, strokes, _noise())
        self._packed.clear()
        return self._context.canvas

    def texture(self, repeat: bool = False, blocky: bool = False, colour: bool = True) -> THREE.CanvasTexture:
        """The picture, for a material. It may `repeat`, and `blocky` keeps its pixels crisp.

        Turn `colour` off for a bump, alpha or light map.
        """
        texture = THREE.CanvasTexture.new(self.canvas())
        if colour:
            texture.colorSpace = THREE.SRGBColorSpace
        if repeat:
            texture.wrapS = texture.wrapT = THREE.RepeatWrapping
        if blocky:
            texture.magFilter, texture.minFilter = THREE.NearestFilter, THREE.NearestMipmapNearestFilter
        return texture

    def __getstate__(self) -> dict[str, Any]:
        """Until it is first painted it is plain data, which can be baked."""
        self._pack()
        return vars(self) | {"_packed": [*map(_rounded, self._packed)]}

    @cached_property
    def _context(self) -> Any:
        return _new_context(self.width, self.height)

    def _pack(self) -> None:
        if self._strokes:
            self._packed.append(json.dumps(self._strokes))
            self._strokes.clear()

    def _trace(self, points: Iterable[tuple[float, float]]) -> None:
        self._strokes.append(("beginPath",))
        self._strokes.extend(("lineTo", x, y) for x, y in points)


def _rounded(strokes: str) -> str:
    """Shorter, and without the last digits, in which machines differ."""
    return json.dumps(json.loads(strokes, parse_float=lambda text: float(f"{float(text):.6g}")))


@cache
def _noise() -> Any:
    """All grain is cut from this one tile."""
    pixels = bytearray(b"\xff") * (4 * NOISE_SIDE**2)
    pixels[0::4] = pixels[1::4] = pixels[2::4] = Random(0).randbytes(NOISE_SIDE**2)
    image, context = js.ImageData.new(NOISE_SIDE, NOISE_SIDE), _new_context(NOISE_SIDE, NOISE_SIDE)
    image.data.assign(pixels)
    context.putImageData(image, 0, 0)
    return context.createPattern(context.canvas, "repeat")


def _new_context(width: int, height: int) -> Any:
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = width, height
    # Kept off the GPU, where thousands of small strokes are slow and a lost context would erase them.
    return canvas.getContext("2d", willReadFrequently=True)
