// Floorboards that run towards the window. In `marks`, red is dust, green is dirt and blue is shadow.
const vec2 BOARD = vec2(0.27, 3.1);

vec3 colour(inout float shade) {
  vec3 mark = texture2D(marks, world.xz / MARKS_SPAN + 0.5).rgb;
  vec2 at = world.xz / BOARD, blur = fwidth(world.xz);
  at.y += rand(vec2(floor(at.x), 3.0));
  float own = rand(floor(at) * 0.13);
  float blotch = mottle(world.xz * 0.16 + 0.4);
  float figure = mottle(world.xz * vec2(0.22, 0.012) + own * 7.0);
  float fibre = mottle(world.xz * vec2(1.5, 0.05) + own * 3.0);
  float grit = mottle(world.xz * 0.9);
  float rings = abs(fract(figure * 9.0) - 0.5) * smoothstep(0.03, 0.0, blur.x);

  vec3 wood = mix(vec3(0.088, 0.048, 0.022), vec3(0.15, 0.092, 0.047), own);
  wood *= 0.1 + 1.2 * fibre + 0.5 * figure + 0.3 * grit - 0.6 * rings;
  wood = mix(wood, vec3(0.2, 0.18, 0.155), smoothstep(0.5, 1.1, blotch * 0.5 + fibre * 0.5 + mark.r * 0.6) * 0.8);
  wood *= 1.0 - 0.56 * smoothstep(0.25, 0.45, mark.g + (blotch - 0.5) * 1.3 + (grit - 0.5) * 0.5 + (fibre - 0.5) * 0.3);

  vec2 toSeam = (0.5 - abs(fract(at) - 0.5)) * BOARD;
  vec2 gap = vec2(0.003 + 0.007 * figure * own, 0.004);
  vec2 seam = smoothstep(gap + blur, gap - blur, toSeam) * min(3.0 * gap / blur, 1.0);
  float wornEdge = smoothstep(0.03, 0.008, toSeam.x) * (fibre - 0.35);
  float nail = smoothstep(0.008 + blur.x, 0.004, length(toSeam - vec2(0.06, 0.055)));
  shade = 1.0 - mark.b;
  wood *= (1.0 + 0.9 * wornEdge) * (1.0 - 0.93 * max(max(seam.x, seam.y), nail * 0.6));
  vec2 trace = traceAt(world.xz);
  float snow = smoothstep(0.05, 1.0, trace.g * (0.1 + grit + blotch) - 0.3 * seam.x) * (1.0 - 0.9 * trace.r);
  return mix(wood, vec3(0.5, 0.56, 0.64), snow);
}
