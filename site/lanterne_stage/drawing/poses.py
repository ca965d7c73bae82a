"""Moves many things with one copy of a typed array, where setting attributes would cross the FFI for each."""

from array import array
from collections.abc import Iterable
from struct import Struct, pack
from typing import Any

from lanterne_core.colours import Colour, number_of
from lanterne_core.maths import Point
from lanterne_stage.browser import THREE, floats, js, loops

COLUMNS = ("x", "y", "z", "yaw", "pitch", "roll", "width", "height", "depth")
_ROW = Struct(f"{len(COLUMNS)}f")
_pack_row, _ROW_BYTES = _ROW.pack_into, _ROW.size


class _Rows:
    def __init__(self) -> None:
        self._values = array("f")
        self._copy: Any = None
        self.changed = False

    def place(
        self,
        index: int,
        position: Point,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        scale: float | Point = 1.0,
    ) -> None:
        """Puts the one of that `index` at a `position`, turned by `yaw`, `pitch` and `roll`.

        `scale` is one number or three, and 0 hides it.
        """
        x, y, z = position
        w, h, d = scale if isinstance(scale, tuple) else (scale, scale, scale)
        _pack_row(self._values, index * _ROW_BYTES, x, y, z, yaw, pitch, roll, w, h, d)
        self.changed = True

    def place_all(self, **columns: Iterable[float]) -> None:
        """Sets whole `columns`, one value for each thing, which is the fastest way:
        `place_all(x=xs, yaw=yaws)`.

        They are x, y, z, yaw, pitch, roll, width, height and depth.
        """
        for name, values in columns.items():
            column = tuple(values)
            packed = pack(f"{len(column)}f", *column)  # Several times faster than array's own conversion.
            self._values[COLUMNS.index(name) :: len(COLUMNS)] = array("f", packed)
        self.changed = True

    def flush(self) -> None:
        """The stage calls it after each `draw`."""
        if not self.changed:
            return
        self.changed = False
        if self._copy is None:
            self._copy = floats(self._values)
            self._apply = self._applier(self._copy)
        else:
            self._copy.assign(self._values)
        self._apply()

    def _applier(self, values: Any) -> Any:
        """A function bound to its arguments, which would otherwise be converted at each frame."""
        raise NotImplementedError


class Poses(_Rows):
    """Moves meshes, joints, lights or the camera, all in one call to JavaScript a frame: `view.poses`.

    Once a thing has been added, move it only through here.
    """

    def __init__(self) -> None:
        super().__init__()
        self._objects = js.Array.new()
        self._free: set[int] = set()

    def add(self, thing: THREE.Object3D) -> int:
        """Starts moving a `thing`, such as a joint, and returns its index, which may be one that was removed.

        It stays as it is until placed.
        """
        pose = loops.poseOf(thing).to_py()
        if self._free:
            index = self._free.pop()
            _pack_row(self._values, index * _ROW_BYTES, *pose)
            self._objects[index] = thing
            return index
        self._values.extend(pose)
        self._copy = None
        return int(self._objects.push(thing)) - 1

    def remove(self, index: int) -> Any:
        """Stops moving the thing of that `index`, and returns it. `View.remove` also takes it out of the
        scene.
        """
        if index in self._free or not 0 <= index < self._objects.length:
            raise LookupError(f"There is no pose {index}: it was removed, or never added")
        thing, self._objects[index] = self._objects[index], None
        self._free.add(index)
        return thing

    def within(self, thing: Any) -> list[int]:
        """The indices of a `thing` and of its descendants, such as its joints."""
        return list(loops.posesWithin(self._objects, thing).to_py())

    def _applier(self, values: Any) -> Any:
        return loops.pose.bind(None, self._objects, values)


class Swarm(_Rows):
    """Draws `count` copies of a `geometry` with a `material` in one call. Each is hidden until placed.

    `View.swarm` makes one.
    """

    def __init__(self, geometry: THREE.BufferGeometry, material: THREE.Material, count: int) -> None:
        super().__init__()
        self.count = count
        self.mesh: THREE.InstancedMesh = THREE.InstancedMesh.new(geometry, material, count)
        """The object that draws them: set `castShadow` on it."""
        self._values.frombytes(bytes(count * _ROW_BYTES))
        self.changed = True

    def hide(self, index: int) -> None:
        """Hides the one of that `index`, until it is placed again."""
        self.place(index, (0.0, 0.0, 0.0), scale=0.0)

    def tint(self, colours: Iterable[Colour]) -> None:
        """Gives each one of the `colours`. Call it before the first frame too, or the shader is compiled
        again.
        """
        numbers = [number_of(each) if type(each) is str else each for each in colours]
        loops.tint(self.mesh, floats(array("f", numbers)))

    def _applier(self, values: Any) -> Any:
        return loops.instance.bind(None, self.mesh, values)
