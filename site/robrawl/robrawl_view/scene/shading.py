"""The light on every surface: one sun, the sky, and fog. It matches Three.js's Phong for much less work.

A weak GPU pays for both sides of an `if`, and dearly for `sin` and `pow`, so pixels meet none of them.
"""

from typing import Any

from lanterne_stage.browser import THREE, js, to_js

ON_SCREEN = """
// Within 1/255 of the sRGB curve.
vec3 onScreen(vec3 linear) {
  linear = max(linear, 0.00228);
  return 1.13005 * sqrt(linear - 0.00228) - 0.13448 * linear + 0.005719;
}
"""
WAVES = """
// Within 0.06 of the sine.
float wave(float angle) {
  float share = fract(angle * 0.1591549) * 2.0 - 1.0;
  return 4.0 * share * (abs(share) - 1.0);
}
float hash(vec2 cell) {
  vec2 mixed = fract(cell * vec2(0.3183, 0.3679) + 0.71) * 17.0;
  return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}
"""
_BOTH = """
struct DirectionalLight { vec3 direction, color; };
uniform DirectionalLight directionalLights[1];
varying vec3 lie; // How much it faces the sun, how much the sky, and its depth in the fog.
#if defined(SHADED) && NUM_DIR_LIGHT_SHADOWS > 0
  #define SHADOWS
  varying vec3 fromTheSun;
#endif
#ifdef SHADED
  varying vec4 sheen; // The way to the eye, and how far that goes along the sun's reflection.
#endif
"""
_VERTEX = """
#ifdef SHADOWS
  uniform bool receiveShadow;
  struct DirectionalLightShadow {
    float shadowIntensity, shadowBias, shadowNormalBias, shadowRadius;
    vec2 shadowMapSize;
  };
  uniform DirectionalLightShadow directionalLightShadows[1];
  uniform mat4 directionalShadowMatrix[1];
#endif
// Both are in the world's axes.
void show(vec3 at, vec3 facing) {
  vec4 seen = viewMatrix * vec4(at, 1);
  vec3 turned = mat3(viewMatrix) * facing, sunward = directionalLights[0].direction;
  lie = vec3(dot(turned, sunward), 0.5 + 0.5 * facing.y, -seen.z);
  #ifdef SHADED
    sheen = vec4(seen.xyz, dot(seen.xyz, reflect(sunward, turned)));
  #endif
  #ifdef SHADOWS
    vec3 lifted = at + facing * directionalLightShadows[0].shadowNormalBias;
    fromTheSun = receiveShadow ? (directionalShadowMatrix[0] * vec4(lifted, 1)).xyz : vec3(0);
  #endif
  gl_Position = projectionMatrix * seen;
}
"""
_FRAGMENT = """
struct HemisphereLight { vec3 skyColor, groundColor; };
uniform HemisphereLight hemisphereLights[1];
uniform vec3 fogColor;
uniform float fogNear, fogFar, opacity;
#ifdef SHADOWS
  uniform sampler2DShadow directionalShadowMap[2]; // Of what stands still, and of what moves.
#endif
// The stage's Neutral tone mapping, with one division in place of three.
vec3 toned(vec3 colour) {
  colour *= toneMappingExposure;
  float least = min(min(colour.r, min(colour.g, colour.b)), 0.08);
  colour -= least - 6.25 * least * least;
  float peak = max(max(colour.r, max(colour.g, colour.b)), 0.76);
  float scale = (peak - 0.5776) / ((peak - 0.52) * peak), kept = peak * scale;
  return mix(colour * scale, vec3(kept), min(0.14 * (peak - kept), 1.0));
}
vec4 lit(vec3 colour, vec3 glow) {
  vec2 facing = clamp(lie.xy, 0.0, 1.0);
  #ifdef SHADOWS
    vec3 edge = abs(fromTheSun - 0.5);
    float strength = clamp((0.5 - max(edge.x, max(edge.y, edge.z))) * 17.0, 0.0, 1.0);
    if (strength * facing.x > 0.0) {
      float open = textureLod(directionalShadowMap[0], fromTheSun, 0.0);
      open *= textureLod(directionalShadowMap[1], fromTheSun, 0.0);
      facing.x *= mix(1.0, open, strength);
    }
  #endif
  vec3 sun = directionalLights[0].color * facing.x;
  vec3 sky = mix(hemisphereLights[0].groundColor, hemisphereLights[0].skyColor, facing.y);
  colour = colour * (sun + sky) * 0.31831 + glow;
  #ifdef SHADED
    float glint = clamp(sheen.w * inversesqrt(dot(sheen.xyz, sheen.xyz)), 0.0, 1.0);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    colour += sun * (0.062 * glint * glint);
  #endif
  return vec4(mix(onScreen(toned(colour)), fogColor, smoothstep(fogNear, fogFar, lie.z)), opacity);
}
"""

_kept: set[tuple[str, str, bool]] = set()


def sunlit_material(
    vertex: str, fragment: str, uniforms: dict[str, Any], features: list[str], opacity: float = 1.0
) -> THREE.ShaderMaterial:
    """`vertex` calls `show`, and `fragment` calls `lit`. With the feature SHADED come shadows and a sheen."""
    usual = THREE.UniformsUtils.merge(to_js([THREE.UniformsLib.lights, THREE.UniformsLib.fog]))
    start = "".join(f"#define {feature}\n" for feature in features) + _BOTH + WAVES
    return THREE.ShaderMaterial.new(
        uniforms=js.Object.assign(usual, to_js(uniforms | {"opacity": {"value": opacity}})),
        vertexShader=start + _VERTEX + vertex,
        fragmentShader=start + ON_SCREEN + _FRAGMENT + fragment,
        lights=True,
        fog=True,
        transparent=opacity < 1,
    )


def kept(material: THREE.ShaderMaterial) -> THREE.ShaderMaterial:
    """For what nearly every scene has. The first of its kind is never freed, so its shader stays compiled."""
    kind = material.vertexShader, material.fragmentShader, material.transparent
    if kind not in _kept:
        _kept.add(kind)
        material.dispose = js.Function.prototype  # type: ignore[method-assign]
    return material


def depth_material(vertex: str, uniforms: dict[str, Any]) -> THREE.Material:
    """For the shadow of what a vertex shader moves."""
    material = THREE.ShaderMaterial.new(
        uniforms=to_js(uniforms),
        vertexShader=vertex,
        fragmentShader="void main() { gl_FragColor = vec4(1); }",
        colorWrite=False,
    )
    return kept(material)
