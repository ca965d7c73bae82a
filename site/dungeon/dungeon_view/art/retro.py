"""The PlayStation look, written into Three.js's own shader chunks so that every material has it."""

from pathlib import Path

from lanterne_stage import THREE

SHADE = "\nvarying float vShade;\n"
APPLY_SHADE = """
#ifdef USE_LIGHTMAP
    irradiance *= vShade;
#endif
"""


def shader(name: str) -> str:
    return "\n" + (Path(__file__).parent / "shaders" / f"{name}.glsl").read_text(encoding="utf-8")


def install(wobble: bool) -> None:
    """Once, before anything is drawn."""
    chunks = THREE.ShaderChunk
    chunks.uv_pars_vertex += SHADE
    chunks.uv_pars_fragment += SHADE
    chunks.project_vertex += shader("light_from_plan") + (shader("wobble") if wobble else "")
    chunks.lights_fragment_maps += APPLY_SHADE
    chunks.dithering_fragment = shader("dither")
