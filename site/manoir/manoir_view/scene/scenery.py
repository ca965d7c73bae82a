"""All of the diorama that is the same in every case."""

from functools import cache
from typing import Any, NamedTuple

from lanterne_stage import THREE
from lanterne_stage.painter import Gradient, Painter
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
from manoir_view.scene.layout import CENTRES, TILE_TOP

FURNISH = {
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


class Scenery(NamedTuple):
    group: Any
    halos: Any  # their material, which flickers
    shining: Any  # the material of what gives light
    rain: Any
    pendulum: Any
    exhibits: dict[str, Any]


@cache
def scenery() -> Scenery:
    """Built once: each new case takes the group over from the scene of the last one."""
    builder = SceneryBuilder()
    grounds.boundary(builder)
    grounds.garden(builder)
    floors.rug(builder)
    exhibits.plinths(builder)
    for room, (x, z) in CENTRES.items():
        with builder.at(x, z, y=TILE_TOP):
            FURNISH[room](builder)
            clue_props.lay_out(builder, room)
    fade = Gradient((32, 32, 0, 32, 32, 32), ((0, "#fff"), (0.25, "#aaa"), (0.6, "#444"), (1, "#000")))
    halos = added_light(Painter(64, 64, fade).texture())
    blank = floors.blank()
    matte = floors.textured(blank)
    shining = builder.shining.mesh(unlit(blank), shadows=False)
    shining.renderOrder = -1  # Before the halos, which add to it.
    group = THREE.Group.new().add(
        floors.floor(),
        floors.tiles(),
        builder.matte.mesh(matte),
        builder.masonry.mesh(floors.textured(floors.stonework(6, 3, 0.5)), texture_size=2.6),
        shining,
        builder.halos.mesh(halos, shadows=False),
    )
    rain = weather.shower(builder.rng).mesh(halos, shadows=False)
    pendulum = middle_rooms.pendulum().mesh(matte)
    objects = {name: model.mesh(matte) for name, model in exhibits.models().items()}
    for mesh in (pendulum, *objects.values()):
        mesh.castShadow = False
    group.add(rain, pendulum, *objects.values())
    return Scenery(group, halos, shining.material, rain, pendulum, objects)


def unlit(texture: THREE.Texture, **options: Any) -> THREE.MeshBasicMaterial:
    return THREE.MeshBasicMaterial.new(
        map=texture, vertexColors=True, transparent=True, toneMapped=False, fog=False, **options
    )


def added_light(texture: THREE.Texture) -> THREE.MeshBasicMaterial:
    return unlit(texture, blending=THREE.AdditiveBlending, depthWrite=False)
