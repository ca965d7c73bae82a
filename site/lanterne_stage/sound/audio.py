"""Plays sounds: from the first gesture on, from where they are, and never while the page is hidden."""

from collections.abc import Callable
from contextlib import suppress
from math import cos, hypot, sin
from typing import Any

from lanterne_core.maths import Point
from lanterne_stage.browser import ffi, js
from lanterne_stage.failures import on_failure
from lanterne_stage.page.settings import Settings
from lanterne_stage.page.start import in_gesture
from lanterne_stage.scope import Scope
from lanterne_stage.synth import Sound, Synth

EASE_SECONDS = 0.08


class Audio:
    """Plays sounds, from the player's first click, touch or key on: `stage.audio`."""

    def __init__(self, scope: Scope, settings: Settings) -> None:
        self._scope, self._settings = scope, settings
        self.synth: Synth | None = None
        """None until there has been both a gesture and a sound to play."""
        self._allowed = self._muted = self._silenced = False
        self._ear: tuple[Point, float] = ((0.0, 0.0, 0.0), 0.0)
        self._waiting: dict[object, Callable[[Synth], object]] = {}
        for gesture in ("pointerup", "mousedown", "touchend", "keydown"):
            scope.listen(js.window, gesture, lambda _: self.wake(), capture=True)
        settings.watch(scope, self._set_volume)
        on_failure.append(lambda: self.set_muted(True))

    def play(
        self, sound: Sound, gain: float = 1.0, at: Point | None = None, echo: float = 0.0, rate: float = 1.0
    ) -> None:
        """Plays a `sound` once. `gain` multiplies its loudness, and `rate` its pitch.

        `at` gives it a direction; how loud it is at that distance is for `gain` to say. `echo`, from 0 to
        about 1, adds the ring of a stone hall.
        """
        if (synth := self._open()) and not self._stopped(synth):
            synth.start(sound, synth.outlet(gain, echo, self._panner(synth, at)), rate)

    def loop(
        self, scope: Scope, sound: Sound, gain: float = 1.0, at: Point | None = None, echo: float = 0.0
    ) -> "Voice":
        """Holds a `sound`'s tones until the `scope` closes. `gain`, `at` and `echo` are as for `play`."""
        voice = Voice(self, sound, gain, at, echo)
        scope.on_close(voice.stop)
        self.when_open(scope, lambda synth: voice.start(synth, self._panner(synth, voice.at)))
        return voice

    def when_open(self, scope: Scope, start: Callable[[Synth], object]) -> None:
        """Calls `start` once the browser allows sound, which may be now, unless the scope closes first."""
        key = object()
        self._waiting[key] = start
        scope.on_close(lambda: self._waiting.pop(key, None))
        self._start_waiting()

    def hear_from(self, position: Point, yaw: float) -> None:
        """Puts the ears at that `position` and `yaw`. `View.look_from` calls it."""
        self._ear = (position, yaw)

    def bearing(self, at: Point) -> tuple[float, float]:
        """How much to the right and how much behind the listener a place is, as a unit vector."""
        (x, _, z), yaw = self._ear
        east, south = at[0] - x, at[2] - z
        distance = hypot(east, south) or 1.0
        return (east * cos(yaw) - south * sin(yaw)) / distance, (
            east * sin(yaw) + south * cos(yaw)
        ) / distance

    def set_muted(self, muted: bool) -> None:
        self._muted = muted
        if self.synth:
            context = self.synth.context
            self._scope.task(_attempt(context.suspend() if muted else context.resume()))

    def toggle_silence(self) -> None:
        """Turns all sound off or on again, for a mute key. It lasts until the page closes."""
        self._silenced = not self._silenced
        self._set_volume()

    def wake(self) -> None:
        """Call it at a press that sends no event: Chromium counts a gamepad's as a gesture."""
        self._allowed = self._allowed or in_gesture()
        if self.synth and self.synth.context.state != "running":
            self.set_muted(self._muted)
        self._start_waiting()

    def _open(self) -> Synth | None:
        if self.synth is None and self._allowed and not self._muted:
            if hasattr(js.navigator, "audioSession"):
                js.navigator.audioSession.type = "playback"  # Or an iPhone's silent switch mutes the game.
            self.synth = Synth(js.AudioContext.new())
            self._set_volume()
        return self.synth

    def _stopped(self, synth: Synth) -> bool:
        # Sounds given to a stopped context would all burst out when it resumes; a new one is about to start.
        return self._muted or (synth.context.state != "running" and synth.context.currentTime > 0)

    def _start_waiting(self) -> None:
        while self._waiting and (synth := self._open()):
            self._waiting.popitem()[1](synth)

    def _panner(self, synth: Synth, at: Point | None) -> Any:
        if at is None:
            return None
        right, behind = self.bearing(at)
        return js.PannerNode.new(synth.context, panningModel="HRTF", positionX=right, positionZ=behind)

    def _set_volume(self) -> None:
        if self.synth:
            self.synth.master.gain.value = 0 if self._silenced else self._settings.volume**2


class Voice:
    """A sound that goes on, as `Audio.loop` gives it."""

    def __init__(self, audio: Audio, sound: Sound, gain: float, at: Point | None, echo: float) -> None:
        self._audio, self._sound, self._gain, self.at, self._echo = audio, sound, gain, at, echo
        self.started = False
        self._bearing = (0.0, 0.0)
        self._sources: list[Any] = []
        self._outlet: Any = None
        self._panner: Any = None

    def start(self, synth: Synth, panner: Any) -> None:
        self.started, self._panner = True, panner
        self._outlet = synth.outlet(self._gain, self._echo, panner)
        self._sources = synth.start(self._sound, self._outlet, endless=True)

    def set(self, gain: float, at: Point | None = None) -> None:
        """Eases to that `gain`, and moves one that was given a place to `at`. Call it at any frame."""
        if abs(gain - self._gain) > 0.02 or (gain == 0) != (self._gain == 0):
            self._gain = gain
            if self._outlet:
                self._outlet.gain.setTargetAtTime(gain, 0, EASE_SECONDS)
        if at is not None and self._panner and gain:
            right, behind = self._audio.bearing(at)
            if abs(right - self._bearing[0]) + abs(behind - self._bearing[1]) > 0.1:
                self._bearing = (right, behind)
                self._panner.setPosition(right, 0, behind)

    def stop(self) -> None:
        """Ends it for good."""
        while self._sources:
            self._sources.pop().stop()


async def _attempt(promise: Any) -> None:
    with suppress(ffi.JsException):  # During a phone call, for one. The next gesture tries again.
        await promise
