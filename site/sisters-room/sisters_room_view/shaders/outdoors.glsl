// Unlit shapes that fade into falling snow. A black one is the backdrop, which shows the ground or the sky.
varying vec3 world;
varying vec3 tint;

const float HORIZON = 360.0;
const vec3 SNOW = vec3(0.665, 0.761, 0.888);

void main() {
  vec3 sight = world - cameraPosition, way = normalize(sight);
  float glare = pow(max(dot(way, -normalize(SUN)), 0.0), 14.0);
  vec3 sky = mix(vec3(0.34, 0.52, 0.78), vec3(0.2, 0.35, 0.6), smoothstep(0.0, 0.6, way.y)) + glare * vec3(0.75, 0.8, 0.8);
  bool backdrop = tint.b == 0.0;
  float toGround = min((cameraPosition.y - GROUND) / max(-way.y, 1e-4), HORIZON);
  vec3 own = backdrop ? SNOW : tint;
  float far = length(backdrop ? cameraPosition + way * toGround : world);
  float haze = 1.0 - exp(-max(far - 4.0, 0.0) * 0.009);
  gl_FragColor = vec4(mix(own * vec3(0.8, 0.9, 1.0), sky, haze) * (0.55 + 0.45 * clearSky(way.x * 6.0)), 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
