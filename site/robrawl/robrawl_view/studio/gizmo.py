"""The handles on the selection: Three.js's TransformControls, thickened for small hands and for fingers."""

from math import pi
from typing import Any, Literal

from lanterne_core.maths import Vec3, clamp
from lanterne_stage.browser import THREE, to_js
from robrawl.studio.placing import snap
from robrawl.studio.tools import Tool, Tools
from robrawl.world.shapes import angles_of
from robrawl_view.studio.camera import FreeCamera

MODES: dict[Tool, Literal["translate", "rotate", "scale"]] = {
    Tool.MOVE: "translate",
    Tool.GATHER: "translate",
    Tool.TURN: "rotate",
    Tool.RESIZE: "scale",
}
HANDLE_PIXELS = (72, 110)  # A handle's length, on a phone and on a desktop.
NATURAL_SHARE = 0.126  # Of the picture's height, at TransformControls' own size.


class Gizmo:
    """It is not connected to the canvas: the pointer code decides which drags are its own."""

    def __init__(
        self, camera: THREE.PerspectiveCamera, free_camera: FreeCamera, parent: THREE.Object3D, tools: Tools
    ) -> None:
        self._free_camera, self._tools = free_camera, tools
        self._start = Vec3()
        self._anchor = THREE.Object3D.new()
        self._controls = controls = THREE.TransformControls.new(camera)
        controls.setColors("#ff3b52", "#a63dff", "#1f6bff", "#ffffff")
        helper = controls.getHelper()
        _thicken(helper)
        parent.add(self._anchor, helper)

    def resize(self, width: int, height: int) -> None:
        pixels = clamp(min(width, height) * 0.15, *HANDLE_PIXELS)
        self._controls.size = pixels / (NATURAL_SHARE * height)

    def follow_selection(self) -> None:
        controls, editor = self._controls, self._tools.editor
        if controls.dragging and editor.dragging:
            return
        controls.dragging = False
        mode = MODES.get(self._tools.tool)
        if mode is None or not editor.selection:
            controls.detach()
            return
        self._start = editor.pivot()
        yaw, pitch, roll = (
            angles_of(editor.document.parts[editor.selection[0]]) if mode == "scale" else (0, 0, 0)
        )
        self._anchor.position.set(*self._start)
        self._anchor.rotation.set(pitch, yaw, roll, "YXZ")
        self._anchor.scale.setScalar(1)
        controls.mode = mode
        controls.showX = controls.showZ = mode != "rotate"
        controls.attach(self._anchor)

    def hover(self, x: float, y: float) -> bool:
        """Whether a handle is at that pixel. It lights up."""
        self._controls.pointerHover(self._pointer(x, y))
        return isinstance(self._controls.axis, str)

    def grab(self, x: float, y: float) -> bool:
        if not self.hover(x, y):
            return False
        self._controls.pointerDown(self._pointer(x, y, button=0))
        if self._tools.tool is Tool.TURN:
            self._tools.grab_ring(self._free_camera.ray(x, y))
        else:
            self._tools.editor.grab()
        return True

    def drag(self, x: float, y: float) -> None:
        controls, editor, grid = self._controls, self._tools.editor, self._tools.grid
        if controls.mode == "rotate":
            # TransformControls measures a turn along a straight line, which a pointer on the ring leaves.
            self._tools.turn_ring(self._free_camera.ray(x, y))
            return
        controls.pointerMove(self._pointer(x, y))
        if controls.mode == "scale":
            wide, tall, deep = self._anchor.scale.toArray().to_py()
            editor.stretch((max(wide, 0), max(tall, 0), max(deep, 0)), min(grid, 0.5))
        else:
            east, up, south = Vec3(*self._anchor.position.toArray().to_py()).minus(self._start)
            offset = (snap(east, grid), snap(up, min(grid, 0.5)), snap(south, grid))
            self._anchor.position.set(*self._start.plus(offset))
            editor.move(offset)

    def release(self) -> None:
        self._controls.pointerUp(to_js({"button": 0}))

    def _pointer(self, x: float, y: float, button: int = -1) -> Any:
        """What TransformControls reads of an event. It takes −1 for a move."""
        across, up = self._free_camera.on_screen(x, y)
        return to_js({"x": across, "y": up, "button": button})


def _thicken(helper: Any) -> None:
    """Keeps the handles of single axes, which are the plain ones, and widens them."""
    for handle in list(helper.getObjectsByProperty("isMesh", True)):
        name = handle.name
        if name in ("XY", "YZ", "XZ", "XYZ", "XYZE", "E"):
            handle.removeFromParent()
        elif name in ("X", "Y", "Z") and handle.material.opacity == 1:
            _widen(handle, name)


def _widen(handle: Any, axis: str) -> None:
    geometry = handle.geometry
    if geometry.type == "TorusGeometry":
        handle.geometry = THREE.TorusGeometry.new(0.5, 0.028, 8, 48).rotateX(pi / 2)
        return
    geometry.computeBoundingBox()
    x, y, z = geometry.boundingBox.getCenter(THREE.Vector3.new()).toArray().to_py()
    is_shaft = getattr(geometry.parameters, "height", 0) == 0.5
    factors = [(1 if name == axis else 2.6) if is_shaft else 1.7 for name in "XYZ"]
    geometry.translate(-x, -y, -z).scale(*factors).translate(x, y, z)
