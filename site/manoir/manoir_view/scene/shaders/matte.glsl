#include <common>
#include <lights_pars_begin>
uniform sampler2DShadow directionalShadowMap[2];
uniform sampler2D pattern;
uniform bool patterned;
uniform vec3 fogColor;
uniform float fogNear, fogFar;

void main() {
  vec3 own = tint;
  if (patterned) own *= texture2D(pattern, onPattern).rgb;
  // A blur that lies well within one pixel would not show.
  float soft = step(length(dFdx(inStillMap.xy)), 2.0 * STILL_BLUR), sun = towards.x;
  if (sun > 0.0) sun *= softShadow(directionalShadowMap[0], inStillMap, soft * STILL_BLUR);
  vec2 fromMiddle = abs(inMovingMap.xy - 0.5);
  if (sun > 0.0 && max(fromMiddle.x, fromMiddle.y) < 0.5) {
    sun *= softShadow(directionalShadowMap[1], inMovingMap, soft * MOVING_BLUR);
  }
  float aim = dot(normalize(toSpot), spotLights[0].direction);
  float spot = towards.y * smoothstep(spotLights[0].coneCos, spotLights[0].penumbraCos, aim);
  gl_FragColor = vec4(own * (fill + directionalLights[0].color * sun + spotLights[0].color * spot), 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb = mix(gl_FragColor.rgb, fogColor, smoothstep(fogNear, fogFar, depth));
}
