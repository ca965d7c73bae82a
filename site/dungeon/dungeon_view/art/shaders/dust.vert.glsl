uniform vec2 timeAndBeam;
varying float vLight;
void main() {
    vec3 drift = sin(position.yzx * 40.0 + timeAndBeam.x * 0.3) * 0.25 - vec3(0.0, timeAndBeam.x * 0.04, 0.0);
    vec3 around = mod(position * 7.0 + drift - cameraPosition, 7.0) - 3.5;
    vec4 seen = viewMatrix * vec4(cameraPosition + around, 1.0);
    float far = length(around);
    vLight = timeAndBeam.y * smoothstep(0.86, 0.97, -seen.z / far) * max(0.0, 1.0 - far / 3.5);
    gl_PointSize = 1.0;
    gl_Position = projectionMatrix * seen;
}
