// Light changes slowly along a surface, so it is worked out at the vertices, which are never far apart.
// To Three.js's lights it adds the window as a broad source, and the floor's bounce.
uniform float fogDensity;

// The share of a surface's sky that a glowing patch fills. `wrap` stands in for the patch's breadth.
float glowFrom(vec3 centre, vec3 way, float area, float wrap) {
  vec3 to = centre - world;
  float squared = dot(to, to);
  to *= inversesqrt(squared);
  float seen = max(wrap - dot(to, way), 0.0) * max(wrap + dot(to, facing), 0.0);
  return area * seen / (squared + area * 0.6) / (1.0 + wrap) / (1.0 + wrap);
}

vec3 softLight(vec3 ambient, float clear) {
  vec3 pane = vec3(clamp(world.x * 0.3, -1.2, 1.2), PANE_CENTRE.y, GLASS_Z);
  vec3 sky = vec3(3.3, 4.1, 5.0) * glowFrom(pane, vec3(0.0, 0.0, 1.0), 8.0, 0.12);
  vec3 bounce = vec3(0.88, 0.924, 0.946) * glowFrom(vec3(0.4, -0.3, -1.2), vec3(0.0, 1.0, 0.0), 12.0, 0.2);
  vec3 light = ambient * (0.86 + 0.14 * clear) + sky * (0.6 + 0.4 * clear) + bounce * clear;

  float reached = max(smoothstep(TURN - 0.9, TURN + 0.7, world.z), step(LANDING_WEST - 0.01, world.x));
  float landing = 9.0 * glowFrom(LANDING_PANE, vec3(-1.0, 0.0, 0.0), 2.0, 0.4) + 0.15;
  light = light / (1.0 + max(world.z - ROOM_HALF.z, 0.0) * 0.7) + LANDING_LIGHT * landing * reached * outside();
  return light * exp(min(world.y, 0.0) * 1.3);
}

void main() {
  world = (modelMatrix * vec4(position, 1.0)).xyz;
  facing = normalize(mat3(modelMatrix) * normal);
  vec4 seen = viewMatrix * vec4(world, 1.0);
  vec3 turned = mat3(viewMatrix) * facing;
  gl_Position = projectionMatrix * seen;

  float clear = clearSky(world.x);
  IncidentLight lamp;
  getPointLightInfo(pointLights[0], seen.xyz, lamp);
  soft = softLight(getHemisphereLightIrradiance(hemisphereLights[0], turned), clear) * RECIPROCAL_PI;
  fill = lamp.color.b * max(dot(turned, lamp.direction), 0.0) * RECIPROCAL_PI;
  fog = 1.0 - exp(-pow2(fogDensity * seen.z));
  // On the landing, hoarfrost has taken the colour out of everything.
  rime = 0.7 * smoothstep(0.3, 2.6, world.x) * step(ROOM_HALF.z + 0.5, world.z);
#ifndef PLASTER
  sunward = clear * max(dot(turned, directionalLights[0].direction), 0.0) * RECIPROCAL_PI;
  inShadowMap = (directionalShadowMatrix[0] * vec4(world + facing * directionalLightShadows[0].shadowNormalBias, 1.0)).xyz;
#endif
#ifdef WORN
  soft *= openness();
  tint = color.rgb;
  weave = uv;
#endif
}
