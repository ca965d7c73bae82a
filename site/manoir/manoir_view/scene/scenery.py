"""All of the diorama that stands still."""

from functools import cache
from typing import Any, NamedTuple

from lanterne_stage import THREE
from lanterne_stage.painter import Gradient, Painter
from manoir_view.scene import back_rooms, floors, front_rooms, grounds, middle_rooms
from manoir_view.scene.layout import CENTRES, TILE_TOP
from manoir_view.scene.workshop import Workshop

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
    fireflies: list[Any]  # swarms that each drift as one


@cache
def scenery() -> Scenery:
    """Built once: each new case takes the group over from the scene of the last one."""
    shop = Workshop()
    grounds.boundary(shop)
    grounds.garden(shop)
    floors.rug(shop)
    for room, (x, z) in CENTRES.items():
        with shop.at(x, z, y=TILE_TOP):
            FURNISH[room](shop)
    fade = Gradient((32, 32, 0, 32, 32, 32), ((0, "#fff"), (0.25, "#aaa"), (0.6, "#444"), (1, "#000")))
    halos = added_light(Painter(64, 64, fade).texture())
    blank = floors.blank()
    shining = shop.shining.mesh(unlit(blank), shadows=False)
    shining.renderOrder = -1  # Before the halos, which add to it.
    group = THREE.Group.new().add(
        floors.floor(),
        floors.tiles(),
        shop.matte.mesh(floors.textured(blank)),
        shop.masonry.mesh(floors.textured(floors.stonework(6, 3, 0.5)), texture_size=2.6),
        shining,
        shop.halos.mesh(halos, shadows=False),
    )
    fireflies = [grounds.fireflies(shop.rng).mesh(halos, shadows=False) for _ in range(3)]
    return Scenery(group.add(*fireflies), halos, fireflies)


def unlit(texture: Any, **options: Any) -> Any:
    return THREE.MeshBasicMaterial.new(
        map=texture, vertexColors=True, transparent=True, toneMapped=False, fog=False, **options
    )


def added_light(texture: Any) -> Any:
    return unlit(texture, blending=THREE.AdditiveBlending, depthWrite=False)
