"""The one lit material. It is Three.js's Lambert, cut down to the manor's own lights."""

from functools import cache
from pathlib import Path
from typing import Any

from lanterne_stage import THREE
from lanterne_stage.batch import Batch
from lanterne_stage.drawing.shading import lit_material, with_uniforms
from manoir_view.scene.lighting import MOVING_LAYER, MOVING_PIXELS, STILL_PIXELS

STILL_BLUR, MOVING_BLUR = 1.2, 0.9  # In pixels of their maps.
VARYINGS = """
varying vec3 tint, fill, toSpot, inStillMap, inMovingMap;
varying vec2 onPattern, towards; // How squarely it faces the sun, and the spotlight.
varying float depth;
"""


def matte(pattern: Any = None) -> Any:
    return with_uniforms(_model(), pattern={"value": pattern}, patterned={"value": pattern is not None})


def stand_in() -> THREE.Mesh:
    box = Batch()
    box.box((0, 0, 0), 1)
    mesh = box.mesh(matte())
    mesh.layers.enable(MOVING_LAYER)
    return mesh


@cache
def _model() -> Any:
    vertex, fragment = (
        VARYINGS + (Path(__file__).parent / "shaders" / name).read_text(encoding="utf-8")
        for name in ("matte.vert.glsl", "matte.glsl")
    )
    blurs = {"STILL_BLUR": STILL_BLUR / STILL_PIXELS, "MOVING_BLUR": MOVING_BLUR / MOVING_PIXELS}
    return lit_material(vertex, fragment, blurs, vertexColors=True)
