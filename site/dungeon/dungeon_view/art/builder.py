"""Where furniture is put together. All of it ends in four meshes, a list of glows and a list of lights."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, sin
from random import Random
from typing import NamedTuple

from dungeon_view.ambience import HOURS
from dungeon_view.art.palette import BLACK, BONE, DARK_WOOD, FIRELIGHT, WAX
from dungeon_view.art.pictures import panel
from dungeon_view.art.signs import SIGNS
from lanterne_core.maths import Point
from lanterne_stage import THREE
from lanterne_stage.batch import Batch

CHAIN = 0.44  # metres to a length


class Glow(NamedTuple):
    at: Point
    size: Point
    tint: int
    lifetime: int  # the number of keys at which it goes out


class Light(NamedTuple):
    x: float
    z: float
    radius: float
    colour: str
    lifetime: int


class FurnitureBuilder:
    """Inside `at`, y is up from the floor, and a thing's back is toward −z."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.solid, self.painted, self.signs, self.bright = Batch(), Batch(), Batch(), Batch()
        self.box, self.add = self.solid.box, self.solid.add
        self.glows: list[Glow] = []
        self.lights: list[Light] = []
        self.link = THREE.TorusGeometry.new(0.4, 0.13, 3, 5).rotateZ(0.314)
        self.orb = THREE.SphereGeometry.new(0.5, 7, 5)
        self.drum, self.bowl = _eight_sided(0.5), _eight_sided(0.28)
        self.spike = THREE.ConeGeometry.new(0.5, 1, 5)
        self._pose, self._lifetime = (0.0, 0.0, 0.0), HOURS

    @contextmanager
    def at(self, x: float, z: float, yaw: float, lifetime: int = HOURS) -> Iterator[None]:
        """`lifetime` is that of the flames."""
        self._pose, self._lifetime, place = (x, z, yaw), lifetime, (x, 0.0, z)
        with (
            self.solid.at(place, yaw),
            self.painted.at(place, yaw),
            self.signs.at(place, yaw),
            self.bright.at(place, yaw),
        ):
            yield

    def picture(self, name: str, centre: Point, width: float, height: float, pitch: float = 0.0) -> None:
        (self.signs if name in SIGNS else self.painted).add(
            panel(name), centre, (width, height, 1.0), pitch=pitch
        )

    def glow(self, at: Point, size: float, tint: int, tall: float = 1.0, flame: bool = False) -> None:
        lifetime = self._lifetime if flame else HOURS
        self.glows.append(Glow(self._in_castle(at), (size, size * tall, size), tint, lifetime))

    def light(self, at: Point, radius: float, colour: str) -> None:
        x, _, z = self._in_castle(at)
        self.lights.append(
            Light(x, z, radius, colour, self._lifetime if colour.startswith(FIRELIGHT) else HOURS)
        )

    def candle(self, x: float, y: float, z: float, height: float = 0.2) -> None:
        self.add("rod", (x, y + height / 2, z), (0.06, height, 0.06), WAX)
        self.glow((x, y + height + 0.06, z), 0.11, 0xFFD890, tall=2.0, flame=True)
        self.glow((x, y + height + 0.06, z), 0.6, 0x38200A, flame=True)

    def fire(self, x: float, y: float, z: float, width: float) -> None:
        for _ in range(6):
            spot = (x + self.rng.uniform(-width, width) / 3, y + self.rng.uniform(0.05, 0.25), z)
            self.glow(spot, self.rng.uniform(0.18, 0.34), 0xD8661A, tall=2.3, flame=True)
        self.glow((x, y + 0.2, z), 1.9, 0x401A06, flame=True)

    def chain(self, x: float, top: float, z: float, lengths: int) -> None:
        for n in range(lengths):
            for yaw in (-0.7, 0.7):
                self.painted.add(panel("chain"), (x, top - (n + 0.5) * CHAIN, z), (0.12, CHAIN, 1.0), yaw=yaw)

    def skull(self, x: float, y: float, z: float) -> None:
        with self.solid.at((x, y + 0.12, z), self.rng.uniform(-0.5, 0.5)):
            self.add("rock", (0, 0.02, 0), 0.27, BONE)
            self.box((0, -0.08, 0.05), (0.12, 0.08, 0.12), BONE)
            for side in (-0.05, 0.05):
                self.add("panel", (side, 0.01, 0.125), 0.06, BLACK)

    def legs(self, width: float, height: float, depth: float) -> None:
        for x in (-width / 2 + 0.1, width / 2 - 0.1):
            for z in (-depth / 2 + 0.1, depth / 2 - 0.1):
                self.box((x, height / 2, z), (0.11, height, 0.11), DARK_WOOD)

    def _in_castle(self, point: Point) -> Point:
        (x, y, z), (east, south, yaw) = point, self._pose
        return east + x * cos(yaw) + z * sin(yaw), y, south - x * sin(yaw) + z * cos(yaw)


def _eight_sided(foot_radius: float) -> THREE.BufferGeometry:
    """With flat faces: a Batch lays its texture by the normals, and smooth ones would smear it."""
    shape = THREE.CylinderGeometry.new(0.5, foot_radius, 1, 8).toNonIndexed()
    shape.computeVertexNormals()
    return THREE.mergeVertices(shape)
