"""The shapes of the clothes. Each lies on its back in the x-z plane, with its top to the north."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

from sisters_room_view.cloth import Cloth, Folds, Rib, spread

Puff = Callable[[float, float, float], float]
BODY, LIMB, TRIM = (0.0, 0.49), (0.51, 0.89), (0.91, 1.0)
"""The bands of a garment's texture."""


def sweater(rng: Random) -> Cloth:
    cloth, puff = Cloth(), _rumpled(Folds(rng, 26, (0.5, 0.4), 0.22, 0.045, 0.4))
    torso = [
        (0, -0.35, 0.11, 0.008),
        (0, -0.29, 0.27, 0.04),
        (0, -0.05, 0.27, 0.055),
        (0.03, 0.2, 0.28, 0.05),
        (0.05, 0.35, 0.23, 0.025),
    ]
    left = [
        (-0.19, -0.25, 0.08, 0.025),
        (-0.39, -0.17, 0.095, 0.042),
        (-0.52, 0.03, 0.08, 0.042),
        (-0.5, 0.28, 0.05, 0.022),
    ]
    right = [
        (0.19, -0.23, 0.08, 0.025),
        (0.41, -0.17, 0.095, 0.042),
        (0.6, -0.23, 0.08, 0.042),
        (0.71, -0.44, 0.05, 0.022),
    ]
    cloth.sleeve([Rib(*rib) for rib in torso], puff, BODY, (24, 6))
    for arm in (left, right):
        cloth.sleeve([Rib(*rib) for rib in arm], puff, LIMB, (10, 6))
    neck = [
        Rib(0.105 * cos(turn), -0.3 + 0.065 * sin(turn), 0.022, 0.02, 0.05 + 0.035 * sin(turn))
        for turn in spread(-pi / 2, 1.5 * pi, 9)
    ]
    cloth.sleeve(neck, _smooth, TRIM, (6, 2))
    return cloth


def trousers(rng: Random) -> Cloth:
    cloth, puff = Cloth(), _rumpled(Folds(rng, 28, (0.35, 0.55), 0.2, 0.042, 0.1))
    seat = [(0, -0.5, 0.21, 0.03), (0, -0.36, 0.235, 0.046), (0, -0.22, 0.24, 0.04), (0, -0.14, 0.2, 0.012)]
    left = [
        (-0.11, -0.34, 0.115, 0.025),
        (-0.14, -0.1, 0.12, 0.046),
        (-0.2, 0.2, 0.1, 0.046),
        (-0.19, 0.54, 0.09, 0.022),
    ]
    right = [
        (0.11, -0.34, 0.115, 0.025),
        (0.17, -0.1, 0.12, 0.046),
        (0.33, 0.14, 0.1, 0.052),
        (0.25, 0.46, 0.09, 0.022),
    ]
    cloth.sleeve([Rib(*rib) for rib in seat], puff, BODY, (18, 4))
    for leg in (left, right):
        cloth.sleeve([Rib(*rib) for rib in leg], puff, LIMB, (12, 8))
    return cloth


def sock(rng: Random, toe: int) -> Cloth:
    """`toe` is 1 for a foot that points east, −1 for west."""
    ribs = [
        (0, -0.2, 0.052, 0.016),
        (0, -0.1, 0.048, 0.02),
        (0, 0.01, 0.048, 0.02),
        (0.008, 0.085, 0.066, 0.022),
        (0.08, 0.125, 0.046, 0.02),
        (0.165, 0.15, 0.05, 0.02),
        (0.205, 0.162, 0.034, 0.016),
        (0.218, 0.166, 0.004, 0.006),
    ]
    cloth, puff = Cloth(), _rumpled(Folds(rng, 7, (0.08, 0.16), 0.12, 0.025, 0.0))
    cloth.sleeve([Rib(x * toe, *rest) for x, *rest in ribs], puff, detail=(8, 3))
    return cloth


def jacket(rng: Random) -> Cloth:
    """Quilted, with its shoulders slumped from the hook."""
    cloth, drape = Cloth(), Folds(rng, 14, (0.6, 0.7), 0.45, 0.07, pi / 2)

    def quilted(seams: int) -> Puff:
        return lambda x, z, share: 0.42 * abs(sin(share * seams * pi)) ** 0.6 + 0.5 * drape.height(x, z) - 0.5

    torso = [
        (0, -0.68, 0.14, 0.07),
        (0, -0.54, 0.4, 0.13),
        (0, -0.25, 0.43, 0.17),
        (0.01, 0.15, 0.42, 0.17),
        (0.02, 0.55, 0.45, 0.16),
        (0.02, 0.76, 0.44, 0.12),
        (0.02, 0.78, 0.3, 0.02),
    ]
    cloth.sleeve([Rib(*rib) for rib in torso], quilted(9), BODY, (24, 6), boxy=0.55)
    for side, reach in ((-1, 0.78), (1, 0.72)):
        arm = [
            (0.27, -0.58, 0.05, 0.06, 0.03),
            (0.43, -0.42, 0.14, 0.125, 0.02),
            (reach - 0.15, -0.04, 0.135, 0.125, 0.04),
            (reach - 0.03, 0.36, 0.115, 0.105, 0.08),
            (reach, 0.5, 0.08, 0.075, 0.11),
        ]
        cloth.sleeve([Rib(x * side, *rest) for x, *rest in arm], quilted(6), LIMB, (10, 6), boxy=0.9)
    cloth.sheet([[_collar(turn, *level) for turn in spread(-2.85, 2.85, 17)] for level in _COLLAR], TRIM)
    return cloth


# From inside the collar, over its rim and down to the shoulders: radius, place along the body, brightness.
_COLLAR = (
    (0.1, -0.56, 0.05),
    (0.17, -0.8, 0.5),
    (0.2, -0.84, 1.1),
    (0.235, -0.8, 1.1),
    (0.215, -0.68, 0.8),
    (0.22, -0.55, 0.4),
)


def _collar(turn: float, radius: float, z: float, light: float) -> tuple[float, float, float, float]:
    front = (1 - cos(turn)) / 2
    return -radius * sin(turn), 0.15 - 0.72 * radius * cos(turn), z + 0.13 * front**3, light


def _rumpled(folds: Folds) -> Puff:
    return lambda x, z, _: 1.4 * folds.height(x, z) - 0.4


def _smooth(x: float, z: float, share: float) -> float:
    return 0.0
