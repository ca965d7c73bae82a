"""What marks a tile: the room the player is in, the one under the pointer, and the one a lead points to."""

from math import sin
from typing import Any

from lanterne_core.maths import lerp
from lanterne_stage import THREE, View
from lanterne_stage.batch import Batch
from lanterne_stage.painter import Painter
from manoir_view.scene.layout import CENTRES, TILE, TILE_TOP
from manoir_view.scene.palette import LAMPLIGHT
from manoir_view.scene.scenery import added_light

GLOW = TILE * 128 / 100  # the texture's square is 100 of its 128 pixels


def glowing_square() -> Any:
    painter = Painter(128, 128, "#000")
    painter.rect(14, 14, 100, 100, "#1c1c1c")
    painter.set(shadowColor="#fff", shadowBlur=11, strokeStyle="#fff", lineWidth=4)
    for _ in range(2):
        painter.call("strokeRect", 14, 14, 100, 100)
    return painter.texture()


class Markers:
    def __init__(self, view: View, location: str) -> None:
        self._poses = view.poses
        light = added_light(glowing_square())
        squares = []
        for colour in (0xFFA526, 0x8E9CD0, 0x35D6C4):
            square = Batch()
            square.add("tile", (0, 0, 0), GLOW, colour)
            squares.append(view.add(square.mesh(light, shadows=False)))
        self._here, self._hover, self._lead = squares
        self._lamp = view.add(THREE.PointLight.new(LAMPLIGHT, 15, 9))
        self._x, self._z = CENTRES[location]
        self._time = 0.0

    def draw(self, seconds: float, calm: bool, location: str, hovered: str | None, lead: str | None) -> None:
        self._time += 0 if calm else seconds
        share = 1 if calm else min(seconds * 9, 1)
        x, z = CENTRES[location]
        self._x, self._z = lerp(self._x, x, share), lerp(self._z, z, share)
        place, pulse = self._poses.place, sin(self._time * 2.6)
        place(self._here, (self._x, TILE_TOP + 0.01, self._z))
        place(self._lamp, (self._x, 3.4, self._z + 1.0))
        for marker, room, scale in ((self._hover, hovered, 1.0), (self._lead, lead, 1.03 + 0.02 * pulse)):
            x, z = CENTRES.get(room or "", (0, 0))
            place(marker, (x, TILE_TOP + 0.02, z), scale=scale if room in CENTRES else 0)
