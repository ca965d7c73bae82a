// The sun through the two panes, for every shader. SUN is the way that it travels for each unit southwards.
uniform float time;

// Follows a sunbeam back to the glass: x and y are where it came through, z is how far it has come.
vec3 onGlass(vec3 point) {
  float depth = point.z - GLASS_Z;
  return vec3(point.xy - SUN.xy * depth, depth);
}

// 1 in the sun, 0 in the shade. The edge softens with distance, as a real shadow's does.
float throughPanes(vec3 beam, float blur) {
  vec2 inside = PANE_HALF - abs(vec2(abs(beam.x), beam.y) - PANE_CENTRE);
  vec2 lit = smoothstep(-1.0, 1.0, inside / (0.004 + blur * max(beam.z, 0.0)));
  return lit.x * lit.y;
}
