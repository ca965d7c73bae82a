// Goes into the main() of Three.js's Lambert shader.
vec3 facing = normalize((vec4(normal, 0.0) * viewMatrix).xyz);
float shade = 1.0;
if (surface == PLASTER) diffuseColor.rgb *= plaster(facing, shade);
else if (surface == BOARDS) diffuseColor.rgb *= boards(facing, shade);
else diffuseColor.rgb *= worn(facing, shade);
// A film of dust, which also makes up for the colour that ACES adds to shadows.
diffuseColor.rgb = mix(diffuseColor.rgb, vec3(luminance(diffuseColor.rgb)), 0.14) + vec3(0.003, 0.005, 0.007);
// Dust scatters the sun on dark things, and pale ones must not burn out.
float sun = throughPanes(onGlass(world), 0.007) * shade * 0.46 / (0.2 + diffuseColor.r);
