// Paint over plaster over brick. In `marks`, red is decay, green is damp and blue is shadow.
vec3 colour(inout float shade) {
  bool overhead = abs(facing.y) > 0.7;
  vec2 at = overhead ? world.xz : vec2(abs(facing.x) > 0.7 ? world.z : world.x, world.y);
  vec3 mark = texture2D(marks, at / MARKS_SPAN + 0.5).rgb;
  vec2 trace = overhead ? vec2(0.0) : traceAt(at);
  mark.rg *= 1.0 - trace.g;
  vec2 askew = mat2(0.8, 0.6, -0.6, 0.8) * at + facing.xz * 3.7 + facing.y;
  float broad = mottle(askew * 0.07 + 0.3), fine = mottle(askew.yx * 0.37);
  float runs = mottle(at * (overhead ? vec2(0.04) : vec2(0.3, 0.018)) + 0.5);

  float dado = overhead ? 0.0 : smoothstep(1.325, 1.315, at.y + 0.02 * fine);
  vec3 paint = overhead ? vec3(0.21, 0.195, 0.155) : mix(vec3(0.45, 0.355, 0.175), vec3(0.225, 0.19, 0.08), dado);
  paint *= 1.0 - 0.5 * dado * smoothstep(1.27, 1.28, at.y);
  // A faded pattern of sprigs, put on with a roller above the dado.
  vec2 roller = at * vec2(3.4, 2.6);
  roller.y += 0.5 * floor(roller.x);
  roller = abs(fract(roller) - 0.5) * vec2(1.0, 1.3);
  float sprig = smoothstep(0.075, 0.045, length(vec2(max(roller.x, roller.y) - 0.1, min(roller.x, roller.y) * 1.5)));
  sprig += 0.6 * smoothstep(0.45, 0.48, roller.x);
  paint *= 1.0 - (overhead ? 0.0 : 0.3 * sprig * (1.0 - dado) * smoothstep(0.3, 0.65, broad));
  paint *= 0.45 + 0.7 * broad + 0.4 * fine;

  float damp = mark.g + (runs - 0.5) * 0.9 + (broad - 0.5) * 0.7 + (fine - 0.5) * 0.25 + 0.05;
  damp -= 0.4 * trace.g;
  float tideLine = smoothstep(0.05, 0.0, abs(damp - 0.3));
  paint *= mix(vec3(1.0), vec3(0.38, 0.31, 0.22), 0.8 * smoothstep(0.05, 0.95, damp) + 0.2 * smoothstep(0.28, 0.32, damp) + 0.14 * tideLine);

  float decay = mark.r * 0.44 + broad * 0.62 + fine * 0.3 + runs * 0.2 - 0.79 - 0.3 * trace.g;
  float hole = decay - 0.2 + (0.5 - runs) * 0.2;
  float edge = fwidth(decay) * 0.7 + 0.0008;
  float peeled = smoothstep(-edge, edge, decay), fallen = smoothstep(-edge, edge, hole);
  // Paint curls and catches the light where it breaks, and shades what lies under its edge.
  paint *= 1.0 + 0.55 * smoothstep(-0.018, 0.0, decay) * smoothstep(0.35, 0.6, fine);
  vec3 render = vec3(0.18, 0.145, 0.09) * (0.3 + 1.4 * fine) * (0.6 + 0.4 * smoothstep(0.0, 0.035, decay));

  vec2 course = overhead ? at * vec2(0.4, 11.0) : at * vec2(3.8, 11.0);
  course.x += 0.5 * floor(course.y);
  vec2 joint = abs(fract(course) - 0.5);
  float mortar = smoothstep(0.38, 0.46, max(joint.x - 0.06, joint.y) + (fine - 0.5) * 0.2);
  vec3 brick = vec3(0.17, 0.095, 0.055) * (0.1 + 0.6 * rand(floor(course)) + 0.9 * fine);
  brick = mix(brick, overhead ? vec3(0.015) : vec3(0.055, 0.05, 0.04), mortar) * (0.35 + 0.65 * smoothstep(0.0, 0.05, hole));

  float wander = at.x * 0.37 + abs(fract(at.y * 0.3) - 0.5) * 0.5 + broad * 0.22 + fine * 0.035;
  float fissure = abs(fract(wander) - 0.5);
  float crack = smoothstep(fwidth(wander) * 0.7 + 0.002, 0.0, fissure) * smoothstep(0.46, 0.6, broad + mark.r * 0.3);

  // Roughness shows as the difference between here and a little nearer the light.
  float relief = fine - mottle(askew.yx * 0.37 + vec2(0.003, 0.001));
  shade = (1.0 - mark.b) * (1.0 + relief * mix(0.6, 2.2, peeled));
  paint = mix(paint, vec3(0.66, 0.58, 0.38) * (1.0 - 0.25 * sprig * (1.0 - dado)), 0.6 * trace.g);
  return mix(mix(paint * (1.0 - 0.6 * crack), render, peeled), brick, fallen) * (1.0 - trace.r * (0.55 + 0.7 * fine));
}
