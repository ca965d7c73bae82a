"""The diorama's shapes. The build works them out, and the page only hands them to Three.js."""

from typing import NamedTuple

from lanterne_stage.baking import baked
from lanterne_stage.batch import Batch
from manoir_view.scene.layout import CENTRES, TILE_TOP


class Shapes(NamedTuple):
    matte: Batch
    masonry: Batch
    shining: Batch
    halos: Batch
    rain: Batch
    pendulum: Batch
    exhibits: dict[str, Batch]


@baked
def shapes() -> Shapes:
    from manoir_view.scene import (
        back_rooms,
        clue_props,
        exhibits,
        floors,
        front_rooms,
        grounds,
        middle_rooms,
        weather,
    )
    from manoir_view.scene.builder import SceneryBuilder

    furnish = {
        "Cave": back_rooms.cellar,
        "Cuisine": back_rooms.kitchen,
        "Serre": back_rooms.greenhouse,
        "Bibliothèque": middle_rooms.library,
        "Hall": middle_rooms.hall,
        "Galerie": middle_rooms.gallery,
        "Bureau": front_rooms.study,
        "Salon rouge": front_rooms.red_lounge,
        "Observatoire": front_rooms.observatory,
    }
    builder = SceneryBuilder()
    grounds.boundary(builder)
    grounds.garden(builder)
    floors.rug(builder)
    exhibits.plinths(builder)
    for room, (x, z) in CENTRES.items():
        with builder.at(x, z, y=TILE_TOP):
            furnish[room](builder)
            clue_props.lay_out(builder, room)
    return Shapes(
        builder.matte,
        builder.masonry,
        builder.shining,
        builder.halos,
        weather.shower(builder.rng),
        middle_rooms.pendulum(),
        exhibits.models(),
    )
