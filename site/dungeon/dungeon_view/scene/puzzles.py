"""The parts of the puzzles that move. `left` is what remains of a part’s last movement, from 1 to 0."""

from math import pi, sin

from dungeon.castle.model import SIDES, Part, Puzzle
from dungeon_view.art import puzzle_pieces as pieces
from dungeon_view.scene.decor import Materials
from dungeon_view.scene.stonework import yaw_of
from lanterne_stage import THREE, View
from lanterne_stage.drawing.poses import Swarm

SETTLING_SECONDS = 1.6
PINS = 5


def _swing(bells: Swarm, n: int, bell: Part, left: float) -> None:
    """One that has been rung stays tipped up."""
    tipped = 0.7 * (1 - left) if bell.position else 0.0
    bells.place(n, (bell.x, pieces.BELL_HEIGHT, bell.z), pitch=tipped + 0.7 * left * sin(left * 5 * pi))


def _turn(knights: Swarm, n: int, knight: Part, left: float) -> None:
    yaw = yaw_of(SIDES[knight.position]) - pi / 2 * left**4
    knights.place(n, (knight.x, pieces.PLINTH_HEIGHT, knight.z), yaw)


def _burn(flames: Swarm, n: int, candle: Part, left: float) -> None:
    size, at = candle.position * (1 + left**6), (candle.x, pieces.WICK_HEIGHT + 0.08, candle.z)
    flames.place(2 * n, at, scale=(0.17 * size, 0.4 * size, 1.0))
    flames.place(2 * n + 1, at, scale=0.9 * size)


def _raise(pins: Swarm, n: int, crank: Part, left: float) -> None:
    dx, dz = crank.side
    for number in range(PINS):
        along = (number - PINS // 2) * 0.115
        at = (crank.x - dz * along - dx * 0.1, pieces.PIN_HEIGHT, crank.z + dx * along - dz * 0.1)
        tall = 1 - left**8 if number == crank.position else float(number < crank.position)
        pins.place(n * PINS + number, at, yaw_of(crank.side), scale=(1.0, tall, 1.0) if tall else 0.0)


class PuzzleParts:
    def __init__(self, view: View, puzzle: Puzzle, materials: Materials) -> None:
        self._parts, count = puzzle.parts, len(puzzle.parts)
        shape, material, each, self._pose = {
            "bells": (pieces.bell, materials.solid, 1, _swing),
            "statues": (pieces.knight, materials.solid, 1, _turn),
            "candles": (THREE.PlaneGeometry.new, materials.sprite, 2, _burn),
            "tallies": (pieces.pin, materials.solid, PINS, _raise),
        }[puzzle.room.kind]
        self._swarm = view.swarm(shape(), material, each * count)
        if material is materials.sprite:
            self._swarm.tint([0xFFD890, 0x48280C] * count)
        self._swarm.mesh.castShadow = each == 1
        self._moving = dict.fromkeys(range(count), 0.0)

    def worked(self, part: Part) -> None:
        self._moving = dict.fromkeys(range(len(self._parts)), 0.0) | self._moving
        self._moving[self._parts.index(part)] = 1.0

    def draw(self, seconds: float) -> bool:
        """False once all is at rest."""
        for n, left in list(self._moving.items()):
            self._pose(self._swarm, n, self._parts[n], left)
            self._moving[n] = max(0.0, left - seconds / SETTLING_SECONDS)
            if not left:
                del self._moving[n]
        return bool(self._moving)
