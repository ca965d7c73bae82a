"""The fixed camera, fitted so that the whole manor fills the part of the screen that the HUD leaves free."""

from math import atan, cos, degrees, sin
from typing import Any, NamedTuple

from lanterne_core.maths import Point
from manoir_view.scene.layout import BACK, FRONT, SIDE

DISTANCE = 64.0
OUTLINE = [
    point
    for side in (-1, 1)
    for point in (
        (side * SIDE, 7.6, BACK),
        (side * (SIDE + 1.5), 5.0, BACK),
        (side * (SIDE + 1.2), 2.2, FRONT),
        (side * (SIDE + 0.8), 0.0, FRONT + 1.0),
        (side * 2.0, 0.0, FRONT + 1.5),
    )
]


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Framing:
    def __init__(self, free: Area) -> None:
        # A narrow area has no width to spare for a three-quarter view, and wants deeper rows.
        self.yaw, self.pitch = (0.2, 0.8) if free.width > max(520, free.height) else (0.0, 0.9)
        xs, ys = zip(*map(self._slopes, OUTLINE), strict=True)
        self.focal = min(free.width / (max(xs) - min(xs)), free.height / (max(ys) - min(ys)))
        self._centre = (
            free.left + free.width / 2 - self.focal * (max(xs) + min(xs)) / 2,
            free.top + free.height / 2 - self.focal * (max(ys) + min(ys)) / 2,
        )

    def on_screen(self, point: Point) -> tuple[float, float]:
        x, y = self._slopes(point)
        return self._centre[0] + self.focal * x, self._centre[1] + self.focal * y

    def aim(self, camera: Any, width: int, height: int) -> None:
        level = DISTANCE * cos(self.pitch)
        camera.position.set(level * sin(self.yaw), DISTANCE * sin(self.pitch), level * cos(self.yaw))
        camera.lookAt(0, 0, 0)
        camera.fov = degrees(2 * atan(height / 2 / self.focal))
        camera.setViewOffset(
            width, height, width / 2 - self._centre[0], height / 2 - self._centre[1], width, height
        )

    def _slopes(self, point: Point) -> tuple[float, float]:
        x, y, z = point
        right, near = x * cos(self.yaw) - z * sin(self.yaw), x * sin(self.yaw) + z * cos(self.yaw)
        depth = DISTANCE - near * cos(self.pitch) - y * sin(self.pitch)
        return right / depth, (near * sin(self.pitch) - y * cos(self.pitch)) / depth
