"""The geometry and material of each way that a thing can look."""

from collections.abc import Callable
from math import pi
from typing import Any, NamedTuple

from lanterne_core.maths import ZERO, Vec3
from lanterne_stage import libraries
from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE, js, to_js
from lanterne_stage.painter import Painter
from lanterne_stage.things import files
from lanterne_things import Thing, Walker, names

BEVEL = 0.07
FOOT = 0xCFCFD8  # Shapes darken a little towards the ground, as if less of the sky reached there.
FONT = "900 96px Nunito, system-ui, sans-serif"
LINE_PIXELS = 120
MOST_PIXELS = 4096
_FLAT = ("text", "sprite")


class Look(NamedTuple):
    """All that the things of one batch share."""

    shape: str
    texture: str = ""
    text: str = ""
    clear: bool = False

    @property
    def is_flat(self) -> bool:
        return self.shape in _FLAT or names.is_file(self.shape, names.IMAGE_FILES)

    @property
    def figure(self) -> files.Figure | None:
        return files.loaded(self.shape) if names.is_file(self.shape, names.MODEL_FILES) else None


class Kit:
    """What draws one look. `proportions` are those of a model or a picture, which is never stretched."""

    def __init__(self, look: Look) -> None:
        script = libraries.get("things")
        self.look, self.shadows = look, not (look.clear or look.is_flat or look.shape == "tile")
        self.proportions: Vec3 | None = None
        self.picture: Any = files.loaded(look.texture) if look.texture else None
        self.parts: Any = None
        """None for what cannot be drawn in a batch."""
        if figure := look.figure:
            self.proportions = figure.size
            if figure.fits_a_batch:
                self.parts = script.partsOf(figure.holding(figure.model.copy()), look.clear)
        elif look.is_flat:
            if look.shape not in _FLAT:
                self.picture = files.loaded(look.shape)
            self.picture = self.picture or _written(look.text)
            self.proportions = Vec3(self.picture.image.width / self.picture.image.height, 1.0, 1.0)
            self._set(THREE.PlaneGeometry.new(), script.flatMaterial(self.picture, look.shape != "text"))
        elif look.shape != "nothing":
            options: dict[str, object] = {"transparent": look.clear, "depthWrite": not look.clear}
            options |= {"map": self.picture} if self.picture else {}
            options |= {"side": THREE.DoubleSide} if look.shape in ("tile", "panel") else {}
            bevel = BEVEL if look.shape == "box" else 0.0
            self._set(_shape(look.shape).geometry(), script.litMaterial(bevel, to_js(options)))

    def fit(self, thing: Thing) -> tuple[Vec3, float]:
        """How much to stretch it, and how far to lift it."""
        if self.proportions is None:
            return thing.size, 0.0
        if self.look.is_flat:
            return self.proportions * thing.size.y * (self.look.text.count("\n") + 1), 0.0
        ratios = [room / own for room, own in zip(thing.size, self.proportions, strict=True) if own]
        factor = ratios[1] if isinstance(thing, Walker) and len(ratios) == 3 else min(ratios, default=1.0)
        return Vec3(factor, factor, factor), (self.proportions.y * factor - thing.size.y) / 2

    def own_object(self) -> THREE.Object3D:
        """One Object3D that looks the same."""
        if figure := self.look.figure:
            return figure.holding(figure.model.copy())
        if self.parts is None:
            return THREE.Group.new()
        (part,) = self.parts
        mesh = THREE.Mesh.new(part.geometry, part.material.clone())  # A copy has no batch's shader.
        mesh.castShadow, mesh.receiveShadow = self.shadows, True
        return mesh

    def dispose(self) -> None:
        for part in self.parts or ():
            part.geometry.dispose()
            part.material.dispose()
        if self.look.shape in _FLAT and not self.look.texture:
            self.picture.dispose()

    def _set(self, geometry: THREE.BufferGeometry, material: THREE.Material) -> None:
        self.parts = to_js([{"geometry": geometry, "material": material}])


def _shape(name: str) -> Batch:
    """It fills a unit cube."""
    batch, make = Batch(), _SMOOTH.get(name)
    batch.add(make() if make else name, ZERO, 1.0, foot=None if name in ("tile", "panel") else FOOT)
    if name == "figure":
        for side in (-1, 1):
            batch.add("ball", (side * 0.17, 0.17, -0.44), (0.13, 0.13, 0.1), 0x14101C)
            batch.add("ball", (side * 0.47, -0.1, -0.1), (0.22, 0.2, 0.24), foot=FOOT)
            batch.add("ball", (side * 0.2, -0.44, -0.14), (0.3, 0.12, 0.44), 0x8A8494)
    return batch


_SMOOTH: dict[str, Callable[[], THREE.BufferGeometry]] = {
    "ball": lambda: THREE.SphereGeometry.new(0.5, 24, 16),
    "cylinder": lambda: THREE.CylinderGeometry.new(0.5, 0.5, 1, 48),
    "cone": lambda: THREE.ConeGeometry.new(0.5, 1, 24),
    "capsule": lambda: THREE.CapsuleGeometry.new(0.5, 1, 6, 20).scale(1, 0.5, 1),
    "figure": lambda: THREE.CapsuleGeometry.new(0.47, 0.4, 8, 20).scale(1, 0.72, 1).translate(0, 0.02, 0),
    "ring": lambda: THREE.TorusGeometry.new(0.39, 0.11, 12, 40).rotateX(pi / 2),
}


def _written(text: str) -> THREE.Texture:
    """In white, for the thing's colour to tint."""
    ruler, lines = js.document.createElement("canvas").getContext("2d"), text.split("\n")
    ruler.font = FONT
    width, height = max(ruler.measureText(line).width for line in lines) + 16, LINE_PIXELS * len(lines)
    shrink = min(MOST_PIXELS / max(width, height), 1.0)
    painter = Painter(max(round(width * shrink), 1), max(round(height * shrink), 1))
    painter.call("scale", shrink, shrink)
    for number, line in enumerate(lines):
        painter.text(line, width / 2, (number + 0.54) * LINE_PIXELS, FONT, "#fff")
    texture = painter.texture()
    texture.anisotropy = 4
    return texture
