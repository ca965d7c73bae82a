"""The dawn behind the exit, and the picture that takes the place of the castle once the player is out."""

from math import pi, radians, tan
from random import Random

from dungeon.castle.model import Wall
from dungeon_view.art.dawn import HEIGHT, WIDTH, dawn
from dungeon_view.art.paintings import Paintings
from dungeon_view.scene.stonework import on_wall
from lanterne_stage import THREE, View
from lanterne_stage.painter import Painter

DISTANCE = 0.1


class Outside:
    def __init__(self, view: View, way_out: Wall, art: Paintings) -> None:
        self._camera = view.camera
        half_round = THREE.CylinderGeometry.new(6, 6, 13.7, 8, 1, True, -pi / 2, pi).scale(-1, 1, 1)
        backdrop = THREE.Mesh.new(half_round, _material(art[dawn]))
        backdrop.position.set(*on_wall(way_out, 3.65, -0.1))
        view.scene.add(backdrop)
        self._epilogue = THREE.Mesh.new(THREE.PlaneGeometry.new(WIDTH / HEIGHT, 1), backdrop.material)
        self._epilogue.position.z = -DISTANCE
        self._epilogue.visible = False
        view.camera.add(self._epilogue)

    def show_epilogue(self, haunted: bool) -> None:
        self._epilogue.material = _material(dawn(Random(1), with_castle=True, haunted=haunted))
        self._epilogue.visible = True

    def fit(self, aspect: float) -> None:
        height = 2 * DISTANCE * tan(radians(self._camera.fov / 2))
        self._epilogue.scale.setScalar(height * max(1.0, aspect * HEIGHT / WIDTH))


def _material(painter: Painter) -> THREE.MeshBasicMaterial:
    picture = painter.texture(blocky=True)
    return THREE.MeshBasicMaterial.new(map=picture, fog=False, toneMapped=False)
