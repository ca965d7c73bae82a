"""Turns the display's uneven frames into even steps."""

STEPS_A_SECOND = 60
STEP = 1 / STEPS_A_SECOND
LONGEST_FRAME = 0.25  # Time beyond this is dropped: a stall pauses the game instead of skipping through it.


class Clock:
    def __init__(self) -> None:
        self.blend = 0.0
        """How far the picture is between the last step but one and the last, from 0 to 1."""

    def advance(self, seconds: float) -> int:
        """How many steps are due after a frame of that length."""
        steps, self.blend = divmod(self.blend + min(max(seconds, 0.0), LONGEST_FRAME) * STEPS_A_SECOND, 1.0)
        return int(steps)
