"""Assembles the room, its light and its weather."""

from array import array
from functools import cache
from math import pi, tau
from random import Random
from typing import Any

from lanterne_core.maths import Vec3
from lanterne_stage import THREE
from lanterne_stage.batch import Batch
from lanterne_stage.browser import floats, loops, to_js
from lanterne_stage.lights import sun
from sisters_room import room
from sisters_room_view.furnishings import Furnishings
from sisters_room_view.materials import BEAM_HALF, GLASS_Z, SHADOW_PIXELS, SUN, Materials
from sisters_room_view.sight import FROM_BEYOND, UNSEEN, Sight

WALL_SPACING, WOOD_SPACING = 1.125, 1.7  # Between vertices, where the light is worked out.
DUST = {
    "corner": (-2.0, 0.0, -4.4),
    "span": (5.0, 3.4, 5.6),
    "drift": (0.02, -0.012, 0.01),
    "size": 0.013,
    "sway": 0.09,
}
SNOW = {
    "corner": (-9.0, -1.0, -14.0),
    "span": (18.0, 8.0, 8.7),
    "drift": (0.3, -0.55, 0.0),
    "size": 0.055,
    "sway": 0.2,
}


def woodwork(scene: THREE.Scene, materials: Materials, made: Furnishings, sight: Sight) -> None:
    timber = materials.indoors("worn", made.timber.texture())
    for batch in made.woodwork:
        scene.add(sight.add("things", _diced(batch, timber, WOOD_SPACING)))
    scene.add(sight.add("banister", _diced(made.banister, timber, WOOD_SPACING)))


def shell(scene: THREE.Scene, materials: Materials, made: Furnishings, sight: Sight) -> None:
    for name, marks in made.wall_marks.items():
        batch = Batch()
        for wall in (*room.WALLS, *room.LANDING_WALLS):
            if wall.tag == name:
                batch.solid(wall)
        plaster = materials.indoors(
            "plaster", marks.texture(repeat=True, colour=False), made.traces.get(name)
        )
        scene.add(sight.add(name if name in FROM_BEYOND else "walls", _diced(batch, plaster, WALL_SPACING)))
    batch = Batch()
    batch.solid(room.FLOOR)
    boards = materials.indoors("boards", made.floor_marks.texture(colour=False), made.traces["floor"])
    floor = _diced(batch, boards, WALL_SPACING)
    floor.receiveShadow = True
    scene.add(sight.add("floor", floor))


def furnish(scene: THREE.Scene, materials: Materials, made: Furnishings, sight: Sight) -> None:
    worn = cache(lambda fabric: materials.indoors("worn", fabric.texture()))
    for prop in made.props:
        mesh = prop.drape.mesh(worn(prop.fabric))
        mesh.position.set(*prop.position)
        mesh.rotation.set(*prop.rotation)
        scene.add(sight.add_cloth(prop, mesh))


def glaze(scene: THREE.Scene, materials: Materials, made: Furnishings, sight: Sight) -> None:
    yard, dome = Batch(), THREE.SphereGeometry.new(0.5, 12, 5, 0, tau, 0, 0.65 * pi)
    for centre, size, colour, foot in made.drifts:
        yard.add(dome, centre, size, colour, foot=foot)
    outdoors = THREE.mergeGeometries(to_js([yard.geometry(), made.landscape.geometry()]))
    haze = materials.unlit("placed", "outdoors", {}, vertexColors=True)
    batch = Batch()
    batch.add("panel", room.WINDOW.centre._replace(z=GLASS_Z), room.WINDOW.size)
    glass = materials.unlit("placed", "glass", {}, transparent=True, depthWrite=False)
    scene.add(sight.add("outdoors", THREE.Mesh.new(outdoors, haze)))
    scene.add(sight.add("air", batch.mesh(glass, shadows=False)))


def light(scene: THREE.Scene) -> None:
    scene.fog = THREE.FogExp2.new(0x18212B, 0.058)
    sunlight = sun(
        scene, Vec3(*SUN).times(-8), colour=0x9CC4FF, intensity=14, reach=4.2, shadow_pixels=SHADOW_PIXELS
    )
    sunlight.shadow.camera.layers.enable(UNSEEN)
    fill = THREE.PointLight.new(0x8FB8FF, 2.5, 9)
    fill.position.set(0, 2.1, room.NORTH + 1.3)
    scene.add(THREE.HemisphereLight.new(0xA9C3EA, 0x6F7A8E, 2.75), fill)


def shaft(scene: THREE.Scene, materials: Materials, sight: Sight) -> None:
    box = THREE.BoxGeometry.new(*Vec3(*BEAM_HALF).times(2)).translate(0, 0, BEAM_HALF[2])
    box.applyMatrix4(THREE.Matrix4.new().makeShear(0, 0, 0, 0, SUN[0], SUN[1]))
    box.translate(0, room.WINDOW.centre.y, GLASS_Z + 0.01)
    haze = materials.unlit("placed", "shaft", {}, side=THREE.BackSide, transparent=True, depthWrite=False)
    mesh = THREE.Mesh.new(box, haze)
    mesh.renderOrder = 1  # Over the glass.
    scene.add(sight.add("air", mesh))


def breath(scene: THREE.Scene, materials: Materials) -> None:
    mist = materials.unlit("breath", "breath", {}, transparent=True, depthWrite=False, depthTest=False)
    mesh = THREE.Mesh.new(THREE.PlaneGeometry.new(), mist)
    mesh.frustumCulled, mesh.renderOrder = False, 3
    scene.add(mesh)


def weather(scene: THREE.Scene, materials: Materials, rng: Random, pixels: Any) -> None:
    """`pixels` is a uniform that holds the picture's height."""
    for count, look, order in ((1500, SNOW, -1), (1500, DUST, 2)):
        shares = floats(array("f", [rng.random() for _ in range(count * 3)]))
        geometry = THREE.BufferGeometry.new().setAttribute("position", THREE.BufferAttribute.new(shares, 3))
        material = materials.unlit("specks", "specks", look, transparent=True, depthWrite=False)
        material.uniforms.pixels = pixels
        specks = THREE.Points.new(geometry, material)
        specks.frustumCulled, specks.renderOrder = False, order
        scene.add(specks)


def _diced(batch: Batch, material: THREE.Material, spacing: float) -> THREE.Mesh:
    return THREE.Mesh.new(loops.dice(batch.geometry(), spacing), material)
