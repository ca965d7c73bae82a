"""All that never moves: furniture, pictures, beams, cobwebs and flames."""

from math import pi
from typing import Any

from dungeon.castle.model import CELL, Barrier, Castle, Room, Wall, centre
from dungeon_view.art import furniture, ornaments
from dungeon_view.art.furniture import HEIGHT
from dungeon_view.art.pictures import panel
from dungeon_view.art.workshop import BONE, DARK_WOOD, STONE, Workshop
from dungeon_view.scene.lighting import Lighting
from dungeon_view.scene.shell import CORRIDOR_HEIGHT, yaw_of
from lanterne_stage import THREE, View

MAKERS = furniture.MAKERS | ornaments.MAKERS
STAIN_CHANCE, WEB_CHANCE, DEBRIS_CHANCE = 0.025, 0.06, 0.1
DOOR_LIGHTS = {Barrier.GATE: "#50e0c080", Barrier.HIDDEN: "#78a8ffa0"}


def decorate(view: View, castle: Castle, lighting: Lighting, materials: tuple[Any, Any, Any]) -> None:
    """`materials` are for solid things, pictures and sprites."""
    shop = Workshop(view.rng)
    for piece in castle.pieces:
        with shop.at(piece.x, piece.z, yaw_of(piece.side)):
            MAKERS[piece.kind](shop, piece.width, piece.depth)
    _mark_what_matters(shop, castle)
    for room in castle.rooms:
        _beams(shop, room)
    for wall in castle.corridor_walls():
        _neglect(shop, wall)
    lighting.bake(shop.lights)
    solid, painted, sprite = materials
    bright = THREE.MeshBasicMaterial.new(map=painted.map, alphaTest=0.5)
    # As swarms of one, they share their shaders with the gates and the tapestries.
    for geometry, material in ((shop.solid.geometry(1.6), solid), (shop.painted.geometry(), painted)):
        view.swarm(geometry, material, 1).place(0, (0.0, 0.0, 0.0))
    view.scene.add(shop.bright.mesh(bright, False))
    glows = view.swarm(THREE.PlaneGeometry.new(), sprite, len(shop.glows))
    for index, glow in enumerate(shop.glows):
        glows.place(index, glow.at, scale=glow.size)
    glows.tint(glow.tint for glow in shop.glows)


def _mark_what_matters(shop: Workshop, castle: Castle) -> None:
    for note in castle.notes:
        with shop.at(*note.wall.point(), yaw_of(note.wall.side)):
            ornaments.note(shop)
    for lever in castle.levers:
        with shop.at(*lever.wall.point(), yaw_of(lever.wall.side)):
            ornaments.lever_plate(shop)
    for door in castle.doors:
        if door.kind in DOOR_LIGHTS:
            with shop.at(*door.wall.point(), yaw_of(door.wall.side)):
                shop.light((0, 0, 0.3 if door.kind is Barrier.HIDDEN else -0.6), 2.6, DOOR_LIGHTS[door.kind])
    for along in (-1.35, 1.35):
        with shop.at(*castle.exit.point(0.06, along), yaw_of(castle.exit.side)):
            ornaments.candles(shop, 0, 0)
    for key in castle.keys:
        with shop.at(*centre(key.cell), 0):
            shop.light((0, 0, 0), 1.8, "#ffc84070")


def _beams(shop: Workshop, room: Room) -> None:
    x, _ = room.middle
    for row in range(1, room.rows):
        z = (room.top + row) * CELL
        shop.box((x, HEIGHT - 0.18, z), (room.columns * CELL, 0.36, 0.3), DARK_WOOD)
        for side in (-1, 1):
            wall = x + side * room.columns * CELL / 2
            shop.box((wall - side * 0.4, HEIGHT - 0.7, z), (0.2, 1.3, 0.2), DARK_WOOD, roll=side * pi / 4)


def _neglect(shop: Workshop, wall: Wall) -> None:
    rng = shop.rng
    luck = rng.random()
    if luck > STAIN_CHANCE + WEB_CHANCE + DEBRIS_CHANCE:
        return
    with shop.at(*wall.point(), yaw_of(wall.side)):
        if luck < STAIN_CHANCE:
            shop.picture("hands", (0, 1.1, 0.06), 1.3, 1.3)
        elif luck < STAIN_CHANCE + WEB_CHANCE:
            shop.painted.add(panel("web"), (0.5, CORRIDOR_HEIGHT - 0.7, 0.7), 1.4, yaw=-pi / 2)
        else:
            for _ in range(3):
                at, size = (rng.uniform(-0.9, 0.9), 0.04, rng.uniform(0.1, 0.35)), rng.uniform(0.1, 0.26)
                shop.add("gem", at, (size * 1.6, size, size * 1.3), STONE, rng.uniform(0, pi), 0.5)
            shop.box((rng.uniform(-0.8, 0.8), 0.03, 0.4), (0.4, 0.04, 0.04), BONE, rng.uniform(0, pi))
