// The light that dusty air sends to the eye, gathered along the line of sight through the beam.
uniform mat4 projectionMatrix;
varying vec3 world;

const int SAMPLES = 5;

// Uneven grime on the glass splits the shaft into rays.
float rays(vec2 at) {
  vec2 wave = abs(fract(vec2(at.x * 1.13 + at.y * 0.41, at.x * 0.47 - at.y * 0.83) + time * 0.012) - 0.5);
  return 0.15 + 1.9 * smoothstep(0.3, 0.85, wave.x + wave.y);
}

void main() {
  // This is the far side of the beam. Shares of the way there run from 0 at the eye to 1.
  vec3 sight = world - cameraPosition;
  vec3 from = onGlass(cameraPosition), path = onGlass(world) - from;
  vec3 middle = vec3(0.0, PANE_CENTRE.y, BEAM_HALF.z);
  vec3 near = (middle - sign(path) * BEAM_HALF - from) / path;
  float enter = max(max(near.x, near.y), max(near.z, 0.0));
  float leave = min(cameraPosition.y / max(-sight.y, 1e-4), 1.0);

  float stride = max(leave - enter, 0.0) / float(SAMPLES), sum = 0.0;
  float jitter = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
  for (int n = 0; n < SAMPLES; n++) {
    vec3 beam = from + path * (enter + stride * (float(n) + jitter));
    sum += throughPanes(beam, 0.025) * rays(beam.xy) * min(0.3 + 0.55 * beam.z, 1.0) / (1.0 + 0.1 * beam.z * beam.z);
  }
  float towardsSun = 0.5 - 0.5 * dot(normalize(sight), normalize(SUN));
  float haze = clearSky(world.x) * sum * stride * length(sight) * (0.085 + 0.15 * towardsSun * towardsSun);
  gl_FragColor = vec4(0.66, 0.78, 0.93, 1.0 - exp(-haze));

  // Whatever stands before the near side hides it.
  vec4 entry = projectionMatrix * viewMatrix * vec4(cameraPosition + sight * max(enter, 1e-4), 1.0);
  gl_FragDepth = max(0.5 + 0.5 * entry.z / entry.w, 0.0);
}
