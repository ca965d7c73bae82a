"""The fixed camera, fitted so that the whole manor fills the part of the screen that the HUD leaves free."""

from math import atan, cos, degrees, sin
from typing import NamedTuple

from lanterne_core.maths import Point
from lanterne_stage.browser import THREE
from manoir_view.scene.layout import BACK, FRONT, SIDE

DISTANCE = 64.0
WIDE, NARROW = (0.2, 0.8), (0.0, 0.9)  # The camera's yaw and pitch.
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


class Lens(NamedTuple):
    """In pixels: the focal length, and where the middle of the manor falls on the screen."""

    focal: float
    x: float
    y: float

    def fit(self, camera: THREE.PerspectiveCamera, width: int, height: int) -> None:
        camera.fov = degrees(2 * atan(height / 2 / self.focal))
        camera.setViewOffset(width, height, width / 2 - self.x, height / 2 - self.y, width, height)


class Framing:
    def __init__(self, free: Area) -> None:
        # A narrow area has no width to spare for a three-quarter view, and wants deeper rows.
        self.yaw, self.pitch = WIDE if free.width > max(520, free.height) else NARROW
        xs, ys = zip(*map(self._slopes, OUTLINE), strict=True)
        focal = min(free.width / (max(xs) - min(xs)), free.height / (max(ys) - min(ys)))
        self.lens = _centred(focal, (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2, free)
        self.position = eye_at(self.yaw, self.pitch)

    def on_screen(self, point: Point) -> tuple[float, float]:
        x, y = self._slopes(point)
        return self.lens.x + self.lens.focal * x, self.lens.y + self.lens.focal * y

    def close_up(self, point: Point, span: float, area: Area) -> Lens:
        focal = min(area.width, area.height) * DISTANCE / span
        return _centred(max(focal, self.lens.focal), *self._slopes(point), area)

    def place(self, camera: THREE.PerspectiveCamera) -> None:
        camera.position.set(*self.position)
        camera.lookAt(0, 0, 0)

    def _slopes(self, point: Point) -> tuple[float, float]:
        x, y, z = point
        right, near = x * cos(self.yaw) - z * sin(self.yaw), x * sin(self.yaw) + z * cos(self.yaw)
        depth = DISTANCE - near * cos(self.pitch) - y * sin(self.pitch)
        return right / depth, (near * sin(self.pitch) - y * cos(self.pitch)) / depth


def eye_at(yaw: float, pitch: float) -> Point:
    level = DISTANCE * cos(pitch)
    return level * sin(yaw), DISTANCE * sin(pitch), level * cos(yaw)


def _centred(focal: float, x: float, y: float, area: Area) -> Lens:
    return Lens(focal, area.left + area.width / 2 - focal * x, area.top + area.height / 2 - focal * y)
