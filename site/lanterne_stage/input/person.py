"""A seat at this device: it gathers what keys, fingers and a pad do between two steps into one intent."""

from collections.abc import Iterable
from typing import Any

from lanterne_core.actions import (
    HELD,
    LOOK_UNITS,
    PRESSED,
    RELEASED,
    UP,
    Action,
    Button,
    Choice,
    Control,
    Hold,
    Looking,
    Pointer,
    Press,
    Ray,
    Stick,
    Trigger,
    Wheel,
)
from lanterne_core.intent import Actions
from lanterne_core.seats import Seat
from lanterne_core.text import suggestion

_MOST_WAITING = 4


class Person(Seat):
    """A seat for someone at this device, with their `name`. Up to four can play. See `Stage.seating`."""

    kind = "local"

    def __init__(self, name: str = "") -> None:
        super().__init__(name)
        self.listening = False
        """Off while no game is being played: devices then leave events to the page."""
        self.sit(Actions(), ())

    def sit(self, latest: Actions, controls: Iterable[Control]) -> None:
        """`latest` is what this seat gave last, whose choices it keeps."""
        self._type = type(latest)
        self._controls = {control.name: control for control in controls}
        actions = latest.declared.values()
        self._looking = next((action for action in actions if isinstance(action, Looking)), None)
        self.chosen = {
            each: each.pack(getattr(latest, each.name))[0] for each in actions if isinstance(each, Choice)
        }
        """The index of each choice's option."""
        self._ray: Ray | None = None
        self._was_down: set[str] = set()
        self.let_go()

    @property
    def active(self) -> bool:  # type: ignore[override]
        return bool(self._holders or self._presses or self._notches or self._leans or self.turn or self.tilt)

    def let_go(self) -> None:
        self._holders: dict[str, Control] = {}
        self._presses: dict[str, list[Ray | None]] = {}
        self._notches: dict[Action[Any], int] = {}
        self._leans: dict[tuple[str, Action[Any]], tuple[float, float]] = {}
        self._steady: Actions | None = None  # What every step gets, until a device does something.
        self.turn = self.tilt = 0.0
        """Looking that no step has taken yet."""

    def control(self, name: str) -> Control:
        if name not in self._controls:
            raise ValueError(f"This game has no action {name!r}. {suggestion(name, self._controls)}")
        return self._controls[name]

    def press(self, holder: str, name: str) -> None:
        """`holder` names the key, finger or pad button, since several may hold one control."""
        if not self.listening or holder in self._holders:
            return
        control = self.control(name)
        action, already_held = control.action, control in self._holders.values()
        self._holders[holder], self._steady = control, None
        if isinstance(action, Choice):
            self._choose(action, control.role)
        elif isinstance(action, Wheel):
            self._notches[action] = self._notches.get(action, 0) + (1 if control.role == "up" else -1)
        elif isinstance(action, Press) or not already_held:
            waiting = self._presses.setdefault(name, [])
            if len(waiting) < _MOST_WAITING:
                waiting.append(self._ray)

    def release(self, holder: str) -> None:
        if self._holders.pop(holder, None):
            self._steady = None

    def tap(self, name: str) -> None:
        self.press("tap", name)
        self.release("tap")

    def send(self, name: str, notches: int) -> None:
        """Gives the next step that value of a wheel, for one that no key turns."""
        if self.listening:
            self._notches[self._type.declared[name]], self._steady = notches, None

    def lean(self, holder: str, action: Action[Any], right: float, forward: float) -> None:
        """Of a stick or a cursor. A trigger is pulled by `forward`."""
        lean = (right, forward) if self.listening else (0.0, 0.0)
        if lean == self._leans.get((holder, action), (0.0, 0.0)):
            return
        self._steady = None
        if lean == (0.0, 0.0):
            del self._leans[holder, action]
        else:
            self._leans[holder, action] = lean

    def leaning(self, action: Action[Any], tapped: Iterable[str] = ()) -> tuple[float, float]:
        """By keys and sticks together."""
        down = [*self._holders.values(), *map(self.control, tapped)]
        ways = {control.role for control in down if control.action is action}
        right: float = int("right" in ways) - int("left" in ways)
        forward: float = int("forward" in ways) - int("back" in ways)
        for (_, leant), (more_right, more_forward) in self._leans.items():
            if leant is action:
                right, forward = right + more_right, forward + more_forward
        return right, forward

    def look(self, turn: float, tilt: float) -> None:
        if self.listening and self._looking:
            self.turn += turn
            self.tilt += tilt

    def point(self, ray: Ray | None) -> None:
        if ray != self._ray:
            self._ray, self._steady = ray, None

    def intent(self, game: Any, number: int) -> Actions:
        """A press shorter than a step still gets a step of its own."""
        intent = self._steady or self._gather()
        if (self.turn or self.tilt) and self._looking:
            numbers = round(self.turn * LOOK_UNITS), round(self.tilt * LOOK_UNITS)
            self.turn = self.tilt = 0.0
            return intent.with_numbers(self._looking.name, numbers)
        return intent

    def _choose(self, choice: Choice[Any], role: str) -> None:
        step = {"next": 1, "previous": -1}.get(role)
        self.chosen[choice] = (
            int(role) if step is None else (self.chosen[choice] + step) % len(choice.options)
        )

    def _gather(self) -> Actions:
        held = {control.name for control in self._holders.values()}
        lasting = not (self._presses or self._notches) and held == self._was_down
        down, fresh = self._take_presses(held)
        numbers: list[int] = []
        for action in self._type.declared.values():
            numbers += action.pack(self._value(action, down, fresh))
        self._was_down, self._notches = down, {}
        intent = self._type.unpacked(tuple(numbers))
        self._steady = intent if lasting else None
        return intent

    def _take_presses(self, held: set[str]) -> tuple[set[str], dict[str, Ray | None]]:
        """What is down during this step, and the presses that begin in it, with where each pointed."""
        down, fresh = set(held), {}
        for name, waiting in list(self._presses.items()):
            if name in self._was_down and isinstance(self._controls[name].action, Button | Hold):
                down.discard(name)  # The rules must see it go up between two presses.
                continue
            down.add(name)
            fresh[name] = waiting.pop(0)
            if not waiting:
                del self._presses[name]
        return down, fresh

    def _value(self, action: Action[Any], down: set[str], fresh: dict[str, Ray | None]) -> Any:
        name = action.name
        match action:
            case Hold():
                return name in down
            case Press():
                return name in fresh
            case Stick():
                return self.leaning(action, fresh)
            case Button() if name in down:
                return HELD if name in self._was_down else PRESSED
            case Button():
                return RELEASED if name in self._was_down else UP
            case Trigger():
                return 1.0 if name in down else self.leaning(action)[1]
            case Choice():
                return action.options[self.chosen[action]]
            case Wheel():
                return self._notches.get(action, 0)
            case Pointer():
                return next((ray for ray in fresh.values() if ray), self._ray)
        return action.idle
