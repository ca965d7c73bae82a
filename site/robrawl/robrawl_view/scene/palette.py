"""A layer for each model and style, made when it is first needed. The draw calls are those in use."""

from typing import Any, NamedTuple

from lanterne_core.maths import ZERO, Point
from lanterne_stage.view import View
from robrawl_view.scene.glows import glow_material, spark_material, trail_material
from robrawl_view.scene.layer import UPRIGHT, Axes, Layer
from robrawl_view.scene.marks import Mark
from robrawl_view.scene.models import model
from robrawl_view.scene.sunlight import cast_shadow
from robrawl_view.scene.toy import Finish, Style, shadow_material, style_of, toy_material

_SPRITES = {"glow": glow_material, "sparks": spark_material, "trail": trail_material}
_SHADOWLESS = ("puff", "planet", "flowers", "arrow", "hoop")
# What mostly lies behind the rest is drawn after it, so that the GPU skips its hidden pixels.
_ORDERS = {"box": 0.2, "tub": 0.3, "puff": 0.6, "planet": 0.6}
_SEA_ORDER = 0.4


class Placed(NamedTuple):
    layer: Layer
    slot: int
    centre: Point


class Palette:
    def __init__(self, view: View, time: Any, steps: Any, opacity: float = 1.0) -> None:
        self._scene, self._opacity = view.scene, opacity
        self._clocks = {"time": time, "steps": steps}
        self._toys: dict[Style, Any] = {}
        self._shadow = view.scope.own(shadow_material(steps))
        self._layers: dict[tuple[str, Style | None], Layer] = {}
        self._stale: set[Layer] = set()
        self._still_casters: set[Layer] = set()

    def layer(self, name: str, style: Style | None = None) -> Layer:
        """Sprites have no style."""
        if (layer := self._layers.get((name, style))) is None:
            layer = self._layers[name, style] = self._new_layer(name, style)
        return layer

    def add(self, mark: Mark, origin: Point = ZERO, axes: Axes = UPRIGHT) -> Placed:
        style = None if mark.model in _SPRITES else style_of(int(mark.finish), mark.act)
        layer, (x, y, z) = self.layer(mark.model, style), mark.centre
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = axes
        centre = (
            origin[0] + x * ax + y * bx + z * cx,
            origin[1] + x * ay + y * by + z * cy,
            origin[2] + x * az + y * bz + z * cz,
        )
        slot = layer.take()
        layer.place(slot, centre, mark.size, axes)
        layer.paint(slot, mark.colour, mark.finish)
        return Placed(layer, slot, centre)

    def flush(self) -> bool:
        """True when the shadow of something still may have changed."""
        reshaded = not self._still_casters.isdisjoint(self._stale)
        while self._stale:
            self._stale.pop().flush()
        return reshaded

    def _new_layer(self, name: str, style: Style | None) -> Layer:
        material = self._toy(style) if style else _SPRITES[name](self._clocks)
        layer = Layer(self._scene, model(name), material, self._stale)
        layer.mesh.renderOrder = (
            _SEA_ORDER if style and style.surface is Finish.LAVA else _ORDERS.get(name, 0)
        )
        if style and self._opacity == 1 and name not in _SHADOWLESS:
            layer.mesh.customDepthMaterial, layer.mesh.receiveShadow = self._shadow, True
            cast_shadow(layer.mesh, style.moves)
            if not style.moves:
                self._still_casters.add(layer)
        return layer

    def _toy(self, style: Style) -> Any:
        if style not in self._toys:
            self._toys[style] = toy_material(style, self._clocks, self._opacity)
        return self._toys[style]


def erase(marks: list[Placed]) -> None:
    while marks:
        layer, slot, _ = marks.pop()
        layer.release(slot)
