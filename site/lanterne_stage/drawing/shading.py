"""For materials that light themselves, more cheaply than Three.js's own can: they know their scene."""

from typing import Any

from lanterne_stage.browser import THREE, js, to_js

_VERTEX_PRELUDE = """
// A vertex has no derivatives, which only the lights' reflections need.
#define dFdx(value) 0.0
#define dFdy(value) 0.0
#include <common>
#include <lights_pars_begin>
#include <shadowmap_pars_vertex>
"""
_FRAGMENT_PRELUDE = """
// Three filtered looks at a shadow map, `blur` of its width from the middle. With no blur, one.
float softShadow(sampler2DShadow map, vec3 at, float blur) {
  float lit = texture(map, at + vec3(0.97, 0.26, 0.0) * blur);
  if (blur == 0.0) return lit;
  lit += texture(map, at + vec3(-0.71, 0.71, 0.0) * blur);
  lit += texture(map, at + vec3(-0.26, -0.97, 0.0) * blur);
  return lit / 3.0;
}
"""


def lit_material(vertex: str, fragment: str, defines: dict[str, Any], **options: Any) -> Any:
    """Its shaders are given the scene's lights, shadow maps and fog, under Three.js's names."""
    return THREE.ShaderMaterial.new(
        vertexShader=_VERTEX_PRELUDE + vertex,
        fragmentShader=_FRAGMENT_PRELUDE + fragment,
        defines=to_js(defines),
        uniforms=THREE.UniformsUtils.merge(to_js([THREE.UniformsLib.lights, THREE.UniformsLib.fog])),
        lights=True,
        fog=True,
        **options,
    )


def with_uniforms(model: Any, **uniforms: Any) -> Any:
    """A material with the model's shaders. A uniform is `{"value": ...}`, or a `THREE.Uniform` to share."""
    material = model.clone()
    js.Object.assign(material.uniforms, to_js(uniforms))
    return material
