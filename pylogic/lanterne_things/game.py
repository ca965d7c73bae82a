"""The class that a one-file game subclasses: all that its rules can ask for."""

import re
from collections.abc import Callable, Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, TypeVarTuple, Unpack, overload

from lanterne_core.actions import Ray
from lanterne_core.clock import STEP
from lanterne_core.colours import Colour, number_of
from lanterne_core.maths import Point, Vec3
from lanterne_core.text import suggestion
from lanterne_things import events, files, intents, names, paths
from lanterne_things.actions import Reader
from lanterne_things.base import Base
from lanterne_things.camera import FOLLOWING, Camera
from lanterne_things.hud import Handler, ScreenButton
from lanterne_things.placed import Placed, by_id, number, place_of, vector
from lanterne_things.pointer import REACH, Hit, OnClick, Pointer, first_hit
from lanterne_things.thing import Thing, Traits, made
from lanterne_things.timers import Timer, require_function
from lanterne_things.touches import OnTouch, lineage
from lanterne_things.walking import Walker

T = TypeVar("T", bound=Thing)
Arguments = TypeVarTuple("Arguments")
Kind = str | type[Thing] | Thing
"""A tag, a class of things, or one thing."""
MOST_PIECES = 500
_TO_OVERRIDE = ("setup", "update", "bot", "upgrade_save", "options_to_play_as")


class Game(Base):
    """A whole game. Subclass it, write `setup` and `update`, and run `lanterne dev` on its file."""

    title: ClassVar[str] = ""
    """The name on its page: the class's name, unless you set it in the class's body."""
    language: ClassVar[str] = "en"
    """The page's language, set in the class's body. With "fr", the page's own words are French."""
    landscape: ClassVar[bool] = False
    """Whether an upright phone shows it sideways. Set it in the class's body."""
    online: ClassVar[bool] = False
    """Whether players can invite friends by a link. Set it in the class's body, with a `seat_count`."""
    view: ClassVar[Any] = None
    """A class that draws it in place of the ready-made one: usually a subclass of `ThingsView`."""
    sky: Colour = "day"
    """One of `SKIES`, a colour, or a panorama's file (.hdr or .exr). It sets the light too."""
    music: str = ""
    """One of `MUSIC`, a sound file, or "" for none. Like `sky`, it may change in play."""
    bloom: ClassVar[bool] = False
    """Whether what has a `glow` has a halo. Set it in the class's body."""

    def __init_subclass__(cls) -> None:
        if "__init__" in vars(cls):
            raise TypeError(f"{cls.__name__} cannot have an __init__: name it setup(self).")
        for name, value in vars(cls).items():
            if name not in _TO_OVERRIDE and not name.startswith("__"):
                _check_attribute(name, value)
        if type(cls.seat_count) is not int or cls.seat_count < 1:
            raise ValueError(f"`seat_count` is a whole number from 1 up, not {cls.seat_count!r}.")
        if cls.online and cls.seat_count < 2:
            raise ValueError("An online game needs a seat for each player: add `seat_count = 2`.")
        cls.title = vars(cls).get("title") or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__)
        cls.intent_type = intents.intent_type(cls, frozenset())

    # Things

    @overload
    def add(self, kind: type[T], /, **traits: Unpack[Traits]) -> T: ...
    @overload
    def add(self, kind: str, /, **traits: Unpack[Traits]) -> Thing: ...
    def add(self, kind: Any, /, **traits: Any) -> Any:
        """Adds a thing, and returns it: `self.add("box", at=(0, 1, 0), colour="gold")`.

        `kind` is one of `SHAPES`, the file of a model or an image, or a subclass of `Thing`. The `traits` are
        its first attributes: `Traits` lists them.
        """
        if isinstance(kind, type) and issubclass(kind, Thing):
            thing = made(kind, self.world, traits)
            thing.setup()
            return thing
        return made(Thing, self.world, {"shape": kind, **traits})

    def walker(
        self,
        *,
        camera: str | None = "chase",
        jump_height: float = 1.4,
        **traits: Unpack[Traits],
    ) -> Walker:
        """Adds a player, with the controls to walk and to jump. First use it in the first `setup`.

        The `camera` that follows is "chase", "first person", "orbit", "top down" or None. `jump_height` is in
        metres, and 0 for no jumping. The `traits` are as for `add`; with `seat=1` it is the second player's.
        """
        seat = traits.pop("seat", None) or 0
        self._intent_of(seat)
        self._need("move", "A walker")
        if jump_height:
            self._need("jump", "A walker that jumps")
        given = {"seat": seat, "jump_height": jump_height, **traits}
        walker = made(Walker, self.world, given)
        if camera is not None:
            mode = names.checked("a camera that follows", camera, FOLLOWING)
            getattr(self.camera, mode.replace(" ", "_"))(walker, seat=seat)
        return walker

    @overload
    def all(self, kind: type[T]) -> list[T]: ...
    @overload
    def all(self, kind: str | None = None) -> list[Thing]: ...
    def all(self, kind: Any = None) -> list[Any]:
        """The things of that `kind`, a tag or a class, oldest first. With none, every thing."""
        return sorted(self.world.of_kind(kind), key=by_id)

    @overload
    def nearest(self, kind: type[T], to: Placed | Point, within: float = inf) -> T | None: ...
    @overload
    def nearest(self, kind: str, to: Placed | Point, within: float = inf) -> Thing | None: ...
    def nearest(self, kind: Any, to: Placed | Point, within: float = inf) -> Any:
        """The thing of that `kind` nearest `to` a place, `within` so many metres, or None. Never
        `to` itself.
        """
        (x, y, z), best, least = place_of(to), None, within * within
        for each in self.world.of_kind(kind):
            east, up, south = (each._x, each._y, each._z) if each._parent is None else each.world_at
            square = (east - x) * (east - x) + (up - y) * (up - y) + (south - z) * (south - z)
            if square <= least and each is not to and (square < least or not best or each.id < best.id):
                best, least = each, square
        return best

    def cast(
        self, start: Placed | Point, direction: Point, reach: float = REACH, kind: Kind | None = None
    ) -> Hit | None:
        """The first thing that a ray meets, or the first of that `kind`, or None.

        The ray goes from `start`, which it passes through, along `direction` for `reach` metres: 200 unless
        given.
        """
        way = vector(direction, "direction").unit()
        if not (way.length() > 0 and 0 <= reach <= 100 * REACH):
            raise ValueError(f"A ray needs a direction, and a reach of {100 * REACH:,.0f} m at most.")
        wanted = None if kind is None else self.world.of_kind(kind)

        def counts(thing: Thing) -> bool:
            line = lineage(thing)
            return start not in line and (wanted is None or any(each in wanted for each in line))

        return first_hit(self.world, Ray(place_of(start), way), reach, counts)

    def find_path(
        self, start: Placed | Point, goal: Placed | Point, cell: float = 1.0, diagonal: bool = True
    ) -> list[Vec3]:
        """The places to go through from `start` to `goal`, round solid things. Empty when there is no way.

        They are level with `start`, on a grid of `cell` metres, which `diagonal` lets it cross slantwise.
        Give them to `Thing.follow`.
        """
        solid = goal if isinstance(goal, Thing) and goal.solid else None
        return paths.find_path(self.world, place_of(start), place_of(goal), cell, diagonal, solid)

    # Time and handlers

    @property
    def seconds(self) -> float:
        """The time since `setup`, less that spent in menus."""
        return self.world.timers.now * STEP

    def after(self, seconds: float, action: Callable[[*Arguments], object], *arguments: *Arguments) -> Timer:
        """Calls `action(*arguments)` once, in so many `seconds`."""
        return self.world.timers.start(seconds, action, arguments)

    def every(self, seconds: float, action: Callable[[*Arguments], object], *arguments: *Arguments) -> Timer:
        """Calls `action(*arguments)` again and again, so many `seconds` apart. The first call
        waits as long.
        """
        return self.world.timers.start(seconds, action, arguments, repeats=True)

    def on_touch(self, first: Kind, second: Kind, handler: Callable[[Any, Any], object]) -> None:
        """Calls `handler(first, second)` whenever two things of those kinds begin to touch, even
        later ones.
        """
        _require_handler(handler, ("first", "second"), "on_touch", self, first, second)
        rules = self.world.on_touch
        rules[:] = [rule for rule in rules if _lasts(rule.first) and _lasts(rule.second)]
        rules.append(OnTouch(first, second, handler))

    def on_click(self, kind: Kind, handler: Callable[[Any], object]) -> None:
        """Calls `handler(thing)` whenever a thing of that `kind`, or a child of one, is clicked or tapped."""
        _require_handler(handler, ("thing",), "on_click", self, kind)
        self.world.on_click.append(OnClick(kind, handler))

    @property
    def pointer(self) -> Pointer:
        """The first player's mouse or finger. `self.pointer[1]` is the second player's."""
        return self._pointer_of(0)

    def pass_to(self, seat: int) -> None:
        """In a game of turns on one device, hands its mouse, screen, keys and gamepads to that `seat`."""
        self._intent_of(seat)
        self.world.holder = seat

    @property
    def camera(self) -> Camera:
        """Where the game is seen from. At first it is fixed at (0, 9, 14), and looks at the origin."""
        camera: Camera = self.world.camera
        return camera

    # The screen

    def show(self, text: object, place: str = "top", bar: float | None = None) -> None:
        """Writes `text` at one of the screen's `PLACES`, until another takes that `place`. "" clears it.

        `bar`, from 0 to 1, adds a bar that is filled so far.
        """
        self.world.hud.show(text, place, bar)

    def say(self, text: object, seconds: float = 2.0) -> None:
        """Writes `text` in large letters, for so many `seconds`."""
        self.emit(events.Said(str(text), number(seconds, "seconds")))

    def button(
        self,
        label: str,
        action: Callable[[*Arguments], object],
        *arguments: *Arguments,
        place: str = "bottom",
    ) -> ScreenButton:
        """Adds a button with that `label` at a `place` among `PLACES`. A press calls `action(*arguments)`."""
        return self.world.hud.add_button(label, action, arguments, place)

    def menu(
        self,
        title: str,
        choices: Mapping[str, Handler | None] | None = None,
        text: str = "",
        score: float | None = None,
        sound: str = "",
        lowest_wins: bool = False,
    ) -> None:
        """Shows a `title`, a `text` and buttons, and stops all but tweens until one is pressed.

        `choices` gives each label its handler, as in `{"Easy": self.easy, "Close": None}`; with none, it
        offers to play again. It plays the `sound`, and shows a `score` beside the best so far: the highest,
        unless `lowest_wins`.
        """
        if sound:
            self.sound(sound)
        again = "Rejouer" if self.language.lower().startswith("fr") else "Play again"
        choices = {again: self.restart} if choices is None else choices
        self.world.hud.open_menu(title, choices, text, score, lowest_wins)

    # Effects

    def burst(
        self,
        at: Placed | Point,
        colour: Colour | None = None,
        pieces: int = 18,
        speed: float = 5.0,
        size: float = 0.18,
    ) -> None:
        """Throws particles from the place `at`. With no `colour`, they have that of the thing, or are white.

        There are so many `pieces`, up to 500, about `size` metres wide, at about `speed` metres a second.
        """
        ink = number_of(getattr(at, "colour", "white") if colour is None else colour)
        count = min(int(pieces), MOST_PIECES)
        self.emit(events.Burst(place_of(at), ink, count, number(speed, "speed"), number(size, "size")))

    def sound(
        self, name: str, at: Placed | Point | None = None, pitch: float = 1.0, volume: float = 1.0
    ) -> None:
        """Plays the one of that `name`: one of `SOUNDS`, or a file beside the game's.

        `at` is the place that it comes from. `pitch` and `volume` multiply its own: a pitch of 2 is an octave
        up.
        """
        if not (0 < pitch < 20 and 0 <= volume < 20):
            raise ValueError(f"A sound's pitch and volume are about 1, not {pitch!r} and {volume!r}.")
        name = names.checked("a sound", name, names.SOUNDS, names.SOUND_FILES)
        files.require(self, name)
        self.emit(events.Sound(name, None if at is None else place_of(at), pitch, volume))

    def _may_keep(self, name: str) -> bool:
        return super()._may_keep(name) and (name in ("world", "sky", "music") or name not in _GUARDED)

    if not TYPE_CHECKING:  # Or a type checker would accept any name.

        def __setattr__(self, name, value):
            if name in _GUARDED or isinstance(value, Reader):
                _check_attribute(name, value, in_body=False)
                if (name == "music" and value) or (name == "sky" and _is_a_panorama(value)):
                    files.require(self, value)
            elif name not in vars(self) and isinstance(getattr(type(self), name, None), Reader):
                raise AttributeError(f"`{name}` is one of this game's actions: choose another name.")
            object.__setattr__(self, name, value)

        def __getattr__(self, name):
            if isinstance(member := getattr(type(self), name, None), property):
                return member.fget(self)  # It has raised an AttributeError of its own, which says more.
            known = [each for each in dir(self) if not each.startswith("_")]
            hint = "" if name.startswith("_") else suggestion(name, known)
            message = f"{type(self).__name__} has no {name!r}. Set it in setup() first. {hint}"
            raise AttributeError(message, name=None)  # Given a name, Python adds a suggestion of its own.


_SETTINGS = ("title", "language", "landscape", "online", "view", "bloom", "seat_count", "rules_version")
_GUARDED = frozenset({*dir(Game), "rng", "world", "_run"} - {"everything"})


def _is_a_panorama(sky: object) -> bool:
    return isinstance(sky, str) and names.is_file(sky, names.SKY_FILES)


def _check_attribute(name: str, value: Any, in_body: bool = True) -> None:
    if name == "sky":
        if value not in names.SKIES and not _is_a_panorama(value):
            try:
                number_of(value)
            except ValueError:
                raise ValueError(
                    f"{value!r} is not a sky. Choose {', '.join(names.SKIES)}, a colour, or a panorama "
                    "saved as Radiance HDR (.hdr) or .exr."
                ) from None
    elif name == "music":
        if value and names.checked("a piece of music", value, names.MUSIC, names.SOUND_FILES) != value:
            raise ValueError(f"Write music = {value.lower().strip()!r}.")
    elif name in _SETTINGS or (isinstance(value, Reader) and name not in _GUARDED):
        if not in_body:
            raise AttributeError(f"Set `{name}` in the class's body, above setup().")
    elif name in _GUARDED or name == "everything":
        raise AttributeError(f"Every Game has a `{name}` already: choose another name for yours.")


def _lasts(kind: Any) -> bool:
    return not isinstance(kind, Thing) or kind.alive


def _require_handler(handler: Any, takes: tuple[str, ...], caller: str, game: Game, *kinds: Any) -> None:
    for kind in kinds:
        game.world.of_kind(kind)
    require_function(handler)
    if code := getattr(handler, "__code__", None):
        most = code.co_argcount - hasattr(handler, "__self__")
        takes_any = code.co_flags & 0x04
        if len(takes) < most - len(handler.__defaults__ or ()) or (len(takes) > most and not takes_any):
            wanted = ", ".join(("self", *takes) if hasattr(handler, "__self__") else takes)
            raise TypeError(f"{caller} gives its handler the things: write {handler.__name__}({wanted}).")
