"""The room's shaders, and the measures that they share with the rules."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from lanterne_stage import THREE
from lanterne_stage.browser import to_js
from lanterne_stage.drawing.shading import lit_material, with_uniforms
from lanterne_stage.painter import Painter
from lanterne_stage.scope import Scope
from sisters_room import room

SUN = (0.1, -0.62, 1.0)
"""The way that daylight travels."""
GLASS_Z = room.NORTH - 0.2
BEAM_HALF = (room.WINDOW_SIDE, room.WINDOW.size.y / 2, 3.0)
"""Half the box that holds the shaft, before it is slanted along the sun."""
GROUND = -1.2
FRAME, MULLION = 0.17, 0.2
MARKS_SPAN = 10.4
"""The side of the square that a wall's or the floor's marks cover, about the origin."""
SHADOW_PIXELS = 1024

_PANE_WIDTH = room.WINDOW_SIDE - FRAME - MULLION / 2
_MEASURES = {
    "SUN": f"vec3{SUN}",
    "GLASS_Z": f"({GLASS_Z})",
    "PANE_CENTRE": f"vec2{(MULLION + _PANE_WIDTH) / 2, room.WINDOW.centre.y}",
    "PANE_HALF": f"vec2{_PANE_WIDTH / 2, room.WINDOW.size.y / 2 - FRAME}",
    "BEAM_HALF": f"vec3{BEAM_HALF}",
    "ROOM_HALF": f"vec3{room.WIDTH / 2, room.HEIGHT / 2, room.DEPTH / 2}",
    "GROUND": f"({GROUND})",
    "DOOR_SIDE": room.DOOR_SIDE,
    "LANDING_PANE": f"vec3{tuple(room.LANDING_WINDOW.centre)}",
    "LANDING_WEST": room.LANDING_WEST,
    "TURN": room.TURN,
    "MARKS_SPAN": MARKS_SPAN,
    "SUNLIGHT": "vec3(4.654, 7.728, 14.0)",
    "FILL_TINT": "vec3(0.275, 0.479, 1.0)",
    "SHADOW_BLUR": 1.1 / SHADOW_PIXELS,
    "AIR": "vec3(0.003, 0.0048, 0.0075)",  # Keeps the deepest shadows a cold blue, short of black.
}
_NOWHERE = (99, 99, 1, 1)


class Trace(NamedTuple):
    """A finely painted patch of a wall or of the floor."""

    painter: Painter
    bounds: tuple[float, float, float, float]  # its corner and its size, along the surface


class Materials:
    def __init__(self, scope: Scope, rng: Random) -> None:
        self.time = THREE.Uniform.new(0)
        self._measures = to_js(_MEASURES)
        self._noise = THREE.Uniform.new(scope.own(_noise(rng)))

    def indoors(self, surface: str, marks: THREE.Texture, trace: Trace | None = None) -> Any:
        """A matte material whose colour comes from the shader of that name. It needs close vertices."""
        return with_uniforms(
            _lit(surface),
            time=self.time,
            noise=self._noise,
            marks={"value": _one_level(marks)},
            traces={"value": trace.painter.texture(colour=False) if trace else marks},
            traced={"value": list(trace.bounds if trace else _NOWHERE)},
        )

    def unlit(
        self, vertex: str, fragment: str, uniforms: dict[str, Any], **options: Any
    ) -> THREE.ShaderMaterial:
        own = {name: {"value": value} for name, value in uniforms.items()}
        daylight = _source("daylight")
        return THREE.ShaderMaterial.new(
            defines=self._measures,
            uniforms=to_js(own | {"time": self.time, "noise": self._noise}),
            vertexShader=daylight + _source(f"{vertex}.vert"),
            fragmentShader=daylight + _source(fragment),
            **options,
        )


@cache
def _lit(surface: str) -> Any:
    vertex, fragment = (
        "".join(map(_source, ("daylight", "surface", *names)))
        for names in (["indoors.vert"], ["mottle", "traces", surface, "indoors"])
    )
    defines = _MEASURES | {surface.upper(): True}
    return lit_material(vertex, fragment, defines, name=surface, vertexColors=surface == "worn")


@cache
def _source(name: str) -> str:
    return (Path(__file__).parent / "shaders" / f"{name}.glsl").read_text(encoding="utf-8")


def _noise(rng: Random) -> THREE.Texture:
    """Detail at every scale, which shaders stretch into grain, damp, flakes and frost."""
    painter = Painter(512, 512, "#808080")
    for cell, strength in ((64, 0.42), (30, 0.34), (14, 0.25), (6.5, 0.17), (3, 0.12), (1.4, 0.08)):
        painter.grain(rng, strength, cell, cell)
    texture = _one_level(painter.texture(colour=False))
    texture.wrapS = texture.wrapT = THREE.MirroredRepeatWrapping
    texture.format = THREE.RedFormat
    return texture


def _one_level(texture: THREE.Texture) -> THREE.Texture:
    """Blending two mipmaps would cost twice as much, and in patterns this soft their seam does not show."""
    texture.minFilter = THREE.LinearMipmapNearestFilter
    return texture
