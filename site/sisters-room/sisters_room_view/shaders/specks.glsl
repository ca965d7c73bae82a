varying float strength;

void main() {
  gl_FragColor = vec4(0.92, 0.96, 1.0, strength * smoothstep(0.55, 0.15, length(gl_PointCoord - 0.5)));
}
