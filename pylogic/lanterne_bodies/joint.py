"""What holds two bodies together, or one to the world."""

from typing import Any

from lanterne_bodies.checks import LARGEST, amount
from lanterne_things.keeping import keepable


@keepable
class Joint:
    """Holds two things together. One of `Body`'s methods makes it, and it goes when either thing does.

    Its `kind` is that method's name.
    """

    def __init__(self, thing: Any, number: int, kind: str) -> None:
        self._thing, self._number, self.kind = thing, number, kind
        self._speed: float | None = None

    @property
    def speed(self) -> float | None:
        """Makes a hinge or a slider a motor, in radians or metres a second. With None it runs free."""
        return self._speed

    @speed.setter
    def speed(self, speed: float | None) -> None:
        if self.kind not in ("hinge", "slider"):
            raise TypeError(f"Only a hinge or a slider has a speed, and this is a {self.kind}.")
        self._speed = None if speed is None else amount(speed, "speed", -LARGEST)
        self._order("motor", self._speed)

    def remove(self) -> None:
        """Frees the two things. A second call does nothing."""
        self._order("unjoin")

    def _order(self, name: str, *values: object) -> None:
        self._thing.world.physics.engine.order(name, self._thing.id, self._number, *values)
