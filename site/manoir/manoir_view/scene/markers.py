"""What marks a tile: the room the player is in, the one under the pointer, and the one a lead points to.

None of them tints it, so that the tiles stay blue-grey and the Hall alone is gold.
"""

from math import sin

from lanterne_core.maths import lerp
from lanterne_stage import View
from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE
from lanterne_stage.painter import Painter
from manoir_view.scene.floors import blank
from manoir_view.scene.layout import CENTRES, TILE, TILE_TOP
from manoir_view.scene.palette import WHITE
from manoir_view.scene.scenery import added_light, unlit

GLOW = TILE * 128 / 100  # the texture's square is 100 of its 128 pixels
BRACKET, STROKE = 1.2, 0.2


def glowing_square() -> THREE.Texture:
    painter = Painter(128, 128, "#000")
    painter.set(shadowColor="#fff", shadowBlur=11, strokeStyle="#fff", lineWidth=4)
    for _ in range(2):
        painter.call("strokeRect", 14, 14, 100, 100)
    return painter.texture()


def brackets() -> Batch:
    corners, edge = Batch(), TILE / 2 + STROKE / 2
    middle = edge + (STROKE - BRACKET) / 2
    for east in (-1, 1):
        for south in (-1, 1):
            corners.box((east * middle, 0, south * edge), (BRACKET, 0.14, STROKE), WHITE)
            corners.box((east * edge, 0, south * middle), (STROKE, 0.14, BRACKET), WHITE)
    return corners


class Markers:
    def __init__(self, view: View, location: str) -> None:
        self._poses = view.poses
        light = added_light(glowing_square())
        squares = []
        for colour in (0x8E9CD0, 0x35D6C4):
            square = Batch()
            square.add("tile", (0, 0, 0), GLOW, colour)
            squares.append(view.add(square.mesh(light, shadows=False)))
        self._hover, self._lead = squares
        self._here = view.add(brackets().mesh(unlit(blank()), shadows=False))
        self._x, self._z = CENTRES[location]
        self._time = 0.0

    def draw(
        self, seconds: float, calm: bool, here: str | None, hovered: str | None, lead: str | None
    ) -> None:
        self._time += 0 if calm else seconds
        share = 1 if calm else min(seconds * 9, 1)
        x, z = CENTRES.get(here or "", (0, 0))
        self._x, self._z = lerp(self._x, x, share), lerp(self._z, z, share)
        place, pulse = self._poses.place, sin(self._time * 2.6)
        place(self._here, (self._x, TILE_TOP, self._z), scale=1 if here else 0)
        for marker, room, scale in ((self._hover, hovered, 1.0), (self._lead, lead, 1.03 + 0.02 * pulse)):
            x, z = CENTRES.get(room or "", (0, 0))
            place(marker, (x, TILE_TOP + 0.02, z), scale=scale if room in CENTRES else 0)
