// Wood and cloth: `marks` is the pattern, and grime lies over it.
vec3 colour(inout float shade) {
  vec2 at = world.xz + world.y * vec2(0.83, -0.71);
  return tint * texture2D(marks, weave).rgb * (0.62 + 0.76 * mottle(at * 0.21));
}
