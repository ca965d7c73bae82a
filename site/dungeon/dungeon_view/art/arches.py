"""The pointed arch, and the door leaf and portcullis that fill it."""

from dungeon.castle.model import CELL
from dungeon_view.art.furniture import HEIGHT
from dungeon_view.art.palette import IRON
from lanterne_stage import THREE
from lanterne_stage.batch import Batch

HALF = 0.95
APEX = 3.0
THICKNESS = 0.4
CURVE = ((HALF, 0.0), (HALF, 1.9), (0.83, 2.35), (0.5, 2.73), (0.0, APEX))


def arch() -> THREE.BufferGeometry:
    """A whole wall with the opening in it, about z = 0."""
    opening = [*CURVE, *((-x, y) for x, y in reversed(CURVE[:-1]))]
    edge = CELL / 2
    return _extruded([*opening, (-edge, 0), (-edge, HEIGHT), (edge, HEIGHT), (edge, 0)], THICKNESS)


def leaf() -> THREE.BufferGeometry:
    """Hinged on the y axis, and reaching toward +x."""
    return _extruded([*((HALF - x, y) for x, y in CURVE), (HALF, 0)], 0.08)


def portcullis() -> THREE.BufferGeometry:
    bars = Batch()
    for n in range(-3, 4):
        bars.box((n * 0.27, APEX / 2 + 0.1, 0), (0.06, APEX - 0.2, 0.06), 0x7A6A5E)
        bars.add("gem", (n * 0.27, 0.2, 0), (0.11, 0.4, 0.11), IRON)
    for n in range(5):
        bars.box((0, 0.5 + n * 0.55, 0), (2 * HALF, 0.08, 0.09), 0x66584E)
    return bars.geometry(1.0)


def _extruded(outline: list[tuple[float, float]], depth: float) -> THREE.BufferGeometry:
    shape = THREE.Shape.new().moveTo(*outline[0])
    for point in outline[1:]:
        shape.lineTo(*point)
    return THREE.ExtrudeGeometry.new(shape, depth=depth, bevelEnabled=False).translate(0, 0, -depth / 2)
