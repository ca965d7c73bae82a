"""A thing in a game: plain data, which the page draws."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, TypedDict, TypeVar, TypeVarTuple, overload

from lanterne_core.colours import Colour
from lanterne_core.maths import Point
from lanterne_core.text import suggestion
from lanterne_things import events, files, touches
from lanterne_things.keeping import keepable
from lanterne_things.moving import Moving
from lanterne_things.placed import by_id
from lanterne_things.timers import Timer
from lanterne_things.tweens import Tween
from lanterne_things.world import World

T = TypeVar("T", bound="Thing")
Arguments = TypeVarTuple("Arguments")
DEEPEST = 64
_OTHER_WORDS = {"color": "colour", "position": "at", "pos": "at", "model": "shape", "rotation": "yaw"}
_OTHER_WORDS |= {"rotation_y": "yaw", "alpha": "opacity", "enabled": "visible", "collider": "solid"}


class Traits(TypedDict, total=False):
    """The keywords of `Game.add` and `Game.walker`, each of which sets the `Thing` attribute of that name.

    They are `shape`, `at`, `x`, `y`, `z`, `yaw`, `pitch`, `roll`, `size`, `scale`, `colour`, `texture`,
    `glow`, `opacity`, `visible`, `text`, `clip`, `label`, `bar`, `tag`, `solid`, `ghost`, `parent`,
    `velocity`, `gravity`, `spin`, `speed`, `seat` and `body`. There is also `lifetime`: the seconds until it
    is removed.
    """

    shape: str
    at: Point
    size: float | Point
    colour: Colour
    tag: str
    solid: bool
    parent: "Thing | None"
    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    roll: float
    scale: float
    glow: float
    opacity: float
    visible: bool
    ghost: bool
    texture: str
    text: str
    clip: str
    label: str
    bar: float | None
    velocity: Point
    gravity: float
    spin: float
    speed: float
    lifetime: float
    seat: int | None
    body: Any


TRAITS = tuple(Traits.__annotations__)


@keepable
class Thing(Moving):
    """Anything in a game, made by `Game.add`. Set its attributes, and the picture follows.

    A subclass may have attributes of its own, `setup()` and `update()`.
    """

    classes: ClassVar[tuple[type, ...]] = ()
    updates: ClassVar[bool] = False
    _usual: ClassVar[dict[str, Any]] = {}
    game: Any
    """The game that it is in. For your editor, write `game: "MyGame"` in a subclass's body."""
    tags: tuple[str, ...] = ()
    """The words of its `tag`, one by one."""
    ghost = False
    """Whether rays, the pointer and `on_touch` pass through it."""
    _body: Any = None
    _solid = _was_solid = False

    def __init_subclass__(cls) -> None:
        if "__init__" in vars(cls):
            raise TypeError(
                f"{cls.__name__} cannot have an __init__: name it setup(self), and call self.add."
            )
        given = {name: value for name, value in vars(cls).items() if not hasattr(value, "__get__")}
        for name in given.keys() & _OTHER_WORDS.keys():
            raise TypeError(f"{cls.__name__} sets `{name}`: write `{_OTHER_WORDS[name]}`.")
        for name in given.keys() & {"alive", "id", "world", "children", "forward", "tags"}:
            raise TypeError(
                f"Every thing has its `{name}` already: choose another name for {cls.__name__}'s."
            )
        # A plain value in the class's body would hide the property of that name.
        usual = {name: value for name, value in given.items() if name in TRAITS and name != "speed"}
        for name in usual:
            delattr(cls, name)
        cls._usual = cls._usual | usual
        cls.classes = tuple(kind for kind in cls.__mro__ if issubclass(kind, Thing) and kind is not Thing)
        cls.updates = cls.update is not Thing.update

    def __init__(self, *_: object, **__: object) -> None:
        name = '"box"' if type(self) is Thing else type(self).__name__
        raise TypeError(f"A thing is made by its game: write self.add({name}, at=(0, 0, 0)).")

    def setup(self) -> None:
        """Write it in a subclass, in place of `__init__`. It is called once the thing has been added."""

    def update(self) -> None:
        """Write it in a subclass. It is called sixty times a second, after the game's own."""

    def remove(self) -> None:
        """Takes it out of the game, with its children, timers and tweens. A second call does nothing."""
        if self.alive:
            for child in self.children:
                child.remove()
            if self._parent is not None:
                self.world.children[self._parent].discard(self)
            self.world.leave(self)
            self._alive = False

    @property
    def tag(self) -> str:
        """Words that it can be found by, with spaces between them."""
        return " ".join(self.tags)

    @tag.setter
    def tag(self, tag: str) -> None:
        if not isinstance(tag, str):
            raise TypeError(f'A tag is text, such as "enemy" or "enemy flying", not {tag!r}.')
        old, self.tags = self.tags, tuple(tag.split())
        if self.alive:
            for word in old:
                self.world.kinds[word].discard(self)
            for word in self.tags:
                self.world.kinds.setdefault(word, set()).add(self)

    @property
    def solid(self) -> bool:
        """Whether walkers and bodies bump into it, and paths go round it."""
        return self._solid

    @solid.setter
    def solid(self, solid: bool) -> None:
        self._solid = bool(solid)
        if self.alive and solid:
            self._was_solid = True
            self.world.solids.add(self)
        else:
            self.world.solids.discard(self)
            self.world.colliders.remove(self)
        self.world.reshaped(self)

    @property
    def body(self) -> Any:
        """Its own copy of the `Body` that it was given, or None."""
        return self._body

    @body.setter
    def body(self, body: Any) -> None:
        if body is not None and not hasattr(body, "attach"):
            raise TypeError(f"Import Body from lanterne, and write body=Body(), not body={body!r}.")
        if self.alive and body is not None:
            body.attach(self)
        elif self.alive and self._body is not None:
            self._body.detach()

    @property
    def parent(self) -> "Thing | None":
        """The thing that it moves and is removed with, or None. Its `at` and angles are measured
        from that.
        """
        parent: Thing | None = self._parent
        return parent

    @parent.setter
    def parent(self, parent: "Thing | None") -> None:
        if parent is not None and not (isinstance(parent, Thing) and parent.alive):
            raise ValueError(f"A parent is a thing that is still in the game, not {parent!r}.")
        line = touches.lineage(parent)
        if self in line or len(line) >= DEEPEST:
            raise ValueError(f"{parent!r} is inside {self!r}, or inside {DEEPEST} others.")
        if self.alive:
            self.world.children.get(self._parent, set()).discard(self)
            self._parent = parent
            self._rejoin()
            self.world.reshaped(self)

    @property
    def children(self) -> "list[Thing]":
        """The things whose `parent` it is, oldest first."""
        return sorted(self.world.children.get(self, ()), key=by_id)

    def tween(
        self,
        seconds: float,
        ease: str = "smooth",
        *,
        loop: bool = False,
        then: Callable[[], object] | None = None,
        **targets: float | Point | str,
    ) -> Tween:
        """Takes attributes to the `targets` little by little, over so many `seconds`: `tween(0.5, y=3)`.

        Numbers, vectors and the colour can change so. `ease` is "smooth", "linear", "in", "out", "spring",
        "bounce", or "pulse", which goes there and back. `then` is called at the end. With `loop` it goes to
        and fro for ever.
        """
        return self.world.tweens.start(Tween(self, seconds, ease, loop, then), targets)

    def play(self, clip: str) -> None:
        """Plays its model's animation of the name `clip` once, then goes back to the one that it loops."""
        files.require_clip(self.game, self.shape, clip)
        self.game.emit(events.Clip(self.id, clip))

    def after(self, seconds: float, action: Callable[[*Arguments], object], *arguments: *Arguments) -> Timer:
        """Calls `action(*arguments)` once, in so many `seconds`, unless the thing is removed first."""
        return self.world.timers.start(seconds, action, arguments, owner=self)

    def every(self, seconds: float, action: Callable[[*Arguments], object], *arguments: *Arguments) -> Timer:
        """Calls `action(*arguments)` again and again, so many `seconds` apart, until the thing is removed."""
        return self.world.timers.start(seconds, action, arguments, repeats=True, owner=self)

    @overload
    def touching(self, kind: type[T]) -> list[T]: ...
    @overload
    def touching(self, kind: "str | Thing | None" = None) -> "list[Thing]": ...
    def touching(self, kind: Any = None) -> list[Any]:
        """The things that it touches now: all of them, or those of that `kind`."""
        return touches.touching(self.world, self, kind)

    def _rejoin(self) -> None:
        """Puts it in the world's groups, as after loading."""
        if self._parent is not None:
            self.world.children.setdefault(self._parent, set()).add(self)
        if self._solid:
            self.world.solids.add(self)
        if getattr(self, "_route", None):
            self.world.followers.add(self)
        self._note_motion()

    def __repr__(self) -> str:
        kind = repr(self._shape) if type(self).__name__ == "Thing" else type(self).__name__
        return f"<{' '.join((kind, *self.tags))} at ({self._x:g}, {self._y:g}, {self._z:g})>"


def made(kind: type[T], world: World, traits: dict[str, Any]) -> T:
    thing = object.__new__(kind)
    thing._x = thing._y = thing._z = thing._yaw = thing._pitch = thing._roll = 0.0
    thing.id, thing.game = world.numbered, world.game
    world.numbered += 1
    world.enter(thing)
    traits = kind._usual | traits
    lifetime, body = traits.pop("lifetime", None), traits.pop("body", None)
    if "clip" in traits:  # It is looked for in the model, which must come first.
        traits["clip"] = traits.pop("clip")
    try:
        for name, value in traits.items():
            if name not in TRAITS and (name in _OTHER_WORDS or name[:1] == "_" or not hasattr(kind, name)):
                hint = f"Write {_OTHER_WORDS[name]!r}." if name in _OTHER_WORDS else suggestion(name, TRAITS)
                raise TypeError(f"A thing has no {name!r}. {hint} For one of your own, set it afterwards.")
            setattr(thing, name, value)
        if lifetime is not None:
            thing.after(lifetime, thing.remove)
        if body is not None:
            thing.body = body
    except Exception:
        thing.remove()
        raise
    return thing


def _misnamed(name: str, right: str) -> property:
    def refuse(*_: object) -> None:
        raise AttributeError(f"A thing has no `{name}`: write `{right}`.")

    return property(refuse, refuse)


if not TYPE_CHECKING:  # Any name may be set on a thing, so these would do nothing, in silence.
    for _name in ("color", "position", "rotation", "rotation_y"):
        setattr(Thing, _name, _misnamed(_name, _OTHER_WORDS[_name]))
    Thing.lifetime = _misnamed("lifetime", "thing.after(seconds, thing.remove)")
