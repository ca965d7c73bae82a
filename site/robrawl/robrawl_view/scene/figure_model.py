"""The avatar's shape, and the shaders that pose every copy of it from one row of numbers each."""

from collections.abc import Sequence
from math import pi
from typing import Any

from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE, to_js
from robrawl_view.scene.hats import add_hat
from robrawl_view.scene.shading import ON_SCREEN, WAVES, depth_material, sunlit_material

MOST_FIGURES = 16
ROW = 20
"""Numbers for each figure, in the order that `_ROW` reads them."""
PEACH, NAVY, INK, SHIRT, SHIRT_HEM = 0xFFD6B0, 0x3A4CA0, 0x20244A, 0xFFFFFF, 0xEEE2E2
GHOST_OPACITY = 0.55
# A batch keeps no tags. So each limb is built that far east of the last, and all cloth that far up.
APART = 10.0
ARMS, LEGS, FIRST_HAT = (1, 2), (3, 4), 5

_ROW = f"""
uniform vec4 rows[{MOST_FIGURES * ROW // 4}];
#define feet rows[gl_InstanceID * 5].xyz
#define yaw rows[gl_InstanceID * 5].w
#define stride rows[gl_InstanceID * 5 + 1].x
#define pace rows[gl_InstanceID * 5 + 1].y
#define air rows[gl_InstanceID * 5 + 1].z
#define lean rows[gl_InstanceID * 5 + 1].w
#define bank rows[gl_InstanceID * 5 + 2].x
#define squash rows[gl_InstanceID * 5 + 2].y
#define punchLeft rows[gl_InstanceID * 5 + 2].z
#define cheer rows[gl_InstanceID * 5 + 2].w
#define shown rows[gl_InstanceID * 5 + 3].x
#define drop rows[gl_InstanceID * 5 + 3].y
#define slope rows[gl_InstanceID * 5 + 3].zw
#define shirt rows[gl_InstanceID * 5 + 4].rgb
#define hat abs(rows[gl_InstanceID * 5 + 4].a)
#define isGhost (rows[gl_InstanceID * 5 + 4].a < 0.0)
"""
_POSING = f"""
uniform bool ghosts;
// Yaw, then pitch, then roll.
mat3 turned(vec3 angles) {{
  vec3 s = sin(angles), c = cos(angles);
  vec3 across = vec3(c.x, 0, -s.x), up = vec3(s.x * s.y, c.y, c.x * s.y);
  return mat3(across * c.z + up * s.z, up * c.z - across * s.z, vec3(s.x * c.y, -s.y, c.x * c.y));
}}
vec3 posed(inout vec3 facing) {{
  vec2 tag = round(position.xy / {APART});
  float limb = tag.x;
  bool inTheWay = distance(cameraPosition, feet + vec3(0, 1.45, 0)) < 1.1;
  if (shown == 0.0 || inTheWay || isGhost != ghosts || (limb >= {FIRST_HAT}.0 && limb != hat)) return vec3(0);
  vec3 at = position - vec3(tag * {APART}, 0);
  float swing = wave(stride) * min(pace, 1.1) * (1.0 - air);
  float punch = sqrt(max(wave(3.14159 * punchLeft * punchLeft), 0.0));
  float side = mod(limb, 2.0) * 2.0 - 1.0, grown = 1.0;
  vec3 bend = vec3(0), hinge = vec3(0);
  if (limb == 1.0 || limb == 2.0) {{
    float raised = (0.12 + air * (cheer > 0.0 ? 2.4 : 1.1)) * (1.0 - punch);
    bend.yz = vec2(side * swing * (1.0 - punch) + punch * 1.5708, side * raised);
    hinge = vec3(0.46 * side, 1.1, -0.3 * punch);
    grown += 0.6 * punch;
  }} else if (limb == 3.0 || limb == 4.0) {{
    bend.y = side * (air * 0.5 - swing * 0.9);
    hinge = vec3(0.18 * side, 0.46, 0);
  }}
  mat3 joint = turned(vec3(0, bend.yz)), whole = turned(vec3(yaw, lean - 0.25 * punch, bank));
  at = joint * at * grown + hinge;
  facing = whole * (joint * facing);
  float hop = cheer > 0.0 ? 0.4 * abs(wave(cheer)) : 0.07 * abs(swing);
  float wide = 1.0 + 0.7 * squash, tall = 1.0 - squash + 0.012 * wave(stride * 3.0);
  return whole * (at * vec3(wide, tall, wide)) + feet + vec3(0, hop, 0);
}}
"""
_BODY_VERTEX = f"""
attribute vec3 color;
varying vec4 tint;
void main() {{
  vec3 facing = normal, at = posed(facing);
  // Another player who comes close to the camera thins out, so as not to hide the way.
  float veil = shown > 1.5 ? smoothstep(6.0, 3.0, distance(cameraPosition, feet + vec3(0, 1, 0))) : 0.0;
  tint = vec4(position.y > {APART / 2} ? color * shirt : color, veil);
  show(at, facing);
}}
"""
_BODY_FRAGMENT = """
uniform vec3 glow;
varying vec4 tint;
void main() {
  if (tint.a > fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698)))) discard;
  gl_FragColor = lit(tint.rgb, glow);
}
"""
_SHADOW_VERTEX = """
void main() {
  vec3 facing = vec3(0);
  gl_Position = projectionMatrix * (viewMatrix * vec4(posed(facing), 1));
}
"""
# Two quads for each figure: its name, and a spot on the floor that shows where it will land.
_LABEL_VERTEX = f"""
varying vec2 at;
varying float fade;
flat varying int line;
vec3 nameOf(int figure) {{
  float top = abs(rows[figure * 5 + 4].a) > {FIRST_HAT - 1}.0 ? 2.45 : 2.05;
  return (viewMatrix * vec4(rows[figure * 5].xyz + vec3(0, top, 0), 1)).xyz;
}}
float heightAt(vec3 seen) {{ return 0.1 + 0.034 * length(seen); }}
// A name climbs above those of earlier figures that it would cover. Sizes are for a depth of 1.
float climb() {{
  vec3 boxes[{MOST_FIGURES}];
  float lift = 0.0;
  for (int figure = 0; figure <= gl_InstanceID; figure++) {{
    vec3 seen = nameOf(figure);
    bool named = rows[figure * 5 + 3].x > 1.5 && seen.z < -3.0 && length(seen) < 70.0;
    vec3 box = named ? vec3(seen.xy, heightAt(seen)) / -seen.z : vec3(0);
    lift = 0.0;
    for (int pass = 0; pass < 2; pass++) for (int other = 0; other < figure; other++) {{
      vec3 taken = boxes[other];
      if (!named || taken.z == 0.0) continue;
      float beside = abs(box.x - taken.x) / (box.z + taken.z), under = taken.y - box.y - lift;
      float covers = (1.0 - smoothstep(1.9, 2.3, beside)) * (1.0 - smoothstep(0.6, 0.8, under / box.z));
      lift += covers * max(under + 0.75 * taken.z, 0.0);
    }}
    boxes[figure] = box + vec3(0, lift, 0);
  }}
  return lift;
}}
void main() {{
  at = uv;
  vec2 corner = uv - 0.5;
  if (position.z > 0.5) {{
    line = -1;
    fade = drop < 0.0 ? 0.0 : 1.0;
    vec2 across = corner * vec2(1, -1) * max(1.25 - 0.05 * drop, 0.85) * fade * min(shown, 1.0);
    vec3 floorAt = feet + vec3(across.x, 0.1 - drop - dot(across, slope), across.y);
    gl_Position = projectionMatrix * viewMatrix * vec4(floorAt, 1);
    return;
  }}
  line = gl_InstanceID;
  vec4 seen = vec4(nameOf(gl_InstanceID), 1);
  float far = length(seen.xyz);
  fade = smoothstep(3.0, 5.5, far) * smoothstep(70.0, 55.0, far) * (isGhost ? 0.75 : 1.0);
  seen.xy += vec2(corner.x * 6.0, uv.y) * heightAt(seen.xyz) * step(1.5, shown);
  seen.y -= climb() * seen.z;
  gl_Position = projectionMatrix * seen;
}}
"""
_LABEL_FRAGMENT = f"""
uniform sampler2D names;
varying vec2 at;
varying float fade;
flat varying int line;
void main() {{
  vec4 name = texture(names, vec2(at.x, 1.0 + (at.y - 1.0 - float(line)) / {MOST_FIGURES}.0), -0.6);
  vec4 spot = vec4(0.003, 0.005, 0.03, 0.42 * smoothstep(0.5, 0.35, distance(at, vec2(0.5))));
  gl_FragColor = line < 0 ? spot : name;
  gl_FragColor = vec4(onScreen(gl_FragColor.rgb), gl_FragColor.a * fade);
}}
"""


def figure_geometry(hats: Sequence[str]) -> THREE.BufferGeometry:
    """Each copy shows one of the hats at most."""
    batch = Batch()
    _body(batch)
    hand = THREE.SphereGeometry.new(0.5, 10, 6)
    for arm, leg in zip(ARMS, LEGS, strict=True):
        with batch.at((arm * APART, 0, 0)):
            batch.box((0, APART - 0.16, 0), (0.2, 0.42, 0.24), SHIRT, bevel=0.07)
            batch.add(hand, (0, -0.44, 0), 0.25, PEACH)
        with batch.at((leg * APART, 0, 0)):
            batch.box((0, -0.15, 0), (0.27, 0.4, 0.3), NAVY, bevel=0.06)
            batch.box((0, -0.38, -0.04), (0.3, 0.16, 0.42), 0xFFFFFF, bevel=0.06)
    for limb, hat in enumerate(hats, FIRST_HAT):
        with batch.at((limb * APART, 0, 0)):
            add_hat(batch, hat)
    return batch.geometry()


def label_geometry() -> THREE.BufferGeometry:
    batch = Batch()
    for depth in (1, 0):
        batch.add("panel", (0, 0, depth), 1.0)
    return batch.geometry()


def figure_material(rows: Any, ghosts: bool) -> THREE.ShaderMaterial:
    """It draws either the ghosts or the others."""
    glow = THREE.Color.new(0x5A7FA8 if ghosts else 0x4A3834)
    uniforms = {"rows": rows, "ghosts": {"value": ghosts}, "glow": {"value": glow}}
    opacity = GHOST_OPACITY if ghosts else 1.0
    return sunlit_material(_ROW + _POSING + _BODY_VERTEX, _BODY_FRAGMENT, uniforms, [], opacity)


def shadow_material(rows: Any) -> Any:
    return depth_material(WAVES + _ROW + _POSING + _SHADOW_VERTEX, {"rows": rows, "ghosts": {"value": False}})


def label_material(rows: Any, names: THREE.Texture) -> THREE.ShaderMaterial:
    return THREE.ShaderMaterial.new(
        uniforms=to_js({"rows": rows, "names": {"value": names}}),
        vertexShader=_ROW + _LABEL_VERTEX,
        fragmentShader=ON_SCREEN + _LABEL_FRAGMENT,
        transparent=True,
        depthWrite=False,
    )


def _body(batch: Batch) -> None:
    dab = THREE.SphereGeometry.new(0.5, 12, 4).rotateX(pi / 2)  # Round from the front, with few triangles.
    batch.box((0, APART + 0.8, 0), (0.74, 0.8, 0.46), SHIRT, foot=SHIRT_HEM, bevel=0.1)
    batch.add("gem", (0, 0.88, 0.23), (0.3, 0.36, 0.05), 0xFFF1D6)
    batch.add("ball", (0, 1.5, 0), 0.68, PEACH)
    batch.add(dab, (0, 1.39, -0.295), (0.15, 0.08, 0.05), 0xB0413E)
    for side in (-1, 1):
        batch.add(dab, (0.12 * side, 1.53, -0.305), (0.08, 0.13, 0.05), INK)
        batch.add(dab, (0.21 * side, 1.43, -0.245), (0.1, 0.06, 0.04), 0xFF9C8A, yaw=-0.7 * side)
