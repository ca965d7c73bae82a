"""Finds the room or suspect under the pointer: among the figures, then among boxes that are never drawn."""

from collections.abc import Mapping
from typing import Any

from lanterne_core.maths import Point
from lanterne_stage import THREE, js
from manoir_view.scene.layout import CENTRES, FIGURE_HEIGHT, STANDS, TILE, TILE_TOP

FURNITURE_HEIGHT = 1.9


class Picker:
    def __init__(self, camera: THREE.PerspectiveCamera, figures: Mapping[str, Any]) -> None:
        self._figures = figures
        self._camera, self._ray, self._point = camera, THREE.Raycaster.new(), THREE.Vector2.new()
        self._targets = js.Array.new()
        self._cube, self._material = THREE.BoxGeometry.new(), THREE.MeshBasicMaterial.new()
        for room, (x, z) in CENTRES.items():
            self._add(room, x, z, (TILE + 0.3, TILE_TOP, TILE + 0.3))
            self._add(room, x, z - 1.4, (TILE - 0.6, FURNITURE_HEIGHT, 1.0))
        for suspect, (x, z, _) in STANDS.items():
            # Where the figure stands at rest, so that it cannot hop or sway out from under a click.
            self._add(suspect, x, z, (2.1, FIGURE_HEIGHT + 0.2, 1.4))

    def at(self, across: float, down: float) -> str | None:
        """Both are shares of the picture, from its top left corner."""
        if suspect := self.figure_at(across, down):
            return suspect
        hits = self._ray.intersectObjects(self._targets)
        return str(hits[0].object.name) if hits else None

    def figure_at(self, across: float, down: float) -> str | None:
        """Aims the ray, and gives the suspect who is really drawn there."""
        self._ray.setFromCamera(self._point.set(2 * across - 1, 1 - 2 * down), self._camera)
        return next((name for name, group in self._figures.items() if self._ray.intersectObject(group)), None)

    def move(self, name: str, x: float, z: float) -> None:
        for target in self._targets:
            if target.name == name:
                target.position.setX(x).setZ(z)
                target.updateMatrixWorld()

    def _add(self, name: str, x: float, z: float, size: Point) -> None:
        target = THREE.Mesh.new(self._cube, self._material)
        target.name = name
        target.position.set(x, size[1] / 2, z)
        target.scale.set(*size)
        target.updateMatrixWorld()
        self._targets.push(target)
