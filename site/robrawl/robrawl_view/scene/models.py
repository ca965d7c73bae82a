"""The shapes that parts are drawn with. Each fills a unit cube, and faces north.

Grey takes the part's colour; a colour with a channel at 0xFF shines.
"""

from array import array
from collections.abc import Callable
from itertools import product
from math import cos, pi, sin, tau
from random import Random
from typing import Any

from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE, floats, to_js
from robrawl.world.shapes import PROFILES
from robrawl_view.scene.costumes import COSTUMES
from robrawl_view.scene.fighter_models import hopper, spinning_top
from robrawl_view.scene.trail_shader import SPRITES_A_PUFF

OWN, SHADED, DARKER = 0xFFFFFF, 0xD8D8D8, 0xA8A8A8
INK, STEEL, SNOW, LEAF = 0x1C2248, 0xB9C4DE, 0xFAFBFE, 0x2F9E44
SPARKS_A_BURST = 20


def model(name: str) -> THREE.BufferGeometry:
    if name in _BUILT:
        return _BUILT[name]()
    batch = Batch()
    if name in _ASSEMBLED:
        _ASSEMBLED[name](batch)
    else:
        batch.add("ramp" if name == "wedge" else name, (0, 0, 0), 1.0)
    geometry = batch.geometry()
    flat = THREE.Float32BufferAttribute.new(3 * geometry.attributes.position.count, 3)
    return geometry.setAttribute("inset", flat)


def _geometry(triangles: list[int], **columns: list[float]) -> THREE.BufferGeometry:
    geometry = THREE.BufferGeometry.new().setIndex(to_js(triangles))
    for name, values in columns.items():
        geometry.setAttribute(name, THREE.BufferAttribute.new(floats(array("f", values)), 3))
    return geometry


def _bevelled(rings: list[list[tuple[float, ...]]], lid: bool) -> THREE.BufferGeometry:
    """Skins rings of (corner, normal, inset), top first. The shader moves each corner by its inset."""
    count = len(rings[0])
    last = count * (len(rings) - 1)
    triangles = [n for at in range(1, count - 1) for n in (last, last + at, last + at + 1)]
    if lid:
        triangles += [n for at in range(1, count - 1) for n in (0, at + 1, at)]
    for top, at in product(range(0, last, count), range(count)):
        a, b = top + at, top + (at + 1) % count
        triangles += (a, b, b + count, a, b + count, a + count)
    points = [point for ring in rings for point in ring]
    position, normal, inset = ([n for point in points for n in point[at : at + 3]] for at in (0, 3, 6))
    return _geometry(triangles, position=position, normal=normal, inset=inset, color=[1.0] * len(position))


def _prism(outline: list[tuple[float, float, float, float]], lid: bool = True) -> Any:
    """From the (x, z, normal x, normal z) of an outline that goes from east to south."""
    rings: list[list[tuple[float, ...]]] = []
    for y, level in ((1, True), (1, False), (-1, False), (-1, True)):
        normals = [(0, y, 0) if level else (nx, 0, nz) for _, _, nx, nz in outline]
        rings.append(
            [
                (x / 2, y / 2, z / 2, nx, ny, nz, nx - x, ny - y, nz - z)
                for (x, z, _, _), (nx, ny, nz) in zip(outline, normals, strict=True)
            ]
        )
    return _bevelled(rings, lid)


def _box(lid: bool = True) -> Any:
    sides = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return _prism([(x + z * end, z - x * end, x, z) for x, z in sides for end in (1, -1)], lid)


def _disc() -> Any:
    return _prism([(cos(tau * n / 36), sin(tau * n / 36)) * 2 for n in range(36)])


def _sprites(ways: list[tuple[float, float, float]]) -> THREE.BufferGeometry:
    corners = [-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0]
    triangles = [4 * at + n for at in range(len(ways)) for n in (0, 1, 2, 0, 2, 3)]
    return _geometry(triangles, position=corners * len(ways), normal=[n for way in ways for n in way * 4])


def _sparks() -> Any:
    rng = Random(1)
    rounds = [(2.4 * n, rng.uniform(0.5, 1)) for n in range(SPARKS_A_BURST)]
    return _sprites([(cos(angle) * far, rng.uniform(-0.3, 1), sin(angle) * far) for angle, far in rounds])


def _faceted(profile: tuple[tuple[float, float], ...], sides: int) -> THREE.BufferGeometry:
    outline = [(0, profile[0][1]), *profile, (0, profile[-1][1])]
    points = to_js([{"x": radius, "y": height} for radius, height in reversed(outline)])
    geometry = THREE.LatheGeometry.new(points, sides).toNonIndexed()
    geometry.computeVertexNormals()
    return geometry


def _rock(batch: Batch) -> None:
    batch.add(_faceted(PROFILES["rock"], 7), (0, 0, 0), 1.0, OWN, foot=SHADED)
    for angle, size in ((0.6, 0.42), (2.7, 0.34), (4.5, 0.46)):
        batch.add("rock", (0.33 * cos(angle), size / 3 - 0.5, 0.33 * sin(angle)), size, SHADED, angle, angle)


def _gem(batch: Batch) -> None:
    batch.add(
        _faceted(((0, 0.5), (0.42, 0.2), (0.46, -0.08), (0, -0.5)), 6), (0, 0, 0), 1.0, OWN, foot=DARKER
    )


def _puff(batch: Batch) -> None:
    large, small = THREE.SphereGeometry.new(0.5, 10, 6), THREE.SphereGeometry.new(0.5, 8, 5)
    for x, z, wide, tall in (
        (0, 0, 0.5, 1),
        (-0.24, 0.1, 0.38, 0.7),
        (0.25, -0.06, 0.4, 0.76),
        (0.06, 0.26, 0.34, 0.56),
        (-0.4, 0, 0.22, 0.42),
    ):
        ball = large if tall > 0.6 else small
        batch.add(ball, (x, tall * 0.3 - 0.3, z), (wide, tall, wide * 1.3), OWN, foot=0xF0F0F0)


def _planet(batch: Batch) -> None:
    with batch.at((0, 0, 0), pitch=0.35, roll=0.3):
        for band in range(9):
            belt = THREE.SphereGeometry.new(0.5, 32, 3, 0, tau, pi * band / 9, pi / 9)
            batch.add(belt, (0, 0, 0), 1.0, (OWN, SHADED, 0xECECEC)[band % 3])
        hoop = THREE.TorusGeometry.new(0.8, 0.13, 4, 48)
        batch.add(hoop, (0, 0, 0), (1, 1, 0.03), 0xF4DDB8, pitch=pi / 2)


def _flowers(batch: Batch) -> None:
    rng = Random(3)
    blade = THREE.ConeGeometry.new(0.5, 1, 3, 1, True)
    for n in range(6):
        far, tall = 0.16 + 0.055 * n, rng.uniform(0.55, 0.9)
        x, z = far * cos(2.4 * n), far * sin(2.4 * n)
        batch.add(blade, (x, tall / 2 - 0.5, z), (0.04, tall, 0.04), LEAF)
        for turn in (n, n + pi / 2):
            batch.box((x, tall - 0.5, z), (0.15, 0.1, 0.055), OWN, turn)
        batch.box((x, tall - 0.46, z), (0.05, 0.16, 0.05), 0xFEB020, n)
        for dx, height in ((-0.03, 0.5), (0.0, 0.75), (0.035, 0.4)):
            batch.add(blade, (dx - z, height / 2 - 0.5, x + dx), (0.06, height, 0.06), 0x58C94A, foot=LEAF)


def _robot(batch: Batch) -> None:
    batch.add("ball", (0, -0.38, 0), (0.42, 0.26, 0.42), INK)
    batch.box((0, -0.17, 0), (0.66, 0.34, 0.56), OWN, foot=DARKER, bevel=0.1)
    batch.box((0, -0.16, -0.28), (0.3, 0.14, 0.05), SNOW, bevel=0.02)
    batch.box((0, -0.16, -0.3), (0.1, 0.07, 0.04), 0xFF3B5C)
    batch.box((0, -0.14, 0.32), (0.4, 0.24, 0.14), STEEL, bevel=0.04)
    batch.box((0, 0.2, 0), (0.86, 0.4, 0.7), OWN, foot=SHADED, bevel=0.12)
    batch.box((0, 0.19, -0.33), (0.68, 0.25, 0.1), INK, bevel=0.05)
    batch.add("rod", (0, 0.46, 0), (0.05, 0.14, 0.05), STEEL)
    batch.add("rock", (0, 0.56, 0), (0.16, 0.12, 0.16), 0xFFE14A)
    for side in (-1, 1):
        batch.box((0.16 * side, 0.18, -0.38), (0.15, 0.12, 0.03), 0x6FF6FF, bevel=0.015)
        batch.box((0.16 * side, 0.25, -0.39), (0.22, 0.06, 0.03), INK, roll=0.3 * side)
        batch.add("rod", (0.45 * side, 0.2, 0), (0.2, 0.1, 0.26), STEEL, roll=pi / 2)
        batch.box((0.48 * side, -0.17, -0.2), (0.26, 0.2, 0.3), SNOW, bevel=0.08)


def _ring(batch: Batch) -> None:
    batch.add(THREE.TorusGeometry.new(0.46, 0.04, 8, 32).scale(1, 1, 6), (0, 0, 0), 1.0)
    for n in range(8):
        angle = tau * (n + 0.5) / 8
        batch.box((0.46 * cos(angle), 0.46 * sin(angle), 0), (0.1, 0.05, 0.6), 0xFFFDF4, roll=angle)


def _arrow(batch: Batch) -> None:
    for side in (-1, 1):
        batch.box((0.2 * side, 0, 0), (0.8, 1, 0.24), OWN, yaw=-0.75 * side)


def _key(batch: Batch) -> None:
    batch.add(THREE.TorusGeometry.new(0.3, 0.11, 6, 14), (0, 0.26, 0), (1, 0.62, 1))
    batch.box((0, -0.2, 0), (0.2, 0.6, 0.2), OWN, foot=SHADED)
    for y, long in ((-0.44, 0.34), (-0.26, 0.26)):
        batch.box((long / 2, y, 0), (long, 0.11, 0.16), SHADED)


def _hoop(batch: Batch) -> None:
    batch.add(THREE.TorusGeometry.new(0.47, 0.03, 4, 20, 0.9 * tau), (0, 0, 0), 1.0, pitch=pi / 2)


def _pennant(batch: Batch) -> None:
    """Its pole is at x = 0, where waving leaves it still."""
    cloth = THREE.CylinderGeometry.new(0, 0.5, 1, 4, 8).rotateZ(-pi / 2)
    batch.add(cloth, (0.5, 0, 0), (1, 1, 0.08))


_BUILT: dict[str, Callable[[], THREE.BufferGeometry]] = {
    "box": _box,
    "tub": lambda: _box(lid=False),  # For what lies under something wider, whose top would be filled unseen.
    "trail": lambda: _sprites([(rank / (SPRITES_A_PUFF - 1), 0, 0) for rank in range(SPRITES_A_PUFF)]),
    "disc": _disc,
    "glow": lambda: _sprites([(0, 0, 1)]),
    "sparks": _sparks,
}
_ASSEMBLED = {
    **COSTUMES,
    "rock": _rock,
    "gem": _gem,
    "puff": _puff,
    "planet": _planet,
    "flowers": _flowers,
    "robot": _robot,
    "hopper": hopper,
    "top": spinning_top,
    "ring": _ring,
    "arrow": _arrow,
    "key": _key,
    "hoop": _hoop,
    "pennant": _pennant,
}
