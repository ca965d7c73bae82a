"""What hangs in the air: glows, smoke and dust. Their shaders animate them from one shared uniform."""

from array import array
from random import Random
from typing import Any

from lanterne_stage import THREE, to_js
from lanterne_stage.browser import floats

SMOKE = 0x000000  # A sprite of this tint darkens what is behind it; any other adds light.
MOTES = 420

SPRITE_VERTEX = """
uniform vec2 timeAndBeam;
varying vec2 vCorner;
varying vec4 vInk;
void main() {
    vec2 size = vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz));
    vec4 middle = modelViewMatrix * instanceMatrix[3];
    float far = length(middle.xyz), phase = timeAndBeam.x * 9.0 + float(gl_InstanceID) * 2.4;
    float smoke = step(length(instanceColor), 0.0);
    middle.xyz *= 1.0 - min(size.x * 0.3, 0.25) / far * (1.0 - smoke);
    middle.xy += position.xy * size * (1.0 + 0.07 * sin(phase) * sin(phase * 0.37) * (1.0 - smoke));
    vCorner = position.xy * 2.0;
    vInk = vec4(sqrt(instanceColor), smoke) * exp(-far * far * 0.0028);
    gl_Position = projectionMatrix * middle;
}
"""
SPRITE_FRAGMENT = """
varying vec2 vCorner;
varying vec4 vInk;
void main() {
    float inside = max(0.0, 1.0 - length(vCorner));
    gl_FragColor = vec4(vInk.rgb * inside * inside * 2.0, vInk.a * min(1.0, inside * 1.3));
    #include <dithering_fragment>
}
"""
DUST_VERTEX = """
uniform vec2 timeAndBeam;
varying float vLight;
void main() {
    vec3 drift = sin(position.yzx * 40.0 + timeAndBeam.x * 0.3) * 0.25 - vec3(0.0, timeAndBeam.x * 0.04, 0.0);
    vec3 around = mod(position * 7.0 + drift - cameraPosition, 7.0) - 3.5;
    vec4 seen = viewMatrix * vec4(cameraPosition + around, 1.0);
    float far = length(around);
    vLight = timeAndBeam.y * smoothstep(0.86, 0.97, -seen.z / far) * max(0.0, 1.0 - far / 3.5);
    gl_PointSize = 1.0;
    gl_Position = projectionMatrix * seen;
}
"""
DUST_FRAGMENT = """
varying float vLight;
void main() { gl_FragColor = vec4(vec3(0.8, 0.72, 0.58) * vLight, 0.0); }
"""


class Air:
    def __init__(self) -> None:
        time_and_beam = THREE.Vector2.new()
        self._uniforms = to_js({"timeAndBeam": {"value": time_and_beam}})
        self.set_time_and_beam = time_and_beam.set
        self.sprite = self._material(SPRITE_VERTEX, SPRITE_FRAGMENT)

    def dust(self, rng: Random) -> Any:
        """Motes that follow the camera and show only in the beam."""
        places = floats(array("f", [rng.random() for _ in range(MOTES * 3)]))
        geometry = THREE.BufferGeometry.new().setAttribute("position", THREE.BufferAttribute.new(places, 3))
        points = THREE.Points.new(geometry, self._material(DUST_VERTEX, DUST_FRAGMENT))
        points.frustumCulled = False
        return points

    def _material(self, vertex: str, fragment: str) -> Any:
        return THREE.ShaderMaterial.new(
            uniforms=self._uniforms,
            vertexShader=vertex,
            fragmentShader=fragment,
            transparent=True,
            premultipliedAlpha=True,
            depthWrite=False,
        )
