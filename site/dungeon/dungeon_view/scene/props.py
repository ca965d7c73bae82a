"""What lies about or flies in a full night: bottles, keepsakes, the lid of the grave and Isolde herself."""

from math import pi, sin

from dungeon.castle.model import BOTTLE, Item, centre
from dungeon.events import Event, ItemTaken, PartWorked, Signal
from dungeon.game import Game
from dungeon_view.art import figures
from dungeon_view.scene.decor import Materials
from dungeon_view.scene.keys import glowing
from dungeon_view.scene.puzzles import PuzzleParts
from dungeon_view.scene.shadows import UNDERGROUND
from dungeon_view.scene.stonework import yaw_of
from lanterne_core.grid import Cell
from lanterne_core.maths import Point, lerp, yaw_towards
from lanterne_stage import THREE, View

HOVER = 1.0
GLINT, HALO = 0x0C2814, 0x203858
CLOSING_SECONDS, RISING_SECONDS = 3.0, 9.0


class Props:
    def __init__(self, view: View, game: Game, materials: Materials) -> None:
        self._game, castle = game, game.castle
        self._puzzles = {puzzle: PuzzleParts(view, puzzle, materials) for puzzle in castle.puzzles}
        self._settling = list(self._puzzles.values())
        self._bottles = [item for item in castle.items if item.name == BOTTLE]
        self._glass = view.swarm(figures.bottle(), materials.solid, len(self._bottles) + 1)
        ghostly = glowing(0x90A8C8, 0x5878A8)
        self._keepsakes = {
            item: view.swarm(figures.KEEPSAKES[item.name](), ghostly, 1) for item in castle.keepsakes
        }
        self._isolde = view.swarm(figures.child(), ghostly, 1)
        self._lid = view.swarm(figures.lid(), materials.solid, 1)
        self._glows = view.swarm(THREE.PlaneGeometry.new(), materials.sprite, len(castle.items) + 1)
        self._glows.tint([*(GLINT if item.name == BOTTLE else HALO for item in castle.items), HALO])
        self._flying = False
        self._since_rest = RISING_SECONDS
        for item in castle.items:
            self._lay(item)
        self._draw_grave()

    def react(self, event: Event) -> None:
        if isinstance(event, PartWorked):
            self._puzzles[event.puzzle].worked(event.part)
            self._settling = list(self._puzzles.values())
        elif isinstance(event, ItemTaken):
            self._lay(event.item)
        elif event is Signal.LAID_TO_REST:
            self._since_rest = 0.0

    def draw(self, seconds: float, time: float, seen: set[Cell]) -> None:
        if self._settling:
            self._settling = [parts for parts in self._settling if parts.draw(seconds)]
        for item, swarm in self._keepsakes.items():
            if item.cell in seen and not item.taken:
                x, z = centre(item.cell)
                swarm.place(0, (x, HOVER + 0.06 * sin(time * 1.5), z), time, roll=0.25)
        if self._flying or self._game.satchel.flight:
            self._draw_flight(time)
        if self._since_rest < RISING_SECONDS:
            self._since_rest += seconds
            self._draw_grave()

    def show_isolde(self, feet: Point, yaw: float, size: float) -> None:
        self._isolde.place(0, feet if size else UNDERGROUND, yaw, scale=size)
        self._glows.place(self._glows.count - 1, (feet[0], feet[1] + 0.8 * size, feet[2]), scale=3.0 * size)

    def _lay(self, item: Item) -> None:
        (x, z), size = centre(item.cell), 0.0 if item.taken else 1.0
        if item in self._keepsakes:
            self._keepsakes[item].place(0, UNDERGROUND if item.taken else (x, HOVER, z))
        else:
            self._glass.place(self._bottles.index(item), (x, 0.0, z), scale=size)
        height = HOVER if item in self._keepsakes else 0.25
        self._glows.place(self._game.castle.items.index(item), (x, height, z), scale=1.3 * size)

    def _draw_flight(self, time: float) -> None:
        flight, index = self._game.satchel.flight, len(self._bottles)
        self._flying = flight is not None
        if flight is None:
            self._glass.hide(index)
            return
        share = flight.flown / flight.seconds
        x, z = map(lerp, flight.start, flight.end, (share, share))
        self._glass.place(
            index, (x, 1.3 * (1 - share) + 3 * flight.seconds * share * (1 - share), z), pitch=time * 14
        )

    def _draw_grave(self) -> None:
        """The lid slides home, and she rises from it."""
        (grave,), player = self._game.castle.graves, self._game.player
        ajar = max(0.0, 1 - self._since_rest / CLOSING_SECONDS) if self._game.at_rest else 1.0
        self._lid.place(
            0, (grave.x + 0.3 * ajar, 0.92, grave.z + 0.2 * ajar), yaw_of(grave.side) + 0.6 * ajar
        )
        share = min(1.0, self._since_rest / RISING_SECONDS)
        facing = yaw_towards(grave.x - player.x, grave.z - player.z)
        size = min(1.0, 4 * sin(share * pi)) if share < 1 else 0.0
        self.show_isolde((grave.x, 0.95 + share * share, grave.z), facing, size)
