"""Moves an upright cylinder among solids: it slides along walls, steps up low edges and rides platforms."""

from math import inf, isfinite, sqrt

from lanterne_core.clearings import NO_CLEARING, RETRY_STEPS, clearing_at
from lanterne_core.clock import STEP
from lanterne_core.heaps import Heap, Path
from lanterne_core.maths import ZERO, Point, Vec3
from lanterne_core.rules import Saved
from lanterne_core.solids import Solid
from lanterne_core.space import Space
from lanterne_core.sweep import SKIN, Hit, sweep

WALKABLE = 0.64  # The least upward share of a floor's normal: slopes up to 50°.
_BUMPS = range(4)  # A move is turned aside this many times at most.
_BEVEL = 1.1  # A bevelled corner stands out by this much of the radius.

Near = list[Solid] | Heap


class Body:
    """An upright cylinder that moves among solids. Set its velocity, then call `move` once a step.

    It starts with its `feet` there. Its `radius` and `height` are in metres, and it climbs edges up to
    `step_height`. `x`, `y` and `z` are where its feet are; `vx`, `vy` and `vz` are metres a second.
    """

    x: Saved[float]
    y: Saved[float]
    z: Saved[float]
    vx: Saved[float]
    vy: Saved[float]
    vz: Saved[float]
    before: Saved[Point]
    ground: Saved[Solid | None]
    """The solid that it stands on, or None."""
    touched: Saved[list[Solid]]
    """The solids that it ran into or stood on during the last step."""
    crushed: Saved[bool]
    """True when solids left it no room during the last step."""

    # What it has found out about where it is. They change no result, and so are not saved.
    _on_foot = _in_the_air = _elsewhere = NO_CLEARING
    _retry = _retry_elsewhere = 0

    def __init__(
        self, feet: Point, radius: float = 0.35, height: float = 1.7, step_height: float = 0.35
    ) -> None:
        if not (0 <= radius < inf and 0 <= height < inf):
            raise ValueError(
                f"A body's size must be finite and not negative, but it has {radius=}, {height=}."
            )
        self.radius, self.height, self.step_height = radius, height, step_height
        self.place(feet)

    def place(self, feet: Point) -> None:
        """Puts its `feet` there, at rest, with no slide across the screen."""
        self.x, self.y, self.z = feet
        self.vx = self.vy = self.vz = 0.0
        self.before = feet
        self.ground = None
        self.touched = []
        self.crushed = False

    @property
    def position(self) -> Vec3:
        """Where its feet are."""
        return Vec3(self.x, self.y, self.z)

    @property
    def centre(self) -> Vec3:
        """Halfway up it."""
        return Vec3(self.x, self.y + self.height / 2, self.z)

    def shown(self, blend: float) -> Vec3:
        """Where to draw its feet, given the `blend` of the view's `draw`."""
        x, y, z = self.before
        return Vec3(x + (self.x - x) * blend, y + (self.y - y) * blend, z + (self.z - z) * blend)

    def move(self, space: Space) -> None:
        """Goes one step's way through the `space`, and never through a solid, however fast. It refuses NaN.

        It slides along walls, walks slopes up to 50°, slides down steeper ones and rides platforms.
        """
        # In the open this gives the very result of `_move_among_solids`, at a fifth of its cost.
        self.before = x, y, z = self.x, self.y, self.z
        ground, dx, dz = self.ground, self.vx * STEP, self.vz * STEP
        west, low, north, east, high, south, edition, floor, top, radius, height = (
            self._in_the_air if ground is None else self._on_foot
        )
        if (
            west < x < east
            and north < z < south
            and low < y < high
            and west < (x := x + dx) < east
            and north < (z := z + dz) < south
            and edition is space.edition
            and floor is ground
            and radius == self.radius
            and height == self.height
        ):
            if ground is None:
                if low < (y := y + self.vy * STEP) < high:
                    self.x, self.y, self.z, self.touched, self.crushed = x, y, z, [], False
                    return
            elif (
                self.vy <= 0
                and SKIN / 2 < (gap := y + height / 2 - top - height / 2) < 2 * SKIN < self.step_height
            ):
                if gap > SKIN:  # By a rounding error, which `_settle` would take up.
                    depth = self.step_height + 1.2 * (abs(dx) + abs(dz))
                    self.y = y + -depth * ((SKIN - gap) / -depth)
                self.x, self.z, self.vy, self.touched, self.crushed = x, z, 0.0, [ground], False
                return
        self._move_among_solids(space)
        self._look_around(space, edition)

    def stands_in_the_open(self, space: Space) -> bool:
        """True when it is known to be on a fixed, level floor, where nothing else can come."""
        west, low, north, east, high, south, edition, floor, _, _, _ = self._on_foot
        inside = west < self.x < east and north < self.z < south and low < self.y < high
        return inside and edition is space.edition and floor is self.ground

    def is_clear_of(self, space: Space) -> bool:
        """True when it surely touches nothing there, such as a game's triggers. Most calls ask nothing."""
        west, low, north, east, high, south, edition, _, _, radius, height = self._elsewhere
        holds = edition is space.edition and radius == self.radius and height == self.height
        if holds and west < self.x < east and north < self.z < south and low < self.y < high:
            return True
        if self._retry_elsewhere:
            self._retry_elsewhere -= 1
            return False
        self._elsewhere = clearing_at(space, self.x, self.y, self.z, self.radius, self.height)
        self._retry_elsewhere = RETRY_STEPS if self._elsewhere is NO_CLEARING else 0
        return not self._retry_elsewhere

    def _look_around(self, space: Space, edition: object) -> None:
        if self._retry:
            self._retry -= 1
            return
        found = clearing_at(space, self.x, self.y, self.z, self.radius, self.height, self.ground)
        if self.ground is None:
            self._in_the_air = found
        else:
            self._on_foot = found
        if found is NO_CLEARING or edition not in (None, space.edition):
            self._retry = RETRY_STEPS

    def _move_among_solids(self, space: Space) -> None:
        self.touched = []
        ground, self.ground = self.ground, None
        if ground is not None and ground.shift != ZERO:
            self._slide(
                _without(self._near(space, ground.shift), ground), ground.shift, walking=False, carried=True
            )
        walking = ground is not None and self.vy <= 0
        move = (self.vx * STEP, 0.0 if walking else self.vy * STEP, self.vz * STEP)
        near = self._near(space, move)
        self.crushed = False
        if self._push_out(space, near):
            near = self._near(space, move)
        start, velocity = (self.x, self.y, self.z), (self.vx, self.vz)
        if self._slide(near, move, walking) and (walking or self.vy <= 0):
            self._step_up(near, start, move, velocity, self.step_height if walking else self.step_height / 2)
        if walking:
            self._settle(near, self.step_height + 1.2 * (abs(move[0]) + abs(move[2])))
        elif move[1] < 0 and self.ground is None and self._is_wedged(start):
            self._stand_on(self.touched[-1])  # So that it can jump out.

    def _is_wedged(self, start: Point) -> bool:
        return len(self.touched) > 1 and self.position.distance(start) < SKIN

    def _near(self, space: Space, move: Point) -> Near:
        far = 1.6 * (abs(move[0]) + abs(move[1]) + abs(move[2])) + 4 * SKIN  # Slides turn a move any way.
        wide, tall = self.radius * _BEVEL + far, self.step_height + 2 * far
        x, y, z = self.x, self.y, self.z
        try:
            return space.around((x - wide, y - tall, z - wide, x + wide, y + self.height + tall, z + wide))
        except (ValueError, OverflowError):  # Looking for the cause only now costs a sound step nothing.
            require_finite("body's velocity", self.vx, self.vy, self.vz)
            require_finite("body's position", x, y, z)
            raise

    def _push_out(self, space: Space, near: Near) -> bool:
        """Leaves what has moved into it, or what it was placed in. True when there was any."""
        half = self.height / 2
        for attempt in _BUMPS:
            centre = (self.x, self.y + half, self.z)
            for solid in near if isinstance(near, list) else near.holding(centre, self.radius, half):
                if inside := solid.overlap(centre, self.radius, half):
                    break
            else:
                return attempt > 0
            depth, (nx, ny, nz, *_) = inside
            push = (nx * (depth + SKIN), ny * (depth + SKIN), nz * (depth + SKIN))
            near = self._near(space, push)
            self._slide(near, push, walking=False, carried=True)
            self.touched.append(solid)
        self.crushed = space.holds(self.centre, self.radius, half)
        return True

    def _advance(self, near: Near, move: Point) -> Hit | None:
        half = self.height / 2
        centre = (self.x, self.y + half, self.z)
        if isinstance(near, list):
            hit = sweep(near, centre, move, self.radius, half)
        else:
            hit = near.sweep(Path(centre, move, self.radius, half))
        share = 1.0 if hit is None else hit.share
        self.x += move[0] * share
        self.y += move[1] * share
        self.z += move[2] * share
        return hit

    def _slide(self, near: Near, move: Point, walking: bool, carried: bool = False) -> bool:
        """Makes as much of the move as surfaces allow. True when a wall was in the way."""
        wall: Point | None = None
        for _ in _BUMPS:
            if move == ZERO or (hit := self._advance(near, move)) is None:
                break
            self.touched.append(hit.solid)
            rest = 1 - hit.share
            dx, dy, dz = move[0] * rest, move[1] * rest, move[2] * rest
            nx, ny, nz = hit.normal
            if ny >= WALKABLE:
                move = (dx, -(nx * dx + nz * dz) / ny, dz)
                if self.vy <= 0 and not carried:
                    self._stand_on(hit.solid)
                continue
            if (walking or (ny > 0 and dy >= 0)) and (flat := sqrt(nx * nx + nz * nz)) > 0.01:
                nx, ny, nz = nx / flat, 0.0, nz / flat  # A steep slope is a wall, not a way up.
            move = _along((dx, dy, dz), (nx, ny, nz), wall)
            if not carried:
                self.vx, vy, self.vz = _along((self.vx, self.vy, self.vz), (nx, ny, nz), wall)
                self.vy = min(vy, max(self.vy, 0.0))
                if wall is not None and dy < 0 and self.vy <= 0 and _is_gutter(wall, (nx, ny, nz)):
                    self._stand_on(hit.solid)
            wall = (nx, ny, nz)
        return wall is not None

    def _step_up(
        self, near: Near, start: Point, move: Point, velocity: tuple[float, float], height: float
    ) -> None:
        """Tries the move again from higher up, and keeps it if that gets further and ends on a floor."""
        blocked = (self.x, self.y, self.z, self.vx, self.vy, self.vz, self.ground)
        touched = len(self.touched)
        self.x, self.y, self.z = start
        self.vx, self.vz = velocity
        self._advance(near, (0.0, height, 0.0))
        self._slide(near, (move[0], 0.0, move[2]), walking=True)
        gain = (self.x - blocked[0]) * move[0] + (self.z - blocked[2]) * move[2]
        if gain <= 1e-9 or not self._settle(near, self.y - start[1] + 2 * SKIN):
            self.x, self.y, self.z, self.vx, self.vy, self.vz, self.ground = blocked
            del self.touched[touched:]

    def _settle(self, near: Near, depth: float) -> bool:
        """Stands on a floor no further down than that, so that slopes and stairs do not become falls."""
        height = self.y
        hit = self._advance(near, (0.0, -depth, 0.0))
        if hit is None or hit.normal[1] < WALKABLE:
            self.y, self.ground = height, None
            return False
        self._stand_on(hit.solid)
        if hit.solid not in self.touched:
            self.touched.append(hit.solid)
        return True

    def _stand_on(self, solid: Solid) -> None:
        self.ground, self.vy = solid, 0.0


def require_finite(name: str, *numbers: float) -> None:
    if not all(map(isfinite, numbers)):
        raise ValueError(f"A {name} must be finite, but it is {numbers}.") from None


def _without(near: Near, solid: Solid) -> Near:
    if isinstance(near, list):
        return [other for other in near if other is not solid]
    return near._replace(ignored=solid)


def _is_gutter(one: Point, other: Point) -> bool:
    """Whether two steep faces together hold a body up, along a crease no steeper than a floor."""
    facing = Vec3(*one).dot(other)
    first, second = one[1] - facing * other[1], other[1] - facing * one[1]
    upward = first * one[1] + second * other[1]
    return first > 0 and second > 0 and upward >= WALKABLE * WALKABLE * (1 - facing * facing)


def _along(move: Point, normal: Point, earlier: Point | None) -> Point:
    """What is left of a move along a wall, or along its crease with the wall met before."""
    x, y, z = move
    nx, ny, nz = normal
    into = min(x * nx + y * ny + z * nz, 0.0)
    x, y, z = x - nx * into, y - ny * into, z - nz * into
    if earlier is None or x * earlier[0] + y * earlier[1] + z * earlier[2] > -1e-9:
        return x, y, z
    crease = Vec3(*earlier).cross(normal)
    square = crease.dot(crease)
    return crease.times(crease.dot(move) / square) if square > 1e-9 else ZERO
