"""Everything flat and painted, on two small sheets: portraits, hangings, windows, books."""

from collections.abc import Callable
from functools import cache, partial
from math import cos, pi, sin, tau
from random import Random

from dungeon_view.art.signs import SIGNS
from lanterne_stage import THREE, to_js
from lanterne_stage.painter import Gradient, Painter

TILE = 64
ACROSS = 4
GOLD = "#b8923e"
LANCET = [(6, 64), (6, 22), (13, 11), (32, 0), (51, 11), (58, 22), (58, 64)]


def _portrait(dress: str, hair: str, hair_length: int, p: Painter, rng: Random) -> None:
    p.rect(0, 0, 64, 64, Gradient((32, 24, 4, 32, 28, 40), ((0, "#4d4a36"), (1, "#12120d"))))
    p.ellipse(32, 62, 25, 23, dress)
    p.ellipse(32, 14 + hair_length, 15, hair_length + 5, hair)
    p.polygon([(20, 39), (32, 35), (44, 39), (32, 47)], "#cfc6b0")
    p.ellipse(32, 25, 10.5, 12, "#c9b9a0")
    p.polygon([(34, 14), (42, 21), (41, 31), (33, 37), (37, 27)], "#0003")
    p.polygon([(20, 22), (24, 12), (40, 12), (44, 22), (33, 15)], hair)
    for x in (27, 37):
        p.ellipse(x, 23, 3.2, 2.4, "#050303")
        p.rect(x - 1, 24, 1, rng.randint(4, 13), "#3a0808")
    p.rect(31, 25, 1, 4, "#0005")
    p.rect(29, 32, 7, 1, "#4a1c18")
    p.ellipse(32, 51, 2, 2, GOLD)


def _slashed(p: Painter, rng: Random) -> None:
    _portrait("#2c2c38", "#77736a", 7, p, rng)
    for x in (18, 25, 32):
        p.line([(x + 16, 9), (x + 7, 26), (x - 3, 46)], "#080505", 3)


def _cloth(ground: str, p: Painter, rng: Random) -> None:
    hem = [(x, 64 - rng.randint(0, 5)) for x in range(64, -1, -4)]
    p.polygon([(0, 0), (64, 0), *hem], ground)
    p.line([(4, 4), (60, 4), (60, 55), (4, 55), (4, 4)], GOLD, 2)
    for at in range(9, 58, 6):
        p.rect(at, 7, 2, 2, GOLD)
        p.rect(at, 51, 2, 2, GOLD)


def _folds(p: Painter) -> None:
    p.set(globalCompositeOperation="source-atop")
    for x in range(6, 64, 13):
        p.rect(x, 0, 4, 64, "#0003")


def _tree(p: Painter, rng: Random) -> None:
    _cloth("#5e1a18", p, rng)
    p.line([(32, 48), (32, 20)], "#c2a868", 3)
    for _ in range(11):
        x, y = rng.uniform(12, 52), rng.uniform(13, 32)
        p.line([(32, y + 12), (x, y)], "#c2a868")
        p.ellipse(x, y, 3, 2, "#5f7a45")
    _folds(p)


def _stag(p: Painter, rng: Random) -> None:
    _cloth("#24425e", p, rng)
    p.ellipse(48, 17, 5, 4, "#d9d2b4")
    p.ellipse(34, 35, 12, 5, "#d0c8b0")
    p.line([(25, 34), (21, 25), (16, 27)], "#d0c8b0", 4)
    for top, foot in ((25, 22), (28, 29), (41, 39), (44, 47)):
        p.line([(top, 37), (foot, 48)], "#d0c8b0", 1.6)
    for tip in (13, 19, 25, 30):
        p.line([(21, 24), ((tip + 21) / 2, 19), (tip, 13)], GOLD)
    _folds(p)


def _banner(p: Painter, _: Random) -> None:
    ground = "#701816"
    p.polygon([(2, 0), (62, 0), (62, 64), (32, 52), (2, 64)], ground)
    p.line([(8, 58), (8, 3), (56, 3), (56, 58)], GOLD, 2)
    p.polygon([(20, 38), (22, 20), (17, 18), (17, 12), (47, 12), (47, 18), (42, 20), (44, 38)], GOLD)
    for box in ((23, 12, 5, 3), (36, 12, 5, 3), (28, 31, 8, 7), (30, 22, 4, 4)):
        p.rect(*box, ground)
    _folds(p)


def _chain(p: Painter, _: Random) -> None:
    for top in (2, 34):
        p.rect(6, top, 52, 20, "#7c7670")
        p.call("clearRect", 20, top + 3, 24, 14)
        p.rect(6, top, 52, 1, "#b4aca0")
    for top in (-14, 18, 50):
        p.rect(24, top, 16, 20, "#56504a")


def _window(p: Painter, _: Random) -> None:
    p.polygon(LANCET, Gradient((0, 0, 0, 64), ((0, "#8fa9d6"), (1, "#1b2947"))))
    p.set(globalCompositeOperation="source-atop")
    p.line([(64, 52), (40, 40), (22, 38), (40, 40), (34, 27), (48, 44), (52, 30)], "#0b1020", 2)
    for at in range(-60, 64, 12):
        p.line([(0, at), (64, at + 44)], "#0b1020a0")
        p.line([(64, at), (0, at + 44)], "#0b1020a0")
    p.rect(30, 0, 4, 64, "#05070c")


def _glass(p: Painter, rng: Random) -> None:
    p.polygon(LANCET, "#07060a")
    p.set(globalCompositeOperation="source-atop")
    for y in range(0, 64, 6):
        for x in range(y % 12 // 2, 64, 9):
            p.rect(x, y, 8, 5, rng.choice(("#a3202c", "#27459c", "#27459c", "#5a2a8a", "#1f6f5c")))
    p.line([(32, 14), (32, 54), (32, 26), (16, 26), (48, 26)], "#07060a", 8)
    p.line([(32, 14), (32, 54), (32, 26), (16, 26), (48, 26)], "#e8c464", 4)


def _books(p: Painter, rng: Random) -> None:
    p.rect(0, 0, 64, 64, "#0d0906")
    for shelf in range(16, 65, 16):
        for x in range(0, 64, 4):
            tall = rng.choice((0, 9, 10, 11, 12, 13))
            p.rect(x, shelf - 2 - tall, 3, tall, rng.choice(("#7a2a22", "#35503a", "#8a7448", "#34405e")))
            p.rect(x, shelf - tall, 3, bool(tall), GOLD)
        p.rect(0, shelf - 2, 64, 2, "#5a3d24")


def _note(p: Painter, rng: Random) -> None:
    p.polygon([(6, 2), (58, 0), (61, 40), (55, 63), (34, 59), (4, 62), (8, 30)], "#cdbb8e")
    for y in range(13, 50, 7):
        p.line([(x, y + rng.uniform(-1.5, 1.5)) for x in range(14, rng.randint(40, 54), 3)], "#2e1d10", 1.6)
    p.ellipse(46, 53, 6, 5, "#8c1410")
    p.ellipse(32, 5, 3, 2, "#222")


def _circle(p: Painter, _: Random) -> None:
    for radius, corners, skip in ((30, 24, 1), (25, 24, 1), (25, 5, 2)):
        turns = [n * skip * tau / corners for n in range(corners + 1)]
        p.line([(32 + radius * sin(turn), 32 + radius * cos(turn)) for turn in turns], "#d8261a", 1.3)


def _rug(p: Painter, _: Random) -> None:
    for inset, ink in ((0, "#38100f"), (3, "#94753a"), (5, "#601816"), (11, "#94753a"), (12, "#4a1213")):
        p.rect(inset, inset, 64 - 2 * inset, 64 - 2 * inset, ink)
    for reach, ink in ((17, "#94753a"), (15, "#1f2a40"), (7, "#94753a")):
        p.polygon([(32, 32 - reach), (32 + reach, 32), (32, 32 + reach), (32 - reach, 32)], ink)


def _web(p: Painter, rng: Random) -> None:
    spokes = [(cos(n * pi / 10), sin(n * pi / 10)) for n in range(6)]
    for x, y in spokes:
        p.line([(0, 0), (x * 62, y * 62)], "#a8a8a0", 0.8)
    for radius in range(12, 60, 9):
        p.line([(x * radius + rng.uniform(-2, 2), y * radius) for x, y in spokes], "#a8a8a0", 0.7)


def _hands(p: Painter, rng: Random) -> None:
    for x, y in ((14, 22), (33, 14), (50, 28)):
        p.ellipse(x, y, 3.5, 3.5, "#5c0b08")
        for finger in range(-2, 3):
            p.line([(x + finger, y - 2), (x + finger * 3, y - 10 + finger * finger)], "#5c0b08", 1.4)
            p.rect(x + finger * 2, y, 1, rng.randint(0, 34), "#5c0b08")


PICTURES: dict[str, Callable[[Painter, Random], None]] = {
    "lord": partial(_portrait, "#4a1616", "#2a1c12", 6),
    "lady": partial(_portrait, "#1f3a30", "#6a3a1a", 13),
    "child": partial(_portrait, "#a9a69c", "#080808", 19),
    "slashed": _slashed,
    "tree": _tree,
    "stag": _stag,
    "banner": _banner,
    "chain": _chain,
    "window": _window,
    "glass": _glass,
    "books": _books,
    "note": _note,
    "circle": _circle,
    "rug": _rug,
    "web": _web,
    "hands": _hands,
}


def sheet(rng: Random) -> Painter:
    return _tiled(PICTURES, rng)


def sheet_of_signs(rng: Random) -> Painter:
    return _tiled(SIGNS, rng)


def _tiled(pictures: dict[str, Callable[[Painter, Random], None]], rng: Random) -> Painter:
    painter = Painter(TILE * ACROSS, TILE * ACROSS)
    for number, paint in enumerate(pictures.values()):
        painter.call("save")
        painter.call("translate", number % ACROSS * TILE, number // ACROSS * TILE)
        painter.call("beginPath")
        painter.call("rect", 0, 0, TILE, TILE)
        painter.call("clip")
        paint(painter, rng)
        painter.call("restore")
    return painter


@cache
def panel(name: str) -> THREE.BufferGeometry:
    """A shape for a Batch: a unit square that faces south and shows that picture."""
    row, column = divmod(list(SIGNS if name in SIGNS else PICTURES).index(name), ACROSS)
    near, far = 0.5 / TILE, 1 - 0.5 / TILE
    corners = ((near, near), (far, near), (near, far), (far, far))
    uv = [value for u, v in corners for value in ((column + u) / ACROSS, 1 - (row + v) / ACROSS)]
    return THREE.PlaneGeometry.new().setAttribute("uv", THREE.Float32BufferAttribute.new(to_js(uv), 2))
