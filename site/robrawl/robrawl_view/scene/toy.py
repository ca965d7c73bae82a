"""The materials of parts: bevels, patterns and motion, all made on the GPU. Each has only what it shows."""

from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from lanterne_stage.browser import THREE
from robrawl_view.scene.motion import POSING
from robrawl_view.scene.shading import depth_material, kept, sunlit_material


class Finish(IntEnum):
    PLAIN = 0
    TILED = 1
    GLOW = 2
    LAVA = 3
    SWIRL = 4
    GEM = 5
    SOFT = 6
    WAVING = 7  # Soft, and moved by the wind.
    DRIFTING = 8  # Soft, and repeated without end below the camera.
    DISTANT = 9  # Soft, and as far from the camera wherever that goes.
    ICE = 10
    CRACKED = 11
    STRIPED = 12
    BELT = 13  # A tenth of its speed is added to this.


class Style(NamedTuple):
    """Marks of one style share a shader."""

    surface: Finish = Finish.PLAIN
    moves: bool = False


_FINISHES = "".join(f"#define {finish.name} {finish.value}\n" for finish in Finish)
_SHARED = """
uniform float time;
varying vec4 tint; // The colour, and how much of it shines by itself.
#if SURFACE == PLAIN
  varying vec3 tile;
#elif SURFACE != DISTANT
  varying vec4 place; // In metres from the middle, then how much it faces up.
  flat varying vec4 extent; // The size, then a belt's speed.
#endif
"""
_VERTEX = """
attribute vec3 color, inset;
attribute vec4 paint;
void main() {
  int finish = int(paint.a);
  mat4 placed = instanceMatrix;
  vec3 at = position;
  #ifdef MOVES
    placed = posed(placed);
    float seed = placed[3].x + placed[3].z * 1.7;
    if (finish == GEM) {
      float s = sin(time * 1.8 + seed), c = cos(time * 1.8 + seed);
      placed[3] += placed[1] * 0.08 * wave(time * 2.4 + seed);
      vec4 across = placed[0] * c - placed[2] * s;
      placed[2] = placed[0] * s + placed[2] * c;
      placed[0] = across;
    }
    if (finish == WAVING) at.z += at.x * 0.16 * wave(time * 5.0 + seed - at.x * 7.0);
  #endif
  vec3 size = vec3(length(placed[0].xyz), length(placed[1].xyz), length(placed[2].xyz));
  // A grey vertex takes the part's colour. Any other keeps its own, and shines if it is at full brightness.
  bool grey = abs(color.r - color.g) + abs(color.g - color.b) < 0.002;
  tint = grey ? vec4(color * paint.rgb, 0) : vec4(color, step(0.999, max(color.r, max(color.g, color.b))));
  #if SURFACE == DISTANT
    vec2 gap = mod(placed[3].xz + time * vec2(0.9, 0.3) - cameraPosition.xz + 150.0, 300.0) - 150.0;
    if (finish == DRIFTING) placed[3].xz = cameraPosition.xz + gap;
    else placed[3].xyz += cameraPosition * vec3(1, 0.7, 1);
    tint = vec4(tint.rgb * 1.18, 0.55);
    vec3 facing = normal / (size * size);
  #else
    at += inset * min(0.14, 0.22 * min(size.x, min(size.y, size.z))) / size;
    // A bevel is round however long its block is, so its normal is only turned.
    vec3 facing = normal / (inset == vec3(0) ? size * size : size);
  #endif
  #if SURFACE == PLAIN
    if (finish <= TILED) tint.rgb *= mix(0.84, 1.0, clamp(position.y + 0.6, 0.0, 1.0));
    else if (finish == GLOW) tint = vec4(tint.rgb * 1.25 + 0.08, 0.85);
    else if (finish != GEM) tint = vec4(tint.rgb * 1.18, 0.55);
    else tint = vec4(tint.rgb * 1.2 + 0.1 + 0.3 * max(normal.y + normal.x * normal.z, 0.0), 0.6);
    tile.xy = (position.xz * 0.999 + 0.5) * max(floor(size.xz / 2.0 + 0.5), 1.0);
    tile.z = finish == TILED ? normal.y : 0.0;
  #elif SURFACE != DISTANT
    place = vec4(position * size, normal.y);
    extent = vec4(size, 10.0 * fract(paint.a));
  #endif
  show((placed * vec4(at, 1)).xyz, normalize(mat3(placed) * facing));
  #if SURFACE == DISTANT
    if (finish == DISTANT) lie.z *= 0.36;
  #endif
}
"""
_FRAGMENT = """
void main() {
  vec3 own = tint.rgb;
  float shine = tint.a;
  #if SURFACE == PLAIN
    vec2 cell = floor(tile.xy);
    own *= tile.z > 0.9 ? 0.9 + 0.16 * fract(0.5 * (cell.x + cell.y)) + 0.06 * hash(cell) : 1.0;
  #elif SURFACE == LAVA
    vec2 at = (place.xz + place.y) * max(1.9 - 0.04 * min(extent.x, extent.z), 0.4);
    float flow = wave(at.x + 1.6 * wave(at.y + time));
    flow *= wave(at.y * 0.9 + 1.6 * wave(at.x * 0.8 - time * 0.7));
    vec3 crest = own.r > 0.5 && own.b < 0.2 ? vec3(1, 0.72, 0.12) : own * 1.3 + 0.06; // Fire, or foam.
    own = mix(own * (0.8 + 0.25 * flow), crest, smoothstep(0.38, 0.64, flow));
    shine = 1.0;
  #elif SURFACE == SWIRL
    vec2 at = 2.0 * place.xy / extent.xy;
    float far = length(at), arms = sin(3.0 * atan(at.y, at.x) + 9.0 * far - time * 3.5);
    vec3 foam = vec3(0.5, 1.1, 1.2) * max(own.r, max(own.g, own.b));
    own = mix(own * (0.8 + 0.2 * arms), foam, max(0.7 * arms - 0.3, smoothstep(0.5, 0.0, far)));
    shine = 1.0;
  #elif SURFACE == ICE
    float along = place.x + place.z * 0.6, glint = wave((along + place.y) * 1.3) + 0.6 * wave(along * 4.1);
    vec2 rim = extent.xz / 2.0 - abs(place.xz);
    float frost = smoothstep(0.3, 0.1, min(rim.x, rim.y)) * step(0.5, place.w);
    own = mix(own * 0.9, vec3(1), max(0.4 * smoothstep(0.95, 1.05, glint), 0.6 * frost));
    shine = 0.3;
  #elif SURFACE == CRACKED
    vec2 at = place.xz + 0.3 * abs(fract(place.zx * 0.9) - 0.5) + place.y * 0.4;
    vec2 seam = abs(fract(mat2(0.62, 0.25, -0.3, 0.58) * at) - 0.5);
    own *= mix(0.36, place.w > 0.9 ? 1.0 : 0.8, smoothstep(0.015, 0.04, min(seam.x, seam.y)));
  #elif SURFACE == STRIPED
    own = mix(own, vec3(1), smoothstep(-0.12, 0.12, wave((place.x + place.y + place.z) * 4.5)));
    shine = 0.25;
  #elif SURFACE == BELT
    float rank = fract((place.z - 0.7 * abs(place.x) + extent.w * time) / 2.0);
    float arrow = smoothstep(0.17, 0.14, abs(rank - 0.5)) * step(0.9, place.w);
    arrow *= step(abs(place.x), 0.36 * extent.x);
    own = mix(vec3(0.035, 0.045, 0.11), own, arrow);
    shine = 0.6 * arrow;
  #endif
  gl_FragColor = lit(own * (1.0 - 0.85 * shine), own * shine + 0.025); // Tone mapping takes 0.025 away.
}
"""
_SHADOW_VERTEX = """
void main() { gl_Position = projectionMatrix * (viewMatrix * (posed(instanceMatrix) * vec4(position, 1))); }
"""
_PATTERNS = (Finish.LAVA, Finish.SWIRL, Finish.ICE, Finish.CRACKED, Finish.STRIPED, Finish.BELT)


@cache
def style_of(finish: int, act: int) -> Style:
    if finish in (Finish.DRIFTING, Finish.DISTANT):
        return Style(Finish.DISTANT)
    moves = bool(act) or finish in (Finish.GEM, Finish.WAVING)
    return Style(Finish(finish) if finish in _PATTERNS else Finish.PLAIN, moves)


def shadow_material(steps: Any) -> Any:
    """Or the shadow of what moves would stay behind."""
    return depth_material(POSING + _SHADOW_VERTEX, {"steps": steps})


def toy_material(style: Style, clocks: dict[str, Any], opacity: float = 1.0) -> THREE.Material:
    """`clocks` are the uniforms `time`, in seconds, and the rules' `steps`."""
    features = [f"SURFACE {style.surface.name}"]
    if style.moves:
        features.append("MOVES")
    if style.surface is not Finish.DISTANT:
        features.append("SHADED")
    start = _FINISHES + _SHARED
    vertex = start + (POSING if style.moves else "") + _VERTEX
    material = sunlit_material(vertex, start + _FRAGMENT, clocks, features, opacity)
    return material if style.surface in _PATTERNS or opacity < 1 else kept(material)
