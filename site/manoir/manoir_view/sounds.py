"""A few soft sounds. Each goes with a line of the log, so none is needed to play."""

from lanterne_stage.synth import Sound, Tone


def chime(*pitches: float, gap: float = 0.09, length: float = 0.7) -> Sound:
    return [Tone(pitch, length, "triangle", 0.12, start=n * gap) for n, pitch in enumerate(pitches)]


STEPS = [
    Tone(length=0.08, wave="noise", gain=0.3, start=n * 0.13, filter="lowpass", cutoff=420) for n in (0, 1)
]
HOP = [Tone(240, 0.2, "triangle", 0.16, slide_to=480)]
BELL = [Tone(196 * partial, 2.2 / partial, gain=0.18 / partial) for partial in (1, 2.0, 2.4, 3.0, 4.2)]
TONES = {
    "clue": chime(587, 880),
    "refusal": [Tone(130, 0.16, "triangle", 0.2, slide_to=100)],
    "success": chime(392, 494, 587, 784, 988, gap=0.12, length=1.3),
    "failure": chime(311, 294, 220, gap=0.18),
}
