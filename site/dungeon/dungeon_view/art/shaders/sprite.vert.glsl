uniform vec2 timeAndBeam;
varying vec2 vCorner;
varying vec4 vInk;
void main() {
    vec2 size = vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz));
    vec4 middle = modelViewMatrix * instanceMatrix[3];
    float far = length(middle.xyz), phase = timeAndBeam.x * 9.0 + float(gl_InstanceID) * 2.4;
    float smoke = step(length(instanceColor), 0.0);
    middle.xyz *= 1.0 - min(size.x * 0.3, 0.25) / far * (1.0 - smoke);
    middle.xy += position.xy * size * (1.0 + 0.07 * sin(phase) * sin(phase * 0.37) * (1.0 - smoke));
    vCorner = position.xy * 2.0;
    vInk = vec4(sqrt(instanceColor), smoke) * exp(-far * far * 0.0028);
    gl_Position = projectionMatrix * middle;
}
