"""The flashlight, and the little that eyes make out without it. Only intensities ever change."""

from math import sin

from dungeon.flashlight import Flashlight
from lanterne_stage import THREE, View
from lanterne_stage.painter import Gradient, Painter

INTENSITY = 52.0
SHADOW_PIXELS = 256
SPENT = 0.6  # The beam's strength while it cannot stun.
RINGS = ((0, "#fff"), (0.3, "#eee"), (0.5, "#aaa"), (0.6, "#c4c4c4"), (0.66, "#555"), (1, "#2a2a2a"))


class Beam:
    def __init__(self, view: View, eyes: float) -> None:
        self._spot = THREE.SpotLight.new(0xFFEED2, 0, 26, 0.58, 0.22, 1.05)
        # Held low and to one side, so that its shadows show beside and above what casts them.
        self._spot.position.set(0.33, -0.5, 0.1)
        self._spot.castShadow = True
        self._shadow = shadow = self._spot.shadow
        shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS)
        shadow.camera.near, shadow.normalBias, shadow.bias = 0.3, 0.06, -0.002
        shadow.autoUpdate, shadow.needsUpdate = False, True  # Once, even if it starts switched off.
        self._spot.map = view.scope.own(_lens())
        self._spot.target.position.set(0, -0.1, -6)
        self._night_eyes = THREE.PointLight.new(0x8098D0, eyes, 11, 0.7)
        view.camera.add(self._spot, self._spot.target, self._night_eyes)
        self._strength, self._eyes = 0.0, eyes

    def open_eyes(self, intensity: float) -> None:
        if intensity != self._eyes:
            self._night_eyes.intensity = self._eyes = intensity

    def draw(self, light: Flashlight, unrest: float, time: float) -> float:
        """Returns how strong the beam is. `unrest`, from 0 to 1, makes it waver."""
        waver = 0.35 * unrest * max(0.0, sin(time * 13) * sin(time * 5.3))
        strength = SPENT if light.cooldown else 1.0
        return self.shine(strength * (1 - waver) if light.on else 0.0)

    def shine(self, strength: float) -> float:
        if strength != self._strength:
            if not (strength and self._strength):
                self._shadow.autoUpdate = strength > 0
            self._strength = strength
            self._spot.intensity = INTENSITY * strength
        return strength


def _lens() -> THREE.Texture:
    return Painter(64, 64, Gradient((32, 32, 0, 32, 32, 32), RINGS)).texture()
