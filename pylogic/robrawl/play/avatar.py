"""The player's body: how it runs, jumps, bounces, flies and is knocked about."""

from math import sqrt

from lanterne_core.maths import Point, Vec3, approach, lerp_angle, yaw_towards
from lanterne_core.walker import Gait, Jumped, Walker
from robrawl.play.events import Cue, Event
from robrawl.play.level import Level, Spot
from robrawl.world.model import Part
from robrawl.world.shapes import offset_at

GAIT = Gait(speed=5.0, run_speed=9.0, acceleration=55.0, air_acceleration=28.0, gravity=24.0, jump_speed=9.6)
RADIUS, HEIGHT, STEP_HEIGHT = 0.4, 1.8, 0.45
BOOST_STEPS = 90
KNOCK_SPEED, KNOCK_LIFT, KNOCK_STEPS = 7.5, 5.5, 22
SHIELD_STEPS = 90  # No second blow lands for this long.
STOMP_SPEED = 9.0
FLIGHT_SPEED, FLIGHT_PICKUP = 9.0, 0.8


class Avatar(Walker):
    """All of its state is immutable values, so `copy` is exact."""

    def __init__(self, spot: Spot, gravity: float = 1.0) -> None:
        super().__init__(spot.feet, GAIT, RADIUS, HEIGHT, STEP_HEIGHT)
        self.flying = False
        self.tune(gravity, 1.0)
        self.appear(spot)

    def tune(self, gravity: float, speed: float) -> None:
        """Both are shares of the usual."""
        self.usual_gait = self.gait = GAIT._replace(
            speed=GAIT.speed * speed,
            run_speed=GAIT.run_speed * speed,
            acceleration=GAIT.acceleration * speed,
            air_acceleration=GAIT.air_acceleration * speed,
            gravity=GAIT.gravity * gravity,
        )
        self._dazed_gait = self.gait._replace(acceleration=14.0, air_acceleration=3.0)

    def appear(self, spot: Spot) -> None:
        self.place(spot.feet)
        self.facing = self._facing_before = spot.yaw
        self.boost = self.dazed = self.shield = 0
        self.touching: list[int] = []
        """The indices of the parts that it is in."""
        self.lost = False
        """True once it has fallen, burnt or been crushed."""

    def drive(
        self, level: Level, steps: int, heading: tuple[float, float], jump: bool, sink: bool = False
    ) -> list[Event]:
        """Makes step number `steps`. It is all that a world does to a body: a search can use it alone."""
        level.prepare(self, steps)
        events = self._fly(level, heading, jump - sink) if self.flying else self._run(level, heading, jump)
        if self.shield:
            self.shield -= 1
        self.touching = level.touched_by(self, steps)
        for index in self.touching:
            events += self._touch(level.parts[index], steps)
        if not self.lost and (self.y < level.kill_height or self.crushed):
            self.lost = True
            events.append(Cue("fell", self.position, "Oups, quelle chute !"))
        return events

    def knock(self, source: Point, speed: float = KNOCK_SPEED) -> list[Event]:
        """Throws it away from a point, unless it is still shielded from the last blow."""
        if self.shield:
            return []
        x, z = away(source, self)
        self.launch(x * speed, KNOCK_LIFT * sqrt(self.gait.gravity / GAIT.gravity), z * speed)
        self.dazed, self.shield, self.boost = KNOCK_STEPS, SHIELD_STEPS, 0
        return [Cue("knocked", self.centre)]

    def stomp(self) -> Cue:
        self.launch(self.vx, STOMP_SPEED, self.vz)
        return Cue("bounce", self.position, strength=0.5)

    def _run(self, level: Level, heading: tuple[float, float], jump: bool) -> list[Event]:
        self.gait = self._dazed_gait if self.dazed else self.usual_gait
        events: list[Event] = [
            Cue(
                "jump" if isinstance(move, Jumped) else "land",
                self.position,
                strength=move.speed / GAIT.jump_speed,
            )
            for move in self.walk(level.space, heading, jump and not self.dazed, self.boost > 0)
        ]
        if self.dazed:
            self.dazed -= 1
        # A boost never runs out in the air, so a jump ends where it was aimed.
        if self.boost > (self.ground is None):
            self.boost -= 1
        if self.ground is not None and (part := level.parts[self.ground.tag]).kind == "bounce":
            self.launch(self.vx, sqrt(2 * self.gait.gravity * part.fields["height"]), self.vz)
            return [Cue("bounce", self.position, color=part.color)]
        return events

    def _fly(self, level: Level, heading: tuple[float, float], climb: int) -> list[Event]:
        speed = FLIGHT_SPEED * self.usual_gait.speed / GAIT.speed
        self._facing_before = self.facing
        if heading != (0.0, 0.0):
            self.facing = lerp_angle(self.facing, yaw_towards(*heading), GAIT.turn_share)
        self.launch(
            approach(self.vx, heading[0] * speed, FLIGHT_PICKUP),
            approach(self.vy, climb * speed, FLIGHT_PICKUP),
            approach(self.vz, heading[1] * speed, FLIGHT_PICKUP),
        )
        self.move(level.space)
        self.dazed = self.boost = 0
        return []

    def _touch(self, part: Part, steps: int) -> list[Event]:
        if part.kind == "hazard" and not self.lost:
            self.lost = True
            return [Cue("burnt", self.position, "Aïe, ça brûle !", part.color)]
        if part.kind == "boost":
            fresh, self.boost = self.boost < BOOST_STEPS - 2, BOOST_STEPS
            return [Cue("boost", self.position, color=part.color)] if fresh else []
        if part.kind == "robot":
            robot = offset_at(part, steps).plus(part.position)
            return [self.stomp()] if self.vy < 0 and self.y > robot.y else self.knock(robot)
        return []


def away(source: Point, body: Walker) -> tuple[float, float]:
    """The level direction from a point to a body; south if it is right there."""
    gap = Vec3(body.x - source[0], 0.0, body.z - source[2])
    length = gap.length()
    return (gap.x / length, gap.z / length) if length > 1e-6 else (0.0, 1.0)
