"""Builds one geometry out of any number of coloured shapes, in one call across the FFI."""

from array import array
from contextlib import AbstractContextManager
from functools import cache
from math import pi
from struct import Struct
from struct import error as struct_error
from typing import Any

from lanterne_core.colours import Colour, number_of
from lanterne_core.maths import ZERO, Point
from lanterne_core.solids import Solid
from lanterne_stage.browser import THREE, floats, loops, to_js

_MAKERS: dict[str, Any] = {
    "box": lambda: THREE.BoxGeometry.new(),
    "rounded": lambda: THREE.mergeVertices(THREE.RoundedBoxGeometry.new(1, 1, 1, 1, 0.25)),
    "ramp": lambda: _ramp(),
    "ball": lambda: THREE.SphereGeometry.new(0.5, 16, 10),
    "rock": lambda: THREE.IcosahedronGeometry.new(0.5),
    "gem": lambda: THREE.OctahedronGeometry.new(0.5),
    "cylinder": lambda: THREE.CylinderGeometry.new(0.5, 0.5, 1, 16),
    "rod": lambda: THREE.CylinderGeometry.new(0.5, 0.5, 1, 6),
    "limb": lambda: THREE.CylinderGeometry.new(0.36, 0.5, 1, 3, 1, True),
    "cone": lambda: THREE.ConeGeometry.new(0.5, 1, 12),
    "pyramid": lambda: _faceted(THREE.ConeGeometry.new(0.5**0.5, 1, 4).rotateY(pi / 4)),
    "ring": lambda: THREE.TorusGeometry.new(0.42, 0.08, 6, 20).scale(1, 1, 6.25),
    "tile": lambda: THREE.PlaneGeometry.new().rotateX(-pi / 2),
    "panel": lambda: THREE.PlaneGeometry.new(),
}
SHAPES = tuple(_MAKERS)
"""The ready-made shapes. Each fills a unit cube. A tile faces up; a panel and a ring face south (+z)."""
_SEQUENCES = (tuple, list)
_pack_row, _pack_frame = Struct("14f").pack, Struct("10f").pack  # Quicker than array's own conversion.


class Batch:
    """Merges any number of coloured shapes into one mesh, which takes one draw call."""

    def __init__(self) -> None:
        self._shapes: list[Any] = []
        self._numbers: dict[object, int] = {}
        self._rows = array("f")
        self._frames = array("f")
        self._frame = -1

    def add(
        self,
        shape: Any,
        centre: Point,
        size: float | Point,
        colour: Colour = 0xFFFFFF,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        foot: Colour | None = None,
        bevel: float = 0.0,
    ) -> None:
        """Adds a `shape` of that `colour`: one of `SHAPES`, another Batch or a BufferGeometry.

        It is at `centre`, turned by `yaw`, `pitch` and `roll`. `size` is its width, height and depth in
        metres, or one number for all. `foot` is a colour that it fades to at its base. `bevel` is the radius
        of a "rounded" shape's edges.
        """
        key = shape if isinstance(shape, (str, Batch)) else shape.js_id
        if (number := self._numbers.get(key)) is None:
            if isinstance(shape, str) and shape not in _MAKERS:
                raise ValueError(f"{shape!r} is not a shape: choose among {', '.join(SHAPES)}")
            number = self._numbers[key] = len(self._shapes)
            self._shapes.append(shape)
        x, y, z = centre
        w, h, d = size if isinstance(size, _SEQUENCES) else (size, size, size)
        foot = colour if foot is None else foot
        try:
            row = _pack_row(x, y, z, yaw, pitch, roll, w, h, d, self._frame, number, colour, foot, bevel)
        except struct_error:  # Numbers, which nearly every call gives, pay for no check.
            row = b""
        if not row:
            pose = _numbers(x, y, z, yaw, pitch, roll, w, h, d)
            row = _pack_row(*pose, self._frame, number, number_of(colour), number_of(foot), *_numbers(bevel))
        self._rows.frombytes(row)

    def box(
        self,
        centre: Point,
        size: float | Point,
        colour: Colour = 0xFFFFFF,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        foot: Colour | None = None,
        bevel: float = 0.0,
    ) -> None:
        """Adds a box, with `centre`, `size`, `colour`, `yaw`, `pitch`, `roll` and `foot` as for `add`.

        `bevel` rounds the edges by so many metres, whatever the size, for 108 triangles in place of 12.
        """
        self.add("rounded" if bevel else "box", centre, size, colour, yaw, pitch, roll, foot, bevel)

    def solid(
        self, solid: Solid, colour: Colour = 0xFFFFFF, foot: Colour | None = None, bevel: float = 0.0
    ) -> None:
        """Draws a `solid` exactly where it collides, with `colour`, `foot` and `bevel` as for `box`."""
        pose = (solid.centre, solid.size, colour, solid.yaw, solid.pitch, solid.roll, foot)
        if solid.wedge:
            self.add("ramp", *pose)
        else:
            self.box(*pose, bevel)

    def at(
        self,
        position: Point = ZERO,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        scale: float = 1.0,
    ) -> AbstractContextManager[None]:
        """Inside `with batch.at(...)`, shapes are placed relative to that `position`. These nest.

        They are turned by `yaw`, `pitch` and `roll`, and `scale` multiplies them.
        """
        return _Frame(self, (*position, yaw, pitch, roll, scale, scale, scale))

    def geometry(self, texture_size: float = 0.0) -> THREE.BufferGeometry:
        """All its shapes as one. A texture repeats every `texture_size` metres; with 0, each face shows it
        once.
        """
        shapes = [_geometry_of(shape) for shape in self._shapes]
        merged: THREE.BufferGeometry = loops.merge(
            to_js(shapes), floats(self._rows), floats(self._frames), texture_size
        )
        return merged

    def mesh(
        self, material: THREE.Material | None = None, shadows: bool = True, texture_size: float = 0.0
    ) -> THREE.Mesh:
        """All its shapes as one object for the scene, which casts and takes `shadows`.

        The default `material` is matte. One of your own needs `vertexColors=True` to show the colours.
        `texture_size` is as for `geometry`.
        """
        material = material or THREE.MeshLambertMaterial.new(vertexColors=True)
        mesh = THREE.Mesh.new(self.geometry(texture_size), material)
        mesh.castShadow = mesh.receiveShadow = shadows
        return mesh


class _Frame:
    """A class, since `contextmanager` would cost more than the shapes inside."""

    def __init__(self, batch: Batch, pose: tuple[float, ...]) -> None:
        self._batch, self._pose = batch, pose

    def __enter__(self) -> None:
        batch = self._batch
        self._outer, batch._frame = batch._frame, len(batch._frames) // 10
        batch._frames.frombytes(_pack_frame(*self._pose, self._outer))

    def __exit__(self, *_: object) -> None:
        self._batch._frame = self._outer


def _numbers(*values: Any) -> tuple[float, ...]:
    for value in values:
        if not isinstance(value, int | float):
            raise TypeError(f"A shape's centre, size and angles are numbers, not {value!r}.")
    return values


def _geometry_of(shape: Any) -> Any:
    if isinstance(shape, str):
        return _named(shape)
    return shape.geometry() if isinstance(shape, Batch) else shape


@cache
def _named(name: str) -> Any:
    return _MAKERS[name]()  # Never drawn itself, so it holds nothing on the GPU.


def _ramp() -> Any:
    side = THREE.Shape.new().moveTo(-0.5, -0.5).lineTo(0.5, -0.5).lineTo(0.5, 0.5)
    return THREE.ExtrudeGeometry.new(side, depth=1, bevelEnabled=False).translate(0, 0, -0.5).rotateY(pi / 2)


def _faceted(geometry: Any) -> Any:
    flat = geometry.toNonIndexed()
    flat.computeVertexNormals()
    return flat
