"""Walls, floors, ceilings and arches: one mesh for each surface."""

from collections import defaultdict
from math import pi

from dungeon.castle.model import CELL, EAST, NORTH, SIDES, SOUTH, WEST, Barrier, Castle, Door, Wall, centre
from dungeon_view.art import arches, surfaces
from dungeon_view.art.furniture import HEIGHT
from dungeon_view.art.paintings import Paintings
from dungeon_view.scene.lighting import Lighting
from dungeon_view.scene.sight import Zones
from dungeon_view.scene.styles import Surface, style_of
from lanterne_core.grid import Cell
from lanterne_core.maths import Point
from lanterne_stage import THREE, View
from lanterne_stage.batch import Batch
from lanterne_stage.drawing.poses import Swarm

CORRIDOR_HEIGHT = 3.4
WALL_SIZE = (CELL, HEIGHT, 1.0)
CEILING_TINT = 0x8C8884
ARCH_TINT = 0xE0DAD0
YAWS = {side: turns * pi / 2 for turns, side in enumerate(SIDES)}


def yaw_of(side: Cell) -> float:
    """Turns a thing's back, which is −z, toward that side."""
    return YAWS[side]


def on_wall(wall: Wall, y: float = 0.0, out: float = 0.0, along: float = 0.0) -> Point:
    x, z = wall.point(out, along)
    return x, y, z


def fixed(view: View, geometry: THREE.BufferGeometry, material: THREE.Material) -> Swarm:
    """As a swarm of one, it shares its shader with the gates and the creatures."""
    swarm = view.swarm(geometry, material, 1)
    swarm.place(0, (0.0, 0.0, 0.0))
    swarm.mesh.receiveShadow = True
    return swarm


def tinted(shape: THREE.BufferGeometry, tint: int) -> THREE.BufferGeometry:
    batch = Batch()
    batch.add(shape, (0.0, 0.0, 0.0), 1.0, tint)
    return batch.geometry()


class Stonework:
    def __init__(self, view: View, castle: Castle, lighting: Lighting, art: Paintings, zones: Zones) -> None:
        self._view, self._castle = view, castle
        self._slabs: dict[Surface, Batch] = defaultdict(Batch)
        self._arches, self._arch = Batch(), arches.arch()
        for cell in castle.floor:
            self._build(cell)
        self._materials = {
            s: lighting.material(art[s].texture(repeat=True, blocky=True)) for s in self._slabs
        }
        for surface, slabs in self._slabs.items():
            fixed(view, zones.file(slabs.geometry()), self._materials[surface])
        dressed = self._materials[surfaces.ashlar].map.clone()
        dressed.repeat.set(1 / CELL, 1 / HEIGHT)
        fixed(view, zones.file(self._arches.geometry()), lighting.material(dressed))
        self._false_walls = {
            door: [
                self._false_wall(door.wall),
                self._false_wall(Wall(door.wall.behind, (-door.wall.side[0], -door.wall.side[1])), 0.1),
            ]
            for door in castle.doors
            if door.kind is Barrier.HIDDEN
        }

    def sink(self, door: Door, metres: float) -> None:
        """Lowers a false wall into the floor."""
        for face in self._false_walls[door]:
            face.place(0, (0.0, -metres, 0.0))

    def _build(self, cell: Cell) -> None:
        floor, (column, row) = self._castle.floor, cell
        room, (x, z) = floor[cell], centre(cell)
        style, shade = style_of(room), 0x010101 * self._view.rng.randint(205, 255)
        self._slabs[style.floor].add("tile", (x, 0, z), CELL, shade)
        ceiling, height = (surfaces.planks, HEIGHT) if room else (surfaces.flags, CORRIDOR_HEIGHT)
        self._slabs[ceiling].add("panel", (x, height, z), CELL, CEILING_TINT, 0, pi / 2)
        open_sides = []
        for side, yaw in YAWS.items():
            beyond = column + side[0], row + side[1]
            if beyond in floor or (cell, side) == self._castle.exit:
                open_sides.append(side)
                if room and floor.get(beyond) is None:
                    wall = Wall(cell, side)
                    behind = on_wall(wall, out=-arches.THICKNESS / 2 - self._recess(wall))
                    self._arches.add(self._arch, behind, 1.0, ARCH_TINT, yaw)
            else:
                middle = x + side[0] * CELL / 2, HEIGHT / 2, z + side[1] * CELL / 2
                self._slabs[style.wall].add("panel", middle, WALL_SIZE, style.tint, yaw)
        straight = open_sides in ([NORTH, SOUTH], [WEST, EAST])
        if straight and sum(cell) % 2 and not any(floor[other] for other in self._castle.around(cell)):
            self._arches.add(self._arch, (x, 0, z), 1.0, ARCH_TINT, yaw_of(open_sides[0]))

    def _recess(self, wall: Wall) -> float:
        """An arch stands a little proud of its wall, unless a false wall has to hide it."""
        hidden = any(door.wall == wall and door.kind is Barrier.HIDDEN for door in self._castle.doors)
        return 0.05 if hidden else -0.08

    def _false_wall(self, wall: Wall, out: float = 0.0) -> Swarm:
        style, face = style_of(self._castle.floor[wall.cell]), Batch()
        face.add("panel", on_wall(wall, HEIGHT / 2, out), WALL_SIZE, style.tint, yaw_of(wall.side))
        return fixed(self._view, face.geometry(), self._materials[style.wall])
