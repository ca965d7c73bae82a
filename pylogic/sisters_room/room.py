"""Where everything stands. The origin is the middle of the floor, and north is −z."""

from lanterne_core.maths import Point, Vec3, turned_axes
from lanterne_core.solids import Solid

WIDTH, DEPTH, HEIGHT = 10.0, 9.0, 4.0
WEST, EAST, NORTH, SOUTH = -WIDTH / 2, WIDTH / 2, -DEPTH / 2, DEPTH / 2
THICKNESS = 0.4
WINDOW_SIDE, WINDOW_FOOT, WINDOW_HEAD = 2.05, 1.1, 3.45
DOOR_SIDE, DOOR_HEAD = 1.25, 2.9
PASSAGE_SIDE, PASSAGE_HEIGHT, PASSAGE_END = 1.5, 3.2, 8.2


def _between(xs: tuple[float, float], ys: tuple[float, float], zs: tuple[float, float], tag: str) -> Solid:
    low, high = Vec3(min(xs), min(ys), min(zs)), Vec3(max(xs), max(ys), max(zs))
    return Solid(low.lerp(high, 0.5), high.minus(low), tag=tag)


def _standing(x: float, z: float, size: Point, yaw: float, tag: str) -> Solid:
    return Solid((x, size[1] / 2, z), size, yaw, tag=tag)


def _on_top(base: Solid, right: float, south: float, size: Point, turn: float, tag: str) -> Solid:
    across, _, back = turned_axes(base.yaw)
    centre = base.centre.plus(across.times(right)).plus(back.times(south))
    return Solid(centre.plus((0, (base.size.y + size[1]) / 2, 0)), size, base.yaw + turn, tag=tag)


_ACROSS = (WEST - THICKNESS, EAST + THICKNESS)
_UPRIGHT = (0.0, HEIGHT)
_IN_NORTH_WALL = (NORTH - THICKNESS, NORTH)
_IN_SOUTH_WALL = (SOUTH, SOUTH + THICKNESS)
_WINDOW_SPAN = (-WINDOW_SIDE, WINDOW_SIDE)
_PASSAGE_SPAN = (-PASSAGE_SIDE, PASSAGE_SIDE)
_PASSAGE_RUN = (SOUTH + THICKNESS, PASSAGE_END)

FLOOR = _between(_ACROSS, (-THICKNESS, 0), (NORTH - THICKNESS, PASSAGE_END + THICKNESS), "floor")
WALLS = (
    _between((WEST, -WINDOW_SIDE), _UPRIGHT, _IN_NORTH_WALL, "north"),
    _between((WINDOW_SIDE, EAST), _UPRIGHT, _IN_NORTH_WALL, "north"),
    _between(_WINDOW_SPAN, (0, WINDOW_FOOT), _IN_NORTH_WALL, "north"),
    _between(_WINDOW_SPAN, (WINDOW_HEAD, HEIGHT), _IN_NORTH_WALL, "north"),
    _between((WEST, -DOOR_SIDE), _UPRIGHT, _IN_SOUTH_WALL, "south"),
    _between((DOOR_SIDE, EAST), _UPRIGHT, _IN_SOUTH_WALL, "south"),
    _between((-DOOR_SIDE, DOOR_SIDE), (DOOR_HEAD, HEIGHT), _IN_SOUTH_WALL, "south"),
    _between((WEST - THICKNESS, WEST), _UPRIGHT, (NORTH - THICKNESS, SOUTH + THICKNESS), "west"),
    _between((EAST, EAST + THICKNESS), _UPRIGHT, (NORTH - THICKNESS, SOUTH + THICKNESS), "east"),
    _between(_ACROSS, (HEIGHT, HEIGHT + THICKNESS), (NORTH - THICKNESS, SOUTH + THICKNESS), "ceiling"),
    _between((-PASSAGE_SIDE - THICKNESS, -PASSAGE_SIDE), _UPRIGHT, _PASSAGE_RUN, "passage"),
    _between((PASSAGE_SIDE, PASSAGE_SIDE + THICKNESS), _UPRIGHT, _PASSAGE_RUN, "passage"),
    _between(_PASSAGE_SPAN, (PASSAGE_HEIGHT, HEIGHT), _PASSAGE_RUN, "passage"),
    _between(_PASSAGE_SPAN, _UPRIGHT, (PASSAGE_END, PASSAGE_END + THICKNESS), "passage"),
)
WINDOW = _between(_WINDOW_SPAN, (WINDOW_FOOT, WINDOW_HEAD), _IN_NORTH_WALL, "window")
SILL = Solid((0, WINDOW_FOOT - 0.03, NORTH - 0.03), (2 * WINDOW_SIDE + 0.5, 0.09, 0.42), tag="sill")

MATTRESSES = (
    _standing(-2.15, -0.6, (1.5, 0.17, 2.75), -0.15, "mattress"),
    _standing(2.2, -0.65, (1.5, 0.17, 2.75), 0.13, "mattress"),
)
PILLOWS = (
    _on_top(MATTRESSES[0], 0.04, -0.98, (0.98, 0.2, 0.6), 0.12, "pillow"),
    _on_top(MATTRESSES[1], -0.06, -0.97, (0.98, 0.2, 0.6), -0.2, "pillow"),
)
NIGHTSTAND = _standing(4.2, 3.92, (0.9, 0.92, 0.66), 2.95, "nightstand")
LAMP = _on_top(NIGHTSTAND, -0.08, -0.02, (0.56, 0.82, 0.56), 0.0, "lamp")
RACK = Solid((-3.55, 2.72, NORTH + 0.025), (1.6, 0.17, 0.05), roll=0.025, tag="rack")
JACKET = Solid((-3.55, 1.82, NORTH + 0.19), (1.7, 1.7, 0.38), tag="jacket")

SOLIDS = (FLOOR, *WALLS, WINDOW, SILL, *MATTRESSES, *PILLOWS, NIGHTSTAND, LAMP, RACK, JACKET)
