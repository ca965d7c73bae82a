"""Walls, floors, ceilings and arches: one instanced mesh for each surface."""

from collections import defaultdict
from math import pi

from dungeon.castle.model import CELL, EAST, NORTH, SIDES, SOUTH, WEST, Barrier, Castle, Door, Wall, centre
from dungeon_view.art import arches, surfaces
from dungeon_view.art.furniture import HEIGHT
from dungeon_view.art.paintings import Paintings
from dungeon_view.scene.lighting import Lighting
from dungeon_view.scene.styles import Surface, style_of
from lanterne_core.grid import Cell
from lanterne_core.maths import Point
from lanterne_stage import THREE, View
from lanterne_stage.drawing.poses import Swarm

CORRIDOR_HEIGHT = 3.4
CEILING_TINT = 0x8C8884
ARCH_TINT = 0xE0DAD0
YAWS = {side: turns * pi / 2 for turns, side in enumerate(SIDES)}

Slab = tuple[Point, float, float, int]
"""Its place, yaw, pitch and tint. A castle has too many of them to wait for named tuples."""


def yaw_of(side: Cell) -> float:
    """Turns a thing's back, which is −z, toward that side."""
    return YAWS[side]


def on_wall(wall: Wall, y: float = 0.0, out: float = 0.0, along: float = 0.0) -> Point:
    x, z = wall.point(out, along)
    return x, y, z


class Stonework:
    def __init__(self, view: View, castle: Castle, lighting: Lighting, art: Paintings) -> None:
        self._view, self._castle = view, castle
        self._slabs: dict[Surface, list[Slab]] = defaultdict(list)
        self._arches: list[Slab] = []
        self._false_walls: dict[Door, list[tuple[Surface, int]]] = {}
        for cell in castle.floor:
            self._build(cell)
        for door in castle.doors:
            if door.kind is Barrier.HIDDEN:
                back = Wall(door.wall.behind, (-door.wall.side[0], -door.wall.side[1]))
                self._false_walls[door] = [self._false_wall(door.wall), self._false_wall(back, 0.1)]
        wall = THREE.PlaneGeometry.new(CELL, HEIGHT).translate(0, HEIGHT / 2, 0)
        floor = THREE.PlaneGeometry.new(CELL, CELL)
        textures = {s: art[s].texture(repeat=True, blocky=True) for s in self._slabs}
        self._swarms = {
            s: self._swarm(wall if s in surfaces.WALLS else floor, lighting.material(textures[s]), slabs)
            for s, slabs in self._slabs.items()
        }
        dressed = textures[surfaces.ashlar].clone()
        dressed.repeat.set(1 / CELL, 1 / HEIGHT)
        self._swarm(arches.arch(), lighting.material(dressed), self._arches)

    def sink(self, door: Door, metres: float) -> None:
        """Lowers a false wall into the floor."""
        for surface, index in self._false_walls[door]:
            (x, _, z), yaw, _, _ = self._slabs[surface][index]
            self._swarms[surface].place(index, (x, -metres, z), yaw)

    def _build(self, cell: Cell) -> None:
        floor, (column, row) = self._castle.floor, cell
        room, (x, z) = floor[cell], centre(cell)
        style, shade = style_of(room), 0x010101 * self._view.rng.randint(205, 255)
        self._slabs[style.floor].append(((x, 0, z), 0, -pi / 2, shade))
        ceiling, height = (surfaces.planks, HEIGHT) if room else (surfaces.flags, CORRIDOR_HEIGHT)
        self._slabs[ceiling].append(((x, height, z), 0, pi / 2, CEILING_TINT))
        open_sides = []
        for side, yaw in YAWS.items():
            beyond = column + side[0], row + side[1]
            if beyond in floor or (cell, side) == self._castle.exit:
                open_sides.append(side)
                if room and floor.get(beyond) is None:
                    wall = Wall(cell, side)
                    behind = on_wall(wall, out=-arches.THICKNESS / 2 - self._recess(wall))
                    self._arches.append((behind, yaw, 0, ARCH_TINT))
            else:
                foot = x + side[0] * CELL / 2, 0.0, z + side[1] * CELL / 2
                self._slabs[style.wall].append((foot, yaw, 0, style.tint))
        straight = open_sides in ([NORTH, SOUTH], [WEST, EAST])
        if straight and sum(cell) % 2 and not any(floor[other] for other in self._castle.around(cell)):
            self._arches.append(((x, 0, z), yaw_of(open_sides[0]), 0, ARCH_TINT))

    def _recess(self, wall: Wall) -> float:
        """An arch stands a little proud of its wall, unless a false wall has to hide it."""
        hidden = any(door.wall == wall and door.kind is Barrier.HIDDEN for door in self._castle.doors)
        return 0.05 if hidden else -0.08

    def _false_wall(self, wall: Wall, out: float = 0.0) -> tuple[Surface, int]:
        style = style_of(self._castle.floor[wall.cell])
        slabs = self._slabs[style.wall]
        slabs.append((on_wall(wall, out=out), yaw_of(wall.side), 0, style.tint))
        return style.wall, len(slabs) - 1

    def _swarm(self, geometry: THREE.BufferGeometry, material: THREE.Material, slabs: list[Slab]) -> Swarm:
        swarm = self._view.swarm(geometry, material, len(slabs))
        places, yaws, pitches, tints = zip(*slabs, strict=True)
        x, y, z = zip(*places, strict=True)
        whole = [1.0] * len(slabs)
        swarm.place_all(x=x, y=y, z=z, yaw=yaws, pitch=pitches, width=whole, height=whole, depth=whole)
        swarm.tint(tints)
        swarm.mesh.receiveShadow = True
        return swarm
