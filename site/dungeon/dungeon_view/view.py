"""Draws a run: the title's scene, then the castle through the player's eyes, then how it ends."""

from collections.abc import Callable
from math import atan2, cos, dist, hypot, pi, sin

from dungeon.castle.model import CELL
from dungeon.events import Event
from dungeon.game import Game, Outcome
from dungeon.monster.mind import Mood
from dungeon.player import EYE_HEIGHT, STRIDE
from dungeon_view.hud import Hud
from dungeon_view.scene.lighting import SIGHT
from dungeon_view.scene.world import World
from dungeon_view.soundscape import Soundscape
from lanterne_core.maths import Point, clamp, lerp, lerp_angle, yaw_towards
from lanterne_stage import Stage, View
from lanterne_stage.dom import reduced_motion

FOV = 62.0
ENDING_SECONDS = 1.5
TITLE_ROOMS = ("chapel", "throne", "gallery", "hall")  # Every castle has at least two of them.
LUNGE = 1.1  # How near it comes at the end, in metres.


class DungeonView(View):
    def __init__(self, stage: Stage[Game], game: Game, on_end: Callable[[bool], None]) -> None:
        """`on_end` is told whether the run was played here, and not only replayed."""
        super().__init__(stage, FOV, 0.08, SIGHT)
        self.game, self._on_end = game, on_end
        self.on_title = stage.paused
        self.world = World(self, game)
        self.hud = Hud(stage, game)
        self._sounds = Soundscape(self, game, self.hud.caption)
        self._still = reduced_motion()
        self._replayed = game.outcome is not None
        self._time = 0.0
        self._ending = ENDING_SECONDS if self._replayed else 0.0
        self._ended = False
        rooms = {room.kind: room for room in game.castle.rooms}
        self._title_room = next(rooms[kind] for kind in TITLE_ROOMS if kind in rooms)

    def react(self, event: Event) -> None:
        self.hud.react(event)
        self._sounds.react(event)

    def resize(self, width: int, height: int) -> None:
        super().resize(width, height)
        self.world.outside.fit(width / height)

    def draw(self, blend: float, seconds: float) -> None:
        running = not self.stage.paused and not self.game.outcome
        self._time += seconds
        if self.on_title:
            beam = self._draw_title(seconds)
        elif self.game.outcome:
            beam = self._draw_ending(seconds)
        else:
            beam = self._draw_play(blend, seconds)
        self.world.draw(seconds, self._time, beam)
        self.hud.draw(seconds if running else 0.0, self._time)
        self._sounds.draw(seconds, running)

    def _draw_title(self, seconds: float) -> float:
        """Looks down the grandest room, with the Shadow at its side."""
        room, time = self._title_room, 0.0 if self._still else self._time
        yaw, (x, z) = 0.0 if room.rows >= room.columns else pi / 2, room.middle

        def place(right: float, back: float, y: float) -> Point:
            return x + right * cos(yaw) + back * sin(yaw), y, z - right * sin(yaw) + back * cos(yaw)

        eye = place(0.3 * sin(time * 0.21), 2.6 * CELL, EYE_HEIGHT - 0.1)
        self.look_from(eye, yaw + 0.22 + 0.04 * sin(time * 0.33), 0.1 + 0.015 * sin(time * 0.5))
        self.world.creatures.draw(0, place(1.0, 1.3 * CELL, 0.0), yaw - 0.3, Mood.STALKING, seconds, time)
        return self.world.beam.shine(0.55 + 0.1 * sin(time * 0.8))

    def _draw_play(self, blend: float, seconds: float) -> float:
        game, player, time = self.game, self.game.player, self._time
        yaw, pitch = self.stage.controls.aim(player.look)
        unrest = 0.0 if self._still or self.stage.paused else game.danger**2
        stride = 0.0 if self._still else player.walked / STRIDE * pi
        x, z = lerp(player.before[0], player.x, blend), lerp(player.before[1], player.z, blend)
        self.look_from(
            (x, EYE_HEIGHT + 0.045 * abs(sin(stride)), z),
            yaw + 0.012 * unrest * sin(time * 47),
            pitch + 0.012 * unrest * sin(time * 59),
            0.004 * sin(stride) + 0.015 * unrest * sin(time * 37),
        )
        self._draw_monsters(blend, seconds)
        return self.world.beam.draw(game.flashlight, unrest, time)

    def _draw_monsters(self, blend: float, seconds: float) -> None:
        player = self.game.player
        for n, monster in enumerate(self.game.monsters):
            body = monster.body
            if player.distance_to(body.x, body.z) > SIGHT or player.ahead_of(body.x, body.z) < -CELL:
                self.world.creatures.hide(n)
            else:
                feet = (lerp(body.before[0], body.x, blend), 0.0, lerp(body.before[1], body.z, blend))
                yaw = atan2(body.ahead_x, body.ahead_z)
                self.world.creatures.draw(n, feet, yaw, monster.mood, seconds, self._time)

    def _draw_ending(self, seconds: float) -> float:
        self._ending += seconds
        if self.game.outcome is Outcome.CAUGHT:
            self._draw_capture(seconds)
        else:
            self._draw_escape()
        if self._ending >= ENDING_SECONDS and not self._ended:
            self._ended = True
            if self.game.outcome is Outcome.ESCAPED:
                self.world.outside.show_epilogue()
            self._on_end(not self._replayed)
        return self.world.beam.shine(0.1)

    def _draw_capture(self, seconds: float) -> None:
        player, monsters = self.game.player, self.game.monsters
        eye, share = (player.x, EYE_HEIGHT, player.z), min(1.0, self._ending / 0.2)
        places = [(monster.body.x, 0.0, monster.body.z) for monster in monsters]
        x, _, z = place = min(places, key=lambda at: dist(at, eye))
        towards = yaw_towards(x - player.x, z - player.z)
        feet = (player.x - sin(towards) * LUNGE, -0.5 * share, player.z - cos(towards) * LUNGE)
        time = 0.0 if self._still else min(self._time, self._time - self._ending + ENDING_SECONDS)
        face = self.world.creatures.draw(places.index(place), feet, towards, Mood.SCREAMING, seconds, time)
        up = atan2(face[1] - EYE_HEIGHT, hypot(face[0] - player.x, face[2] - player.z))
        shake = 0.0 if self._still else 0.05 * max(0.0, 1 - self._ending / ENDING_SECONDS)
        aside = 0.4 * clamp((self._ending - ENDING_SECONDS) / 0.3 + 1, 0, 1)  # To make room for the words.
        self.look_from(
            eye,
            lerp_angle(player.look.yaw, towards, share) + aside + shake * sin(time * 61),
            lerp(player.look.pitch, up, share) + shake * sin(time * 47),
        )

    def _draw_escape(self) -> None:
        player, share = self.game.player, min(1.0, self._ending / ENDING_SECONDS)
        x, z = self.game.castle.exit.point(-0.5)
        eye = (lerp(player.x, x, share), EYE_HEIGHT, lerp(player.z, z, share))
        outward = yaw_towards(*self.game.castle.exit.side)
        self.look_from(eye, lerp_angle(player.look.yaw, outward, share), player.look.pitch * (1 - share))
