"""All of the diorama that is the same in every case."""

from array import array
from functools import cache
from typing import Any, NamedTuple

from lanterne_stage import THREE
from lanterne_stage.browser import floats, loops
from lanterne_stage.painter import Gradient, Painter
from manoir_view.scene import floors
from manoir_view.scene.framing import NARROW, WIDE, eye_at
from manoir_view.scene.lighting import STILL_LAYER
from manoir_view.scene.matte import matte
from manoir_view.scene.shapes import shapes


class Scenery(NamedTuple):
    group: "THREE.Group"
    halos: "THREE.MeshBasicMaterial"  # their material, which flickers
    shining: "THREE.MeshBasicMaterial"  # the material of what gives light
    rain: Any
    pendulum: "THREE.Object3D"
    exhibits: "dict[str, THREE.Mesh]"


@cache
def scenery() -> Scenery:
    """Built once: each new case takes the group over from the scene of the last one."""
    made = shapes()
    fade = Gradient((32, 32, 0, 32, 32, 32), ((0, "#fff"), (0.25, "#aaa"), (0.6, "#444"), (1, "#000")))
    halos = added_light(Painter(64, 64, fade).texture())
    plain = matte()
    shining = made.shining.mesh(unlit(floors.blank()), shadows=False)
    shining.renderOrder = -1  # Before the halos, which add to it.
    standing = (
        made.masonry.mesh(matte(floors.stonework(6, 3, 0.5)), texture_size=2.6),
        floors.tiles(),
    )
    for mesh in standing:
        mesh.layers.enable(STILL_LAYER)
    # The sun needs the furniture's back, which the camera never sees.
    whole, eyes = made.matte.mesh(plain), floats(array("f", (*eye_at(*WIDE), *eye_at(*NARROW))))
    whole.layers.set(STILL_LAYER)
    lit = (THREE.Mesh.new(loops.facing(whole.geometry, eyes), plain), *standing, floors.floor())
    for order, mesh in enumerate(lit, 1):  # From the top down, so that what is hidden is never shaded.
        mesh.renderOrder = order
    group = THREE.Group.new().add(whole, *lit, shining, made.halos.mesh(halos, shadows=False))
    rain = made.rain.mesh(halos, shadows=False)
    pendulum = made.pendulum.mesh(plain)
    objects = {name: model.mesh(plain) for name, model in made.exhibits.items()}
    group.add(rain, pendulum, *objects.values())
    return Scenery(group, halos, shining.material, rain, pendulum, objects)


def unlit(texture: THREE.Texture, **options: Any) -> THREE.MeshBasicMaterial:
    texture.minFilter = THREE.LinearMipmapNearestFilter
    return THREE.MeshBasicMaterial.new(
        map=texture, vertexColors=True, transparent=True, toneMapped=False, fog=False, **options
    )


def added_light(texture: THREE.Texture) -> THREE.MeshBasicMaterial:
    return unlit(texture, blending=THREE.AdditiveBlending, depthWrite=False)
