"""What makes a thing fall, tumble and bounce."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any, Generic, TypeVar

from lanterne_bodies import engine
from lanterne_bodies.checks import LARGEST, amount, bounded
from lanterne_bodies.joint import Joint
from lanterne_bodies.physics import Physics
from lanterne_bodies.shapes import checked_hull
from lanterne_core.maths import ZERO, Point, Vec3
from lanterne_things.keeping import keepable
from lanterne_things.placed import place_of
from lanterne_things.thing import Thing

T = TypeVar("T")
UP = (0.0, 1.0, 0.0)


class _Setting(Generic[T]):
    """It is checked, and told to the engine, whenever it is set."""

    def __init__(self, check: Callable[[Any, str], T]) -> None:
        self._check = check

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, body: object, owner: type) -> T:
        value: T = self if body is None else vars(body)[self._name]  # type: ignore[assignment]
        return value

    def __set__(self, body: "Body", value: T) -> None:
        vars(body)[self._name] = self._check(value, self._name)
        if body._is_in_play():
            body._physics().adopt(body._thing)


def _switch(value: Any, _: str) -> bool:
    return bool(value)


@keepable
class Body:
    """Makes a thing fall, tumble and bounce: `self.add("box", body=Body(mass=2))`.

    Each thing gets its own copy, as `thing.body`, whose settings can change at any time. A joint holds two
    things as they now lie; its `to` is a body or a solid thing, or with none the world.
    """

    _thing: Any = None
    mass = _Setting(lambda value, name: amount(value, name, 0.001))
    """In kilograms."""
    friction = _Setting(lambda value, name: amount(value, name, most=10))
    """0 is ice. Of two that rub, the lower counts."""
    bounce = _Setting(lambda value, name: amount(value, name, most=2))
    """The share of its speed that it keeps. Of two that meet, the higher counts."""
    drag = _Setting(amount)
    """How quickly it slows by itself."""
    spin_drag = _Setting(amount)
    """How quickly its turning slows by itself."""
    upright = _Setting(_switch)
    """Whether nothing turns it."""
    fixed = _Setting(_switch)
    """Whether it is a solid thing, which only the game moves."""
    sensor = _Setting(_switch)
    """Whether everything passes through it, and only `on_touch` hears."""

    def __init__(
        self,
        *,
        mass: float = 1.0,
        friction: float = 0.6,
        bounce: float = 0.0,
        drag: float = 0.0,
        spin_drag: float = 0.3,
        upright: bool = False,
        fixed: bool = False,
        sensor: bool = False,
        hull: Iterable[Point] = (),
    ) -> None:
        """It collides as its thing's shape, or as the `hull` of 4 to 1,000 points, stretched by the thing's
        size.
        """
        self.mass, self.friction, self.bounce = mass, friction, bounce
        self.drag, self.spin_drag = drag, spin_drag
        self.upright, self.fixed, self.sensor = upright, fixed, sensor
        self._hull = checked_hull(hull)

    def attach(self, thing: Thing) -> None:
        """Called by the thing that is given it."""
        own = thing._body = copy(self)
        own._thing = thing
        if thing.world.physics is None:
            thing.world.physics = Physics(thing.world)
        own._physics().adopt(thing)

    def detach(self) -> None:
        self._thing._body = None
        self._physics().adopt(self._thing)

    # Moving

    def push(self, impulse: Point, at: Point | None = None) -> None:
        """A blow: its velocity changes by `impulse / mass`. One `at` a place in the world also spins it."""
        blow, place = bounded(impulse, "impulse"), None if at is None else bounded(at, "at")
        if self._is_moving():
            self._physics().push(self._thing, blow, place)

    @property
    def turning(self) -> Vec3:
        """Radians a second about the world's x, y and z. The thing's `spin` is the second of these."""
        return Vec3(*self._read(engine.SPIN, 3))

    @turning.setter
    def turning(self, turning: Point) -> None:
        speeds = bounded(turning, "turning")
        if self._is_moving():
            self._physics().set_turning(self._thing, speeds)

    @property
    def asleep(self) -> bool:
        """Whether it has come to rest, and so costs nothing until something wakes it."""
        return not self._is_moving() or bool(self._read(engine.ASLEEP, 1)[0])

    @property
    def impact(self) -> float:
        """In metres a second, how fast it and the other met at its latest touch."""
        return float(self._read(engine.IMPACT, 1)[0])

    # Joints. Each holds the two as they now lie. With no `to`, the other is the world.

    def weld(self, to: Thing | None = None) -> Joint:
        """Fixes it `to` the other."""
        return self._joined("weld", to, None)

    def pivot(self, to: Thing | None = None, at: Point | None = None) -> Joint:
        """Joins it `to` the other, free to swing every way about the place `at`: by default its centre."""
        return self._joined("pivot", to, at)

    def hinge(
        self,
        to: Thing | None = None,
        at: Point | None = None,
        axis: Point = UP,
        limits: tuple[float, float] | None = None,
    ) -> Joint:
        """Joins it `to` the other, free to turn about the `axis` through `at`: by default its centre.

        `limits` are the lowest and the highest angle, in radians.
        """
        return self._joined("hinge", to, at, axis, limits=_checked_limits(limits))

    def slider(
        self, to: Thing | None = None, axis: Point = UP, limits: tuple[float, float] | None = None
    ) -> Joint:
        """Joins it `to` the other, free to slide along the `axis`, between those `limits` in metres."""
        return self._joined("slider", to, None, axis, limits=_checked_limits(limits))

    def rope(self, to: Thing | Point, length: float | None = None) -> Joint:
        """Keeps its centre within `length` metres of `to`, a thing or a place. By default it is just taut."""
        return self._tied("rope", to, length)

    def spring(
        self, to: Thing | Point, length: float | None = None, stiffness: float = 50.0, damping: float = 2.0
    ) -> Joint:
        """Pulls or pushes its centre to `length` metres from `to`: by default, as far as it now is.

        `stiffness` is in newtons for each metre off that length, and `damping` calms its bouncing.
        """
        strength = {"stiffness": amount(stiffness, "stiffness"), "damping": amount(damping, "damping")}
        return self._tied("spring", to, length, **strength)

    def _tied(self, kind: str, to: Thing | Point, length: float | None, **more: Any) -> Joint:
        end = bounded(place_of(to), "to")
        length = self._own_thing().distance(end) if length is None else amount(length, "length")
        return self._joined(kind, to if isinstance(to, Thing) else None, None, end=end, length=length, **more)

    def _joined(self, kind: str, to: Thing | None, at: Point | None, axis: Point = UP, **more: Any) -> Joint:
        thing, way = self._own_thing(), bounded(axis, "axis").unit()
        if way == ZERO:
            raise ValueError("A joint's `axis` is a direction, such as (0, 1, 0).")
        place = bounded(thing.world_at if at is None else at, "at")
        given = {"kind": kind, "at": place, "end": place, "axis": way, **more}
        return Joint(thing, self._physics().join(thing, to, given), kind)

    def _own_thing(self) -> Any:
        if self._thing is None:
            raise RuntimeError("Each thing has its own copy of the Body that it was given: use thing.body.")
        return self._thing

    def _physics(self) -> Physics:
        physics: Physics = self._own_thing().world.physics
        return physics

    def _is_in_play(self) -> bool:
        return self._thing is not None and self._thing.alive and self._thing.body is self

    def _is_moving(self) -> bool:
        return self._own_thing() in self._thing.world.driven and self._thing.body is self

    def _read(self, field: int, length: int) -> Any:
        return self._physics().read(self._thing, field, length) if self._is_moving() else (0.0,) * length


def _checked_limits(limits: tuple[float, float] | None) -> list[float] | None:
    if limits is None:
        return None
    low, high = (amount(each, "limits", -LARGEST) for each in limits)
    if low > high:
        raise ValueError(f"`limits` takes the lower one first, not {limits!r}.")
    return [low, high]
