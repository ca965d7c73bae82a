"""The golden keys, the locks that they light over the exit, and the draughts that lead to one of them."""

from math import sin

from dungeon.castle.model import centre
from dungeon.game import Game
from dungeon_view.art.puzzle_pieces import CAGE_HEIGHT
from dungeon_view.scene.stonework import on_wall
from lanterne_core.grid import Cell
from lanterne_core.maths import approach
from lanterne_stage import THREE, View
from lanterne_stage.batch import Batch
from lanterne_stage.painter import Painter

HOVER = 1.15
WISPS = 10  # to a draught
HALO, LOCK_SHUT, LOCK_OPEN, WISP = 0x5A4210, 0x901810, 0xFFD060, 0x2C3C54


class KeySprites:
    def __init__(self, view: View, game: Game, sprite: THREE.Material) -> None:
        self._game = game
        count = len(game.castle.keys)
        self._keys = view.swarm(_key(), glowing(0xE0A020, 0xA86A10), count)
        self._heights = [CAGE_HEIGHT if key.caged else HOVER for key in game.castle.keys]
        tints = [HALO, LOCK_SHUT, LOCK_OPEN] * count + [WISP] * WISPS * len(game.hidden)
        self._glows = view.swarm(THREE.PlaneGeometry.new(), sprite, len(tints))
        self._glows.tint(tints)
        self._shown = (-1, -1)
        self._lying: list[tuple[int, Cell]] = []

    def update(self) -> None:
        game = self._game
        # The locks light as keys are found, then go out one by one as they turn.
        shown = game.keys, game.way_out.locks_left if game.way_out.turned else len(game.castle.keys)
        if self._shown != shown:
            self._shown = shown
            self._count()

    def draw(self, seconds: float, time: float, seen: set[Cell]) -> None:
        game = self._game
        for n, cell in self._lying:
            if cell in seen:
                x, z = centre(cell)
                if self._heights[n] > HOVER and not game.castle.keys[n].caged:
                    self._heights[n] = approach(self._heights[n], HOVER, seconds)
                    self._glows.place(3 * n, (x, self._heights[n], z), scale=1.7)
                self._keys.place(n, (x, self._heights[n] + 0.07 * sin(time * 2), z), time * 1.6, roll=0.35)
        for number, door in enumerate(game.hidden):
            if door.wall.cell not in seen:
                continue
            for n in range(WISPS):
                age = (time * 0.4 + n / WISPS) % 1
                at = on_wall(door.wall, 0.15 + age * age * 0.7, 0.1 + age * 2.2, sin(n * 7.3) * (0.7 + age))
                size = 0.0 if door.open else 3.0 * age * (1 - age)
                self._glows.place(
                    3 * len(game.castle.keys) + number * WISPS + n, at, scale=(size, size / 2, 1)
                )

    def _count(self) -> None:
        keys, (found, unturned) = self._game.castle.keys, self._shown
        self._lying = [(n, key.cell) for n, key in enumerate(keys) if not key.taken]
        for n, key in enumerate(keys):
            x, z = centre(key.cell)
            self._keys.place(n, (x, self._heights[n], z), scale=not key.taken)
            self._glows.place(3 * n, (x, self._heights[n], z), scale=0.0 if key.taken else 1.7)
            along = (n - (len(keys) - 1) / 2) * 0.36
            lock = on_wall(self._game.castle.exit, 3.3 - along * along * 0.55, 0.2, along)
            self._glows.place(3 * n + 1, lock, scale=0.0 if n < found else 0.36)
            self._glows.place(3 * n + 2, lock, scale=0.36 if n < min(found, unturned) else 0.0)


def glowing(colour: int, light: int) -> THREE.MeshLambertMaterial:
    blank = Painter(1, 1, "#fff").texture()  # So that it shares the shader of the Shadow's face.
    return THREE.MeshLambertMaterial.new(color=colour, emissive=light, map=blank, emissiveMap=blank)


def _key() -> THREE.BufferGeometry:
    key = Batch()
    key.add("ring", (0, 0.2, 0), (0.24, 0.24, 0.05))
    for x, y in ((-0.13, 0.2), (0.13, 0.2), (0, 0.33), (0, 0.05)):
        key.add("gem", (x, y, 0), 0.09)
    key.add("rod", (0, -0.12, 0), (0.05, 0.44, 0.05))
    for y in (-0.2, -0.3):
        key.box((0.075, y, 0), (0.13, 0.055, 0.035))
    return key.geometry()
