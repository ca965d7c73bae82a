// Wood and cloth: `marks` is the pattern, and grime lies over it.
varying vec2 weave;

vec3 worn(vec3 normal, inout float shade) {
  vec2 at = world.xz + world.y * vec2(0.83, -0.71);
  return texture2D(marks, weave).rgb * (0.62 + 0.76 * mottle(at * 0.21));
}
