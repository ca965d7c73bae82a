// Pale glass, with frost that grows in from the frame.
uniform sampler2D noise;
varying vec3 world;

void main() {
  vec2 inside = PANE_HALF - abs(vec2(abs(world.x), world.y) - PANE_CENTRE);
  float fine = texture2D(noise, world.xy * 0.9).r, broad = texture2D(noise, world.xy * 0.14 + 0.4).r;
  float reach = inside.x * inside.y / (inside.x + inside.y + 0.01) + (world.y - PANE_CENTRE.y) * 0.05;
  float frost = smoothstep(0.2, 0.0, reach + (broad - 0.5) * 0.3 + (fine - 0.5) * 0.28);
  vec3 colour = mix(vec3(0.3, 0.52, 0.85), vec3(0.95, 1.15, 1.4) * (0.1 + 1.8 * fine), frost);
  gl_FragColor = vec4(colour, 0.04 + 0.16 * broad + 0.74 * frost);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
