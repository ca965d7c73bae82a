"""Sounds described as data, and the Web Audio graph that plays them, live or offline."""

from array import array
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from lanterne_stage.browser import js

NOISE_SAMPLES = 96_000
_ECHOES = ((0.083, 0.52), (0.139, 0.48), (0.227, 0.44))  # Delay in seconds, and feedback.


class Tone(NamedTuple):
    """One oscillator or noise: it rises, holds, then dies away. A sound is a list of these."""

    pitch: float = 440.0
    """In hertz."""
    length: float = 0.2
    """In seconds, from its start until it has died away."""
    wave: Literal["sine", "triangle", "square", "sawtooth", "noise"] = "sine"
    """Its timbre."""
    gain: float = 0.25
    """How loud it is, where 1 is full volume."""
    start: float = 0.0
    """The seconds from the start of the sound to its own."""
    slide_to: float | None = None
    """The pitch that it has reached at its end, in hertz."""
    attack: float = 0.005
    """The seconds that it takes to rise."""
    hold: float = 0.0
    """The seconds that it then stays at its loudest."""
    filter: Literal["lowpass", "highpass", "bandpass"] | None = None
    """What it is heard through."""
    cutoff: float = 1000.0
    """The filter's frequency, in hertz."""
    cutoff_to: float | None = None
    """The filter's frequency at the end."""
    resonance: float = 1.0
    """The filter's Q: the higher, the more it rings."""
    wobble: tuple[float, float] | None = None
    """Times a second, and by how many cents: of the pitch, or for noise of the cutoff."""
    buffer: Any = None
    """An AudioBuffer to play as it is, as `assets.sound` gives: only `gain` and `start` then count."""


Sound = Sequence[Tone]
"""Tones that are played together, as a list."""


class Synth:
    """Everything leaves through `master` and a limiter; what is sent to `echo` rings as in a stone hall."""

    def __init__(self, context: Any) -> None:
        self.context = context
        self.master = self.gain(1.0)
        limiter = js.DynamicsCompressorNode.new(context, threshold=-8, knee=6, ratio=16, attack=0.001)
        self.master.connect(limiter).connect(self.gain(0.85)).connect(context.destination)
        self.echo = js.BiquadFilterNode.new(context, type="lowpass", frequency=2200, Q=-3)
        for seconds, feedback in _ECHOES:
            delay = js.DelayNode.new(context, delayTime=seconds)
            self.echo.connect(delay).connect(self.gain(feedback)).connect(delay)
            delay.connect(self.gain(0.4)).connect(self.master)
        samples = js.Int8Array.new(NOISE_SAMPLES)
        samples.assign(array("b", Random(0).randbytes(NOISE_SAMPLES)))
        noise = context.createBuffer(1, NOISE_SAMPLES, context.sampleRate)
        noise.getChannelData(0).set(samples)
        self._start_tone = js.lanterneTones(context, noise)

    def gain(self, value: float) -> Any:
        return js.GainNode.new(self.context, gain=value)

    def outlet(self, gain: float, echo: float, through: Any = None) -> Any:
        """A gain node that leads to the speakers."""
        first = self.gain(gain)
        last = first.connect(through) if through else first
        last.connect(self.master)
        if echo:
            last.connect(self.gain(echo)).connect(self.echo)
        return first

    def start(
        self, sound: Sound, outlet: Any, rate: float = 1.0, endless: bool = False, when: float | None = None
    ) -> list[Any]:
        """Now, or `when` on the audio clock. If they are endless, it returns the sources, to be stopped."""
        now = self.context.currentTime if when is None else when
        sources: list[Any] = []
        for *fields, wobble, buffer in sound:
            sources += self._start_tone(outlet, now, rate, endless, buffer, *fields, *(wobble or ())) or ()
        return sources


async def render(sound: Sound, seconds: float, echo: float = 0.0, endless: bool = False) -> "array[float]":
    """The samples of the first `seconds` of a `sound`, 44,100 a second at full volume, for tests.

    `echo` is as for `Audio.play`, and `endless` holds it as `Audio.loop` does.
    """
    context = js.OfflineAudioContext.new(1, round(seconds * 44100), 44100)
    synth = Synth(context)
    synth.start(sound, synth.outlet(1.0, echo), endless=endless)
    return array("f", (await context.startRendering()).getChannelData(0).to_bytes())
