varying vec2 vCorner;
varying vec4 vInk;
void main() {
    float inside = max(0.0, 1.0 - length(vCorner));
    gl_FragColor = vec4(vInk.rgb * inside * inside * 2.0, vInk.a * min(1.0, inside * 1.3));
    #include <dithering_fragment>
}
