// What Three.js's lights leave out: the window as a broad source, the floor's bounce, and dark corners.
uniform sampler2D noise;
uniform sampler2D marks;
uniform int surface;
varying vec3 world;

float mottle(vec2 at) {
  return texture2D(noise, at).r;
}

// The share of a surface's sky that a glowing patch fills. `wrap` stands in for the patch's breadth.
float glowFrom(vec3 centre, vec3 facing, float area, vec3 normal, float wrap) {
  vec3 to = centre - world;
  float squared = dot(to, to);
  to *= inversesqrt(squared);
  float seen = max(wrap - dot(to, facing), 0.0) * max(wrap + dot(to, normal), 0.0);
  return area * seen / (squared + area * 0.6) / (1.0 + wrap) / (1.0 + wrap);
}

// Each wall nearby hides some of the room, except from a surface that turns its back on it.
float openness(vec3 normal) {
  vec3 fromMiddle = world - vec3(0.0, ROOM_HALF.y, 0.0);
  vec3 gap = abs(ROOM_HALF - abs(fromMiddle));
  gap.z += world.z > 0.0 ? 4.0 * smoothstep(DOOR_SIDE + 0.1, DOOR_SIDE - 0.7, abs(world.x)) : 0.0;
  vec3 hidden = (0.3 / (1.0 + gap * gap * 1.6) + 0.3 / (1.0 + gap * 9.0)) * (1.0 - normal * normal);
  return (1.0 - hidden.x) * (1.0 - hidden.y) * (1.0 - hidden.z);
}

vec3 softLight(vec3 ambient, vec3 normal) {
  float beyondDoor = max(world.z - ROOM_HALF.z, 0.0);
  vec3 pane = vec3(clamp(world.x * 0.3, -1.2, 1.2), PANE_CENTRE.y, GLASS_Z);
  vec3 sky = vec3(0.66, 0.82, 1.0) * 5.0 * glowFrom(pane, vec3(0.0, 0.0, 1.0), 8.0, normal, 0.12);
  vec3 bounce = vec3(0.8, 0.84, 0.86) * 1.1 * glowFrom(vec3(0.4, -0.3, -1.2), vec3(0.0, 1.0, 0.0), 12.0, normal, 0.2);
  return (ambient + sky + bounce) * openness(normal) / (1.0 + beyondDoor * (0.75 - 0.05 * beyondDoor));
}
