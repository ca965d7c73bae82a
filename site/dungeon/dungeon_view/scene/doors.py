"""Doors, gates, false walls, levers and the exit: all that opens."""

from collections.abc import Callable
from functools import partial
from math import pi, sin
from typing import Any

from dungeon.castle.model import Barrier, Door, Wall
from dungeon.game import Game
from dungeon_view.art import arches
from dungeon_view.art.furniture import HEIGHT
from dungeon_view.art.ornaments import OFF_WALL, TAPESTRY
from dungeon_view.art.palette import GOLD, IRON
from dungeon_view.art.pictures import panel
from dungeon_view.scene.sight import Shut
from dungeon_view.scene.stonework import Stonework, on_wall, tinted, yaw_of
from lanterne_core.grid import Cell
from lanterne_core.maths import approach
from lanterne_stage import View
from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE
from lanterne_stage.drawing.poses import Swarm

SWING, LIFT = 1.55, 2.35
CROOKED = 0.17


class Motion:
    """Something on its way between shut (0) and open (1)."""

    def __init__(self, is_open: Callable[[], bool], pose: Callable[[float], None], seconds: float) -> None:
        self.is_open, self.pose, self.seconds = is_open, pose, seconds
        self.share = self._goal()
        pose(self.share)

    def advance(self, seconds: float) -> bool:
        """False once it has arrived."""
        goal = self._goal()
        if self.share != goal:
            self.share = approach(self.share, goal, seconds / self.seconds)
            self.pose(self.share * self.share * (3 - 2 * self.share))
        return self.share != goal

    def _goal(self) -> float:
        return 1.0 if self.is_open() else 0.0


class Doors:
    def __init__(self, view: View, game: Game, stonework: Stonework, materials: tuple[Any, Any, Any]) -> None:
        """`materials` are for wooden leaves, solid things and pictures."""
        wood, solid, painted = materials
        castle, self._stonework, self._game = game.castle, stonework, game
        plain, gates, self._hidden = ([d for d in castle.doors if d.kind is kind] for kind in Barrier)
        wood.map.repeat.set(1 / arches.HALF, 1 / arches.APEX)
        self._leaves = view.swarm(tinted(arches.leaf(), 0xFFFFFF), wood, 2 * len(plain))
        exit_leaves = view.swarm(tinted(arches.leaf(), 0xFF8070), wood, 2)
        self._gates = view.swarm(arches.portcullis(), solid, len(gates))
        self._gates.mesh.castShadow = self._leaves.mesh.receiveShadow = exit_leaves.mesh.receiveShadow = True
        self.slammed = False  # The exit, behind whoever has escaped.
        self._handles = view.swarm(_handle(), solid, len(castle.levers))
        self._tapestries = view.swarm(_tapestry(), painted, len(self._hidden))
        self._sunk = [0.0] * len(self._hidden)
        self._opaque = {
            **{
                door: _of_door(door, partial(_swing, self._leaves, n, door.wall), 0.35)
                for n, door in enumerate(plain)
            },
            **{door: _of_door(door, partial(self._sink, n), 0.9) for n, door in enumerate(self._hidden)},
        }
        self.shut: Shut = frozenset()
        self._motions = [
            *self._opaque.values(),
            *(_of_door(door, partial(self._lift, n, door.wall), 2.0) for n, door in enumerate(gates)),
            *(
                Motion(partial(getattr, lever, "pulled"), partial(self._pull, n, lever.wall), 0.5)
                for n, lever in enumerate(castle.levers)
            ),
            Motion(self._exit_is_open, partial(_swing, exit_leaves, 0, castle.exit), 0.6),
        ]
        self._moving: list[Motion] = []
        self._state: object = None

    def update(self) -> None:
        state = [door.open for door in self._game.castle.doors], self._exit_is_open()
        if state != self._state:  # A lever is seen by its gates.
            self._state, self._moving = state, self._motions
            self._find_the_shut()

    def move(self, seconds: float) -> None:
        if not (before := self._moving):
            return
        self._moving = [motion for motion in before if motion.advance(seconds)]
        if len(self._moving) != len(before):  # Some have arrived.
            self._find_the_shut()

    def flutter(self, time: float, seen: set[Cell]) -> None:
        for n, door in enumerate(self._hidden):
            if door.wall.cell not in seen:
                continue
            gust = 0.5 + 0.5 * sin(time * 1.9) * sin(time * 0.7)
            top = on_wall(door.wall, 3.3 - self._sunk[n], OFF_WALL, -0.25)
            self._tapestries.place(n, top, yaw_of(door.wall.side), -0.09 * gust, CROOKED + 0.02 * gust)

    def _find_the_shut(self) -> None:
        walls = [door.wall for door, motion in self._opaque.items() if not (motion.share or door.open)]
        self.shut = frozenset(pair for w in walls for pair in ((w.cell, w.behind), (w.behind, w.cell)))

    def _exit_is_open(self) -> bool:
        return self._game.exit_is_open and not self.slammed

    def _lift(self, number: int, wall: Wall, share: float) -> None:
        self._gates.place(number, on_wall(wall, LIFT * share, -0.1), yaw_of(wall.side))

    def _sink(self, number: int, share: float) -> None:
        self._sunk[number] = (HEIGHT + 0.1) * share
        self._stonework.sink(self._hidden[number], self._sunk[number])

    def _pull(self, number: int, wall: Wall, share: float) -> None:
        self._handles.place(number, on_wall(wall, 1.4, 0.1), yaw_of(wall.side), 0.6 + 1.9 * share)


def _swing(leaves: Swarm, number: int, wall: Wall, share: float) -> None:
    for index, side in enumerate((-1, 1), 2 * number):
        yaw = yaw_of(wall.side) + (pi if side > 0 else 0) - side * SWING * share
        leaves.place(index, on_wall(wall, 0, -0.05, side * arches.HALF), yaw)


def _of_door(door: Door, pose: Callable[[float], None], seconds: float) -> Motion:
    return Motion(lambda: door.open, pose, seconds)


def _handle() -> THREE.BufferGeometry:
    handle = Batch()
    handle.box((0, 0.25, 0), (0.06, 0.5, 0.06), IRON)
    handle.add("rod", (0, 0.5, 0), (0.09, 0.36, 0.09), GOLD, roll=pi / 2)
    return handle.geometry(1.0)


def _tapestry() -> THREE.BufferGeometry:
    cloth = Batch()
    cloth.add(panel("stag"), (0, -TAPESTRY[1] / 2, 0), (*TAPESTRY, 1))
    return cloth.geometry()
