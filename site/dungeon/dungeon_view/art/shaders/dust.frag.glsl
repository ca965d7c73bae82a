varying float vLight;
void main() { gl_FragColor = vec4(vec3(0.8, 0.72, 0.58) * vLight, 0.0); }
