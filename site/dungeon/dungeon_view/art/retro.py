"""The PlayStation look, written into Three.js's own shader chunks so that every material has it."""

from lanterne_stage import THREE

# Vertices snap to a coarse grid, as on hardware with no sub-pixel precision.
WOBBLE = """
if (gl_Position.w > 0.5) {
    vec2 grid = vec2(200.0, 120.0) / gl_Position.w;
    gl_Position.xy = floor(gl_Position.xy * grid + 0.5) / grid;
}
"""

# The light map is a plan of the castle: each surface reads it just in front of itself.
LIGHT_FROM_PLAN = """
#ifdef USE_LIGHTMAP
    vec3 place = (mvPosition.xyz + normalize(transformedNormal) * 0.3) * mat3(viewMatrix) + cameraPosition;
    vLightMapUv = (lightMapTransform * vec3(place.xz, 1.0)).xy;
    vHeight = place.y;
#endif
"""
HEIGHT = "\nvarying float vHeight;\n"
DARKER_ABOVE = """
#ifdef USE_LIGHTMAP
    irradiance *= 1.0 - 0.85 * smoothstep(1.6, 4.6, vHeight);
#endif
"""

# A 4 × 4 Bayer matrix, then under five bits a channel.
DITHER = """
vec2 fine = floor(gl_FragCoord.xy), coarse = floor(fine / 2.0);
float bayer = fract(fine.x / 2.0 + fine.y * fine.y * 0.75)
    + fract(coarse.x / 2.0 + coarse.y * coarse.y * 0.75) / 4.0;
gl_FragColor.rgb = floor(gl_FragColor.rgb * 28.0 + bayer) / 28.0;
"""


def install(wobble: bool) -> None:
    """Once, before anything is drawn."""
    chunks = THREE.ShaderChunk
    chunks.uv_pars_vertex += HEIGHT
    chunks.uv_pars_fragment += HEIGHT
    chunks.project_vertex += LIGHT_FROM_PLAN + (WOBBLE if wobble else "")
    chunks.lights_fragment_maps += DARKER_ABOVE
    chunks.dithering_fragment = DITHER
