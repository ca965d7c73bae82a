"""The shape of each thing of cloth or paper. They are the same at every start, so the build works them out."""

from math import cos, sin
from random import Random
from typing import NamedTuple

from lanterne_core.solids import Solid
from lanterne_stage.baking import baked
from sisters_room import room
from sisters_room_view import bedding, clothes, drawings
from sisters_room_view.cloth import Cloth
from sisters_room_view.lampshade import lampshade


class Bed(NamedTuple):
    mattress: Cloth
    blanket: Cloth
    pillow: Cloth


class SoftThings(NamedTuple):
    beds: list[Bed]
    sweater: Cloth
    trousers: Cloth
    socks: list[Cloth]
    jacket: Cloth
    paper: Cloth
    lampshade: Cloth


@baked
def soft_things() -> SoftThings:
    return SoftThings(
        [_bed(*each) for each in zip(room.MATTRESSES, room.PILLOWS, (-1, 1), strict=True)],
        clothes.sweater(Random(5)),
        clothes.trousers(Random(6)),
        [clothes.sock(Random(7 + toe), toe) for toe in (1, -1)],
        clothes.jacket(Random(3)),
        drawings.paper(),
        lampshade(),
    )


def turned(x: float, z: float, yaw: float) -> tuple[float, float]:
    return x * cos(yaw) + z * sin(yaw), z * cos(yaw) - x * sin(yaw)


def _bed(bed: Solid, pillow: Solid, side: int) -> Bed:
    rng = Random(11 + side)
    head = turned(pillow.centre.x - bed.centre.x, pillow.centre.z - bed.centre.z, -bed.yaw)
    return Bed(
        bedding.mattress(bed.size, head),
        bedding.blanket(bed.size, rng, -0.1 * side, 0.2 * side),
        bedding.pillow(pillow.size, rng),
    )
