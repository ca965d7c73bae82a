"""How a character feels to move: acceleration, gravity and a forgiving jump."""

from dataclasses import dataclass
from math import isfinite, pi, sqrt, tau
from typing import NamedTuple, Self

from lanterne_core.clock import STEP
from lanterne_core.maths import Point, lerp_angle, wrap_angle, yaw_towards
from lanterne_core.motor import Body, require_finite
from lanterne_core.rules import Saved
from lanterne_core.space import Space


class Gait(NamedTuple):
    """How a `Walker` feels to move."""

    speed: float = 5.0
    """In metres a second."""
    run_speed: float = 8.0
    """In metres a second."""
    acceleration: float = 50.0
    """The metres a second that it gains or loses in a second, on the ground."""
    air_acceleration: float = 24.0
    """The same, in the air."""
    gravity: float = 26.0
    """How many metres a second faster it falls with each second."""
    jump_speed: float = 9.5
    """Metres a second upwards, as it leaves the ground."""
    short_jump_gravity: float = 2.4
    """Multiplies gravity on the way up once the button is let go; 1 makes all jumps equal."""
    fastest_fall: float = 40.0
    """In metres a second."""
    coyote_time: float = 0.12
    """A jump still works for so many seconds after leaving an edge."""
    jump_buffer: float = 0.1
    """A jump that is asked for so many seconds before landing is kept."""
    turn_share: float = 0.25
    """How much of the way to its heading the character turns at each step."""


DEFAULT_GAIT = Gait()
_HALF_STEP = STEP / 2


@dataclass(frozen=True)
class Jumped:
    """The event of a walker's leaving the ground, at that `speed` in metres a second."""

    speed: float


@dataclass(frozen=True)
class Landed:
    """The event of a walker's coming down, at that `speed` in metres a second."""

    speed: float


class Walker(Body):
    """A body with gravity, acceleration and a forgiving jump, as its `gait` says. Call `walk` once a step.

    `feet`, `radius`, `height` and `step_height` are as for a `Body`.
    """

    gait: Saved[Gait]
    facing: Saved[float]
    """The yaw of the way that it last walked."""
    _facing_before: Saved[float]
    _jump_held: Saved[bool]
    _coyote: Saved[float]
    _buffer: Saved[float]
    _rising: Saved[bool]
    _aimed, _aimed_yaw = (0.0, 0.0), 0.0  # A heading seldom changes, and its yaw is dear.

    def __init__(
        self,
        feet: Point,
        gait: Gait = DEFAULT_GAIT,
        radius: float = 0.35,
        height: float = 1.7,
        step_height: float = 0.35,
    ) -> None:
        super().__init__(feet, radius, height, step_height)
        self.gait = gait
        self.facing = self._facing_before = 0.0
        self._jump_held = False

    def place(self, feet: Point) -> None:
        """Puts its `feet` there, at rest, and forgets any jump."""
        super().place(feet)
        self._coyote = self._buffer = 0.0
        self._rising = False

    def copy(self) -> Self:
        """A twin that can walk on by itself, for a bot to try a move with."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def speed(self) -> float:
        """In metres a second, over the ground."""
        return sqrt(self.vx * self.vx + self.vz * self.vz)

    @property
    def turning(self) -> float:
        """The radians that it turned to the left during the last step, for a view."""
        return (self.facing - self._facing_before + pi) % tau - pi

    def shown_facing(self, blend: float) -> float:
        """The yaw to draw it with, given the `blend` of the view's `draw`."""
        return lerp_angle(self._facing_before, self.facing, blend)

    def launch(self, vx: float, vy: float, vz: float) -> None:
        """Throws it at `vx`, `vy` and `vz` metres a second, as a spring does: the jump button has no say."""
        self.vx, self.vy, self.vz = vx, vy, vz
        self.ground, self._coyote, self._rising = None, 0.0, False

    def walk(
        self, space: Space, heading: tuple[float, float], jump: bool = False, run: bool = False
    ) -> list[Jumped | Landed]:
        """Goes one step through the `space`, and returns its `Jumped` and `Landed` events.

        `heading` is an (x, z) of length up to 1, such as `Look.heading` gives. `jump` and `run` say whether
        those buttons are held.
        """
        gait = self.gait
        events: list[Jumped | Landed] = []
        self._facing_before = self.facing
        if self.vx or self.vz or heading != (0.0, 0.0):
            self._steer(heading, gait.run_speed if run else gait.speed)
        if jump or self._jump_held or self._buffer:
            self._buffer_jump(jump)
        if self.ground is not None:
            self._coyote = gait.coyote_time + _HALF_STEP
        elif self._coyote:
            self._coyote = max(self._coyote - STEP, 0.0)
        if self._buffer > 0 and self._coyote > 0:
            self.launch(self.vx, gait.jump_speed, self.vz)
            self._buffer, self._rising = 0.0, True
            events.append(Jumped(gait.jump_speed))
        self._rising = self._rising and self.vy > 0
        # Half before the move and half after, which follows the true parabola.
        pull = gait.gravity * (gait.short_jump_gravity if self._rising and not jump else 1.0) * STEP / 2
        airborne = self.ground is None
        fall = self.vy - pull
        self.vy = fall = fall if fall >= -gait.fastest_fall else -gait.fastest_fall
        self.move(space)
        if self.ground is None:
            self.vy -= pull
        elif airborne and fall < -1:
            events.append(Landed(-fall))
        return events

    def _steer(self, heading: tuple[float, float], speed: float) -> None:
        x, z = heading
        if x or z:
            if heading != self._aimed:
                if not isfinite(x + z):
                    require_finite("walker's heading", x, z)
                self._aimed, self._aimed_yaw = heading, yaw_towards(x, z)
            turn = self._aimed_yaw - self.facing
            facing = self.facing + (turn if -3.0 < turn < 3.0 else wrap_angle(turn)) * self.gait.turn_share
            self.facing = facing if -3.0 < facing < 3.0 else wrap_angle(facing)
        dx, dz = x * speed - self.vx, z * speed - self.vz
        if not (dx or dz):
            return
        most = (self.gait.air_acceleration if self.ground is None else self.gait.acceleration) * STEP
        change = sqrt(dx * dx + dz * dz)
        if change <= most:
            self.vx, self.vz = x * speed, z * speed
        else:
            self.vx += dx * most / change
            self.vz += dz * most / change

    def _buffer_jump(self, held: bool) -> None:
        pressed, self._jump_held = held and not self._jump_held, held
        if pressed:
            self._buffer = self.gait.jump_buffer + _HALF_STEP
        elif self._buffer:
            self._buffer = max(self._buffer - STEP, 0.0)
