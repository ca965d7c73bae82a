"""One round in one world."""

from random import Random
from typing import Any, NamedTuple

from lanterne_core.clock import STEP
from lanterne_core.intent import IDLE, Intent
from lanterne_core.look import Look, direction
from lanterne_core.maths import Vec3, clamp
from lanterne_core.rules import Rules, command
from robrawl.play.arenas import Rumble, Survival
from robrawl.play.avatar import HEIGHT, RADIUS, Avatar
from robrawl.play.contest import Contest, Outcome
from robrawl.play.courses import Climb, Quest, Race
from robrawl.play.events import Cue, Ended, Event
from robrawl.play.level import Level, Spot, spot_on
from robrawl.world.model import MAX_COORDINATE, World
from robrawl.world.reading import world_from_data

CONTESTS: dict[str, type[Contest]] = {
    "quest": Quest,
    "climb": Climb,
    "race": Race,
    "rumble": Rumble,
    "survival": Survival,
}
PITCH, ARENA_PITCH, LOWEST_PITCH, HIGHEST_PITCH = -0.33, -0.55, -1.35, 0.5
LEAST_FACTOR, MOST_FACTOR = 0.1, 5.0


class Summary(NamedTuple):
    """All that the HUD shows."""

    title: str
    detail: str
    done: int
    total: int
    score: int
    seconds: float
    status: str
    lives: int
    most_lives: int
    outcome: Outcome | None


class Snapshot(NamedTuple):
    avatar: Avatar
    contest: Contest
    yaw: float
    pitch: float
    steps: int
    ended_at: int | None


class Game(Rules):
    """Nothing in it is random, so a route found once always plays the same."""

    def __init__(self, rng: Random, world: Level | World | dict[str, Any]) -> None:
        if not isinstance(world, Level):
            world = Level(world if isinstance(world, World) else world_from_data(world))
        self.level, self.world = world, world.world
        for _ in self.level.build():
            pass
        self.contest = CONTESTS[self.world.mode](self.level)
        self.avatar = Avatar(self.level.spawn, self.world.gravity)
        pitch = ARENA_PITCH if self.level.arena else PITCH
        self.look = Look(self.level.spawn.yaw, pitch, LOWEST_PITCH, HIGHEST_PITCH)
        self.steps = 0
        self.ended_at: int | None = None
        self.gravity = self.speed = 1.0
        self.hour: float | None = None
        self.assisted = False
        """True once an admin command has helped: the round then sets no record and proves nothing."""

    @property
    def won(self) -> bool:
        return self.contest.outcome == "won"

    @property
    def proves_world(self) -> bool:
        """Whether this round shows that any player can win."""
        return self.won and not self.assisted

    @property
    def seconds(self) -> float:
        return (self.steps if self.ended_at is None else self.ended_at) * STEP

    def step(self, intent: Intent) -> list[Event]:
        self.steps += 1
        self.look.follow(intent)
        playing = self.ended_at is None
        if not playing:
            intent = IDLE
        events = self.avatar.drive(
            self.level, self.steps, self.look.heading(intent), intent.jump, intent.crouch
        )
        if playing:
            events += self.contest.step(self.avatar, self.steps, intent.attack)
        if self.avatar.lost:
            if playing:
                self.contest.fall()
            events += self._appear(self.contest.spawn)
        return events + self._ending()

    def summary(self) -> Summary:
        contest = self.contest
        title, detail, done, total, status = contest.objective()
        lives = contest.lives, contest.most_lives
        return Summary(
            title, detail, done, total, contest.score, self.seconds, status, *lives, contest.outcome
        )

    def state(self) -> dict[str, Any]:
        avatar = self.avatar
        return {
            "world": self.world.name,
            "mode": self.world.mode,
            "steps": self.steps,
            "seconds": self.seconds,
            "player": {"x": avatar.x, "y": avatar.y, "z": avatar.z, "yaw": avatar.facing},
            "grounded": avatar.ground is not None,
            "camera": {"yaw": self.look.yaw, "pitch": self.look.pitch},
            "gravity": self.gravity,
            "speed": self.speed,
            "flight": avatar.flying,
            "hour": self.hour,
            "assisted": self.assisted,
            **self.contest.state(),
        }

    def save(self) -> Snapshot:
        look = self.look
        return Snapshot(
            self.avatar.copy(), self.contest.copy(), look.yaw, look.pitch, self.steps, self.ended_at
        )

    def restore(self, snapshot: Snapshot) -> None:
        avatar, contest, self.look.yaw, self.look.pitch, self.steps, self.ended_at = snapshot
        self.avatar, self.contest = avatar.copy(), contest.copy()
        self.level.prepare(self.avatar, self.steps)

    @command
    def respawn(self) -> list[Event]:
        spawn, avatar = self.contest.spawn, self.avatar
        over_the_edge = avatar.ground is None and not avatar.flying and avatar.y < spawn.feet.y - 1
        if self.level.arena and over_the_edge and self.ended_at is None:
            self.contest.fall()  # Or the button would save a player who was pushed off.
        return self._appear(spawn) + self._ending()

    @command
    def set_gravity(self, factor: float) -> list[Event]:
        """As a share of the world's own."""
        return self._tune(clamp(factor, LEAST_FACTOR, MOST_FACTOR), self.speed)

    @command
    def set_speed(self, factor: float) -> list[Event]:
        return self._tune(self.gravity, clamp(factor, LEAST_FACTOR, MOST_FACTOR))

    @command
    def set_flight(self, flying: bool) -> list[Event]:
        self.avatar.flying = bool(flying)
        self.assisted |= self.avatar.flying
        return []

    @command
    def set_hour(self, hour: float | None) -> list[Event]:
        """None gives the world its own sky back."""
        self.hour = None if hour is None else hour % 24
        return []

    @command
    def teleport(self, x: float, y: float, z: float) -> list[Event]:
        feet = Vec3(*(float(clamp(number, -MAX_COORDINATE, MAX_COORDINATE)) for number in (x, y, z)))
        return self._beam(Spot(feet, self.look.yaw))

    @command
    def teleport_to(self, place: str) -> list[Event]:
        """To "depart", or the nearest "portail" or uncollected "cristal"."""
        if place == "depart":
            return self._beam(self.level.spawn)
        indices = {"portail": self.world.of_kind("portal"), "cristal": self.level.crystals}.get(place, [])
        spots = [spot_on(self.world.parts[index]) for index in indices if index not in self.contest.collected]
        if not spots:
            return [Cue("refused", self.avatar.position, f"Il n’y a pas de {place} à rejoindre ici.")]
        spot = min(spots, key=lambda spot: spot.feet.distance(self.avatar.position))
        before = spot.feet.minus(direction(spot.yaw).times(2.5))
        if place == "portail" and self.level.space.cast(before.plus((0, 1, 0)), (0, -3, 0)):
            spot = Spot(before, spot.yaw)
        return self._beam(spot)

    def _tune(self, gravity: float, speed: float) -> list[Event]:
        self.gravity, self.speed = gravity, speed
        self.avatar.tune(self.world.gravity * gravity, speed)
        self.assisted |= (gravity, speed) != (1, 1)
        return []

    def _beam(self, spot: Spot) -> list[Event]:
        """Comes out on top of whatever is already there."""
        self.assisted = True
        feet = spot.feet
        while inside := self.level.space.overlapping(
            feet.plus((0, HEIGHT / 2 + 0.01, 0)), RADIUS, HEIGHT / 2
        ):
            feet = Vec3(feet.x, max(feet.y + 0.1, *(solid.bounds[4] for solid in inside)), feet.z)
        return self._appear(Spot(feet, spot.yaw))

    def _appear(self, spot: Spot) -> list[Event]:
        self.avatar.appear(spot)
        self.look.yaw = spot.yaw
        return [Cue("respawn", spot.feet)]

    def _ending(self) -> list[Event]:
        if self.contest.outcome is None or self.ended_at is not None:
            return []
        self.ended_at = self.steps
        return [Ended(self.won, self.seconds, self.contest.score)]
