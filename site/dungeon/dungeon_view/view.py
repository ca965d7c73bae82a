"""Draws a castle: first as the scene behind the title, then as a run."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import TYPE_CHECKING

from dungeon.castle.model import CELL
from dungeon.events import Event
from dungeon.game import Game
from dungeon.monster.creature import Mood
from dungeon.player import EYE_HEIGHT
from dungeon_view.scene.castle_scene import CastleScene
from dungeon_view.scene.lighting import SIGHT
from dungeon_view.sounds import DRONE
from lanterne_core.maths import Point
from lanterne_stage import Stage, View
from lanterne_stage.dom import reduced_motion
from lanterne_stage.page.modal import Modal

if TYPE_CHECKING:
    from dungeon_view.run import Run

FOV = 62.0
TITLE_EYES = 1.6
TITLE_ROOMS = ("chapel", "throne", "gallery", "hall")  # Every castle has at least two of them.


class DungeonView(View):
    def __init__(
        self, stage: Stage[Game], game: Game, on_event: Callable[[Event], None], on_end: Callable[[], None]
    ) -> None:
        """`on_event` hears each event that is not replayed; `on_end` is called after any ending."""
        super().__init__(stage, FOV, 0.08, SIGHT)
        self.game, self._on_event, self._on_end = game, on_event, on_end
        self.castle_scene = CastleScene(self, game)
        self.run: Run | None = None
        self._drone = stage.audio.loop(self.scope, DRONE, 0.3)
        self._still = reduced_motion()
        self._time = 0.0
        self._seen_from: Point = (0.0, 0.0, 0.0)
        self._modal = Modal(self.scope)
        rooms = {room.kind: room for room in game.castle.rooms}
        self._title_room = next(rooms[kind] for kind in TITLE_ROOMS if kind in rooms)
        if stage.paused:
            self.castle_scene.furnish(only=self._title_room)
            self.castle_scene.beam.open_eyes(TITLE_EYES)
        else:
            self.enter()

    def enter(self) -> None:
        from dungeon_view.run import Run  # The title needs none of it.

        self.castle_scene.furnish()
        self.run = Run(self, self.game, self.castle_scene, self._on_end)

    def react(self, event: Event) -> None:
        if self.run:
            self.run.react(event)
        self._on_event(event)

    def resize(self, width: int, height: int) -> None:
        super().resize(width, height)
        self.castle_scene.outside.fit(width / height)

    def look_from(self, eye: Point, yaw: float, pitch: float, roll: float = 0.0) -> None:
        self._seen_from = eye
        super().look_from(eye, yaw, pitch, roll)

    def picture_is_still(self) -> bool:
        """Behind any screen but the title, of which the scene is a part."""
        return self._modal.name not in (None, "title")

    def draw(self, blend: float, seconds: float) -> None:
        self._time += seconds
        beam = self.run.draw(blend, seconds, self._time) if self.run else self._draw_title(seconds)
        self.castle_scene.draw(seconds, self._time, beam, self._seen_from)
        self._drone.set(0.0 if self.game.outcome else 0.3 if self.stage.paused else 0.5)

    def _draw_title(self, seconds: float) -> float:
        """Looks down the grandest room, with the Shadow at its side."""
        room, time = self._title_room, 0.0 if self._still else self._time
        yaw, (x, z) = 0.0 if room.rows >= room.columns else pi / 2, room.middle

        def place(right: float, back: float, y: float) -> Point:
            return x + right * cos(yaw) + back * sin(yaw), y, z - right * sin(yaw) + back * cos(yaw)

        eye = place(0.3 * sin(time * 0.21), 2.6 * CELL, EYE_HEIGHT - 0.1)
        self.look_from(eye, yaw + 0.22 + 0.04 * sin(time * 0.33), 0.1 + 0.015 * sin(time * 0.5))
        self.castle_scene.shadows.draw(
            0, place(1.0, 1.3 * CELL, 0.0), yaw - 0.3, Mood.STALKING, seconds, time
        )
        return self.castle_scene.beam.shine(0.55 + 0.1 * sin(time * 0.8))
