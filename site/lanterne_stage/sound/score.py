"""Music as data: a piece is layers, and a layer is an instrument with its notes."""

from collections.abc import Mapping

from lanterne_core.notes import Line
from lanterne_stage.synth import Sound


class Layer:
    """One voice of a piece. `instrument` is the sound of an A4.

    `notes` are written as in "C4 . [E4 G4] - | C4+E4 . x .". With none, it is held for ever, as a drone or
    the wind is. `step` is the beats in each step of the notes, `gain` multiplies its loudness, `transpose` is
    in semitones, and `chance` is how likely each note is to be played.
    """

    def __init__(
        self,
        instrument: Sound,
        notes: str | None = None,
        step: float = 1.0,
        gain: float = 1.0,
        transpose: int = 0,
        chance: float = 1.0,
    ) -> None:
        check_range("step", step, 1 / 16, 256)
        check_range("gain", gain, 0, 16)
        check_range("transpose", transpose, -60, 60)
        check_range("chance", chance, 0, 1)
        self.instrument, self.step, self.gain = instrument, step, gain
        self.transpose, self.chance = transpose, chance
        self.line = None if notes is None else Line(notes)


class Piece:
    """Music as named `layers`, each of which loops at its own length.

    `tempo` is in beats a minute, and `echo` adds the ring of a stone hall.
    """

    def __init__(self, layers: Mapping[str, Layer], tempo: float = 100.0, echo: float = 0.0) -> None:
        check_range("tempo", tempo, 1, 600)
        check_range("echo", echo, 0, 4)
        if not layers:
            raise ValueError("A piece needs a layer")
        self.layers, self.tempo, self.echo = layers, tempo, echo


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{name} goes from {low:g} to {high:g}, so it cannot be {value}")
