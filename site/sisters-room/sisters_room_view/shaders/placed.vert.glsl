varying vec3 world;
varying vec3 tint;

void main() {
  world = (modelMatrix * vec4(position, 1.0)).xyz;
#ifdef USE_COLOR
  tint = color.rgb;
#endif
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
