"""What the editor draws over the world: the grid, boxes round parts, pins and dotted paths."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from lanterne_core.maths import Point, Vec3
from lanterne_stage.browser import THREE, to_js
from lanterne_stage.drawing.poses import Swarm
from robrawl.world.model import Part
from robrawl.world.shapes import angles_of

GRID_SIDE = 800.0
DOT_SPACING, MOST_DOTS = 0.8, 1200

_GRID_VERTEX = """
varying vec3 vPlace;
void main() {
  vPlace = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
}"""
_GRID_FRAGMENT = """
uniform vec4 focus; // x, z, radius, strength
varying vec3 vPlace;
float lines(vec2 at) {
  vec2 pixel = fwidth(at), gap = abs(fract(at - 0.5) - 0.5) / pixel;
  return (1.0 - min(min(gap.x, gap.y), 1.0)) * (1.0 - smoothstep(0.08, 0.35, max(pixel.x, pixel.y)));
}
void main() {
  float fade = 1.0 - smoothstep(0.35, 1.0, distance(vPlace.xz, focus.xy) / focus.z);
  gl_FragColor = vec4(vec3(1.0), max(lines(vPlace.xz) * 0.45, lines(vPlace.xz / 4.0)) * fade * focus.w);
}"""
_BOX_VERTEX = """
varying vec2 vAt;
void main() {
  vAt = uv;
  gl_Position = projectionMatrix * viewMatrix * instanceMatrix * vec4(position, 1.0);
}"""
# A bright edge with a dark lining, a few pixels wide at any distance, shows against any colour.
_BOX_FRAGMENT = """
uniform vec4 ink; // colour, and the opacity of the faces
varying vec2 vAt;
void main() {
  vec2 gap = min(vAt, 1.0 - vAt) / fwidth(vAt);
  float edge = min(gap.x, gap.y);
  vec4 lining = mix(vec4(0.06, 0.13, 0.3, 0.45), ink, smoothstep(3.0, 4.0, edge));
  gl_FragColor = mix(vec4(ink.rgb, 1.0), lining, smoothstep(1.8, 2.8, edge));
}"""


def _overlay(vertex: str, fragment: str, **uniforms: Any) -> THREE.ShaderMaterial:
    values = to_js({name: {"value": value} for name, value in uniforms.items()})
    return THREE.ShaderMaterial.new(
        vertexShader=vertex, fragmentShader=fragment, uniforms=values, transparent=True, depthWrite=False
    )


class Grid:
    def __init__(self, parent: THREE.Object3D) -> None:
        self._focus = THREE.Vector4.new()
        material = _overlay(_GRID_VERTEX, _GRID_FRAGMENT, focus=self._focus)
        self._mesh = THREE.Mesh.new(THREE.PlaneGeometry.new(GRID_SIDE, GRID_SIDE, 8, 8), material)
        self._mesh.rotation.x = -THREE.MathUtils.degToRad(90)
        self._shown: object = None
        parent.add(self._mesh)

    def show(self, around: Vec3, level: float, radius: float, strength: float) -> None:
        shown = (around, level, radius, strength)
        if shown != self._shown:
            self._shown = shown
            self._mesh.position.set(around.x, level + 0.03, around.z)
            self._focus.set(around.x, around.z, radius, strength)


class _Copies:
    """Any number of copies of a shape. Its swarm is replaced only when that number changes a lot."""

    def __init__(
        self, parent: THREE.Object3D, geometry: THREE.BufferGeometry, material: THREE.Material
    ) -> None:
        self._parent, self._geometry, self._material = parent, geometry, material
        self._swarm = self._make(1)

    def _make(self, room: int) -> Swarm:
        swarm = Swarm(self._geometry, self._material, room)
        swarm.mesh.frustumCulled, swarm.mesh.renderOrder, swarm.mesh.visible = False, 5, False
        self._parent.add(swarm.mesh)
        return swarm

    def _fill(self, poses: Sequence[tuple[Point, float, float, float, float | Point]]) -> None:
        if not len(poses) <= self._swarm.count <= 4 * len(poses) + 16:
            self._swarm.mesh.removeFromParent().dispose()
            self._swarm = self._make(2 * len(poses) + 1)
        for index, pose in enumerate(poses):
            self._swarm.place(index, *pose)
        self._swarm.mesh.count = self._swarm.count
        self._swarm.flush()
        self._swarm.mesh.count, self._swarm.mesh.visible = len(poses), bool(poses)


class Boxes(_Copies):
    def __init__(self, parent: THREE.Object3D, ink: tuple[float, float, float, float], on_top: bool) -> None:
        self.ink = THREE.Vector4.new(*ink)
        material = _overlay(_BOX_VERTEX, _BOX_FRAGMENT, ink=self.ink)
        material.depthTest = not on_top
        super().__init__(parent, THREE.BoxGeometry.new(), material)
        self._shown: list[Part] = []

    def show(self, parts: list[Part]) -> None:
        if parts != self._shown:
            self._shown = parts
            self._fill(
                [(part.position, *angles_of(part), Vec3(*part.size).plus((0.08,) * 3)) for part in parts]
            )


class Dots(_Copies):
    def __init__(self, parent: THREE.Object3D, color: str) -> None:
        material = THREE.MeshBasicMaterial.new(color=color, fog=False, toneMapped=False)
        super().__init__(parent, THREE.IcosahedronGeometry.new(0.17, 1), material)
        self._shown: Sequence[Point] = ()

    def show(self, points: Sequence[Point]) -> None:
        if points != self._shown:
            self._shown = points
            self._fill([(point, 0, 0, 0, 1.0) for point in points])


class Pins(_Copies):
    """Exclamation marks that show through everything."""

    def __init__(self, parent: THREE.Object3D) -> None:
        bar = THREE.CylinderGeometry.new(0.36, 0.14, 1.5, 12).translate(0, 1.7, 0)
        dot = THREE.SphereGeometry.new(0.26, 12, 8).translate(0, 0.5, 0)
        material = THREE.MeshBasicMaterial.new(fog=False, toneMapped=False, transparent=True)
        self.color = material.color
        material.depthTest = False
        super().__init__(parent, THREE.mergeGeometries(to_js([bar, dot])), material)
        self._shown: object = None

    def show(self, parts: list[Part], scale: float) -> None:
        shown = (parts, scale) if parts else None
        if shown != self._shown:
            self._shown = shown
            self._fill([(Vec3(0, part.size[1] / 2, 0).plus(part.position), 0, 0, 0, scale) for part in parts])


def dotted(points: Iterable[Point]) -> list[Point]:
    """Evenly spaced dots along a line, further apart if it is very long."""
    legs = [(Vec3(*start), end) for start, end in pairwise(points)]
    spacing = max(DOT_SPACING, sum(start.distance(end) for start, end in legs) / MOST_DOTS)
    dots: list[Point] = []
    ahead = spacing
    for start, end in legs:
        length = start.distance(end)
        while ahead <= length:
            dots.append(start.lerp(end, ahead / length))
            ahead += spacing
        ahead -= length
    return dots
