"""Copies of one shape in one draw call. Unlike a swarm it grows, and sends only what changed."""

from array import array
from math import cos, sin
from struct import Struct

from lanterne_core.maths import ZERO, Point
from lanterne_stage.browser import THREE, js, setter
from robrawl_view.scene.colours import linear

FIRST_CAPACITY = 64
SENT_WHOLE = 4096  # Up to this many numbers, copying them all is cheaper than the calls that pick a range.
_pack_matrix, _pack_place = Struct("16f").pack_into, Struct("3f").pack_into
_MATRIX_BYTES, _PLACE_OFFSET, _POINT_BYTES = 64, 48, 12

Axes = tuple[Point, Point, Point]
UPRIGHT: Axes = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


def facing(yaw: float) -> Axes:
    s, c = sin(yaw), cos(yaw)
    return (c, 0.0, -s), (0.0, 1.0, 0.0), (s, 0.0, c)


class _Column:
    """One instanced attribute, of which only the rows that changed are sent again."""

    def __init__(self, width: int) -> None:
        self._width = width
        self.values = array("f")
        self.changed: set[int] = set()

    def grow(self, capacity: int) -> THREE.InstancedBufferAttribute:
        self.values.frombytes(bytes(4 * (capacity * self._width - len(self.values))))
        self._copy = js.Float32Array.new(len(self.values))
        self._copy.assign(self.values)
        self._attribute = THREE.InstancedBufferAttribute.new(self._copy, self._width)
        self._needs_update = setter(self._attribute, "needsUpdate")
        return self._attribute

    def flush(self) -> None:
        if len(self.values) <= SENT_WHOLE:
            self._copy.assign(self.values)
        else:
            start, end = min(self.changed) * self._width, (max(self.changed) + 1) * self._width
            self._copy.subarray(start, end).assign(self.values[start:end])
            self._attribute.addUpdateRange(start, end - start)
        self._needs_update(True)
        self.changed.clear()


class Layer:
    def __init__(
        self,
        parent: THREE.Object3D,
        geometry: THREE.BufferGeometry,
        material: THREE.Material,
        stale: set["Layer"],
    ) -> None:
        """It puts itself in `stale` whenever it needs a `flush`."""
        self._stale = stale
        self.mesh = THREE.InstancedMesh.new(geometry, material, 0)
        self.mesh.frustumCulled = False
        self.mesh.boundingSphere = THREE.Sphere.new()  # Or sorting would measure every copy.
        parent.add(self.mesh)
        self._matrices, self._paints = _Column(16), _Column(4)
        self._motions: tuple[_Column, _Column] | None = None
        self._free: list[int] = []
        self._hidden: set[int] = set()
        self._count = self._shown = 0
        self._grow(FIRST_CAPACITY)

    def take(self) -> int:
        """A slot, hidden until placed."""
        if self._free:
            return self._free.pop()
        if self._count == self._capacity:
            self._grow(2 * self._capacity)
        self._count += 1
        self._stale.add(self)
        return self._count - 1

    def release(self, slot: int) -> None:
        self.hide(slot)
        if self._motions:
            self.animate(slot, ZERO, ZERO)
        self._free.append(slot)

    def hide(self, slot: int) -> None:
        if slot not in self._hidden:
            self.place(slot, ZERO, ZERO)
            self._hidden.add(slot)

    def place(self, slot: int, centre: Point, size: Point, axes: Axes = UPRIGHT) -> None:
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = axes
        w, h, d = size
        self._hidden.discard(slot)
        rows = (ax * w, ay * w, az * w, 0, bx * h, by * h, bz * h, 0, cx * d, cy * d, cz * d, 0, *centre, 1)
        _pack_matrix(self._matrices.values, slot * _MATRIX_BYTES, *rows)
        self._matrices.changed.add(slot)
        self._stale.add(self)

    def slide(self, slot: int, centre: Point) -> None:
        x, y, z = centre
        _pack_place(self._matrices.values, slot * _MATRIX_BYTES + _PLACE_OFFSET, x, y, z)
        self._matrices.changed.add(slot)
        self._stale.add(self)

    def paint(self, slot: int, colour: int, finish: float) -> None:
        paint, start = array("f", (*linear(colour), finish)), slot * 4
        if self._paints.values[start : start + 4] != paint:
            self._paints.values[start : start + 4] = paint
            self._paints.changed.add(slot)
            self._stale.add(self)

    def animate(self, slot: int, trip: Point, beat: Point) -> None:
        """Leaves its moves to the GPU: see `motion`."""
        if self._motions is None:
            self._motions = _Column(3), _Column(3)
            self._grow(self._capacity)
        for column, row in zip(self._motions, (trip, beat), strict=True):
            _pack_place(column.values, slot * _POINT_BYTES, *row)
            column.changed.add(slot)
        self._stale.add(self)

    def flush(self) -> None:
        if self._matrices.changed:
            self._matrices.flush()
        if self._paints.changed:
            self._paints.flush()
        if self._motions and self._motions[0].changed:
            for column in self._motions:
                column.flush()
        if self._shown != self._count:
            self.mesh.count = self._shown = self._count

    def _grow(self, capacity: int) -> None:
        # Frees the old buffers. Three.js uploads the new ones when it next draws.
        self.mesh.geometry.dispose()
        self.mesh.dispose()
        self._capacity = capacity
        self.mesh.instanceMatrix = self._matrices.grow(capacity)
        self.mesh.geometry.setAttribute("paint", self._paints.grow(capacity))
        for name, column in zip(("trip", "beat"), self._motions or (), strict=False):
            self.mesh.geometry.setAttribute(name, column.grow(capacity))
