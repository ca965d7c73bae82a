"""The words on signs. Only the nearest few are written, in one texture and one draw call."""

from heapq import nsmallest
from math import dist
from textwrap import wrap

from lanterne_core.maths import Point, turned_axes
from lanterne_stage.browser import THREE, to_js
from lanterne_stage.painter import Painter
from robrawl.french import unbroken
from robrawl.world.model import Part
from robrawl.world.shapes import angles_of
from robrawl_view.scene.device_looks import BOARD_SHARE
from robrawl_view.scene.layer import Layer
from robrawl_view.scene.marks import NAVY

COLUMNS, ROWS = 2, 4
CELLS = COLUMNS * ROWS
WIDTH, HEIGHT, MARGIN = 512, 256, 14
LARGEST_FONT, LEADING, LETTER_WIDTH = 120, 1.1, 0.54
STRIDE = 3.0  # It looks for the nearest again once the focus has gone this far.

_VERTEX = f"""
attribute vec4 paint;
varying vec2 at;
varying vec3 ink;
void main() {{
  vec2 cell = vec2(mod(paint.a, {COLUMNS}.0), {ROWS - 1}.0 - floor(paint.a / {COLUMNS}.0));
  at = (cell + uv) / vec2({COLUMNS}, {ROWS});
  ink = paint.rgb;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1);
}}
"""
_FRAGMENT = """
uniform sampler2D words;
varying vec2 at;
varying vec3 ink;
void main() {
  gl_FragColor = vec4(ink, texture2D(words, at, -0.6).a);
  #include <colorspace_fragment>
}
"""


class Signs:
    def __init__(self, scene: THREE.Scene) -> None:
        self._parts: dict[int, Part] = {}
        self._focus: Point | None = None
        self._painter = Painter(COLUMNS * WIDTH, ROWS * HEIGHT)
        self._texture = self._painter.texture()
        self._texture.anisotropy = 4
        material = THREE.ShaderMaterial.new(
            uniforms=to_js({"words": {"value": self._texture}}),
            vertexShader=_VERTEX,
            fragmentShader=_FRAGMENT,
            transparent=True,
            depthWrite=False,
        )
        faces = [THREE.PlaneGeometry.new().scale(side, 1, side).translate(0, 0, side / 2) for side in (1, -1)]
        self._layer = Layer(scene, THREE.mergeGeometries(to_js(faces)), material, set())
        self._slots = [self._layer.take() for _ in range(CELLS)]
        self._written = [""] * CELLS

    def put(self, key: int, sign: Part) -> None:
        self._parts[key], self._focus = sign, None

    def remove(self, key: int) -> None:
        if self._parts.pop(key, None):
            self._focus = None

    def follow(self, focus: Point) -> None:
        if self._focus is not None and dist(self._focus, focus) < STRIDE:
            return
        self._focus = focus
        nearest = nsmallest(CELLS, self._parts.values(), key=lambda sign: dist(sign.position, focus))
        self._write({sign.text for sign in nearest})
        for slot in self._slots[len(nearest) :]:
            self._layer.hide(slot)
        for slot, sign in zip(self._slots, nearest, strict=False):
            (width, height, depth), axes = sign.size, turned_axes(*angles_of(sign))
            wide = min(0.92 * width, 0.86 * BOARD_SHARE * height * WIDTH / HEIGHT)
            middle = axes[1].times(height * (1 - BOARD_SHARE) / 2).plus(sign.position)
            self._layer.place(slot, middle, (wide, wide * HEIGHT / WIDTH, depth + 0.06), axes)
            self._layer.paint(slot, NAVY, self._written.index(sign.text))
        self._layer.flush()

    def _write(self, texts: set[str]) -> None:
        spare = [cell for cell, text in enumerate(self._written) if text not in texts]
        missing = texts.difference(self._written)
        for cell, text in zip(spare, missing, strict=False):
            self._written[cell] = text
            left, top = WIDTH * (cell % COLUMNS), HEIGHT * (cell // COLUMNS)
            lines = _lines_of(unbroken(text))
            size = _font_size(lines)
            self._painter.call("clearRect", left, top, WIDTH, HEIGHT)
            self._painter.set(font=f'900 {size:.0f}px "Nunito", system-ui, sans-serif')
            for rank, line in enumerate(lines):
                y = top + HEIGHT / 2 + size * (LEADING * (rank - (len(lines) - 1) / 2) + 0.05)
                self._painter.call("fillText", line, left + WIDTH / 2, y, WIDTH - 2 * MARGIN)
        if missing:
            self._painter.canvas()
            self._texture.needsUpdate = True


def _lines_of(text: str) -> list[str]:
    """Those that allow the largest letters. A word is cut only if it is very long."""
    narrowest = min(max(map(len, text.split(" "))), 24)
    return max(
        (wrap(text, letters, break_on_hyphens=False) for letters in range(narrowest, 42)), key=_font_size
    )


def _font_size(lines: list[str]) -> float:
    across = (WIDTH - 2 * MARGIN) / (LETTER_WIDTH * max(map(len, lines)))
    return min(across, (HEIGHT - 2 * MARGIN) / (LEADING * len(lines)), LARGEST_FONT)
