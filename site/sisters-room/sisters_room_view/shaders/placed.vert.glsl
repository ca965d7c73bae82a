varying vec3 world;
varying vec3 tint;

void main() {
  world = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * (viewMatrix * vec4(world, 1.0));
#ifdef USE_COLOR
  tint = color.rgb;
  if (tint.b == 0.0) gl_Position.z = gl_Position.w * 0.99999; // The backdrop lies behind everything.
#endif
}
