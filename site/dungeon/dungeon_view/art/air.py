"""What hangs in the air: glows, smoke and dust. Their shaders animate them from one shared uniform."""

from array import array
from random import Random

from dungeon_view.art.retro import shader
from lanterne_stage import THREE, to_js
from lanterne_stage.browser import floats

SMOKE = 0x000000  # A sprite of this tint darkens what is behind it; any other adds light.
MOTES = 420


class Air:
    def __init__(self) -> None:
        self._time_and_beam = floats(array("f", (0.0, 0.0)))
        self._uniforms = to_js({"timeAndBeam": {"value": self._time_and_beam}})
        self.sprite = self._material("sprite")

    def draw(self, time: float, beam: float) -> None:
        self._time_and_beam.assign(array("f", (time, beam)))

    def dust(self, rng: Random) -> THREE.Points:
        """Motes that follow the camera and show only in the beam."""
        places = floats(array("f", [rng.random() for _ in range(MOTES * 3)]))
        geometry = THREE.BufferGeometry.new().setAttribute("position", THREE.BufferAttribute.new(places, 3))
        points = THREE.Points.new(geometry, self._material("dust"))
        points.frustumCulled = False
        return points

    def _material(self, name: str) -> THREE.ShaderMaterial:
        return THREE.ShaderMaterial.new(
            uniforms=self._uniforms,
            vertexShader=shader(f"{name}.vert"),
            fragmentShader=shader(f"{name}.frag"),
            transparent=True,
            premultipliedAlpha=True,
            depthWrite=False,
        )
