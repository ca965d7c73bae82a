"""Avatars as they are seen: they turn, lean, squash and swing. All of them take one draw call."""

from array import array
from math import hypot, tau
from struct import Struct
from typing import Any, cast

from lanterne_stage.browser import THREE, floats, to_js
from lanterne_stage.painter import Painter
from lanterne_stage.view import View
from robrawl.play.avatar import GAIT, Avatar
from robrawl.play.outfit import Outfit
from robrawl_view.scene import figure_model
from robrawl_view.scene.colours import WHITE, linear, mix
from robrawl_view.scene.figure_model import FIRST_HAT, MOST_FIGURES, ROW
from robrawl_view.scene.shading import kept
from robrawl_view.scene.sunlight import cast_shadow
from robrawl_view.scene.trails import Trails

PUNCH_SECONDS, TRAIL_SECONDS = 0.28, 0.1
NAME_WIDTH, NAME_HEIGHT = 384, 64
NAME_FONT, NAME_OUTLINE = '900 44px "Nunito", system-ui, sans-serif', "#0b1b44"
HIDDEN, UNNAMED, NAMED = 0.0, 1.0, 2.0
NO_FLOOR = (-1.0, 0.0, 0.0)
UNDERFOOT = (0.0, 0.0, 0.0)
_ROW_BYTES, _SHOWN_AT, _DRESS_AT = 4 * ROW, 12, 16
_pack_pose, _pack_place = Struct("16f").pack_into, Struct("3f").pack_into

Floor = tuple[float, float, float]
"""How far down it is, and how much it falls for each metre to the east and to the south."""


class Figure:
    def __init__(self, rows: "array[float]", slot: int, trails: Trails, ghost: bool) -> None:
        self._rows, self.slot, self._trails, self.ghost = rows, slot, trails, ghost
        self.name, self.outfit = "", Outfit()
        self.squash = 0.0
        """Above 0 it is flattened, below it is stretched. It springs back by itself."""
        self.shown = NAMED
        self._punch = self._stride = self._lean = self._bank = self._air = self._cheer = self._trailed = 0.0

    def punch(self) -> None:
        self._punch = 1.0

    def hide(self) -> None:
        self._rows[self.slot * ROW + _SHOWN_AT] = HIDDEN

    def glide(self, avatar: Avatar, blend: float) -> None:
        """Moves it and leaves its posture as it is, for a third of the cost of `draw`."""
        x, y, z = avatar.before
        x, y, z = x + (avatar.x - x) * blend, y + (avatar.y - y) * blend, z + (avatar.z - z) * blend
        _pack_place(self._rows, self.slot * _ROW_BYTES, x, y, z)

    def draw(
        self, avatar: Avatar, blend: float, seconds: float, won: bool = False, floor: Floor | None = None
    ) -> None:
        """It runs for twelve at each frame, so it calls little, and leaves the limbs to the GPU."""
        x, y, z = avatar.before
        x, y, z = x + (avatar.x - x) * blend, y + (avatar.y - y) * blend, z + (avatar.z - z) * blend
        turning = avatar.turning
        pace = hypot(avatar.vx, avatar.vz) / GAIT.speed
        if pace > 1.6:
            pace = 1.6
        grounded, ease = avatar.ground is not None, seconds / (seconds + 0.064)
        lean = 0.6 if avatar.dazed else -0.6 * pace if avatar.flying else -0.17 * pace
        bank = pace * (0.4 if turning > 0.16 else -0.4 if turning < -0.16 else 2.5 * turning)
        self._stride = (self._stride + seconds * (12 * pace or 1.0)) % tau
        self._air += ((0.0 if grounded and not won else 1.0) - self._air) * ease
        self._lean += (lean - self._lean) * ease
        self._bank += (bank - self._bank) * ease
        self.squash *= 1 - 0.66 * ease
        self._cheer = self._cheer + 6.6 * seconds if won else 0.0
        if self._punch:
            self._punch = max(self._punch - seconds / PUNCH_SECONDS, 0.0)
        drop, east, south = floor or (UNDERFOOT if grounded and not self.ghost else NO_FLOOR)
        # fmt: off
        _pack_pose(
            self._rows, self.slot * _ROW_BYTES,
            x, y, z, avatar.facing - turning * (1 - blend),
            self._stride, pace, self._air, self._lean,
            self._bank, self.squash, self._punch, self._cheer,
            self.shown, drop, east, south,
        )
        # fmt: on
        if self.outfit.trail and pace > 0.3:
            self._trailed += seconds
            if self._trailed >= TRAIL_SECONDS:
                self._trails.leave(self.outfit.trail, (x, y, z), self._trailed)
                self._trailed = 0.0


class Figures:
    def __init__(self, view: View, trails: Trails) -> None:
        self._view, self._trails = view, trails
        self._figures: dict[int, Figure] = {}
        self._rows = array("f", bytes(MOST_FIGURES * _ROW_BYTES))
        self._uniform = rows = to_js({"value": floats(self._rows)})
        self._send = rows.value.assign
        self._painter = Painter(NAME_WIDTH, NAME_HEIGHT * MOST_FIGURES)
        self._names = self._painter.texture()
        self._hats: list[str] = []
        self._redressed = False
        material = kept(figure_model.figure_material(rows, ghosts=False))
        self._bodies = _mesh(view, _for_many(figure_model.figure_geometry(self._hats)), material)
        cast_shadow(self._bodies, moves=True)
        self._bodies.customDepthMaterial = view.scope.own(figure_model.shadow_material(rows))
        self._ghosts: THREE.Mesh | None = None
        labels = _for_many(figure_model.label_geometry())
        self._labels = _mesh(view, labels, kept(figure_model.label_material(rows, self._names)))
        self._labels.renderOrder = 3

    def add(self, name: str, outfit: Outfit, ghost: bool = False) -> Figure:
        """It is hidden until it is drawn."""
        slot = next((slot for slot in range(MOST_FIGURES) if slot not in self._figures), None)
        if slot is None:
            raise LookupError(f"A scene has room for {MOST_FIGURES} figures")
        if ghost and self._ghosts is None:
            material = figure_model.figure_material(self._uniform, ghosts=True)
            self._ghosts = _mesh(self._view, self._bodies.geometry, material)
            self._ghosts.renderOrder = 2
        figure = self._figures[slot] = Figure(self._rows, slot, self._trails, ghost)
        self._redressed = True
        self.dress(figure, name, outfit)
        return figure

    def remove(self, figure: Figure) -> None:
        figure.hide()
        del self._figures[figure.slot]
        self._redressed = True

    def dress(self, figure: Figure, name: str, outfit: Outfit) -> None:
        self._redressed |= (name, outfit) != (figure.name, figure.outfit)
        figure.name, figure.outfit = name, outfit
        if outfit.trail:
            self._trails.prepare()

    def flush(self) -> None:
        if self._redressed:
            self._redressed = False
            self._redress()
        self._send(self._rows)

    def _redress(self) -> None:
        figures = self._figures.values()
        if new_hats := {figure.outfit.hat for figure in figures} - {"", *self._hats}:
            self._hats += sorted(new_hats)
            self._bodies.geometry.dispose()
            self._bodies.geometry = _for_many(figure_model.figure_geometry(self._hats))
        for mesh in (self._bodies, self._labels):
            cast("THREE.InstancedBufferGeometry", mesh.geometry).instanceCount = (
                max(self._figures, default=0) + 1
            )
        if self._ghosts:
            self._ghosts.geometry = self._bodies.geometry
            self._ghosts.visible = any(figure.ghost for figure in figures)
        self._painter.call("clearRect", 0, 0, NAME_WIDTH, NAME_HEIGHT * MOST_FIGURES)
        for figure in figures:
            colour, hat, _ = figure.outfit
            limb = FIRST_HAT + self._hats.index(hat) if hat else 1
            start = figure.slot * ROW + _DRESS_AT
            self._rows[start : start + 4] = array("f", (*linear(colour), -limb if figure.ghost else limb))
            self._write_name(figure)
        self._painter.canvas()
        self._names.needsUpdate = True

    def _write_name(self, figure: Figure) -> None:
        ink = f"#{mix(figure.outfit.colour, WHITE, 0.72):06x}"
        self._painter.set(font=NAME_FONT, fillStyle=ink, strokeStyle=NAME_OUTLINE, lineWidth=10)
        for stroke in ("strokeText", "fillText"):
            middle = NAME_HEIGHT * (figure.slot + 0.53)
            self._painter.call(stroke, figure.name, NAME_WIDTH / 2, middle, NAME_WIDTH - 16)


def _for_many(geometry: Any) -> THREE.InstancedBufferGeometry:
    """It takes any BufferGeometry, though the types of `copy` ask for an instanced one."""
    return THREE.InstancedBufferGeometry.new().copy(geometry)


def _mesh(view: View, geometry: THREE.BufferGeometry, material: THREE.Material) -> THREE.Mesh:
    mesh = THREE.Mesh.new(geometry, material)
    mesh.frustumCulled = False
    view.scene.add(mesh)
    return mesh
