"""How a thing looks. Each change is checked, and noted for the view."""

from collections.abc import Callable
from math import inf
from typing import Any, Generic, Self, TypeVar, overload

from lanterne_core.colours import Colour, number_of
from lanterne_core.maths import Point, Vec3
from lanterne_things import files, names
from lanterne_things.placed import Placed, is_number, number, vector
from lanterne_things.world import World

T = TypeVar("T")


class Trait(Generic[T]):
    """An attribute that the view draws. It is kept under its name with an underscore."""

    def __init__(self, default: T, check: Callable[[Any, str], T]) -> None:
        self._default, self._check = default, check

    def __set_name__(self, owner: type, name: str) -> None:
        self._name, self._kept_as = name, f"_{name}"
        setattr(owner, self._kept_as, self._default)

    @overload
    def __get__(self, thing: None, owner: type) -> Self: ...
    @overload
    def __get__(self, thing: object, owner: type) -> T: ...
    def __get__(self, thing: object, owner: type) -> Any:
        return self if thing is None else getattr(thing, self._kept_as)

    def __set__(self, thing: "Drawn", value: T) -> None:
        if value != getattr(thing, self._kept_as):
            setattr(thing, self._kept_as, self._check(value, self._name))
            if thing.alive:
                thing.world.unstyled.add(thing)


class _Texture(Trait[str]):
    def __set__(self, thing: "Drawn", value: str) -> None:
        if value and value != thing.texture:
            files.require(thing.world.game, _image(value, ""))
        super().__set__(thing, value)


class _Clip(Trait[str]):
    def __set__(self, thing: "Drawn", value: str) -> None:
        if value and value != thing.clip:
            files.require_clip(thing.world.game, thing.shape, value)
        super().__set__(thing, value)


def _colour(colour: Colour, _: str) -> Colour:
    number_of(colour)
    return colour


def _image(name: str, _: str) -> str:
    return name and names.checked("an image", name, (), names.IMAGE_FILES)


def _seat(seat: int | None, _: str) -> int | None:
    if seat is not None and not (type(seat) is int and seat >= 0):
        raise ValueError(f"A seat is a whole number from 0 up, not {seat!r}.")
    return seat


def _text(text: object, _: str) -> str:
    return "" if text is None else str(text)


class Drawn(Placed):
    world: World
    _alive = True

    colour: Trait[Colour] = Trait("white", _colour)
    """A CSS name, "#ff6347" or 0xFF6347. It is white at first."""
    glow: Trait[float] = Trait(0.0, number)
    """At 1 it shines with its own colour, whatever the light. It is 0 at first."""
    opacity: Trait[float] = Trait(1.0, number)
    """From 0, clear, to 1, as it is at first."""
    visible: Trait[bool] = Trait(True, lambda value, _: bool(value))
    """Whether it is drawn. What is not still touches, but cannot be clicked."""
    texture = _Texture("", _image)
    """The file of an image to cover it with, or ""."""
    text: Trait[str] = Trait("", _text)
    """What a thing of the shape "text" or "sprite" shows. Emoji work."""
    clip = _Clip("", _text)
    """The name of the animation that a model loops. With "", it plays the one named like "idle"."""
    label: Trait[str] = Trait("", _text)
    """Words that float over it, or ""."""
    bar: Trait[float | None] = Trait(None, lambda value, name: None if value is None else number(value, name))
    """From 0 to 1, how full the bar is that floats over it. With None, as at first, there is none."""
    seat: Trait[int | None] = Trait(None, _seat)
    """The number of the player whose it is, or None. With several players, their names show over theirs."""

    @property
    def alive(self) -> bool:
        """False once it has been removed."""
        return self._alive

    @alive.setter
    def alive(self, _: bool) -> None:
        raise AttributeError("`alive` only says whether a thing is in the game: write thing.remove().")

    @property
    def shape(self) -> str:
        """One of `SHAPES`, or the file of a model or an image."""
        return self._shape

    @shape.setter
    def shape(self, shape: str) -> None:
        if shape not in names.SHAPES:
            shape = names.checked("a shape", shape, names.SHAPES, names.MODEL_FILES + names.IMAGE_FILES)
            files.require(self.world.game, shape)
        self._shape = shape
        self.world.reshaped(self)

    @property
    def size(self) -> Vec3:
        """Its width, height and depth in metres, each 1 at first. One number sets all three."""
        return self._size

    @size.setter
    def size(self, size: float | Point) -> None:
        x, y, z = measures = vector((size, size, size) if is_number(size) else size, "size")
        if not abs(x) + abs(y) + abs(z) < inf:
            raise ValueError(f"A size is finite, not {size!r}.")
        self._size = measures if min(measures) >= 0 else Vec3(max(x, 0.0), max(y, 0.0), max(z, 0.0))
        self.world.reshaped(self)

    @property
    def scale(self) -> float:
        """Multiplies its size, and its children's too. It is 1 at first."""
        return self._scale

    @scale.setter
    def scale(self, scale: float) -> None:
        if not is_number(scale):
            raise TypeError(
                f"`scale` takes one number. For a width, a height and a depth, write size={scale}."
            )
        self._scale = max(float(scale), 0.0)
        self.world.reshaped(self)
