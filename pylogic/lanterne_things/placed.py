"""Where something is, how it is turned and how large it is."""

from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from lanterne_core.look import direction
from lanterne_core.maths import Point, Vec3, turned_axes

Axes = tuple[Vec3, Vec3, Vec3]
UNTURNED: Axes = (Vec3(1.0, 0.0, 0.0), Vec3(0.0, 1.0, 0.0), Vec3(0.0, 0.0, 1.0))
by_id = attrgetter("id")
_new = tuple.__new__  # Twice as quick as calling a named tuple's class.


class Frame(NamedTuple):
    """A place in the world, with every parent's taken in."""

    centre: Vec3
    axes: Axes
    scale: float

    def turned(self, way: Point) -> Vec3:
        (x, y, z), (across, up, back) = way, self.axes
        return across * x + up * y + back * z


def vector(value: Any, name: str) -> Vec3:
    try:
        x, y, z = value
        return _new(Vec3, (x + 0.0, y + 0.0, z + 0.0))
    except (TypeError, ValueError):
        raise TypeError(f"`{name}` takes three numbers, as in {name}=(0, 1, 0), not {value!r}.") from None


def is_number(value: Any) -> bool:
    """numpy's too, most of which are neither an int nor a float."""
    return isinstance(value, int | float) or (hasattr(value, "__float__") and not hasattr(value, "__len__"))


def number(value: Any, name: str) -> float:
    if not is_number(value):
        raise TypeError(f"`{name}` takes a number, not {value!r}.")
    return float(value)


class Placed:
    """Each change notes it in `_moved`, so that what stands still costs a step and a frame nothing."""

    id: int
    """A number that no other thing of the game has."""
    x: float
    """Metres east of the origin, or of its parent."""
    y: float
    """Metres up, to its centre."""
    z: float
    """Metres south."""
    yaw: float
    """Radians turned to the left. At 0 it faces north, which is −z."""
    pitch: float
    """Radians tilted upwards."""
    roll: float
    """Radians leant to its left."""
    _moved: set[Any]
    _x = _y = _z = _yaw = _pitch = _roll = 0.0
    _size = Vec3(1.0, 1.0, 1.0)
    _scale = 1.0
    _shape = "box"
    _parent: Any = None

    # These are written out one by one, and read through attrgetter, since thousands may be set at each step.
    def _set_x(self, x: float) -> None:
        self._x = x + 0.0
        self._moved.add(self)

    def _set_y(self, y: float) -> None:
        self._y = y + 0.0
        self._moved.add(self)

    def _set_z(self, z: float) -> None:
        self._z = z + 0.0
        self._moved.add(self)

    def _set_yaw(self, yaw: float) -> None:
        self._yaw = yaw + 0.0
        self._moved.add(self)

    def _set_pitch(self, pitch: float) -> None:
        self._pitch = pitch + 0.0
        self._moved.add(self)

    def _set_roll(self, roll: float) -> None:
        self._roll = roll + 0.0
        self._moved.add(self)

    if not TYPE_CHECKING:  # To a type checker they are the plain numbers above.
        x = property(attrgetter("_x"), _set_x)
        y = property(attrgetter("_y"), _set_y)
        z = property(attrgetter("_z"), _set_z)
        yaw = property(attrgetter("_yaw"), _set_yaw)
        pitch = property(attrgetter("_pitch"), _set_pitch)
        roll = property(attrgetter("_roll"), _set_roll)

    @property
    def at(self) -> Vec3:
        """Its centre, or with a parent its offset from that. To move it, set this or `x`: not `at.x`."""
        return _new(Vec3, (self._x, self._y, self._z))

    @at.setter
    def at(self, at: Point) -> None:
        try:
            x, y, z = at
            self._x, self._y, self._z = x + 0.0, y + 0.0, z + 0.0
        except (TypeError, ValueError):
            vector(at, "at")
            raise
        self._moved.add(self)

    @property
    def world_at(self) -> Vec3:
        """Its centre in the world, whatever its parent."""
        return self.at if self._parent is None else self.frame().centre

    @property
    def forward(self) -> Vec3:
        """The way that it faces in the world, a metre long."""
        return direction(self._yaw, self._pitch) if self._parent is None else -self.frame().axes[2]

    def frame(self) -> Frame:
        turned = self._yaw or self._pitch or self._roll
        axes = turned_axes(self._yaw, self._pitch, self._roll) if turned else UNTURNED
        if self._parent is None:
            return _new(Frame, (self.at, axes, self._scale))
        outer: Frame = self._parent.frame()
        if outer.axes is not UNTURNED:
            axes = (outer.turned(axes[0]), outer.turned(axes[1]), outer.turned(axes[2]))
        return Frame(outer.centre + outer.turned(self.at) * outer.scale, axes, outer.scale * self._scale)

    def distance(self, other: "Placed | Point") -> float:
        """The metres from its centre to the `other` thing's, or to a place."""
        return self.world_at.distance(place_of(other))


def place_of(target: Placed | Point) -> Vec3:
    if isinstance(target, Placed):
        return target.world_at
    try:
        return vector(target, "at")
    except TypeError:
        raise TypeError(f"A place is a thing, or three numbers such as (0, 1, 0), not {target!r}.") from None
