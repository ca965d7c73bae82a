"""Puts each soft thing in its place and its fabric, and notes the shadows that they leave."""

from math import cos, pi, sin
from random import Random

from lanterne_core.solids import Solid
from lanterne_stage.painter import Painter
from sisters_room import room
from sisters_room_view import bedding, clothes, drawings, fabrics
from sisters_room_view.cloth import Cloth, Outline
from sisters_room_view.drape import Prop
from sisters_room_view.lampshade import lampshade


class Props:
    def __init__(self) -> None:
        self.placed: list[Prop] = []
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
            (3.42, 1.78, -0.12, drawings.two_girls),
        ):
            paper = drawings.paper().drape()
            self.placed.append(Prop(paper, subject(Random(4)), (x, y, room.NORTH), (pi / 2, 0, lean, "ZYX")))
        at, askew = room.LAMP.centre.plus((0, 0.06, 0)), (-0.14, room.LAMP.yaw, -0.24)
        self.placed.append(
            Prop(lampshade().drape(), fabrics.linen(Random(2), "#d9c59a"), at, (*askew, "YXZ"))
        )

    def _make_beds(self, rng: Random) -> None:
        tickings = (
            fabrics.ticking(rng, "#b0a490", "#6f665a80"),
            fabrics.ticking(rng, "#969087", "#58545080"),
        )
        wools = (
            fabrics.wool(rng, "#5f6568", "#b8b4a478", "#00000000"),
            fabrics.wool(rng, "#633022", "#b39c8a44", "#1c0c1230"),
        )
        linen = fabrics.pillowcase(rng)
        for bed, pillow, ticking, wool, side in zip(
            room.MATTRESSES, room.PILLOWS, tickings, wools, (-1, 1), strict=True
        ):
            x, _, z = bed.centre
            head = _turned(pillow.centre.x - x, pillow.centre.z - z, -bed.yaw)
            self._lay(bedding.mattress(bed.size, head), ticking, x, z, bed.yaw)
            self._lay(bedding.blanket(bed.size, rng, -0.1 * side, 0.2 * side), wool, x, z, bed.yaw)
            drape, at = bedding.pillow(pillow.size, rng).drape(), pillow.centre._replace(y=bed.size.y - 0.02)
            self.placed.append(Prop(drape, linen, at, (0, pillow.yaw, 0, "XYZ")))

    def _scatter_clothes(self, rng: Random) -> None:
        self._lay(clothes.sweater(rng), fabrics.knit(rng), -0.66, -1.62, 0.4)
        self._lay(clothes.trousers(rng), fabrics.denim(rng), -3.72, -2.0, -0.35)
        self._lay(clothes.sock(rng, 1), fabrics.darned(rng, "#b9b19c", "#857c68"), 0.7, -1.15, 0.25)
        self._lay(clothes.sock(rng, -1), fabrics.darned(rng, "#5f666c", "#3f444a"), 1.02, -1.85, -0.3)

    def _hang_jacket(self, rng: Random) -> None:
        jacket, (x, y, _) = clothes.jacket(rng), room.JACKET.centre
        self.placed.append(
            Prop(jacket.drape(), fabrics.quilting(rng), (x, y, room.NORTH), (pi / 2, 0, 0, "XYZ"))
        )
        self.on_walls["north"] = [
            [(x + across, y - down) for across, down in each] for each in jacket.outlines
        ]

    def _lay(self, cloth: Cloth, fabric: Painter, x: float, z: float, yaw: float) -> None:
        self.placed.append(Prop(cloth.drape(), fabric, (x, 0, z), (0, yaw, 0, "XYZ")))
        for outline in cloth.outlines:
            self.on_floor.append([(x + dx, z + dz) for dx, dz in (_turned(*point, yaw) for point in outline)])


def _turned(x: float, z: float, yaw: float) -> tuple[float, float]:
    return x * cos(yaw) + z * sin(yaw), z * cos(yaw) - x * sin(yaw)


def _silhouette(solid: Solid, axis: int) -> Outline:
    start, end, top = solid.bounds[axis], solid.bounds[axis + 3], solid.bounds[4]
    return [(start, 0), (start, top), (end, top), (end, 0)]


def _footprint(solid: Solid) -> Outline:
    a, b, c, d = ((x, z) for x, y, z in solid.corners() if y < solid.centre.y)
    return [a, b, d, c]
