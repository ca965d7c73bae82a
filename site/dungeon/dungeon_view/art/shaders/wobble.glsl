// Vertices snap to a coarse grid, as on hardware with no sub-pixel precision.
if (gl_Position.w > 0.5) {
    vec2 grid = vec2(200.0, 120.0) / gl_Position.w;
    gl_Position.xy = floor(gl_Position.xy * grid + 0.5) / grid;
}
