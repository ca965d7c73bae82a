"""A picture that takes the place of the castle once the player is out."""

from math import radians, tan
from random import Random

from dungeon_view.art.dawn import HEIGHT, WIDTH, dawn
from lanterne_stage import THREE, View

DISTANCE = 0.1


class Epilogue:
    def __init__(self, view: View) -> None:
        self._camera = view.camera
        picture = dawn(Random(1)).texture(blocky=True)
        material = THREE.MeshBasicMaterial.new(map=picture, fog=False, toneMapped=False)
        self._mesh = THREE.Mesh.new(THREE.PlaneGeometry.new(WIDTH / HEIGHT, 1), material)
        self._mesh.position.z = -DISTANCE
        self._mesh.visible = False
        view.camera.add(self._mesh)

    def show(self) -> None:
        self._mesh.visible = True

    def cover(self, aspect: float) -> None:
        height = 2 * DISTANCE * tan(radians(self._camera.fov / 2))
        self._mesh.scale.setScalar(height * max(1.0, aspect * HEIGHT / WIDTH))
