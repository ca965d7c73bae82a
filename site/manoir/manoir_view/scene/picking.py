"""Finds the room or suspect under the pointer, among plain boxes that are never drawn."""

from typing import Any

from lanterne_core.maths import Point
from lanterne_stage import THREE, js
from manoir_view.scene.layout import CENTRES, FIGURE_HEIGHT, STANDS, TILE, TILE_TOP

FURNITURE_HEIGHT = 1.9


class Picker:
    def __init__(self, camera: Any) -> None:
        self._camera, self._ray, self._point = camera, THREE.Raycaster.new(), THREE.Vector2.new()
        self._targets = js.Array.new()
        self._cube, self._material = THREE.BoxGeometry.new(), THREE.MeshBasicMaterial.new()
        for room, (x, z) in CENTRES.items():
            self._add(room, x, z, (TILE + 0.3, TILE_TOP, TILE + 0.3))
            self._add(room, x, z - 1.4, (TILE - 0.6, FURNITURE_HEIGHT, 1.0))
        for suspect, (x, z, _) in STANDS.items():
            self._add(suspect, x, z, (1.7, FIGURE_HEIGHT - 0.3, 1.2))

    def at(self, across: float, down: float) -> str | None:
        """Both are shares of the picture, from its top left corner."""
        self._ray.setFromCamera(self._point.set(2 * across - 1, 1 - 2 * down), self._camera)
        hits = self._ray.intersectObjects(self._targets)
        return str(hits[0].object.name) if hits else None

    def _add(self, name: str, x: float, z: float, size: Point) -> None:
        target = THREE.Mesh.new(self._cube, self._material)
        target.name = name
        target.position.set(x, size[1] / 2, z)
        target.scale.set(*size)
        target.updateMatrixWorld()
        self._targets.push(target)
