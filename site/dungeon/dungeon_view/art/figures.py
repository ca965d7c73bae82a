"""The Gaoler, the Mourner, Isolde, and the small things that are carried. Each faces +z."""

from math import cos, pi, sin, tau

from dungeon_view.art.palette import BLACK, BLOOD, BONE, GOLD, IRON, PALE_STONE, STONE
from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE

FLESH, BRUISE, LEATHER, RAG = 0xC8A898, 0x7A5058, 0x4A3020, 0xD8D0B8
GAOLER_HIP, GAOLER_SHOULDER, GAOLER_HEAD = (0.2, 0.95, -0.1), (0.5, 1.72, 0.12), (0.0, 1.82, 0.45)
MOURNER_SHOULDER, MOURNER_HEAD = (0.25, 1.62, 0.08), (0.0, 1.95, 0.14)


def gaoler() -> THREE.BufferGeometry:
    """Hunched and vast, with a bloody rag over his eyes, and ears that have grown to make up for them."""
    body = Batch()
    body.add("ball", (0, 1.2, 0), (0.9, 0.95, 0.8), FLESH, foot=BRUISE)
    body.add("rock", (0, 1.78, -0.02), (1.15, 0.9, 0.9), FLESH, pitch=0.4, foot=BRUISE)
    body.box((0, 0.95, 0.38), (0.62, 1.05, 0.06), LEATHER, pitch=0.06, foot=BLOOD)
    body.add("ring", (0, 1.05, 0), (1.02, 0.92, 0.12), IRON, pitch=pi / 2)
    for n in range(5):
        body.box((0.3 - n * 0.07, 0.84, 0.45), (0.03, 0.26, 0.02), GOLD, roll=0.3 - n * 0.15)
        body.add("gem", (0, 2.2 - n * n * 0.03, 0.05 - n * 0.12), (0.09, 0.3, 0.12), BONE, pitch=-n * 0.35)
    with body.at(GAOLER_HEAD, pitch=0.1):
        body.add("ball", (0, 0, 0), (0.46, 0.54, 0.46), FLESH)
        body.add("cylinder", (0, 0.08, 0), (0.48, 0.14, 0.48), RAG, roll=0.1)
        body.box((0, -0.16, 0.16), (0.24, 0.17, 0.12), BLACK)
        body.box((0, -0.28, 0.14), (0.28, 0.07, 0.18), BRUISE)
        for n in range(-2, 3):
            body.add("gem", (n * 0.045, -0.1, 0.225), (0.035, 0.1, 0.02), BONE)
            body.add("gem", (n * 0.05, -0.23, 0.225), (0.035, 0.09, 0.02), BONE)
        for side in (-1, 1):
            body.add("rock", (side * 0.095, 0.08, 0.21), (0.11, 0.1, 0.05), 0x8A0C08)
            body.box((side * 0.1, -0.02, 0.212), (0.025, 0.16, 0.02), 0x8A0C08)
            body.add("gem", (side * 0.34, 0.16, 0), (0.3, 0.6, 0.07), FLESH, side * -0.4, roll=side * -0.6)
            body.add(
                "gem", (side * 0.33, 0.15, 0.03), (0.17, 0.4, 0.05), BLOOD, side * -0.4, roll=side * -0.6
            )
        body.add("ring", (0, -0.24, -0.1), (0.66, 0.66, 0.2), IRON, pitch=1.2)
    return body.geometry(1.0)


def gaoler_limb() -> THREE.BufferGeometry:
    """An arm or a leg, a metre long, still in its iron."""
    limb = Batch()
    limb.add("rock", (0, -0.2, 0), (0.36, 0.62, 0.36), FLESH)
    limb.add("rod", (0, -0.62, 0), (0.2, 0.5, 0.2), FLESH, foot=BRUISE)
    limb.add("rod", (0, -0.72, 0), (0.27, 0.11, 0.27), IRON)
    limb.add("rock", (0, -0.89, 0.04), (0.27, 0.2, 0.32), BRUISE)
    for n in range(4):
        limb.add("gem", (0, -0.76 - n * 0.05, -0.17 - n * 0.1), (0.07, 0.07, 0.15), IRON)
    return limb.geometry(1.0)


def mourner() -> THREE.BufferGeometry:
    """A veiled lady off a tomb, whose tears have worn her face away."""
    body = Batch()
    body.add("cone", (0, 0.95, 0), (0.95, 1.9, 0.85), PALE_STONE, foot=0x4A5444)
    for turn in (n * tau / 9 for n in range(9)):
        body.add("gem", (0.3 * sin(turn), 0.6, 0.27 * cos(turn)), (0.16, 1.3, 0.16), STONE, turn, -0.2)
    body.add("ball", (0, 1.5, 0.02), (0.56, 0.55, 0.36), PALE_STONE)
    body.add("cone", (0, 1.6, -0.1), (0.75, 1.35, 0.5), STONE)
    with body.at(MOURNER_HEAD, pitch=0.12):
        body.add("ball", (0, 0.03, -0.06), (0.44, 0.54, 0.42), STONE)
        body.add("ball", (0, -0.01, 0.05), (0.29, 0.4, 0.28), 0xF0ECE0)
        body.add("rock", (0, -0.11, 0.16), (0.08, 0.15, 0.06), BLACK)
        for side in (-1, 1):
            body.add("rock", (side * 0.065, 0.04, 0.165), (0.085, 0.075, 0.05), BLACK, roll=side * -0.4)
            body.box((side * 0.075, -0.05, 0.168), (0.018, 0.17, 0.02), BLACK)
        for turn in (n * 0.45 for n in range(-3, 4)):
            body.add("gem", (0.33 * sin(turn), 0.33 * cos(turn), -0.08), (0.04, 0.3, 0.04), GOLD, roll=-turn)
    return body.geometry(1.0)


def mourner_arm() -> THREE.BufferGeometry:
    arm = Batch()
    arm.add("limb", (0, -0.25, 0), (0.24, 0.5, 0.24), PALE_STONE, foot=STONE)
    arm.box((0, -0.55, 0), (0.11, 0.16, 0.04), 0xF0ECE0)
    for finger in range(-2, 3):
        arm.add("gem", (finger * 0.036, -0.7, 0), (0.03, 0.26, 0.03), 0xF0ECE0, roll=finger * 0.16)
    return arm.geometry(1.0)


def child() -> THREE.BufferGeometry:
    """Isolde, as she was. Her doll is the same, smaller."""
    body = Batch()
    body.add("cone", (0, 0.6, 0), (0.6, 0.8, 0.5))
    body.add("ball", (0, 0.85, 0), (0.28, 0.3, 0.2))
    body.add("ball", (0, 1.12, 0), 0.25)
    for side in (-1, 1):
        body.add("rod", (side * 0.08, 0.12, 0), (0.07, 0.26, 0.07))
        body.add("gem", (side * 0.14, 0.98, -0.03), (0.09, 0.45, 0.1), roll=side * 0.15)
    body.add("rod", (-0.2, 0.74, 0), (0.06, 0.42, 0.06), roll=-0.3)
    body.add("rod", (0.26, 1.08, 0), (0.06, 0.42, 0.06), roll=-0.6)
    return body.geometry()


def doll() -> THREE.BufferGeometry:
    return child().translate(0, -0.6, 0).scale(0.42, 0.42, 0.42)


def shoe() -> THREE.BufferGeometry:
    shape = Batch()
    shape.add("ball", (0, 0, 0.04), (0.15, 0.12, 0.38))
    shape.add("rod", (0, 0.09, -0.08), (0.14, 0.22, 0.15))
    return shape.geometry()


def bowl() -> THREE.BufferGeometry:
    shape = Batch()
    shape.add("cone", (0, -0.03, 0), (0.36, 0.22, 0.36), roll=pi)
    shape.add("ring", (0, 0.08, 0), (0.4, 0.4, 0.05), pitch=pi / 2)
    shape.box((0.1, 0.16, 0), (0.03, 0.3, 0.02), roll=-0.6)
    return shape.geometry()


def bottle() -> THREE.BufferGeometry:
    shape = Batch()
    shape.add("rod", (0, 0.15, 0), (0.17, 0.3, 0.17), 0x48B868)
    shape.add("rod", (0, 0.15, 0), (0.18, 0.12, 0.18), RAG)
    shape.add("limb", (0, 0.38, 0), (0.09, 0.2, 0.09), 0x48B868)
    return shape.geometry(1.0)


def lid() -> THREE.BufferGeometry:
    shape = Batch()
    shape.box((0, 0, 0), (0.82, 0.1, 1.38), 0xE0DCD0)
    shape.add("ball", (0, 0.07, 0.12), (0.36, 0.2, 0.8), 0xE0DCD0)
    shape.add("ball", (0, 0.13, -0.38), 0.22, 0xE0DCD0)
    return shape.geometry(1.0)


KEEPSAKES = {"doll": doll, "shoe": shoe, "bowl": bowl}
