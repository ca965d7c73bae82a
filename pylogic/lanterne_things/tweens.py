"""Changes that take a while, counted in steps."""

from collections.abc import Callable
from typing import Any

from lanterne_core.colours import mixed, number_of
from lanterne_core.maths import Vec3, lerp
from lanterne_core.text import suggestion
from lanterne_things.keeping import keepable
from lanterne_things.names import checked
from lanterne_things.placed import Placed, is_number, number, vector
from lanterne_things.timers import require_function, steps_in

_CHANGEABLE = ("at", "x", "y", "z", "yaw", "pitch", "roll", "size", "scale", "colour", "glow", "opacity")


def _bounce(share: float) -> float:
    """A fall, then three smaller and smaller hops."""
    for end, middle, height in ((1, 0, 0.0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (2.75, 2.625, 0.984375)):
        if (time := share * 2.75) <= end:
            return (time - middle) * (time - middle) + height
    return 1.0


EASES: dict[str, Callable[[float], float]] = {
    "smooth": lambda share: share * share * (3 - 2 * share),
    "linear": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "spring": lambda share: 1 + (share - 1) * (share - 1) * (3.2 * (share - 1) + 2.2),
    "bounce": _bounce,
    "pulse": lambda share: 4 * share * (1 - share),
}


@keepable
class Tween:
    """A change that is under way, as `Thing.tween` gives it."""

    def __init__(
        self, thing: Any, seconds: float, ease: str, loop: bool, then: Callable[[], object] | None
    ) -> None:
        if then is not None:
            require_function(then)
        self.thing, self.steps, self.loop, self.then = thing, steps_in(seconds), loop, then
        self.ease = checked("an ease", ease, EASES)
        self.ends: dict[str, tuple[Any, Any]] = {}
        self.done = 0

    @property
    def running(self) -> bool:
        """False once it has ended, or been cancelled."""
        return bool(self.ends and self.thing.alive)

    def cancel(self) -> None:
        """Stops it where it is."""
        for name in list(self.ends):
            self.let_go(name)

    def aim(self, name: str, target: Any) -> None:
        start = getattr(self._owner_of(name), name, None)
        if name == "colour":
            number_of(target)
        elif isinstance(start, Vec3):
            target = vector((target,) * 3 if is_number(target) else target, name)
        elif is_number(start):
            target = number(target, name)
        else:
            raise TypeError(f"A tween cannot change {name!r}. {suggestion(name, _CHANGEABLE)}")
        self.ends[name] = start, target

    def let_go(self, name: str) -> None:
        if (ends := self.ends.pop(name, None)) and self.ease == "pulse":
            setattr(self._owner_of(name), name, ends[0])  # Or pulses in quick succession would add up.

    def advance(self) -> None:
        self.done += 1
        if self.done >= self.steps and not self.loop:
            ends, self.ends = self.ends, {}
            for name, (start, end) in ends.items():
                setattr(self._owner_of(name), name, start if self.ease == "pulse" else end)
            if self.then:
                self.then()
            return
        share = EASES[self.ease](1 - abs(self.done % (2 * self.steps) / self.steps - 1))
        for name, (start, end) in self.ends.items():
            blend: Any = mixed if name == "colour" else Vec3.lerp if isinstance(start, Vec3) else lerp
            setattr(self._owner_of(name), name, blend(start, end, share))

    def _owner_of(self, name: str) -> Placed:
        """Checked at each use, since both may come from a stranger's save."""
        if name.startswith("_") or not isinstance(self.thing, Placed):
            raise TypeError(f"A tween changes a thing's public attributes, and not {name!r}.")
        return self.thing


@keepable
class Tweens:
    def __init__(self) -> None:
        self._by_thing: dict[Any, list[Tween]] = {}

    def start(self, tween: Tween, targets: dict[str, Any]) -> Tween:
        """It takes over from any other that is changing the same."""
        if not targets:
            raise TypeError("Say what the tween changes, as in thing.tween(0.5, y=3).")
        others = self._by_thing.setdefault(tween.thing, [])
        for name, target in targets.items():
            for other in others:
                other.let_go(name)
            tween.aim(name, target)
        others.append(tween)
        return tween

    def advance(self) -> None:
        for thing, tweens in list(self._by_thing.items()):
            for tween in list(tweens):
                if tween.running:
                    tween.advance()
            tweens[:] = [tween for tween in tweens if tween.running]
            if not tweens:
                del self._by_thing[thing]
