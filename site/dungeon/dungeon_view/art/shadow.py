"""The parts of the Shadow: a drowned child's face, on a body that never stopped growing. It faces +z."""

from math import pi
from random import Random

from lanterne_stage import THREE
from lanterne_stage.batch import Batch
from lanterne_stage.painter import Gradient, Painter

CLOTH, SKIN, HAIR = 0x2A2730, 0x9A9C9E, 0x08080A
SHOULDER = (0.36, 2.0, 0.1)
HEAD = (0.0, 2.2, 0.34)
FACE = (0.44, 0.6, 0.4)
EYE = (0.075, 0.055, 0.19)  # from the middle of the head


def shroud() -> THREE.BufferGeometry:
    body = Batch()
    orb = THREE.SphereGeometry.new(0.5, 7, 5)
    body.add("cone", (0, 1.5, -0.08), (1.05, 1.5, 0.8), CLOTH, pitch=0.12, foot=HAIR)
    body.add(orb, (0, 1.78, 0), (0.56, 0.85, 0.42), CLOTH, pitch=0.3, foot=HAIR)
    body.add(orb, (0, 2.08, -0.02), (0.9, 0.42, 0.55), CLOTH)
    for rib in range(5):
        for side in (-1, 1):
            at = (side * 0.1, 1.88 - rib * 0.085, 0.235 - rib * 0.02)
            body.box(at, (0.19 - rib * 0.015, 0.024, 0.04), 0x55545A, side * 0.45, roll=side * -0.35)
    for n in range(5):
        body.add("gem", (0, 2.3 - n * 0.17, -0.2 - n * 0.025), (0.07, 0.5, 0.1), CLOTH, pitch=-0.9)
    return body.geometry(1.0)


def hair(rng: Random) -> THREE.BufferGeometry:
    """About the middle of the head."""
    locks = Batch()
    locks.add("ball", (0, 0.06, -0.07), (0.5, 0.6, 0.46), HAIR)
    for side in (-1, 1):
        for n in range(6):
            length = rng.uniform(0.8, 1.5)
            at = (side * (0.17 + n * 0.018), 0.3 - length / 2, 0.14 - n * 0.06)
            locks.add("gem", at, (0.09, length, 0.08), HAIR, roll=side * rng.uniform(0, 0.1))
        locks.add("gem", (side * 0.11, 0.22, 0.11), (0.13, 0.34, 0.12), HAIR, roll=side * 0.8)
    return locks.geometry(1.0)


def arm() -> THREE.BufferGeometry:
    """Hangs from the shoulder, far too long."""
    limb = Batch()
    limb.add("rod", (0, -0.3, 0), (0.13, 0.66, 0.13), CLOTH, foot=0x404046)
    with limb.at((0, -0.6, 0), pitch=-0.6, scale=0.88):
        limb.add("rock", (0, 0, 0), 0.12, 0x505056)
        limb.add("rod", (0, -0.33, 0), (0.065, 0.66, 0.065), 0x404046, foot=SKIN)
        limb.box((0, -0.71, 0), (0.13, 0.16, 0.035), SKIN)
        for finger in range(-2, 3):
            with limb.at((finger * 0.028, -0.77, 0), pitch=-0.3, roll=finger * 0.27):
                limb.box((0, -0.11, 0), (0.022, 0.22, 0.022), SKIN)
                limb.add("gem", (0, -0.29, -0.07), (0.03, 0.3, 0.03), SKIN, pitch=0.7, foot=0x300606)
    return limb.geometry(1.0)


def tatter() -> THREE.BufferGeometry:
    """A strip of the shroud, hanging from its top."""
    strip = Batch()
    strip.add("gem", (0, -0.4, 0), (0.26, 1.2, 0.07), 0x1C1A21, foot=0x000000)
    return strip.geometry(1.0)


def mask() -> THREE.BufferGeometry:
    return THREE.SphereGeometry.new(0.5, 8, 8, 0.1 * pi, 0.8 * pi, 0.1 * pi, 0.85 * pi)


def face(rng: Random, screaming: bool) -> THREE.Texture:
    skin = Gradient((32, 26, 6, 32, 30, 36), ((0, "#e4e2d8"), (0.6, "#a4a8a4"), (1, "#202428")))
    p = Painter(64, 64, skin)
    for side in (-1, 1):
        x = 32 + side * 10
        p.glow(x, 23, 13, "#1a1420e0")
        p.ellipse(x, 23, 7, 4.6, "#000", side * -0.35)
        p.polygon([(32 + side * 26, 30), (32 + side * 13, 37), (32 + side * 17, 52)], "#14141c90")
        for _ in range(3):
            tear = x + rng.uniform(-4, 4)
            p.line([(tear, 25), (tear + side, 33), (tear, rng.uniform(35, 50))], "#120408c0", 0.9)
        p.line([(32 + side, 30), (32 + side * 2, 33)], "#100c10", 1.3)
    p.line([(36, 2), (33, 8), (37, 12), (34, 18)], "#201c20", 0.8)
    (_scream if screaming else _grin)(p, rng)
    p.grain(rng, 0.3, 3, 3)
    p.grain(rng, 0.2)
    return p.texture(blocky=True)


def _grin(p: Painter, rng: Random) -> None:
    p.polygon([(13, 36), (22, 41), (32, 42), (42, 41), (51, 36), (43, 47), (32, 50), (21, 47)], "#060203")
    for x in range(18, 46, 3):
        top = 42 - abs(x - 31) ** 2 / 55
        p.polygon([(x, top), (x + 2.4, top), (x + 1.2, top + rng.uniform(4, 7))], "#d0c8b0")


def _scream(p: Painter, rng: Random) -> None:
    p.ellipse(32, 48, 14, 14, "#38060a")
    p.ellipse(32, 48, 12, 12.5, "#000")
    for x in range(21, 42, 3):
        bend = abs(x - 31) ** 2 / 22
        p.polygon([(x, 35 + bend), (x + 2.6, 35 + bend), (x + 1.3, bend + rng.uniform(40, 45))], "#e0d8c0")
        p.polygon([(x, 61 - bend), (x + 2.6, 61 - bend), (x + 1.3, rng.uniform(51, 56) - bend)], "#b8b098")
