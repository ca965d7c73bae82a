"""A warm sun that moves on at each turn, a cool fill, fog, and the spotlight of the end."""

from math import cos, sin

from lanterne_core.maths import Point, approach, lerp
from lanterne_stage import THREE, View
from lanterne_stage.lights import sun
from manoir.visit import TURNS
from manoir_view.scene.framing import DISTANCE
from manoir_view.scene.palette import NIGHT

FILL, SUN, SPOT = 1.25, 2.6, 3.4
FIRST_BEARING, LAST_BEARING = -0.85, 0.75
# The scenery's shadows are drawn only when the sun moves. The suspects' have a small map of their own.
STILL_LAYER, MOVING_LAYER = 1, 2
STILL_PIXELS, MOVING_PIXELS = 2048, 512
MOVING_REACH, MOVING_HEIGHT = 6.5, 2.5


def sun_at(turn: float) -> Point:
    bearing = lerp(FIRST_BEARING, LAST_BEARING, (turn - 1) / (TURNS - 1))
    return 20 * sin(bearing), 22, 20 * cos(bearing)


class Lighting:
    def __init__(self, view: View, turn: int) -> None:
        self._poses, self._turn = view.poses, float(turn)
        scene = view.scene
        scene.background = THREE.Color.new(NIGHT)
        scene.fog = THREE.Fog.new(NIGHT, DISTANCE + 1, DISTANCE + 17)
        self._fill = THREE.HemisphereLight.new(0xA3B2FF, 0x5A3C58, FILL)
        self._sunlight = sun(scene, sun_at(turn), 0xFFE2BC, SUN, 19, STILL_PIXELS)
        self._still_shadows = self._sunlight.shadow
        self._still_shadows.autoUpdate = False
        self._still_shadows.camera.layers.set(STILL_LAYER)
        twin = sun(scene, sun_at(turn), 0, 0, MOVING_REACH, MOVING_PIXELS)
        twin.shadow.camera.layers.set(MOVING_LAYER)
        twin.shadow.camera.far = self._still_shadows.camera.far
        twin.target.position.y = MOVING_HEIGHT
        self._sun, self._twin = view.poses.add(self._sunlight), view.poses.add(twin)
        self._place_sun()
        self._spot = THREE.SpotLight.new(0xFFF0D8, 0, 0, 0.24, 0.45, 0)
        scene.add(self._fill, self._spot, self._spot.target)

    def aim_spot(self, at: Point) -> None:
        x, y, z = at
        self._spot.position.set(x + 1.5, y + 13, z + 10)
        self._spot.target.position.set(x, y - 0.5, z)

    def dim(self, dusk: float, spot: float) -> None:
        """Both go from 0 to 1."""
        self._fill.intensity = FILL * lerp(1, 0.22, dusk)
        self._sunlight.intensity = SUN * lerp(1, 0.03, dusk)
        self._spot.intensity = SPOT * spot

    def draw(self, seconds: float, calm: bool, turn: int) -> None:
        if self._turn != turn:
            self._turn = turn if calm else approach(self._turn, turn, seconds * 0.9)
            self._place_sun()

    def _place_sun(self) -> None:
        x, y, z = sun_at(self._turn)
        self._poses.place(self._sun, (x, y, z))
        self._poses.place(self._twin, (x, y + MOVING_HEIGHT, z))
        self._still_shadows.needsUpdate = True
