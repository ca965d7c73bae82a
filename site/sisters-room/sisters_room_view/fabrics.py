"""The patterns of cloth and wood. On a garment, the middle of the texture's width is the front."""

from random import Random

from lanterne_stage.painter import Painter

SIDE = 256


def ticking(rng: Random, ground: str, stripe: str) -> Painter:
    painter = Painter(SIDE, SIDE, ground)
    for x in range(2, SIDE, 12):
        painter.rect(x, 0, 3, SIDE, stripe)
        painter.rect(x + 5, 0, 1, SIDE, stripe)
    return _aged(painter, rng, stains=14)


def linen(rng: Random, ground: str) -> Painter:
    return _aged(Painter(SIDE, SIDE, ground), rng, stains=5, weave=0.07)


def wool(rng: Random, ground: str, stripe: str, check: str) -> Painter:
    painter = Painter(SIDE, SIDE, ground)
    for at in range(14, SIDE, 38):
        painter.rect(at, 0, 13, SIDE, check)
        painter.rect(0, at, SIDE, 13, check)
    for y, height in ((10, 4), (19, 13), (37, 4), (204, 3), (212, 12), (229, 3)):
        painter.rect(0, y, SIDE, height, stripe)
    return _aged(painter, rng, stains=4, weave=0.2)


def knit(rng: Random) -> Painter:
    painter = Painter(SIDE, SIDE, "#84281e")
    for y in (44, 66, 190):
        painter.rect(0, y, SIDE, 2, "#cfc2ae")
    painter.line([(x, 52 + x % 12 * 1.3) for x in range(0, SIDE + 6, 6)], "#cfc2ae", 2)
    for x in range(0, SIDE, 4):
        painter.rect(x, 0, 1, SIDE, "#0000001c")
        painter.rect(x, 104, 2, 24, "#00000050")
    for top in (212, 232):
        painter.rect(0, top, SIDE, 24, "#00000030")
    return _aged(painter, rng, stains=2, weave=0.2)


def denim(rng: Random) -> Painter:
    painter, thread = Painter(SIDE, SIDE, "#566680"), "#a9b2b8"
    painter.rect(0, 0, SIDE, 20, "#43546f")
    painter.rect(0, 20, SIDE, 3, "#1b2638")
    painter.line([(128, 0), (128, 110)], "#1b2638", 2)
    painter.line([(135, 24), (135, 62), (129, 72)], thread, 1)
    painter.ellipse(128, 10, 3, 6, "#c8c2a8")
    for side in (-1, 1):
        painter.line([(128 + side * 24, 24), (128 + side * 29, 46), (128 + side * 48, 58)], "#1b2638", 2)
        painter.rect(128 + side * 44, 131, 3, 96, "#2a3b58")
    painter.rect(106, 176, 44, 16, "#7083a0")
    painter.rect(0, 219, SIDE, 12, "#8c9db5")
    return _aged(painter, rng, stains=2, weave=0.16)


def darned(rng: Random, ground: str, trim: str) -> Painter:
    painter = Painter(64, SIDE, ground)
    for y, height in ((22, 9), (40, 9), (186, 70)):
        painter.rect(0, y, 64, height, trim)
    for x in (16, 48):
        painter.ellipse(x, 110, 10, 24, trim)
    for x in range(0, 64, 4):
        painter.rect(x, 0, 1, 70, "#00000030")
    return _aged(painter, rng, stains=1, weave=0.16)


def quilting(rng: Random) -> Painter:
    painter = Painter(2 * SIDE, 2 * SIDE, "#47433c")
    for y in range(0, 450, 28):
        painter.rect(0, y, 512, 1.5, "#00000070")
        painter.rect(0, y + 5, 512, 9, "#ffffff0c")
    painter.rect(0, 464, 512, 48, "#74695a")
    painter.rect(0, 436, 512, 24, "#1e2022")
    painter.rect(254, 0, 9, 250, "#555149")
    painter.rect(252, 0, 2, 250, "#08090a")
    for y in range(52, 200, 29):
        painter.ellipse(259, y, 2.0, 2.6, "#8d8a7c")
    for x in (216, 274):
        painter.rect(x - 1, 131, 26, 35, "#131516")
        painter.rect(x, 132, 24, 32, "#4f4b43")
        painter.rect(x - 1, 141, 26, 2, "#0c0d0e")
    for _ in range(26):
        painter.glow(rng.uniform(150, 360), rng.uniform(0, 440), rng.uniform(6, 22), "#8f918a24")
    painter.line([(226, 84), (231, 88), (233, 96)], "#9d998a", 1.5)
    return _aged(painter, rng, stains=0, weave=0.14)


def timber(rng: Random) -> Painter:
    """Pale, to be tinted, with its grain upright and its finish flaking."""
    painter = Painter(SIDE, SIDE, "#b8b8b8")
    for strength, across, down in ((0.35, 14, 120), (0.35, 3, 50), (0.2, 1, 12)):
        painter.grain(rng, strength, across, down)
    for _ in range(90):
        x, y = rng.uniform(0, SIDE), rng.uniform(0, SIDE)
        painter.ellipse(
            x, y, rng.uniform(0.4, 1.6), rng.uniform(2, 11), rng.choice(("#ffffff80", "#00000050"))
        )
    return painter


def _aged(painter: Painter, rng: Random, stains: int, weave: float = 0.12) -> Painter:
    for _ in range(stains):
        painter.glow(rng.uniform(0, SIDE), rng.uniform(0, SIDE), rng.uniform(14, 50), "#4a381f50")
    painter.grain(rng, weave)
    return painter
