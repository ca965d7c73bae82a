"""Sky, fog, sunlight, clouds and motes, for a world's own sky or for an hour of the day."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random
from typing import Any

from lanterne_core.maths import Point, Vec3
from lanterne_stage.browser import THREE, to_js
from lanterne_stage.lights import open_air
from lanterne_stage.view import View
from robrawl.world.skies import SKIES, Sky
from robrawl_view.scene.colours import mix, number
from robrawl_view.scene.glows import Glow
from robrawl_view.scene.marks import Mark
from robrawl_view.scene.palette import Palette, Placed, erase
from robrawl_view.scene.shading import ON_SCREEN, WAVES, kept
from robrawl_view.scene.sunlight import SUNWARD, Sunlight
from robrawl_view.scene.toy import Finish

USUAL_REACH = 30.0
HOURS = (
    (0, "night"),
    (5, "night"),
    (7, "sunset"),
    (9, "day"),
    (17, "day"),
    (19, "sunset"),
    (21, "night"),
    (24, "night"),
)
PLANETS = (
    Mark("planet", (120, 0, -170), (72, 72, 72), 0xFF9A5C, Finish.DISTANT),
    Mark("planet", (-190, -60, 90), (100, 100, 100), 0x48C0FF, Finish.DISTANT),
    Mark("planet", (110, 20, 190), (44, 44, 44), 0xFF7FD0, Finish.DISTANT),
)

_DOME_VERTEX = """
varying vec3 way;
void main() {
  way = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1)).xyww;
}
"""
_DOME_FRAGMENT = """
uniform vec3 zenith, horizon, orb;
uniform float stars, time;
varying vec3 way;
void main() {
  vec3 to = normalize(way);
  float away = sqrt(smoothstep(0.0, 0.55, to.y)) + 0.75 * smoothstep(-0.1, -0.9, to.y);
  vec3 colour = mix(horizon, zenith, away);
  vec3 cell = floor(to * 60.0);
  float chance = hash(cell.xy + cell.z * vec2(7.31, 3.17));
  float radius = 0.1 + 3.0 * max(chance - 0.95, 0.0);
  float star = step(0.95, chance) * smoothstep(radius, 0.02, length(to * 60.0 - cell - 0.5));
  colour += stars * star * (0.8 + 0.3 * wave(time * 2.0 + chance * 900.0));
  float far = distance(to, normalize(vec3(-0.42, 0.16, -0.9)));
  float halo = max(1.0 - far, 0.0);
  halo *= halo;
  halo *= halo;
  colour = mix(colour, orb, smoothstep(0.062, 0.058, far) + 0.28 * halo * halo * step(0.06, far));
  gl_FragColor = vec4(onScreen(colour), 1);
}
"""


class Atmosphere:
    def __init__(self, view: View, palette: Palette, time: Any) -> None:
        scene = view.scene
        self._scene, self._palette = scene, palette
        self._fill = open_air(scene, 0)
        self.sunlight = Sunlight(view)
        colours = {name: {"value": THREE.Color.new()} for name in ("zenith", "horizon", "orb")}
        self._uniforms = to_js(colours | {"stars": {"value": 0}, "time": time})
        material = THREE.ShaderMaterial.new(
            uniforms=self._uniforms,
            vertexShader=_DOME_VERTEX,
            fragmentShader=ON_SCREEN + WAVES + _DOME_FRAGMENT,
            side=THREE.BackSide,
        )
        self._dome = THREE.Mesh.new(THREE.BoxGeometry.new(), kept(material))
        self._dome.frustumCulled, self._dome.renderOrder = False, 1  # Last, to fill only what is left.
        scene.add(self._dome)
        self._scenery: list[Placed] = []

    def show(self, sky: Sky, hour: float | None = None) -> None:
        sun, sunward = self.sunlight.light, SUNWARD
        if hour is not None:
            sky = _sky_at(hour)
            arc = pi * ((hour - 6) % 12) / 12  # The moon takes the sun's path.
            sunward = Vec3(0.8 * cos(arc), 0.4 + 0.5 * sin(arc), 0.4)
        self.sunlight.shine_from(sunward)
        for colour, css in (
            (self._scene.background, sky.horizon),
            (self._scene.fog.color, sky.horizon),
            (self._uniforms.horizon.value, sky.horizon),
            (self._uniforms.zenith.value, sky.zenith),
            (self._uniforms.orb.value, sky.sun),
            (sun.color, sky.sun),
            (self._fill.color, sky.ambient),
            (self._fill.groundColor, sky.bounce),
        ):
            colour.setHex(number(css))
        self._uniforms.stars.value = float(sky.stars)
        self._dome.visible = sky.zenith != sky.horizon
        sun.intensity, self._fill.intensity = (2.0, 1.9) if sky.key == "night" else (2.4, 2.0)
        erase(self._scenery)
        self._scenery = [self._palette.add(mark) for mark in _scenery(sky)]

    def follow(self, focus: Point, reach: float) -> None:
        if abs(reach - self.sunlight.reach) > reach / 5:
            self.sunlight.stretch(reach)
            self._scene.fog.near, self._scene.fog.far = 1.3 * reach, 120 + 2 * reach
        self.sunlight.follow(focus)


def _sky_at(hour: float) -> Sky:
    (start, first), (end, second) = next(pair for pair in pairwise(HOURS) if hour <= pair[1][0])
    share, one, other = (hour - start) / (end - start), SKIES[first], SKIES[second]
    blended: dict[str, Any] = {
        name: f"#{mix(number(getattr(one, name)), number(getattr(other, name)), share):06x}"
        for name in ("zenith", "horizon", "sun", "ambient", "bounce", "clouds")
    }
    return (one if share < 0.5 else other)._replace(**blended)


def _scenery(sky: Sky) -> Iterator[Mark]:
    rng = Random(7)
    spread = rng.uniform
    for _ in range(70):
        yield Mark(
            "glow",
            (spread(0, 40), spread(0, 40), spread(0, 40)),
            (spread(0.14, 0.3),) * 3,
            number(sky.motes),
            Glow.MOTE,
        )
    if not sky.clouds:
        yield from PLANETS
        return
    for n in range(14):
        angle, far, size = tau * (n + spread(-0.3, 0.3)) / 14, spread(160, 220), spread(40, 70)
        centre = (far * cos(angle), spread(-16, 44), far * sin(angle))
        yield Mark("puff", centre, (size, size * 0.36, size * 0.8), number(sky.clouds), Finish.DISTANT)
    for n in range(25):
        centre, size = (
            (60 * (n % 5) + spread(0, 40), spread(-36, -24), 60 * (n // 5) + spread(0, 40)),
            spread(24, 44),
        )
        yield Mark("puff", centre, (size, size * 0.3, size * 0.8), number(sky.clouds), Finish.DRIFTING)
