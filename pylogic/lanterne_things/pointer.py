"""What the mouse or a finger is on, and what any other ray meets."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lanterne_core.actions import Ray
from lanterne_core.maths import Vec3
from lanterne_things.keeping import keepable
from lanterne_things.thing import Thing
from lanterne_things.touches import is_tangible, lineage
from lanterne_things.world import World

REACH = 200.0
keepable(Ray)


@keepable
class Hit(NamedTuple):
    """What a ray met, as `Game.cast` and `Pointer.hit` give it."""

    thing: Thing
    """The thing that it met. For a child that has neither a tag nor a class, this is its parent."""
    point: Vec3
    """Where it met it."""
    normal: Vec3
    """Straight out of the surface, a metre long."""
    distance: float
    """In metres from the ray's start."""
    part: Thing
    """The very one that was met."""


def first_hit(world: World, ray: Ray, reach: float, counts: Callable[[Thing], bool]) -> Hit | None:
    world.settle()
    entry = world.index.first_on(*ray, reach, lambda thing: is_tangible(thing) and counts(thing))
    if entry is None:
        return None
    distance, normal, part = entry
    line = lineage(part)
    whole = next((each for each in line if each.tags or each.classes), line[-1])
    return Hit(whole, ray.origin + ray.direction * distance, normal, distance, part)


class Pointer:
    """A player's mouse or finger during one step: `self.pointer`, or `self.pointer[1]` for the second's.

    In first person it is the middle of the picture, but for a tap.
    """

    def __init__(self, game: Any, seat: int) -> None:
        self._game, self._seat, self._world = game, seat, game.world
        intent = game._intent_of(seat)
        self.ray: Ray | None = intent.pointer
        """From the camera through what it points at, or None while it points at nothing."""
        self.pressed: bool
        """True for one step at each click or tap."""
        self.held: bool
        """True for as long as it is down, as in a drag."""
        self.released: bool
        """True for one step when it is let go."""
        self.pressed, self.held, self.released = getattr(intent, type(intent).clicked_by)

    def __getitem__(self, seat: int) -> "Pointer":
        pointer: Pointer = self._game._pointer_of(seat)
        return pointer

    @property
    def hit(self) -> Hit | None:
        """The first visible thing under it, or None."""
        camera = self._world.camera
        own = camera.target_of(self._seat) if camera.mode == "first person" else None

        def counts(thing: Thing) -> bool:
            return all(each.visible and each is not own for each in lineage(thing))

        return self.ray and first_hit(self._world, self.ray, REACH, counts)

    def at_height(self, y: float = 0.0) -> Vec3 | None:
        """Where it points on the level at height `y`, whatever is in the way, or None."""
        return self.ray and self.ray.at_height(y)


@keepable
class OnClick:
    def __init__(self, kind: Any, handler: Callable[[Any], object]) -> None:
        self.kind, self.handler = kind, handler

    def target(self, world: World, hit: Hit) -> Thing | None:
        wanted = world.of_kind(self.kind)
        return next((each for each in lineage(hit.part) if each in wanted), None)
