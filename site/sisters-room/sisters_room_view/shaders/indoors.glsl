// Lights a surface. Its own file gives `colour()`, which may also lower `shade`.
uniform vec3 fogColor;

#ifdef PLASTER
// The landing's window throws its panes through the turn, on the far wall of the passage.
float thrownPanes() {
  vec2 pane = abs(world.zy - vec2(LANDING_PANE.z, 1.5));
  vec2 lit = smoothstep(vec2(0.68, 0.8), vec2(0.48, 0.6), pane);
  return lit.x * lit.y * (0.45 + 0.55 * smoothstep(0.0, 0.07, pane.x)) * step(0.7, facing.x) * step(world.x, 0.0);
}
#else
uniform sampler2DShadow directionalShadowMap[1];
uniform bool receiveShadow;

float sunlight() {
  float sun = throughPanes(onGlass(world), 0.007) * sunward;
  if (receiveShadow && sun > 0.0) sun *= softShadow(directionalShadowMap[0], inShadowMap, SHADOW_BLUR);
  return sun;
}
#endif

void main() {
  float shade = 1.0;
  vec3 own = colour(shade);
  // A film of dust, which also makes up for the colour that ACES adds to shadows.
  float grey = luminance(own);
  own = mix(own, vec3(grey), 0.14) + vec3(0.003, 0.005, 0.007);
  own = mix(own, (grey + 0.0047) * vec3(0.9, 0.96, 1.02), rime);

  vec3 light = soft;
#ifdef PLASTER
  light += LANDING_LIGHT * (1.23 * thrownPanes());
#endif
#ifndef WORN
  light *= openness();
#endif
#ifndef PLASTER
  // Dust scatters the sun on dark things, and pale ones must not burn out.
  light += SUNLIGHT * (sunlight() * 0.46 / (0.2 + own.r));
#endif
  gl_FragColor = vec4(own * (light * shade + FILL_TINT * fill) + AIR, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
  gl_FragColor.rgb = mix(gl_FragColor.rgb, fogColor, fog) + dither;
}
