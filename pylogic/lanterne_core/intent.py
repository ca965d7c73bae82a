"""What the player wants during one step, whatever the device."""

from typing import NamedTuple

# Powers of two, so that a quantised value is an exact float.
MOVE_UNITS = 64
LOOK_UNITS = 8192

Packed = tuple[int, int, int, int, int]


class Intent(NamedTuple):
    right: float = 0.0
    """With `forward`, the stick: each from −1 to 1."""
    forward: float = 0.0
    turn: float = 0.0
    """Radians to the left during this step."""
    tilt: float = 0.0
    """Radians upwards during this step."""
    jump: bool = False
    """Like `run` and `crouch`, true for as long as the button is held."""
    run: bool = False
    crouch: bool = False
    use: bool = False
    """Like `attack` and `flashlight`, true for one step at each press."""
    attack: bool = False
    flashlight: bool = False

    def packed(self) -> Packed:
        right, forward, turn, tilt, jump, run, crouch, use, attack, flashlight = self
        return (
            round(right * MOVE_UNITS),
            round(forward * MOVE_UNITS),
            round(turn * LOOK_UNITS),
            round(tilt * LOOK_UNITS),
            jump | run << 1 | crouch << 2 | use << 3 | attack << 4 | flashlight << 5,
        )

    def quantised(self) -> "Intent":
        """This intent as a replay holds it, which is how a session gives it to the rules."""
        return unpacked(self.packed())


IDLE = Intent()
BUTTONS = Intent._fields[4:]
HELD_BUTTONS = BUTTONS[:3]
_BUTTON_SETS = [tuple(bool(bits >> n & 1) for n in range(len(BUTTONS))) for bits in range(1 << len(BUTTONS))]


def unpacked(packed: Packed) -> Intent:
    right, forward, turn, tilt, buttons = packed
    axes = (right / MOVE_UNITS, forward / MOVE_UNITS, turn / LOOK_UNITS, tilt / LOOK_UNITS)
    return Intent._make(axes + _BUTTON_SETS[buttons])
