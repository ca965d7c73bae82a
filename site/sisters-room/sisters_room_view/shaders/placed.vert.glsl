varying vec3 world;
varying vec3 tint;
varying vec2 weave;

void main() {
  world = (modelMatrix * vec4(position, 1.0)).xyz;
  tint = color.rgb;
  weave = uv;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
