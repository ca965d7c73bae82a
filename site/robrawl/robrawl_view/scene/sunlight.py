"""The sun and its shadows. Those of what stands still are kept from frame to frame, in a map of their own."""

from math import dist

from lanterne_core.maths import Point, Vec3
from lanterne_stage.browser import THREE, js, to_js
from lanterne_stage.lights import sun
from lanterne_stage.view import View

SUNWARD = Vec3(0.64, 0.68, 0.36)
STILL_LAYER, MOVING_LAYER = 1, 2
STILL_PIXELS, MOVING_PIXELS = 2048, 1536
SHARED_TEXELS = 512  # Both maps' texels line up this many times across.


def cast_shadow(mesh: THREE.Mesh, moves: bool) -> None:
    mesh.castShadow = True
    mesh.layers.enable(MOVING_LAYER if moves else STILL_LAYER)


class Sunlight:
    def __init__(self, view: View) -> None:
        self.light = sun(view.scene, SUNWARD.times(60), shadow_pixels=STILL_PIXELS)
        # The shaders take only its shadow, which they look up at the same place.
        twin = sun(view.scene, SUNWARD.times(60), intensity=0, shadow_pixels=MOVING_PIXELS)
        self._lights = self.light, twin
        self.light.shadow.camera.layers.set(STILL_LAYER)
        twin.shadow.camera.layers.set(MOVING_LAYER)
        self.light.shadow.autoUpdate = False
        view.scope.listen(view.stage.display.canvas, "webglcontextrestored", lambda _: self.renew())
        self._sunward = SUNWARD
        self._focus: Point | None = None
        self.reach = 0.0

    def shine_from(self, sunward: Vec3) -> None:
        self._sunward, self._focus = sunward, None

    def cast_shadows(self, wanted: bool) -> None:
        for light in self._lights:
            light.castShadow = wanted

    def renew(self) -> None:
        """Something that stands still has come, gone or changed."""
        self.light.shadow.needsUpdate = True

    def follow(self, focus: Point) -> None:
        """Shadows go with the focus, by whole texels or their edges would crawl."""
        if self._focus is not None and dist(self._focus, focus) < self.reach / 10:
            return
        self._focus = target = Vec3(*focus)
        texel = 2 * self.reach / SHARED_TEXELS
        across = Vec3(0, 1, 0).cross(self._sunward)
        for axis in (across, self._sunward.cross(across)):
            unit = axis.times(1 / axis.length())
            target = target.minus(unit.times(target.dot(unit) % texel))
        for light in self._lights:
            light.target.position.set(*target)
            light.position.set(*target.plus(self._sunward.times(2 * self.reach)))
        self.renew()

    def stretch(self, reach: float) -> None:
        self.reach, self._focus = reach, None
        frustum = to_js({"left": -reach, "right": reach, "top": reach, "bottom": -reach, "far": 4 * reach})
        for light in self._lights:
            js.Object.assign(light.shadow.camera, frustum).updateProjectionMatrix()
        self.light.shadow.normalBias = 4 * reach / STILL_PIXELS
