"""Puts each soft thing in its place and its fabric, and notes the shadows that they leave."""

from math import pi
from random import Random
from typing import Any

from lanterne_core.solids import Solid
from sisters_room import room
from sisters_room_view import drawings, fabrics
from sisters_room_view.cloth import Cloth, Outline
from sisters_room_view.materials import Materials
from sisters_room_view.soft_things import soft_things, turned


class Props:
    def __init__(self, scene: Any, materials: Materials) -> None:
        self._scene, self._materials = scene, materials
        self._shapes = soft_things()
        self.on_floor: list[Outline] = [_footprint(room.NIGHTSTAND)]
        self.on_walls = {
            "south": [_silhouette(room.NIGHTSTAND, 0)],
            "east": [_silhouette(room.NIGHTSTAND, 2)],
        }
        self._make_beds(Random(11))
        self._scatter_clothes(Random(5))
        self._hang_jacket(Random(3))
        for x, y, lean, subject in (
            (2.85, 1.95, 0.07, drawings.house),
            (3.42, 1.78, -0.12, drawings.snowman),
        ):
            paper = self._add(self._shapes.paper, subject(Random(4)))
            paper.position.set(x, y, room.NORTH)
            paper.rotation.set(pi / 2, 0, lean, "ZYX")
        shade = self._add(self._shapes.lampshade, fabrics.linen(Random(2), "#d9c59a"))
        shade.position.set(*room.LAMP.centre.plus((0, 0.06, 0)))
        shade.rotation.set(-0.14, room.LAMP.yaw, -0.24, "YXZ")

    def _make_beds(self, rng: Random) -> None:
        tickings = (
            fabrics.ticking(rng, "#b0a490", "#6f665a80"),
            fabrics.ticking(rng, "#969087", "#58545080"),
        )
        wools = (
            fabrics.wool(rng, "#5f6568", "#b8b4a478", "#00000000"),
            fabrics.wool(rng, "#633022", "#b39c8a44", "#1c0c1230"),
        )
        linen = fabrics.linen(rng, "#c6bfac")
        for bed, pillow, shapes, ticking, wool in zip(
            room.MATTRESSES, room.PILLOWS, self._shapes.beds, tickings, wools, strict=True
        ):
            x, _, z = bed.centre
            self._lay(shapes.mattress, ticking, x, z, bed.yaw)
            self._lay(shapes.blanket, wool, x, z, bed.yaw)
            mesh = self._add(shapes.pillow, linen)
            mesh.position.set(*pillow.centre._replace(y=bed.size.y - 0.02))
            mesh.rotation.y = pillow.yaw

    def _scatter_clothes(self, rng: Random) -> None:
        shapes = self._shapes
        self._lay(shapes.sweater, fabrics.knit(rng), -0.66, -1.62, 0.4)
        self._lay(shapes.trousers, fabrics.denim(rng), -3.72, -2.0, -0.35)
        self._lay(shapes.socks[0], fabrics.darned(rng, "#cbc6b8", "#9a9382"), 0.7, -1.15, 0.25)
        self._lay(shapes.socks[1], fabrics.darned(rng, "#5f666c", "#3f444a"), 1.02, -1.85, -0.3)

    def _hang_jacket(self, rng: Random) -> None:
        jacket, (x, y, _) = self._shapes.jacket, room.JACKET.centre
        mesh = self._add(jacket, fabrics.quilting(rng))
        mesh.position.set(x, y, room.NORTH)
        mesh.rotation.x = pi / 2
        self.on_walls["north"] = [
            [(x + across, y - down) for across, down in each] for each in jacket.outlines
        ]

    def _lay(self, cloth: Cloth, fabric: Any, x: float, z: float, yaw: float) -> None:
        mesh = self._add(cloth, fabric)
        mesh.position.set(x, 0, z)
        mesh.rotation.y = yaw
        for outline in cloth.outlines:
            self.on_floor.append([(x + dx, z + dz) for dx, dz in (turned(*point, yaw) for point in outline)])

    def _add(self, cloth: Cloth, fabric: Any) -> Any:
        mesh = cloth.mesh(self._materials.indoors("worn", fabric))
        self._scene.add(mesh)
        return mesh


def _silhouette(solid: Solid, axis: int) -> Outline:
    start, end, top = solid.bounds[axis], solid.bounds[axis + 3], solid.bounds[4]
    return [(start, 0), (start, top), (end, top), (end, 0)]


def _footprint(solid: Solid) -> Outline:
    a, b, c, d = ((x, z) for x, y, z in solid.corners() if y < solid.centre.y)
    return [a, b, d, c]
