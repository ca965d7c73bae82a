// The lights are far away, so a vertex can work out how much of each it gets. Shadows are left to the pixels.
void main() {
  vec4 world = modelMatrix * vec4(position, 1.0), seen = viewMatrix * world;
  vec3 facing = normalize(normalMatrix * normal);
  gl_Position = projectionMatrix * seen;

  vec3 aside = (vec4(facing, 0.0) * viewMatrix).xyz * directionalLightShadows[0].shadowNormalBias;
  inStillMap = (directionalShadowMatrix[0] * (world + vec4(aside, 0.0))).xyz;
  inMovingMap = (directionalShadowMatrix[1] * (world + vec4(aside, 0.0))).xyz;
  toSpot = spotLights[0].position - seen.xyz;
  towards = max(vec2(dot(facing, directionalLights[0].direction), dot(facing, normalize(toSpot))), 0.0);
  fill = getHemisphereLightIrradiance(hemisphereLights[0], facing);
  tint = color.rgb * RECIPROCAL_PI;
  onPattern = uv;
  depth = -seen.z;
}
