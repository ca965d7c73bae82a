"""What one player wants during one step, whatever the device: a value for each of the game's actions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from lanterne_core.actions import Action, Hold, Lean, Looking, Numbers, Pointer, Press, Stick, Turn
from lanterne_core.actions.layout import controls_of
from lanterne_core.text import suggestion


class Actions:
    """Subclass it to declare what a player can do: `dash = Button("space")` in the class's body.

    An instance is an intent: what one player wants during one step. It never changes. A test or a bot makes
    one with the values `given` by name, and the rest are idle.
    """

    declared: ClassVar[dict[str, Action[Any]]] = {}
    _spans: ClassVar[dict[str, slice]] = {}
    _idle: ClassVar[dict[str, Any]] = {}
    _numbers: Numbers | None = None
    _is_quantised = False

    def __init_subclass__(cls) -> None:
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        for name, member in members.items():
            if isinstance(member, type) and issubclass(member, Action):
                raise TypeError(f"{cls.__name__}.{name} lacks its brackets: write {member.__name__}().")
        cls.declared = {name: member for name, member in members.items() if isinstance(member, Action)}
        cls._idle = {name: action.idle for name, action in cls.declared.items()}
        cls._spans, start = {}, 0
        for name, action in cls.declared.items():
            if hasattr(Actions, name) or action.name != name:
                raise ValueError(f"An action cannot be named {name!r}, or stand under two names.")
            cls._spans[name] = slice(start, start := start + len(action.ranges))
        for single in (Looking, Pointer):
            if sum(isinstance(action, single) for action in cls.declared.values()) > 1:
                raise ValueError(f"{cls.__name__} can have only one {single.__name__}: there is one mouse.")
        controls_of(cls.declared.values())  # So that a clash shows on import, under pytest too.

    def __init__(self, **given: Any) -> None:
        values = vars(self)
        values.update(self._idle)
        for name, value in given.items():
            if name not in self.declared:
                raise TypeError(self._undeclared(name))
            values[name] = self.declared[name].value_of(value)
        self._derive(values)

    def replace(self, **changes: Any) -> Self:
        """A copy with those `changes`: `intent.replace(dash=False)`."""
        return type(self)(**self._values() | changes)

    def packed(self) -> Numbers:
        """As a replay holds it."""
        if self._numbers is not None:
            return self._numbers
        values = vars(self)
        numbers = tuple(n for name, action in self.declared.items() for n in action.pack(values[name]))
        values["_numbers"] = numbers
        return numbers

    @classmethod
    def unpacked(cls, numbers: Numbers) -> Self:
        intent = object.__new__(cls)
        values = vars(intent)
        for name, action in cls.declared.items():
            values[name] = action.unpack(numbers[cls._spans[name]])
        values["_numbers"], values["_is_quantised"] = numbers, True
        intent._derive(values)
        return intent

    def quantised(self) -> Self:
        """This intent as a session gives it to the rules."""
        return self if self._is_quantised else self.unpacked(self.packed())

    def with_numbers(self, name: str, numbers: Sequence[int], packed: Numbers | None = None) -> Self:
        """A quantised intent with one action changed. Looking changes at most frames, and the rest seldom.

        `packed` is all its numbers, for a caller that has them.
        """
        if packed is None:
            before, span = self.packed(), self._spans[name]
            packed = (*before[: span.start], *numbers, *before[span.stop :])
        intent = object.__new__(type(self))
        values = intent.__dict__
        values.update(self.__dict__)
        values[name] = self.declared[name].unpack(numbers)
        values["_numbers"] = packed
        intent._derive(values)
        return intent

    @classmethod
    def like(cls, other: "Actions") -> Self:
        """An intent of another class as one of these. What these lack must be idle in it."""
        used = {name: value for name, value in other._values().items() if value != other._idle[name]}
        return cls(**used)

    def _derive(self, values: dict[str, Any]) -> None:
        """Adds what follows from the actions' values."""

    def _values(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self.declared}

    def _undeclared(self, name: str) -> str:
        known = f"It has {', '.join(self.declared)}." if self.declared else ""
        if type(self) is Intent:
            known += " For actions of their own, the rules set `intent_type`."
        return f"{type(self).__name__} declares no action {name!r}. {suggestion(name, self.declared)} {known}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Actions) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self.packed())

    def __repr__(self) -> str:
        used = (f"{name}={value!r}" for name, value in self._values().items() if value != self._idle[name])
        return f"{type(self).__name__}({', '.join(used)})"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"An intent never changes: use intent.replace({name}=…).")

    if not TYPE_CHECKING:  # Or a type checker would accept any name.

        def __getattr__(self, name):
            raise AttributeError(name if name.startswith("_") else self._undeclared(name))


class Walking(Actions):
    """Moving and looking, for a game that adds buttons of its own. Those are `given` by name."""

    move = Stick("wasd", "arrows")
    """The stick: WASD, the arrows, a gamepad or a thumb."""
    look = Looking()
    """Looking around: the mouse, a gamepad's right stick or a drag."""
    right: float
    """The stick, from −1, left, to 1."""
    forward: float
    """The stick, from −1, back, to 1."""
    turn: float
    """Radians to the left during this step."""
    tilt: float
    """Radians upwards during this step."""

    def __init__(
        self, right: float = 0.0, forward: float = 0.0, turn: float = 0.0, tilt: float = 0.0, **given: Any
    ) -> None:
        super().__init__(**{"move": (right, forward), "look": (turn, tilt), **given})

    def replace(self, **changes: Any) -> Self:
        """A copy with those `changes`: `intent.replace(forward=0)`."""
        move = Lean(changes.pop("right", self.right), changes.pop("forward", self.forward))
        look = Turn(changes.pop("turn", self.turn), changes.pop("tilt", self.tilt))
        return super().replace(**{"move": move, "look": look, **changes})

    def _derive(self, values: dict[str, Any]) -> None:
        values["right"], values["forward"] = values["move"]
        values["turn"], values["tilt"] = values["look"]


class Intent(Walking):
    """The actions of a game that declares none: `Intent(forward=1, jump=True)`.

    `right`, `forward`, `turn` and `tilt` are as in `Walking`, and the buttons are `given` by name. A page
    offers only the buttons that its `Scheme` names: by default, jump.
    """

    jump = Hold("space", pad="a")
    """True while Space, or a gamepad's A, is held."""
    run = Hold("shift", pad=("left stick press", "lb", "lt"))
    """True while Shift is held."""
    crouch = Hold("c", pad=("b", "lt"))
    """True while C is held."""
    use = Press("e", pad=("x", "a"))
    """True for one step at each press of E."""
    attack = Press("f", pad=("rt", "x"))
    """True for one step at each press of F."""


IDLE = Intent()
