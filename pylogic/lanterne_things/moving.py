"""How a thing moves by itself: at a velocity, towards a place or along a path."""

from collections.abc import Callable, Iterable
from math import sqrt

from lanterne_core.clock import STEP
from lanterne_core.maths import ZERO, Point, Vec3, atan2, yaw_towards
from lanterne_things.drawn import Drawn
from lanterne_things.placed import Placed, number, place_of, vector
from lanterne_things.timers import require_function


class Moving(Drawn):
    speed: float = 4.0
    """In metres a second, for `move_towards` and `follow`."""
    _velocity = ZERO
    _gravity = _spin = 0.0
    _route: list[Vec3]
    _then: Callable[[], object] | None = None

    @property
    def velocity(self) -> Vec3:
        """In metres a second. It passes through solid things, unless it is a walker or has a `body`."""
        return self._velocity

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        self._velocity = vector(velocity, "velocity")
        self._note_motion()

    @property
    def gravity(self) -> float:
        """How many metres a second faster it falls with each second. For a plain thing it is 0 at first."""
        return self._gravity

    @gravity.setter
    def gravity(self, gravity: float) -> None:
        self._gravity = number(gravity, "gravity")
        self._note_motion()

    @property
    def spin(self) -> float:
        """Radians of yaw a second."""
        return self._spin

    @spin.setter
    def spin(self, spin: float) -> None:
        self._spin = number(spin, "spin")
        self._note_motion()

    def face(self, target: Placed | Point, tilt: bool = False) -> None:
        """Turns towards the `target`. With `tilt`, up or down too."""
        x, y, z = place_of(target) - self.world_at
        if x or z:
            east, _, south = (0.0, 0.0, -1.0) if self._parent is None else self._parent.forward
            self.yaw = yaw_towards(x, z) - yaw_towards(east, south)
        if tilt:
            self.pitch = atan2(y, sqrt(x * x + z * z))

    def move_towards(self, target: Placed | Point, speed: float | None = None) -> bool:
        """Goes one step's way to the `target`, facing it, and returns whether it is there.

        Call it in each `update`. `speed` is in metres a second, and by default its own.
        """
        goal, stride = place_of(target), (self.speed if speed is None else speed) * STEP
        self.face(goal)
        way = goal - self.at
        arrived = (length := way.length()) <= stride
        self.at = goal if arrived else self.at + way * (stride / length)
        return arrived

    def follow(self, path: Iterable[Placed | Point], then: Callable[[], object] | None = None) -> None:
        """Goes through the places of `path` at its `speed`, and calls `then` at the end. `follow([])` stops
        it.
        """
        if isinstance(path, Placed):
            raise TypeError(
                "follow() takes a list of places. To go after a thing, call move_towards(thing) in update(), "
                "or for the camera, chase(thing) once."
            )
        if then is not None:
            require_function(then)
        self._route, self._then = [place_of(place) for place in path][::-1], then
        if self.alive and self._route:
            self.world.followers.add(self)
        else:
            self.world.followers.discard(self)

    def _note_motion(self) -> None:
        if self.alive and (self._velocity != ZERO or self._gravity or self._spin):
            self.world.movers.add(self)
        else:
            self.world.movers.discard(self)

    def _go_on(self) -> None:
        if self.move_towards(self._route[-1]):
            self._route.pop()
            if not self._route:
                self.world.followers.discard(self)
                if self._then:
                    self._then()
