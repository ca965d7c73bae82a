"""Where the game is seen from. The rules know it, since it says what "forward" means."""

from math import pi

from lanterne_core.actions import Turn
from lanterne_core.look import Look
from lanterne_core.maths import ZERO, Point, Vec3, clamp
from lanterne_things import events
from lanterne_things.keeping import keepable
from lanterne_things.placed import Placed, number, place_of
from lanterne_things.thing import Thing

FOLLOWING = ("first person", "chase", "orbit", "top down")
LOOKING = ("first person", "chase", "orbit")
EYES = 0.4  # Of a thing's height, above its centre.
ZOOM = 0.88  # A notch.
keepable(Look)


@keepable
class Camera(Thing):
    """Where the game is seen from: `self.camera`.

    It is a thing too: it can be tweened while it is fixed, and be the parent of what the player holds. A
    method's `seat` says whose camera follows that target; with none, everyone's does. One that looks around
    adds controls, so first use it in the first `setup`.
    """

    _usual = {"shape": "nothing", "ghost": True}  # noqa: RUF012
    mode = "fixed"
    """Which method placed it last: "fixed", "top down", "orbit", "chase" or "first person"."""
    fov = 45.0
    """Degrees across the picture's shorter side."""
    reach = 10.0
    """How many metres it is from what it follows."""
    targets: dict[int, Thing | Vec3]
    looks: dict[int, Look]
    _zooms = (0.0, 0.0)

    def fixed(self, at: Point, towards: Placed | Point = ZERO, fov: float = 45.0) -> None:
        """Stays `at` a place and looks `towards` another, with `fov` degrees across the picture's shorter
        side.
        """
        self.mode, self.fov, self.at, self.yaw = "fixed", number(fov, "fov"), at, 0.0
        self.targets, self.looks = {}, {}
        self.face(towards, tilt=True)

    def top_down(self, target: Thing | Point = ZERO, distance: float = 18.0, seat: int | None = None) -> None:
        """Follows that `seat`'s `target` from the south and well above, `distance` metres away.
        North is up.
        """
        self._follow("top down", target, distance, 45.0, Look(0.0, -1.05), seat)

    def orbit(self, target: Thing | Point = ZERO, distance: float = 14.0, seat: int | None = None) -> None:
        """Follows that `seat`'s `target`, `distance` metres away. The player drags to go round, and zooms."""
        self.game._need("zoom", "The camera 'orbit'")
        self._zooms = distance / 3, distance * 2
        self._follow("orbit", target, distance, 45.0, Look(0.0, -0.6, -1.5, -0.05), seat)

    def chase(self, target: Thing, distance: float = 7.0, seat: int | None = None) -> None:
        """Follows that `seat`'s `target`, `distance` metres behind and clear of solid things. The player
        drags to look round.
        """
        self._follow("chase", target, distance, 55.0, Look(target.yaw, -0.4, -1.3, 0.3), seat)

    def first_person(self, target: Thing, seat: int | None = None) -> None:
        """Sees through the eyes of that `seat`'s `target`."""
        self._follow("first person", target, 0.0, 70.0, Look(target.yaw, -0.15, -pi / 2, pi / 2), seat)

    def shake(self, strength: float = 0.3) -> None:
        """Shakes the picture for a moment. The greater the `strength`, the harder."""
        self.game.emit(events.Shake(number(strength, "strength")))

    def remove(self) -> None:
        raise TypeError("The camera cannot be removed.")

    def look_of(self, seat: int) -> Look:
        return self.looks.get(seat) or next(iter(self.looks.values()), None) or Look(self.yaw, self.pitch)

    def target_of(self, seat: int) -> Thing | Vec3 | None:
        return self.targets.get(seat, next(iter(self.targets.values()), None))

    def lift_of(self, target: Thing | Vec3) -> float:
        """How far above its centre it is looked from, or at."""
        if isinstance(target, Thing) and self.mode in ("first person", "chase"):
            return target.size.y * target.scale * EYES
        return 0.0

    def eye_of(self, seat: int) -> Vec3:
        if (target := self.target_of(seat)) is None:
            return self.world_at
        focus = place_of(target).plus((0.0, self.lift_of(target), 0.0))
        return focus - self.look_of(seat).direction() * self.reach

    def _follow(
        self, mode: str, target: Thing | Point, distance: float, fov: float, look: Look, seat: int | None
    ) -> None:
        if mode in LOOKING:
            self.game._need("look", f"The camera {mode!r}")
        self.mode, self.reach, self.fov = mode, number(distance, "distance"), fov
        for each in range(self.game.seat_count) if seat is None else [seat]:
            self.targets[each] = target if isinstance(target, Thing) else place_of(target)
            self.looks[each] = Look(look.yaw, look.pitch, look.lowest, look.highest)
        self._keep_up()

    def _turn(self, seat: int, turn: Turn, notches: int) -> None:
        if self.mode in LOOKING and any(turn) and (look := self.looks.get(seat)):
            look.yaw, look.pitch = look.after(*turn)
        if self.mode == "orbit":
            for _ in range(abs(notches)):
                self.reach = clamp(self.reach * (ZOOM if notches > 0 else 1 / ZOOM), *self._zooms)

    def _keep_up(self) -> None:
        """As a thing, it is where the first seat sees from."""
        if self.targets:
            look = self.look_of(0)
            self.at, self.yaw, self.pitch = self.eye_of(0), look.yaw, look.pitch
