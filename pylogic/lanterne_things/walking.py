"""A thing that walks: it falls, jumps, climbs steps and slides along solid things."""

from math import floor, sqrt
from typing import Any

from lanterne_core import walker as core
from lanterne_core.clock import STEP
from lanterne_core.maths import ZERO, Point, Vec3
from lanterne_core.motor import Body
from lanterne_core.solids import Solid
from lanterne_core.space import Space
from lanterne_core.sweep import SKIN
from lanterne_things.keeping import keepable
from lanterne_things.placed import Placed, place_of, vector
from lanterne_things.thing import Thing

LOWEST = 40.0  # This far under where it began, it has fallen off the world.
NEAR_ENOUGH = 0.15
STALLED, SIDESTEPS = 0.1, 24  # Slowed to this share of its speed by a wall, it goes aside for so many steps.
ROOM = 3.0  # The widest walkers that make room for one another.
MOST_NEIGHBOURS = 64
_MOTOR_FIELDS = (*Body.__annotations__, *core.Walker.__annotations__, "radius", "height", "step_height")
keepable(core.Gait)


@keepable
class Motor(core.Walker):
    def __getstate__(self) -> dict[str, Any]:
        state = {name: getattr(self, name) for name in _MOTOR_FIELDS}
        return state | {"touched": [], "ground": self.ground and (self.ground.centre, self.ground.tag)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if state["ground"]:
            self.ground = Solid(state["ground"][0], ZERO, tag=state["ground"][1])


@keepable
class Walker(Thing):
    """A thing that falls, jumps, climbs steps and slides along solid things.

    `Game.walker` makes one for a player. `self.add(Walker)` makes one that the game steers, with
    `move_towards` or `follow`.
    """

    speed = 5.0
    """How fast it walks, in metres a second."""
    jump_height: float = 1.4
    """In metres, with the button held."""
    _usual = {"shape": "figure", "size": (0.8, 1.7, 0.8), "gravity": 26.0}  # noqa: RUF012
    _heading = (0.0, 0.0)
    _sidesteps = 0
    _start: Vec3 | None = None
    _placed: Vec3 | None = None
    _motor: Motor

    @property
    def start(self) -> Vec3:
        """Where it comes back after falling 40 m below there: at first, where it began."""
        return self.at if self._start is None else self._start

    @start.setter
    def start(self, start: Placed | Point) -> None:
        self._start = place_of(start)

    @property
    def ground(self) -> Thing | None:
        """The thing that it stands on, or None."""
        solid = self._legs().ground
        return None if solid is None else solid.tag

    @property
    def velocity(self) -> Vec3:
        """In metres a second. Setting it throws the walker."""
        motor = self._legs()
        return Vec3(motor.vx, motor.vy, motor.vz)

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        self._legs().launch(*vector(velocity, "velocity"))

    def move_towards(self, target: Placed | Point, speed: float | None = None) -> bool:
        """Walks towards the `target` during this step, and returns whether it is over or under it.

        `speed` is in metres a second, and by default its own.
        """
        way = (place_of(target) - self.at)._replace(y=0.0)
        pace = self.speed if speed is None else speed
        arrived = way.length() <= max(NEAR_ENOUGH, pace * STEP)
        x, _, z = ZERO if arrived or not self.speed else way.unit() * (pace / self.speed)
        self._heading = (z, -x) if self._sidesteps else (x, z)
        return arrived

    def _walk(self, space: Space, heading: tuple[float, float], jump: bool) -> list[Any]:
        motor = self._legs()
        width, motor.height, depth = self._size * self._scale
        motor.radius, motor.facing = max(width, depth) / 2, self._yaw
        leap = sqrt(max(2 * self._gravity * self.jump_height, 0.0))
        motor.gait = core.Gait(self.speed, gravity=self._gravity, jump_speed=leap, short_jump_gravity=1.6)
        if self._start is None:
            self.start = self.at
        elif self._y < self.start.y - LOWEST:
            self.at, self.velocity = self.start, ZERO
        if self.at != self._placed:
            self._put(motor, space)
        ground = motor.ground and self.world.colliders.of(motor.ground.tag)
        if ground and motor.ground:
            ground.shift = ground.centre - motor.ground.centre
        motor.ground = ground
        heading = heading[0] + self._heading[0], heading[1] + self._heading[1]
        happened = motor.walk(space, heading, jump and leap > 0)
        if ground:
            ground.shift = ZERO
        walled = any(self._heading) and len(motor.touched) > 1 and motor.speed < self.speed * STALLED
        self._sidesteps = max(self._sidesteps - 1, 0) if self._sidesteps or not walled else SIDESTEPS
        self._heading = (0.0, 0.0)
        self._placed = motor.centre
        if self._placed != self.at or motor.facing != self._yaw:
            self.at, self.yaw = self._placed, motor.facing
        return happened

    def _put(self, motor: Motor, space: Space) -> None:
        """Where the game has placed it, though never with its legs in the floor."""
        half = motor.height / 2
        tops = [solid.bounds[4] + SKIN for solid in space.overlapping(self.at, motor.radius, half)]
        feet = max([self._y - half, *(top for top in tops if top <= self._y + 0.6)])
        motor.x, motor.y, motor.z = self._x, feet, self._z
        if self._placed is None or self.distance(self._placed) > 1:
            motor.ground = None

    def _legs(self) -> Motor:
        if not hasattr(self, "_motor"):
            self._motor = Motor(self.at)
        return self._motor

    def _note_motion(self) -> None:
        """Its motor moves it."""
        if self.alive and self not in self.world.walkers:
            self.world.walkers.append(self)


def elbowing(walkers: list[Walker]) -> dict[Walker, tuple[float, float]]:
    """The heading that takes each of a crowd out of its neighbours, so that chasers do not merge into one."""
    cells: dict[tuple[int, int], list[Walker]] = {}
    for walker in walkers:
        cells.setdefault((floor(walker._x / ROOM), floor(walker._z / ROOM)), []).append(walker)
    headings = {}
    for (column, row), members in cells.items():
        near = [each for x in (-1, 0, 1) for z in (-1, 0, 1) for each in cells.get((column + x, row + z), ())]
        for walker in members:
            east = south = 0.0
            for other in near[:MOST_NEIGHBOURS]:
                x, z, room = walker._x - other._x, walker._z - other._z, (walker._size.x + other._size.x) / 2
                if other is not walker and x * x + z * z < room * room and abs(walker._y - other._y) < room:
                    x = x or (walker.id - other.id) * 1e-6
                    far = sqrt(x * x + z * z)
                    push = min(3 * (1 - far / room), 1.0) / far
                    east, south = east + x * push, south + z * push
            length = max(sqrt(east * east + south * south), 1.0)
            headings[walker] = east / length, south / length
    return headings
