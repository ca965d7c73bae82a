"""The rules' time, which is a count of steps."""

STEPS_A_SECOND = 60
STEP = 1 / STEPS_A_SECOND
"""The seconds in one step of the rules: 1/60."""
