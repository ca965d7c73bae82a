// What a vertex indoors hands to its pixels, and what both may ask about their place.
varying vec3 world, soft;
varying float fill, fog, rime;
#ifndef PLASTER // No sunbeam reaches a wall.
varying float sunward;
varying vec3 inShadowMap;
#endif
#ifdef WORN
varying vec3 tint;
varying vec2 weave;
vec3 facing;
#else
flat varying vec3 facing;
#endif

const vec3 LANDING_LIGHT = vec3(0.56, 0.74, 1.08);

// 0 in the room, and 1 well beyond its door.
float outside() {
  return smoothstep(ROOM_HALF.z + 0.3, ROOM_HALF.z + 1.4, world.z);
}

// Each wall nearby hides some of the room, except from a surface that turns its back on it.
// Beyond the door, only the floor does.
float openness() {
  vec3 gap = abs(ROOM_HALF - abs(world - vec3(0.0, ROOM_HALF.y, 0.0))), sideways = 1.0 - facing * facing;
  gap.z += 4.0 * smoothstep(DOOR_SIDE + 0.1, DOOR_SIDE - 0.7, abs(world.x)) * step(0.0, world.z);
  vec3 open = 1.0 - (0.3 / (1.0 + gap * gap * 1.6) + 0.3 / (1.0 + gap * 9.0)) * sideways;
  return mix(open.x * open.y * open.z, 1.0 - 0.4 * sideways.y / (1.0 + abs(world.y) * 4.0), outside());
}
