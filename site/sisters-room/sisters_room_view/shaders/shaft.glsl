// Uneven grime on the glass splits the shaft into rays.
float rays(vec2 at) {
  vec2 wave = abs(fract(vec2(at.x * 1.13 + at.y * 0.41, at.x * 0.47 - at.y * 0.83) + time * 0.012) - 0.5);
  return 0.15 + 1.9 * smoothstep(0.3, 0.85, wave.x + wave.y);
}

// The light that dusty air sends to the eye from in front of a point.
vec3 shaft(vec3 point) {
  const int SAMPLES = 6;
  vec3 from = onGlass(cameraPosition), path = onGlass(point) - from;
  vec3 low = vec3(-PANE_CENTRE.x - PANE_HALF.x - 0.1, PANE_CENTRE.y - PANE_HALF.y - 0.1, 0.0);
  vec3 high = vec3(-low.x, PANE_CENTRE.y + PANE_HALF.y + 0.1, 7.0);
  vec3 a = (low - from) / (path + 1e-6), b = (high - from) / (path + 1e-6);
  vec3 near = min(a, b), far = max(a, b);
  float enter = max(max(near.x, near.y), max(near.z, 0.0)), leave = min(min(far.x, far.y), min(far.z, 1.0));
  if (leave <= enter) return vec3(0.0);
  float stride = (leave - enter) / float(SAMPLES), sum = 0.0;
  float jitter = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
  for (int n = 0; n < SAMPLES; n++) {
    vec3 beam = from + path * (enter + stride * (float(n) + jitter));
    sum += throughPanes(beam, 0.025) * rays(beam.xy) / (1.0 + 0.1 * beam.z * beam.z);
  }
  vec3 sight = point - cameraPosition;
  float towardsSun = 0.5 - 0.5 * dot(normalize(sight), normalize(SUN));
  return vec3(0.55, 0.75, 1.0) * sum * stride * length(sight) * (0.018 + 0.026 * towardsSun * towardsSun);
}
