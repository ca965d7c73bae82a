"""The editor's picture: the document as the game draws it, with the guides and handles over it."""

from collections.abc import Callable
from typing import Any

from lanterne_core.maths import Point, Vec3
from lanterne_stage.browser import THREE
from lanterne_stage.dom import Readout, find
from lanterne_stage.stage import Stage
from lanterne_stage.view import View
from robrawl.studio.document import Change
from robrawl.studio.picking import Ray, play_area
from robrawl.studio.tools import Tool, Tools
from robrawl.studio.verification import Verification
from robrawl.studio.wiring import partners_of
from robrawl.world.model import Part
from robrawl.world.shapes import travel_of
from robrawl_view.scene.drawer import WorldDrawer
from robrawl_view.studio.camera import FAR, FIELD_OF_VIEW, FreeCamera, Viewpoint, framing
from robrawl_view.studio.gestures import Act, Gestures
from robrawl_view.studio.gizmo import Gizmo
from robrawl_view.studio.guides import Boxes, Dots, Grid, Pins, dotted
from robrawl_view.studio.photos import snapshot

WORLD_MARGIN = 1.42
MOST_LINKS = 12
WINDING_DOWN_SECONDS = 0.4  # After the last change, gems and lava slow to a stop, and the picture rests.
BLOCKING_INK, WARNING_INK = (1, 0.12, 0.24, 0.25), (1, 0.54, 0.1, 0.25)
BLOCKING_PIN, WARNING_PIN = "#ff1f3d", "#ff8a1a"


class Viewport(View):
    def __init__(
        self,
        stage: Stage[Any],
        tools: Tools,
        verification: Verification,
        viewpoint: Viewpoint | None,
        act: Act,
        tick: Callable[[], None],
    ) -> None:
        """With no `viewpoint`, it frames the whole world. `tick` is called at each frame."""
        super().__init__(stage, FIELD_OF_VIEW, 0.5, FAR)
        self._tools, self._verification, self._tick = tools, verification, tick
        self._document = document = tools.editor.document
        self._sky = document.settings.sky
        self._drawer = WorldDrawer(self, self._sky)
        self._follow(Change(dict(document.parts)))
        document.watchers.append(self._follow)
        self.scope.on_close(lambda: document.watchers.remove(self._follow))
        holder = stage.display.holder
        aspect = max(holder.clientWidth, 1) / max(holder.clientHeight, 1)
        self.free_camera = FreeCamera(
            self, viewpoint or framing(play_area(document.parts.values()), aspect, WORLD_MARGIN)
        )
        self._guides = THREE.Group.new()
        self.scene.add(self._guides)
        self._grid = Grid(self._guides)
        self._selected = Boxes(self._guides, (1, 0.88, 0.12, 0.05), on_top=True)
        self._pointed = Boxes(self._guides, (1, 1, 1, 0.1), on_top=False)
        self._marked, self._pins = Boxes(self._guides, BLOCKING_INK, on_top=True), Pins(self._guides)
        self._paths, self._trail = Dots(self._guides, "#ffffff"), Dots(self._guides, "#ffe11f")
        self._gizmo = Gizmo(self.camera, self.free_camera, self._guides, tools)
        self._gestures = Gestures(self, tools, self.free_camera, self._gizmo, act)
        self._canvas = Readout(stage.display.canvas)
        self.scope.on_close(lambda: self._canvas.style("cursor", ""))
        self.scope.on_close(lambda: self._canvas.attribute("data-once", False))
        self._hovered: object = None
        self._verdict: object = None
        self._stale = True
        self._seen_from: Viewpoint | None = None
        self._liveliness = 1.0

    def refresh(self) -> None:
        """The selection, the tool or the verdict has changed."""
        self._stale = True
        self._gizmo.follow_selection()
        # Or a double click would also erase what the first click uncovered.
        self._canvas.attribute("data-once", self._tools.tool is Tool.ERASE)

    def centre_ray(self) -> Ray:
        return Ray(self.free_camera.viewpoint.eye, self.free_camera.looking)

    def thumbnail(self) -> str:
        self._guides.visible = False
        self._drawer.ghost(None)
        picture = snapshot(self, self._drawer, play_area(self._document.parts.values()))
        self._guides.visible = self._stale = True
        return picture

    def resize(self, width: int, height: int) -> None:
        # What the camera looks at is centred in the room that the panels leave.
        dock, holder = find(".studio-dock").getBoundingClientRect(), self.stage.display.holder
        east = holder.clientWidth / 2 - (dock.left + dock.right) / 2 if dock.width else 0
        self.camera.setViewOffset(width, height, east * 0.75, height * 0.09, width, height)
        self._gizmo.resize(width, height)

    def draw(self, blend: float, seconds: float) -> None:
        camera, tools = self.free_camera, self._tools
        camera.update(seconds)
        self._gestures.update()
        self._tick()
        if self._stale:
            self._show_selection()
            self._show_verdict()
        spot = self._gestures.hovering
        hovered = (spot, camera.viewpoint) if spot else None
        changed = self._stale or hovered != self._hovered
        if changed or tools.editor.dragging or camera.viewpoint != self._seen_from:
            self._seen_from, self._liveliness = camera.viewpoint, 1.0
        elif self._liveliness:
            self._liveliness = max(self._liveliness - seconds / WINDING_DOWN_SECONDS, 0.0)
        else:
            return
        if changed:
            self._hovered = hovered
            self._show_hover()
        self._stale = False
        distance, placing = camera.distance, tools.tool is Tool.PLACE
        self._pins.show(
            [self._document.parts[part_id] for part_id in self._verification.marked], max(distance / 28, 1)
        )
        self._grid.show(
            camera.viewpoint.target,
            tools.level,
            14 + distance * 0.7,
            0.7 if placing else min(12 / distance, 0.3),
        )
        self._drawer.draw(seconds * self._liveliness, camera.viewpoint.target, max(distance, 24))

    def picture_is_still(self) -> bool:
        return not self._liveliness

    def _follow(self, change: Change) -> None:
        self._stale = True
        for part_id, part in change.parts.items():
            if part is None:
                self._drawer.remove(part_id)
            else:
                self._drawer.put(part_id, part)
        if change.settings is not None and change.settings.sky != self._sky:
            self._sky = change.settings.sky
            self._drawer.set_sky(self._sky)

    def _show_selection(self) -> None:
        selected = self._tools.editor.selected
        self._selected.show(selected)
        ways = self._ways_of(self._tools.editor.selection[0]) if selected else []
        self._paths.show([dot for way in ways for dot in dotted(way)])

    def _ways_of(self, part_id: int) -> list[list[Point]]:
        part, partners = self._document.parts[part_id], partners_of(self._document, part_id)
        return [[part.position, other.position] for other in partners[:MOST_LINKS]] or [self._way_of(part)]

    def _way_of(self, part: Part) -> list[Point]:
        """A gate shows the order of the lap; what moves shows where it goes."""
        if part.kind != "gate":
            return [part.position, travel_of(part).plus(part.position)]
        gates = [self._document.parts[part_id] for part_id in sorted(self._document.by_kind["gate"])]
        return [gate.position for gate in sorted(gates, key=lambda gate: gate.values)]

    def _show_verdict(self) -> None:
        if (verdict := self._verification.verdict) is not self._verdict:
            self._verdict = verdict
            only_warns = bool(verdict and verdict.warning)
            self._marked.ink.set(*(WARNING_INK if only_warns else BLOCKING_INK))
            self._pins.color.set(WARNING_PIN if only_warns else BLOCKING_PIN)
            self._marked.show([self._document.parts[part_id] for part_id in self._verification.marked])
            self._trail.show(
                dotted(Vec3(0, 0.4, 0).plus(point) for point in verdict.trail) if verdict else []
            )

    def _show_hover(self) -> None:
        spot, tools = self._gestures.hovering, self._tools
        ghost, pointed, cursor = None, None, "grab"
        if spot and self._gizmo.hover(*spot):
            cursor = "move"
        elif spot and tools.tool is Tool.PLACE:
            pointed = ghost = tools.preview(self.free_camera.ray(*spot))
            cursor = "copy" if ghost else "not-allowed"
        elif spot and (part_id := tools.pointed(self.free_camera.ray(*spot))) is not None:
            pointed, cursor = self._document.parts[part_id], "pointer"
        self._drawer.ghost(ghost)
        self._pointed.show([pointed] if pointed else [])
        self._canvas.style("cursor", cursor)
