"""All that is the same at every start. The build works it out, and the page only hands it to Three.js."""

from random import Random
from typing import NamedTuple

from lanterne_core.maths import Point
from lanterne_stage.baking import baked
from lanterne_stage.batch import Batch
from lanterne_stage.painter import Painter
from sisters_room_view.drape import Prop
from sisters_room_view.materials import Trace

ROOM_SEED = 3  # The room is always the same one; only dust and snow follow the game's seed.


class Furnishings(NamedTuple):
    woodwork: list[Batch]
    banister: Batch
    timber: Painter
    props: list[Prop]
    wall_marks: dict[str, Painter]
    floor_marks: Painter
    traces: dict[str, Trace]
    landscape: Batch
    drifts: list[tuple[Point, Point, int, int]]  # each with its centre, size, colour and colour at the foot


@baked
def furnishings() -> Furnishings:
    # The page needs none of these.
    from sisters_room_view import fabrics, joinery, landing, marks, props, traces, winter

    rng, soft = Random(ROOM_SEED), props.Props()
    return Furnishings(
        joinery.woodwork(rng),
        landing.woodwork(),
        fabrics.timber(rng),
        soft.placed,
        {name: marks.wall(name, rng, soft.on_walls.get(name, [])) for name in marks.DECAY},
        marks.floor(rng, soft.on_floor),
        traces.all_of_them(Random(ROOM_SEED)),
        *winter.landscape(Random(ROOM_SEED)),
    )
