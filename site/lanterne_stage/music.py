"""Layered, looping music and ambience."""

from collections.abc import Callable, Iterable
from typing import Any

from lanterne_stage.page.words import unknown
from lanterne_stage.scope import Scope
from lanterne_stage.sound.performance import Performance
from lanterne_stage.sound.score import Layer, Piece, check_range
from lanterne_stage.stage import Stage
from lanterne_stage.synth import Synth

__all__ = ["Layer", "Music", "Piece"]
_TICK_SECONDS = 0.25
_LONGEST_FADE = 600


class Music:
    """Plays one piece at a time on the `stage`, until the `scope` closes. For an ambience as well, make two.

    What is asked before the player's first press waits for it.
    """

    def __init__(self, stage: Stage[Any], scope: Scope) -> None:
        self._scope, self._settings = scope, stage.settings
        self.piece: Piece | None = None
        """The one that is playing, or None."""
        self._levels: dict[str, float] = {}
        self._fade_in = 0.0
        self._synth: Synth | None = None
        self._playing: Performance | None = None
        self._ending: list[Performance] = []
        self._cancel_tick: Callable[[], None] = lambda: None
        stage.settings.offer_music()
        stage.settings.watch(scope, self._set_volume)
        stage.audio.when_open(scope, self._opened)
        scope.on_close(self._close)

    def play(self, piece: Piece, layers: Iterable[str] | None = None, seconds: float = 1.0) -> None:
        """Fades to those `layers` of the `piece`, or to all, in so many `seconds`.

        One that is playing goes on from where it is.
        """
        heard = set(piece.layers if layers is None else [layers] if isinstance(layers, str) else layers)
        _check(piece, heard, seconds)
        if piece is self.piece:
            for name in piece.layers:
                self.fade(name, float(name in heard), seconds)
            return
        self.stop(seconds)
        self.piece, self._fade_in = piece, seconds
        self._levels = {name: float(name in heard) for name in piece.layers}
        self._begin()

    def fade(self, layer: str, level: float, seconds: float = 1.0) -> None:
        """Takes a `layer` to a `level` from 0 to 1, in so many `seconds`. Call it at any frame."""
        if self._levels.get(layer) == level:
            return
        if self.piece is None:
            raise LookupError("No piece is playing: call play() first")
        _check(self.piece, [layer], seconds)
        check_range("level", level, 0, 1)
        was_silent, self._levels[layer] = not self._levels[layer], level
        if self._playing:
            self._playing.fade_layer(layer, level, seconds)
            if was_silent:
                self._tick()

    def stop(self, seconds: float = 1.0) -> None:
        """Fades out in so many `seconds`."""
        check_range("seconds", seconds, 0, _LONGEST_FADE)
        if self._playing:
            self._playing.end(seconds)
            self._ending.append(self._playing)
        self.piece, self._playing, self._levels = None, None, {}

    def _opened(self, synth: Synth) -> None:
        self._synth = synth
        self._begin()

    def _begin(self) -> None:
        if self._synth is None or self.piece is None:
            return
        self._playing = Performance(self._synth, self.piece)
        self._playing.outlet.gain.value = self._settings.music**2
        self._playing.fader.fade(1.0, self._fade_in)
        for name, level in self._levels.items():
            self._playing.fade_layer(name, level, 0.0)
        self._tick()

    def _performances(self) -> list[Performance]:
        return [*self._ending, self._playing] if self._playing else self._ending

    def _tick(self) -> None:
        """On a timer, so that it owes nothing to frames. In a hidden tab the audio clock stands still."""
        self._cancel_tick()
        now = self._synth.context.currentTime if self._synth else 0.0
        self._ending = [each for each in self._ending if each.fader.silent_from > now]
        for performance in self._performances():
            performance.schedule(now)
        if self._performances():
            self._cancel_tick = self._scope.later(_TICK_SECONDS, self._tick)

    def _set_volume(self) -> None:
        for performance in self._performances():
            performance.outlet.gain.value = self._settings.music**2

    def _close(self) -> None:
        for performance in self._performances():
            performance.end(0.0)
        self._synth, self._playing, self._ending = None, None, []


def _check(piece: Piece, layers: Iterable[str], seconds: float) -> None:
    check_range("seconds", seconds, 0, _LONGEST_FADE)
    for name in layers:
        if name not in piece.layers:
            raise unknown("layer", name, piece.layers)
