"""Candles, fires and windows light the castle through one small map, however many there are."""

from collections.abc import Sequence
from typing import Any

from dungeon.castle.model import CELL, Castle, Room, cell_at
from dungeon_view.ambience import HOURS, Ambience
from dungeon_view.art.builder import Light
from dungeon_view.scene.styles import style_of
from lanterne_stage import THREE
from lanterne_stage.painter import Painter

SIGHT = 28.0  # metres; the fog hides all that is farther, so it is neither drawn nor animated
PIXELS = 256
MARGIN = 1.0  # metres; no light leaks, since no wall is thinner than a cell


class Lighting:
    def __init__(self, castle: Castle, ambience: Ambience) -> None:
        self._castle, self._ambience = castle, ambience
        self._span = span = (max(map(max, castle.floor)) + 1) * CELL
        self._painter = Painter(PIXELS, PIXELS, "#000")
        self._painter.call("scale", PIXELS / span, PIXELS / span)
        self._map = self._painter.texture()
        self._map.flipY = self._map.generateMipmaps = False
        self._map.minFilter = THREE.LinearFilter
        self._map.repeat.setScalar(1 / span)
        self._context = self._painter.canvas().getContext("2d")
        self._materials: list[Any] = []
        self._hours: list[Any] = []

    def material(self, texture: THREE.Texture, **options: Any) -> THREE.MeshLambertMaterial:
        material = THREE.MeshLambertMaterial.new(
            map=texture, lightMap=self._map, vertexColors=True, **options
        )
        self._materials.append(material)
        return material

    def bake(self, lights: Sequence[Light]) -> None:
        """Paints the map of every hour now, the last first, so that a key has only to swap them."""
        painter = self._painter
        painter.set(globalCompositeOperation="source-over")
        painter.rect(0, 0, self._span, self._span, "#000")
        painter.set(globalAlpha=self._ambience.gloom)
        for room in self._castle.rooms:
            painter.rect(*_bounds(room), style_of(room).gloom)
        painter.set(globalAlpha=1, globalCompositeOperation="screen")
        self._hours = []
        for lifetime in range(HOURS, 0, -1):
            added = [light for light in lights if light.lifetime == lifetime]
            for light in added:
                self._paint(light)
            painter.canvas()
            same = self._hours and not added
            self._hours.insert(
                0, self._hours[0] if same else self._context.getImageData(0, 0, PIXELS, PIXELS)
            )

    def set_hour(self, hour: int) -> None:
        self._context.putImageData(self._hours[hour], 0, 0)
        self._map.needsUpdate = True
        for material in self._materials:
            material.lightMapIntensity = self._ambience.brightness[hour]

    def _paint(self, light: Light) -> None:
        painter = self._painter
        painter.call("save")
        if room := self._castle.floor.get(cell_at(light.x, light.z)):
            painter.call("beginPath")
            painter.call("rect", *_bounds(room))
            painter.call("clip")
        painter.glow(light.x, light.z, light.radius * self._ambience.reach, light.colour)
        painter.call("restore")


def _bounds(room: Room) -> tuple[float, float, float, float]:
    width, depth = room.columns * CELL + 2 * MARGIN, room.rows * CELL + 2 * MARGIN
    return room.left * CELL - MARGIN, room.top * CELL - MARGIN, width, depth
