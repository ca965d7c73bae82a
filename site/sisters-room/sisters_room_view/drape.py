"""A finished piece of cloth, as the GPU takes it, and a prop that is made of one."""

from array import array
from typing import Literal, NamedTuple

from lanterne_core.maths import Point
from lanterne_stage import THREE
from lanterne_stage.browser import floats, js
from lanterne_stage.painter import Painter

SLACKS = (0.006, 0.012, 0.024)
"""How far each coarser version of a cloth may stray from the finest."""


class Drape(NamedTuple):
    attributes: "dict[str, tuple[array[float], int]]"
    """By Three.js's names: the values, and how many of them each vertex has."""
    corners: "array[int]"
    details: list[tuple[int, int]]
    """Where each version starts among the corners, and how many it has. The finest is first."""

    def mesh(self, material: THREE.Material) -> THREE.Mesh:
        geometry = THREE.BufferGeometry.new()
        for name, (values, size) in self.attributes.items():
            geometry.setAttribute(name, THREE.BufferAttribute.new(floats(values), size))
        index = js.Uint16Array.new(len(self.corners))
        index.assign(self.corners)
        geometry.setDrawRange(*self.details[0])
        mesh = THREE.Mesh.new(geometry.setIndex(THREE.BufferAttribute.new(index, 1)), material)
        mesh.castShadow = mesh.receiveShadow = True
        return mesh


class Prop(NamedTuple):
    drape: Drape
    fabric: Painter
    position: Point
    rotation: tuple[float, float, float, Literal["XYZ", "YXZ", "ZXY", "ZYX", "YZX", "XZY"]]
