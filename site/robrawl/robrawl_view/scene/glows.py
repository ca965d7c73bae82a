"""What has no surface: halos, beacons, motes and bursts of sparks. The GPU moves them all."""

from enum import IntEnum
from typing import Any

from lanterne_stage.browser import THREE, to_js
from robrawl_view.scene.motion import POSING
from robrawl_view.scene.shading import ON_SCREEN, kept
from robrawl_view.scene.trail_shader import TRAIL_FRAGMENT, TRAIL_VERTEX


class Glow(IntEnum):
    HALO = 0
    BEAM = 1
    MOTE = 2  # Repeated without end around the camera.
    SPOT = 3  # Lies on the ground.


_KINDS = "".join(f"#define {glow.name} {glow.value}\n" for glow in Glow)
_GLOW_VERTEX = """
uniform float time;
attribute vec4 paint;
varying vec2 at;
varying vec4 tint;
flat varying int kind;
void main() {
  kind = int(paint.a);
  at = position.xy * 2.0;
  tint = vec4(paint.rgb, 1);
  mat4 placed = posed(instanceMatrix);
  vec3 centre = placed[3].xyz;
  vec2 size = vec2(length(placed[0]), length(placed[1]));
  vec4 seen;
  if (kind == SPOT) {
    seen = viewMatrix * instanceMatrix * vec4(position.x, 0, -position.y, 1);
  } else if (kind == BEAM) {
    vec3 across = normalize(cross(vec3(0, 1, 0), cameraPosition - centre));
    seen = viewMatrix * vec4(centre + across * position.x * size.x + vec3(0, position.y * size.y, 0), 1);
    tint.a = smoothstep(4.0, 14.0, distance(cameraPosition.xz, centre.xz));
  } else {
    if (kind == MOTE) {
      vec3 drift = vec3(0.4 * time + sin(time * 0.7 + centre.z), -0.5 * time, sin(time * 0.5 + centre.x));
      centre = cameraPosition + mod(centre + drift - cameraPosition + 20.0, 40.0) - 20.0;
      float far = distance(centre, cameraPosition);
      tint.a = 1.6 * smoothstep(20.0, 14.0, far) * smoothstep(2.0, 5.0, far);
    }
    seen = viewMatrix * vec4(centre, 1);
    seen.xy += position.xy * size * (1.0 + 0.08 * sin(time * 3.0 + centre.x));
  }
  gl_Position = projectionMatrix * seen;
}
"""
_GLOW_FRAGMENT = """
varying vec2 at;
varying vec4 tint;
flat varying int kind;
void main() {
  float far = length(at), fade = max(1.0 - far, 0.0);
  gl_FragColor = vec4(mix(tint.rgb, vec3(1), 0.08 + 0.3 * fade * fade), fade * fade * 1.1);
  if (kind == SPOT) gl_FragColor = vec4(tint.rgb, 0.42 * smoothstep(1.0, 0.7, far));
  if (kind == BEAM) gl_FragColor.a = (1.0 - at.x * at.x) * (1.0 - at.y) * 0.3 * smoothstep(-1.0, -0.9, at.y);
  gl_FragColor = vec4(onScreen(gl_FragColor.rgb), min(gl_FragColor.a * tint.a, 1.0));
}
"""
# A burst is one instance: its matrix says where and how far, `paint.a` when. A normal is a spark's way.
_SPARK_VERTEX = """
uniform float time;
attribute vec4 paint;
varying vec2 at;
varying vec3 tint;
void main() {
  float reach = length(instanceMatrix[0]), chance = fract(normal.x * 37.0 + normal.z * 91.0);
  float age = clamp((time - paint.a) / ((0.3 + 0.16 * reach) * (0.7 + 0.6 * chance)), 0.0, 1.0);
  vec4 centre = instanceMatrix * vec4(normal * (1.0 - pow(1.0 - age, 3.0)) - vec3(0, 0.3 * age * age, 0), 1);
  vec4 seen = viewMatrix * centre;
  float spin = 6.0 * chance + 5.0 * age;
  float size = (1.0 - age * age) * (0.24 + 0.1 * reach);
  seen.xy += mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * position.xy * size;
  at = position.xy * 2.0;
  tint = mix(paint.rgb, vec3(1), step(0.75, chance) * 0.8);
  gl_Position = projectionMatrix * seen;
}
"""
_SPARK_FRAGMENT = """
varying vec2 at;
varying vec3 tint;
void main() {
  vec2 star = pow(abs(at), vec2(0.8));
  gl_FragColor = vec4(tint, smoothstep(1.0, 0.9, star.x + star.y));
  #include <colorspace_fragment>
}
"""


def glow_material(clocks: dict[str, Any]) -> THREE.Material:
    return kept(_material(clocks, _KINDS + POSING + _GLOW_VERTEX, _KINDS + _GLOW_FRAGMENT))


def spark_material(clocks: dict[str, Any]) -> THREE.Material:
    return kept(_material(clocks, _SPARK_VERTEX, _SPARK_FRAGMENT))


def trail_material(clocks: dict[str, Any]) -> THREE.ShaderMaterial:
    return _material(clocks, TRAIL_VERTEX, TRAIL_FRAGMENT)


def _material(clocks: dict[str, Any], vertex: str, fragment: str) -> THREE.ShaderMaterial:
    return THREE.ShaderMaterial.new(
        uniforms=to_js(clocks),
        vertexShader=vertex,
        fragmentShader=ON_SCREEN + fragment,
        transparent=True,
        depthWrite=False,
    )
