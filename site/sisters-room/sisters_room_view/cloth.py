"""Soft shapes: sheets and sleeves, with folds whose hollows are shaded."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise
from math import copysign, cos, dist, hypot, inf, sin, tau
from random import Random
from typing import NamedTuple

from lanterne_core.maths import ZERO, Point, Vec3
from sisters_room_view.drape import SLACKS, Drape

STRIP = 0.06  # Ridges are filed by strips of z, so that a point meets only those near it.
BRIGHTNESS_WORTH = 0.02  # Losing all of a stitch's brightness is as bad as moving it this far.

Stitch = tuple[float, float, float, float]
"""A point of the cloth, and its brightness."""
Outline = list[tuple[float, float]]


class Rib(NamedTuple):
    """A cut across a sleeve that lies in the x-z plane: its middle, and half its width and thickness."""

    x: float
    z: float
    wide: float
    thick: float
    lift: float = 0.0


class Folds:
    """Curved ridges that lie roughly along `angle`, scattered over a rectangle about the origin."""

    def __init__(
        self, rng: Random, count: int, half: tuple[float, float], length: float, width: float, angle: float
    ) -> None:
        vary = rng.uniform
        self._strips: dict[float, list[tuple[float, ...]]] = {}
        for _ in range(count):
            way, long, wide = rng.gauss(angle, 0.45), length * vary(0.5, 1.3), width * vary(0.65, 1.35)
            x, z, c, s = vary(-half[0], half[0]), vary(-half[1], half[1]), cos(way), sin(way)
            along = (c / long, s / long, (x * c + z * s) / long)
            across = (-s / wide, c / wide, (z * c - x * s) / wide)
            bend = vary(-2.2, 2.2)
            ridge = (*along, *across, bend, vary(0.5, 1) * wide / width)
            reach = long * abs(s) + wide * (1 + abs(bend)) * abs(c)
            for strip in range(int((z - reach) // STRIP), int((z + reach) // STRIP) + 1):
                self._strips.setdefault(strip, []).append(ridge)

    def height(self, x: float, z: float) -> float:
        """From 0 to about 1."""
        total = 0.0
        for ax, az, a0, bx, bz, b0, bend, tall in self._strips.get(z // STRIP, ()):
            along = x * ax + z * az - a0
            if -1 < along < 1:
                along *= along
                across = x * bx + z * bz - b0 + bend * along
                if -1 < across < 1:
                    ridge = tall * (1 - along) * (1 - across * across) ** 2
                    total += ridge * ridge
        return float(total**0.5)


class Cloth:
    def __init__(self) -> None:
        self.outlines: list[Outline] = []
        """Of each piece seen from above, for its shadow."""
        self._stitches, self._uvs = array("f"), array("f")
        self._versions = [array("H") for _ in range(len(SLACKS) + 1)]

    def sheet(self, rows: Sequence[Sequence[Stitch]], band: tuple[float, float] = (0, 1)) -> None:
        """Rows run west to east, and follow one another southwards. `band` is its strip of the texture."""
        self._sew(rows, band)
        rim = [*rows[0], *(row[-1] for row in rows), *rows[-1][::-1], *(row[0] for row in rows[::-1])]
        self.outlines.append([(x, z) for x, _, z, _ in rim[::2]])

    def limp(
        self,
        ribs: Sequence[Rib],
        folds: Folds,
        band: tuple[float, float] = (0, 1),
        detail: tuple[int, int] = (11, 8),
    ) -> None:
        """An empty sleeve, lying flat. A rib's `thick` is how high its folds stand."""
        across, between = detail
        rows = []
        for (x, z, _, thick, lift), (side_x, side_z), share in _along(ribs, between):
            row = []
            for side in spread(-1, 1, across):
                fold = folds.height(x + side_x * side, z + side_z * side)
                inside = ease(1.0, 0.75, abs(side)) * ease(0.5, 0.47, abs(share - 0.5))
                gathered = side * (1.04 - 0.22 * fold)  # What goes up in a fold is taken from the width.
                height = 0.003 + lift * (0.5 + 0.5 * inside) + (0.007 + thick * fold) * (0.2 + 0.8 * inside)
                light = (0.55 + 0.6 * fold) * (0.6 + 0.4 * inside)
                row.append((x + side_x * gathered, height, z + side_z * gathered, light))
            rows.append(row)
        self.sheet(rows, band)

    def sleeve(
        self,
        ribs: Sequence[Rib],
        puff: Callable[[float, float, float], float],
        band: tuple[float, float] = (0, 1),
        detail: tuple[int, int] = (14, 6),
        boxy: float = 0.8,
    ) -> None:
        """A tube through the ribs. `puff(x, z, share of its length)` swells it, from −1 to 1."""
        around, between = detail
        turns = [tau * (0.75 - n / around) for n in range(around + 1)]
        ring = [(_power(cos(turn), boxy), _power(sin(turn), boxy)) for turn in turns]
        rows, left, right = [], [], []
        for (x, z, wide, thick, lift), (side_x, side_z), share in _along(ribs, between):
            row = []
            for side, up in ring:
                swell = puff(x + side_x * side, z + side_z * side, share)
                side *= 1 + swell * 0.3 * thick / wide
                bulge = swell * 0.6 if up > 0 else 0.0
                height = lift + thick * (1 + up * (1 + bulge))
                row.append(
                    (x + side_x * side, height, z + side_z * side, (0.66 + 0.26 * up) * (1 + 0.45 * swell))
                )
            rows.append(row)
            left.append((x - side_x, z - side_z))
            right.append((x + side_x, z + side_z))
        self._sew(rows, band)
        self.outlines.append(left + right[::-1])

    def drape(self) -> Drape:
        points = [Vec3(*self._stitches[at : at + 3]) for at in range(0, len(self._stitches), 4)]
        normals = [ZERO] * len(points)
        finest = self._versions[0]
        for at in range(0, len(finest), 3):
            corners = finest[at : at + 3]
            a, b, c = (points[corner] for corner in corners)
            facing = _cross(b.minus(a), c.minus(a))
            for corner in corners:
                normals[corner] = normals[corner].plus(facing)
        directions = (normal.times(1 / (hypot(*normal) or 1)) for normal in normals)
        attributes = {
            "position": (_rounded(points, 13), 3),
            "normal": (_rounded(directions, 6), 3),
            "color": (_rounded(((light,) * 3 for light in self._stitches[3::4]), 8), 3),
            "uv": (self._uvs, 2),
        }
        counts = [len(version) for version in self._versions]
        details = list(zip(accumulate(counts, initial=0), counts, strict=False))
        return Drape(attributes, array("H", chain.from_iterable(self._versions)), details)

    def _sew(self, rows: Sequence[Sequence[Stitch]], band: tuple[float, float]) -> None:
        first, wide = len(self._stitches) // 4, len(rows[0])
        uvs = array("f", chain.from_iterable((u, 0) for u in spread(0, 1, wide)))
        for row, down in zip(rows, spread(*band, len(rows)), strict=True):
            self._stitches.extend(chain.from_iterable(row))
            uvs[1::2] = array("f", [1 - down]) * wide
            self._uvs.extend(uvs)
        across, down_it = _strays(list(zip(*rows, strict=True))), _strays(rows)
        for version, slack in zip(self._versions, (-1, *SLACKS), strict=True):
            columns = [n for n, stray in enumerate(across) if stray > slack]
            starts = [first + n * wide for n, stray in enumerate(down_it) if stray > slack]
            for top, foot in pairwise(starts):
                for left, right in pairwise(columns):
                    version.extend(
                        (top + left, foot + left, top + right, top + right, foot + left, foot + right)
                    )


def _strays(lines: Sequence[Sequence[Stitch]]) -> list[float]:
    """For each line of stitches, how far the cloth would move without it. The least missed go first."""

    def miss(before: int, line: int, after: int) -> float:
        share = (line - before) / (after - before)
        return max(
            dist(own[:3], [a + (b - a) * share for a, b in zip(start[:3], end[:3], strict=True)])
            + BRIGHTNESS_WORTH * abs(own[3] - start[3] - (end[3] - start[3]) * share)
            for start, own, end in zip(lines[before], lines[line], lines[after], strict=True)
        )

    kept, strays, worst = list(range(len(lines))), [inf] * len(lines), 0.0
    misses = [miss(*kept[at : at + 3]) for at in range(len(kept) - 2)]
    while misses:
        at = misses.index(min(misses))
        strays[kept.pop(at + 1)] = worst = max(worst, misses.pop(at))
        for near in range(max(at - 1, 0), min(at + 1, len(misses))):
            misses[near] = miss(*kept[near : near + 3])
    return strays


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * n / (count - 1) for n in range(count)]


def ease(start: float, end: float, value: float) -> float:
    """From 0 at `start` to 1 at `end`, gently."""
    share = (value - start) / (end - start)
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


def _cross(a: Vec3, b: Vec3) -> Point:
    return a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x


def _rounded(triples: Iterable[Iterable[float]], bits: int) -> "array[float]":
    """With few binary digits, they compress to half."""
    return array("f", (round(value * 2**bits) / 2**bits for value in chain.from_iterable(triples)))


def _power(value: float, exponent: float) -> float:
    return copysign(abs(value) ** exponent, value)


def _along(ribs: Sequence[Rib], between: int) -> Iterator[tuple[Rib, tuple[float, float], float]]:
    """Each cut of a smooth sleeve, with the way from its middle to its side, and its share of the length."""
    path = _smooth(ribs, between)
    for n, rib in enumerate(path):
        before, after = path[max(n - 1, 0)], path[min(n + 1, len(path) - 1)]
        scale = rib.wide / hypot(after.x - before.x, after.z - before.z)
        yield rib, ((after.z - before.z) * scale, (before.x - after.x) * scale), n / (len(path) - 1)


def _smooth(ribs: Sequence[Rib], between: int) -> list[Rib]:
    """A Catmull-Rom curve through them."""

    def blend(four: Iterable[Rib], t: float) -> Rib:
        return Rib._make(
            b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(*four, strict=True)
        )

    padded = [ribs[0], *ribs, ribs[-1]]
    return [blend(padded[n : n + 4], t / between) for n in range(len(ribs) - 1) for t in range(between)] + [
        ribs[-1]
    ]
