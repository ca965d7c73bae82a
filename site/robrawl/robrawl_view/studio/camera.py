"""The editor's free camera: Three.js's OrbitControls, with flight by keys and glides to what is framed."""

from math import radians, tan
from typing import Any, NamedTuple

from lanterne_core.maths import Vec3
from lanterne_core.solids import Bounds
from lanterne_stage.browser import THREE
from lanterne_stage.dom import reduced_motion
from lanterne_stage.view import View
from robrawl.studio.picking import Ray, centre_of

FIELD_OF_VIEW, FAR = 45.0, 900.0
NEAREST, FURTHEST = 4.0, 320.0
FROM_THE_SOUTH, FROM_THE_EAST = Vec3(0.42, 0.56, 0.714), Vec3(0.78, 0.5, 0.376)
GLIDE_RATE = 9.0


class Viewpoint(NamedTuple):
    eye: Vec3
    target: Vec3


def framing(bounds: Bounds, aspect: float, margin: float, side: Vec3 | None = None) -> Viewpoint:
    """Where to stand to see all of a box: on that side, or else facing its length."""
    x0, _, z0, x1, _, z1 = bounds
    side = side or (FROM_THE_EAST if z1 - z0 > 1.4 * (x1 - x0) else FROM_THE_SOUTH)
    centre = centre_of(bounds)
    half_view = tan(radians(FIELD_OF_VIEW / 2)) * min(aspect * 1.2, 1.25)
    distance = min(max(centre.distance(bounds[:3]) * margin / half_view, 14.0), FURTHEST)
    return Viewpoint(centre.plus(side.times(distance)), centre)


class FreeCamera:
    def __init__(self, view: View, viewpoint: Viewpoint) -> None:
        self._camera, self._display = view.camera, view.stage.display
        self._raycaster, self._spot = THREE.Raycaster.new(), THREE.Vector2.new()
        self.orbit = orbit = THREE.OrbitControls.new(view.camera, self._display.canvas)
        orbit.minDistance, orbit.maxDistance = NEAREST, FURTHEST
        orbit.maxPolarAngle, orbit.rotateSpeed, orbit.zoomToCursor = radians(115), 0.7, True
        view.scope.listen(orbit, "change", lambda _: self._moved())
        view.scope.listen(orbit, "start", self._stop_gliding)
        view.scope.on_close(orbit.dispose)
        self.viewpoint = viewpoint
        self.flying = Vec3()  # to the right, up and ahead
        self._goal: Viewpoint | None = None
        self._put(viewpoint)

    @property
    def looking(self) -> Vec3:
        towards = self.viewpoint.target.minus(self.viewpoint.eye)
        return towards.times(1 / towards.length())

    @property
    def distance(self) -> float:
        return self.viewpoint.eye.distance(self.viewpoint.target)

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """From pixels to Three.js's −1 to 1."""
        return x / self._display.width * 2 - 1, 1 - y / self._display.height * 2

    def ray(self, x: float, y: float) -> Ray:
        self._raycaster.setFromCamera(self._spot.set(*self.on_screen(x, y)), self._camera)
        return Ray(self.viewpoint.eye, _vector(self._raycaster.ray.direction))

    def frame(self, bounds: Bounds, margin: float) -> None:
        self._glide(framing(bounds, self._camera.aspect, margin, self.looking.times(-1)))

    def zoom(self, factor: float) -> None:
        eye, target = self._goal or self.viewpoint
        distance = min(max(eye.distance(target) * factor, NEAREST), FURTHEST)
        self._glide(Viewpoint(target.minus(self.looking.times(distance)), target))

    def update(self, seconds: float) -> None:
        eye, target = self.viewpoint
        if any(self.flying):
            self._goal = None
            right = self.looking.cross((0, 1, 0))
            right = right.times(1 / right.length())
            way = right.times(self.flying.x).plus(right.cross((0, -1, 0)).times(self.flying.z))
            step = way.plus((0, self.flying.y, 0)).times(seconds * (8 + self.distance * 0.5))
            self._put(Viewpoint(eye.plus(step), target.plus(step)))
        elif goal := self._goal:
            arrived = eye.distance(goal.eye) < 0.05
            share = 1.0 if arrived else min(seconds * GLIDE_RATE, 1.0)
            self._put(Viewpoint(eye.lerp(goal.eye, share), target.lerp(goal.target, share)))
            self._goal = None if arrived else goal

    def _glide(self, goal: Viewpoint) -> None:
        if reduced_motion():
            self._put(goal)
        else:
            self._goal = goal

    def _stop_gliding(self, _: Any) -> None:
        self._goal = None

    def _put(self, viewpoint: Viewpoint) -> None:
        self._camera.position.set(*viewpoint.eye)
        self.orbit.target.set(*viewpoint.target)
        self.orbit.update()
        self._moved()

    def _moved(self) -> None:
        self._camera.updateMatrixWorld()
        self.viewpoint = Viewpoint(_vector(self._camera.position), _vector(self.orbit.target))


def _vector(vector: THREE.Vector3) -> Vec3:
    return Vec3(*vector.toArray().to_py())
