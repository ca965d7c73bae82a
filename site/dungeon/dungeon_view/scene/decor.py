"""All that never moves: furniture, pictures, beams, cobwebs and flames."""

from math import pi
from typing import NamedTuple

from dungeon.castle.model import CELL, Barrier, Castle, Room, Wall, cell_at, centre
from dungeon_view.ambience import Ambience
from dungeon_view.art import furniture, great_furniture, landmarks, ornaments, puzzle_pieces
from dungeon_view.art.builder import FurnitureBuilder
from dungeon_view.art.furniture import HEIGHT
from dungeon_view.art.palette import BONE, DARK_WOOD, STONE
from dungeon_view.art.pictures import panel
from dungeon_view.scene.sight import Zones
from dungeon_view.scene.stonework import CORRIDOR_HEIGHT, fixed, yaw_of
from lanterne_stage import THREE, View

MAKERS = (
    furniture.MAKERS | ornaments.MAKERS | great_furniture.MAKERS | landmarks.MAKERS | puzzle_pieces.MAKERS
)
STAIN_CHANCE, WEB_CHANCE, DEBRIS_CHANCE, RAT_CHANCE = 0.025, 0.06, 0.1, 0.4
DOOR_LIGHTS = {Barrier.GATE: "#50e0c080", Barrier.HIDDEN: "#78a8ffa0"}


class Materials(NamedTuple):
    solid: "THREE.Material"
    painted: "THREE.Material"
    signs: "THREE.Material"
    bright: "THREE.MeshBasicMaterial"  # windows, which need no light
    sprite: "THREE.Material"


class Decor:
    def __init__(
        self,
        view: View,
        castle: Castle,
        materials: Materials,
        ambience: Ambience,
        zones: Zones,
        only: Room | None,
    ) -> None:
        self._view, builder = view, FurnitureBuilder(view.rng)
        for piece in castle.pieces:
            if (
                only is None
                or castle.floor.get(cell_at(piece.x - piece.side[0] / 4, piece.z - piece.side[1] / 4)) is only
            ):
                with builder.at(piece.x, piece.z, yaw_of(piece.side), view.rng.choice(ambience.lifetimes)):
                    MAKERS[piece.kind](builder, piece.width, piece.depth)
        for room in [only] if only else castle.rooms:
            _beams(builder, room)
        if only is None:
            _mark_what_matters(builder, castle)
            _fit_puzzles(builder, castle)
            _porch(builder, castle.exit)
            for wall in castle.corridor_walls():
                _neglect(builder, wall, ambience.decay)
        self.lights, self._glows = builder.lights, builder.glows
        zones.clear()
        self._swarms = [
            fixed(view, zones.file(builder.solid.geometry(1.6)), materials.solid),
            fixed(view, zones.file(builder.painted.geometry()), materials.painted),
            fixed(view, zones.file(builder.signs.geometry()), materials.signs),
        ]
        self._swarms[0].mesh.castShadow = True
        self._windows = builder.bright.mesh(materials.bright, False)
        view.scene.add(self._windows)
        self._sprites = view.swarm(THREE.PlaneGeometry.new(), materials.sprite, len(builder.glows))
        self._sprites.tint(glow.tint for glow in builder.glows)

    def set_hour(self, hour: int) -> None:
        for index, glow in enumerate(self._glows):
            self._sprites.place(index, glow.at, scale=glow.size if hour < glow.lifetime else 0.0)

    def remove(self) -> None:
        for thing in (*self._swarms, self._windows, self._sprites):
            self._view.remove(thing)


def _mark_what_matters(builder: FurnitureBuilder, castle: Castle) -> None:
    for note in castle.notes:
        with builder.at(*note.wall.point(), yaw_of(note.wall.side)):
            if note.signs:
                puzzle_pieces.clue(builder, note.signs)
            else:
                ornaments.note(builder)
    for lever in castle.levers:
        with builder.at(*lever.wall.point(), yaw_of(lever.wall.side)):
            ornaments.lever_plate(builder)
    for door in castle.doors:
        if door.kind in DOOR_LIGHTS:
            with builder.at(*door.wall.point(), yaw_of(door.wall.side)):
                builder.light(
                    (0, 0, 0.3 if door.kind is Barrier.HIDDEN else -0.6), 2.6, DOOR_LIGHTS[door.kind]
                )
    for along in (-1.35, 1.35):
        with builder.at(*castle.exit.point(0.06, along), yaw_of(castle.exit.side)):
            ornaments.candles(builder, 0, 0)
    for key in castle.keys:
        with builder.at(*centre(key.cell), 0):
            builder.light((0, 0, 0), 1.8, "#ffc84070")


def _fit_puzzles(builder: FurnitureBuilder, castle: Castle) -> None:
    for puzzle in castle.puzzles:
        for part in puzzle.parts:
            with builder.at(part.x, part.z, yaw_of(part.side)):
                puzzle_pieces.FITTINGS[puzzle.room.kind](builder, part.emblem)
        if puzzle.key:
            with builder.at(*centre(puzzle.key.cell), 0):
                puzzle_pieces.key_cage(builder)


def _porch(builder: FurnitureBuilder, way_out: Wall) -> None:
    """The outside of the exit, for whoever looks back."""
    with builder.at(*way_out.point(), yaw_of(way_out.side)):
        builder.box((0, -0.1, -1.6), (12.0, 0.2, 3.2), STONE)
        builder.box((0, 6.0, -0.45), (12.0, 5.6, 0.3), STONE)
        for side in (-1, 1):
            builder.box((side * 3.55, 1.6, -0.45), (4.9, 3.2, 0.3), STONE, foot=0x3C4434)
            for course in range(6):
                wide = 0.5 + course % 2 * 0.25
                builder.box((side * (1.08 + wide / 2), 0.27 + course * 0.54, -0.55), (wide, 0.5, 0.3), BONE)


def _beams(builder: FurnitureBuilder, room: Room) -> None:
    x, _ = room.middle
    for row in range(1, room.rows):
        z = (room.top + row) * CELL
        builder.box((x, HEIGHT - 0.18, z), (room.columns * CELL, 0.36, 0.3), DARK_WOOD)
        for side in (-1, 1):
            wall = x + side * room.columns * CELL / 2
            builder.box((wall - side * 0.4, HEIGHT - 0.7, z), (0.2, 1.3, 0.2), DARK_WOOD, roll=side * pi / 4)


def _neglect(builder: FurnitureBuilder, wall: Wall, decay: float) -> None:
    rng = builder.rng
    luck = rng.random() / decay
    if luck > STAIN_CHANCE + WEB_CHANCE + DEBRIS_CHANCE:
        return
    with builder.at(*wall.point(), yaw_of(wall.side)):
        if luck < STAIN_CHANCE:
            builder.picture("hands", (0, 1.1, 0.06), 1.3, 1.3)
        elif luck < STAIN_CHANCE + WEB_CHANCE:
            builder.painted.add(panel("web"), (0.5, CORRIDOR_HEIGHT - 0.7, 0.7), 1.4, yaw=-pi / 2)
        else:
            for _ in range(3):
                at, size = (rng.uniform(-0.9, 0.9), 0.04, rng.uniform(0.1, 0.35)), rng.uniform(0.1, 0.26)
                builder.add("gem", at, (size * 1.6, size, size * 1.3), STONE, rng.uniform(0, pi), 0.5)
            builder.box((rng.uniform(-0.8, 0.8), 0.03, 0.4), (0.4, 0.04, 0.04), BONE, rng.uniform(0, pi))
            if rng.random() < RAT_CHANCE:
                ornaments.rat(builder, rng.uniform(-0.8, 0.8))
