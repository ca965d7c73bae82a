"""Pictures taken with the game's own renderer: thumbnails of worlds, and the palette's parts."""

from math import degrees
from typing import Any

from lanterne_core.maths import Vec3
from lanterne_core.solids import Bounds
from lanterne_stage.browser import THREE, js
from lanterne_stage.dom import find
from lanterne_stage.stage import Stage
from lanterne_stage.view import View
from robrawl.studio.picking import play_area
from robrawl.studio.tools import GREETING
from robrawl.world.kinds import KINDS
from robrawl.world.model import World, make_part
from robrawl_view.scene.drawer import WorldDrawer
from robrawl_view.studio.camera import FAR, FIELD_OF_VIEW, framing

THUMBNAIL = (400, 220)  # About 12 kB, in a store of 5 MB.
PORTRAIT = (880, 484)
TILE = 128
TILE_COLOR = "#eaf3ff"  # As in panels.css.
_KIT_HEIGHT = 400  # The palette's parts pose above the clouds.
_KIT_SPACING = 5.0
_KIT_EYE = Vec3(0, 17, 30)


def snapshot(view: View, drawer: WorldDrawer, bounds: Bounds, size: tuple[int, int] = THUMBNAIL) -> str:
    """A JPEG of a view's world, as a data URL."""
    return _picture_from(view, drawer, framing(bounds, size[0] / size[1], 0.86), size)


def _picture_from(
    view: View, drawer: WorldDrawer, viewpoint: tuple[Vec3, Vec3], size: tuple[int, int]
) -> str:
    (eye, target), aspect = viewpoint, size[0] / size[1]
    camera = THREE.PerspectiveCamera.new(FIELD_OF_VIEW, aspect, 0.5, FAR)
    camera.position.set(*eye)
    camera.lookAt(*target)
    drawer.draw(0, target, max(eye.distance(target), 30))
    return str(_photograph(view, camera, size).toDataURL("image/jpeg", 0.8))


def portrait_of(stage: Stage[Any], world: World, viewpoint: tuple[Vec3, Vec3] | None = None) -> str:
    view = View(stage)
    drawer = WorldDrawer(view, world.sky)
    for index, part in enumerate(world.parts):
        drawer.put(index, part)
    viewpoint = viewpoint or framing(play_area(world.parts), PORTRAIT[0] / PORTRAIT[1], 0.86)
    picture = _picture_from(view, drawer, viewpoint, PORTRAIT)
    view.scope.close()
    return picture


def picture_the_palette(stage: Stage[Any]) -> None:
    """Lines up one part of each kind, takes a single picture, and cuts it into the palette's tiles."""
    view = View(stage)
    drawer = WorldDrawer(view, "day")
    view.scene.background.set(TILE_COLOR)
    for index, kind in enumerate(KINDS.values()):
        size = Vec3(*kind.size).times(_KIT_SPACING * 0.98 / Vec3(*kind.size).length())
        place = ((index + 0.5) * _KIT_SPACING, _KIT_HEIGHT, 0)
        color = "#b9d4ff" if kind.color == "#ffffff" else None  # White would not show on its tile.
        # A key spins, from an angle that its place gives it.
        yaw = {"robot": 215, "key": -degrees(place[0])}.get(kind.key, -35)
        part = make_part(kind.key, place, size, (0, yaw, 0), color)
        drawer.put(index, part.saying(GREETING))
    drawer.palette.layer("glow").mesh.visible = False  # Halos would spill into the next tile.
    half = _KIT_SPACING / 2
    camera = THREE.OrthographicCamera.new(0, len(KINDS) * _KIT_SPACING, half, -half, 25, 45)
    camera.position.set(*_KIT_EYE.plus((0, _KIT_HEIGHT, 0)))
    camera.lookAt(0, _KIT_HEIGHT, 0)
    drawer.draw(0, (0, 0, 0), 100)
    strip = _photograph(view, camera, (TILE * len(KINDS), TILE))
    for index, key in enumerate(KINDS):
        tile = find(f'#studio-kinds [value="{key}"] canvas')
        tile.getContext("2d", willReadFrequently=True).drawImage(strip, -index * TILE, 0)
    view.scope.close()


def _photograph(view: View, camera: THREE.Camera, size: tuple[int, int]) -> Any:
    """Borrows the stage's canvas between two frames, and returns a copy of what it drew."""
    display = view.stage.display
    before = display.canvas.width, display.canvas.height
    display.renderer.setSize(*size, False)
    display.renderer.render(view.scene, camera)
    copy = js.document.createElement("canvas")
    copy.width, copy.height = size
    copy.getContext("2d", willReadFrequently=True).drawImage(display.canvas, 0, 0)
    display.renderer.setSize(*before, False)
    view.stage.redraw()
    return copy
