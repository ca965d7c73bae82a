"""Keyboard, mouse, touch and gamepads, wired to the people at this device."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from lanterne_core.actions import Control, Pointer
from lanterne_core.actions.layout import controls_of
from lanterne_core.intent import Actions
from lanterne_core.look import Look
from lanterne_stage.browser import js
from lanterne_stage.dom import find_all
from lanterne_stage.drawing.display import Display
from lanterne_stage.input.bindings import Bindings
from lanterne_stage.input.gamepad import Gamepads
from lanterne_stage.input.keyboard import Keyboard
from lanterne_stage.input.keymap import MOST_PEOPLE
from lanterne_stage.input.mouse import Mouse
from lanterne_stage.input.people import People
from lanterne_stage.input.person import Person
from lanterne_stage.input.scheme import Scheme
from lanterne_stage.input.touch import Touch
from lanterne_stage.input.touch_layer import TouchLayer
from lanterne_stage.page.settings import Settings
from lanterne_stage.page.storage import Storage
from lanterne_stage.scope import Scope

if TYPE_CHECKING:
    from lanterne_stage.input.pointing import Pointing


class Controls:
    """The keyboard, mouse, touch screen and gamepads: `stage.controls`. The rules get them as intents."""

    def __init__(
        self,
        scope: Scope,
        scheme: Scheme,
        display: Display,
        settings: Settings,
        storage: Storage,
        ask_pause: Callable[[], bool],
        camera: Callable[[], Any],
    ) -> None:
        self.scheme, self._display, self._camera = scheme, display, camera
        self.bindings = Bindings(scope, storage)
        self.people = People(self.bindings, settings)
        self.person = self.people.first
        """The first at this device."""
        self._layer = TouchLayer(display.holder, scheme)
        Keyboard(scope, self.people, scheme.pause_codes(), ask_pause)
        self.mouse = Mouse(scope, self.people, display, scheme.look == "lock", ask_pause)
        self.touch = Touch(scope, self.people, display, self._layer)
        self.gamepads = Gamepads(scope, self.people, ask_pause)
        self._declared: list[Control] = []
        self._pointing: Pointing | None = None
        self._pointing_scope = scope.child()
        self._dealt_for: tuple[object, ...] = ()
        scope.listen(js.window, "blur", lambda _: self.let_go())
        scope.listen(js.window, "orientationchange", lambda _: self.touch.let_go())
        scope.listen(js.matchMedia("(orientation: portrait)"), "change", lambda _: self.touch.let_go())

    def aim(self, look: Look, person: Person | None = None) -> tuple[float, float]:
        """The yaw and pitch to draw: the rules' `look`, plus the looking that no step has taken yet.

        That is the first person's at this device, unless you name another `person`.
        """
        person = person or self.person
        return look.after(person.turn, person.tilt)

    def seat(self, seated: Sequence[tuple[Person, Actions]], intent_type: type[Actions]) -> None:
        """Gives the devices to those people. Each comes with the last intent of their seat."""
        if len(seated) > MOST_PEOPLE:
            raise ValueError(f"Up to {MOST_PEOPLE} people can play on one device, not {len(seated)}.")
        self.let_go()
        self._listen(False)
        seated = seated or [(Person(), intent_type())]  # A spectator can still pause.
        people = self.people
        people.intent_type, people.all, people.first = intent_type, [each for each, _ in seated], seated[0][0]
        self.person = people.first
        dealt_for = (intent_type, *(person.name for person in people.all))
        changed, self._dealt_for = dealt_for != self._dealt_for, dealt_for
        if changed:
            self._declared = controls_of(intent_type.declared.values())
        for person, latest in seated:
            person.sit(latest, self._declared)
        if changed:
            self._deal()

    def poll(self, seconds: float) -> None:
        """At each frame, before its steps."""
        self.gamepads.poll(seconds)
        if self._pointing:
            aims = self.mouse.locked or (self.mouse.wants_lock and self.touch.in_use)
            self._pointing.advance(seconds, aims or 0 in self.gamepads.holders)
        if self._layer.options:
            self._layer.show_chosen(self.people.first.chosen)

    def activate(self, active: bool) -> None:
        if active != self.people.first.listening:
            self.let_go()
        self._listen(active)
        self._layer.show(active)
        if not active:
            self.mouse.free()

    def let_go(self) -> None:
        """Releases every key, button and stick that is held."""
        self.people.let_go()
        self.touch.let_go()

    def _listen(self, listening: bool) -> None:
        for person in self.people.all:
            person.listening = listening

    def _deal(self) -> None:
        people = self.people
        offered = self.scheme.offered(people.intent_type)
        for element in find_all("[data-button], [data-key-for]"):
            if not element.closest(".stage-touch, .stage-choices, .stage-settings, [data-controls]"):
                people.first.control(element.getAttribute("data-button") or element.dataset.keyFor)
        self._layer.fill(people, offered)
        self.gamepads.deal(offered)
        self.bindings.deal(offered, len(people.all))
        self._pointing_scope.close()
        self._pointing = people.point_at = None
        if people.actions(Pointer):
            from lanterne_stage.input import pointing

            self._pointing = pointing.Pointing(self._pointing_scope, people, self._display, self._camera)
            people.point_at = self._pointing.point_at
        if find_all("[data-controls]"):
            from lanterne_stage.input.help import fill_help

            fill_help(people, self.scheme, self.gamepads)
