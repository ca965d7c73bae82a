"""A run as it is seen and heard: the castle through the player's eyes, then how it ends."""

from collections.abc import Callable
from math import pi, sin

from dungeon.events import Event
from dungeon.game import Game, Outcome
from dungeon.player import EYE_HEIGHT, STRIDE
from dungeon_view.endings import ENDING_SECONDS, Capture, Escape
from dungeon_view.hud import Hud
from dungeon_view.scene.castle_scene import CastleScene
from dungeon_view.scene.creatures import Creatures
from dungeon_view.scene.props import Props
from dungeon_view.soundscape import Soundscape
from lanterne_core.maths import lerp
from lanterne_stage import View
from lanterne_stage.dom import reduced_motion

UPDATE_SECONDS = 0.06  # Between two updates of words, sounds and doors, unless something happens.
HIDDEN_EYES, LESSON_EYES, DAWN_EYES = 1.3, 2.0, 5.0


class Run:
    def __init__(self, view: View, game: Game, scene: CastleScene, on_end: Callable[[], None]) -> None:
        self._view, self._stage, self._game, self._scene = view, view.stage, game, scene
        self._on_end = on_end
        self._creatures = Creatures(view, game, scene)
        self._props = Props(view, game, scene.materials) if game.castle.items else None
        self.hud = Hud(view, game)
        self._sounds = Soundscape(view, game, self.hud.caption)
        self._still = reduced_motion()
        self._since_update = self._danger = 0.0
        self._has_news = True
        self._ending: Capture | Escape | None = None
        self._since_end = 60.0 if game.outcome else 0.0  # A replay shows its end at once.
        self._ended = False

    def react(self, event: Event) -> None:
        self.hud.react(event)
        self._sounds.react(event)
        if self._props:
            self._props.react(event)
        self._has_news = True

    def draw(self, blend: float, seconds: float, time: float) -> float:
        """Gives the strength of the beam."""
        outcome, paused = self._game.outcome, self._stage.paused
        running = not paused and not outcome
        self._since_update += 0.0 if paused else seconds
        if due := self._since_update >= UPDATE_SECONDS or self._has_news or not running:
            self._danger = self._game.danger
        unrest = 0.0 if self._still or paused else self._danger * self._danger
        beam = self._draw_ending(seconds) if outcome else self._draw_play(blend, seconds, time, unrest)
        if self._props:
            self._props.draw(seconds, time, self._scene.sight.cells)
        self.hud.draw(self._danger, seconds, time, running)
        if due:
            self._scene.update()
            self.hud.update(self._since_update)
            self._sounds.update(self._since_update, running)
            if not outcome:
                self._scene.beam.open_eyes(self._eyes())
            self._since_update, self._has_news = 0.0, False
        return beam

    def _eyes(self) -> float:
        """What must be seen is seen, even with the light off."""
        if any(monster.lesson for monster in self._game.monsters) or self._game.at_rest:
            return LESSON_EYES
        return HIDDEN_EYES if self._game.player.hideout else self._scene.ambience.eyes

    def _draw_play(self, blend: float, seconds: float, time: float, unrest: float) -> float:
        game, player = self._game, self._game.player
        yaw, pitch = (
            (player.look.yaw, player.look.pitch) if player.hideout else self._stage.controls.aim(player.look)
        )
        stride = 0.0 if self._still else player.walked / STRIDE * pi
        sway = 2.0 if player.sprint.on else 1.0
        x, z = lerp(player.before[0], player.x, blend), lerp(player.before[1], player.z, blend)
        self._view.look_from(
            (x, EYE_HEIGHT + 0.045 * sway * abs(sin(stride)), z),
            yaw + 0.012 * unrest * sin(time * 47),
            pitch + 0.012 * unrest * sin(time * 59),
            0.004 * sway * sway * sin(stride) + 0.015 * unrest * sin(time * 37),
        )
        self._creatures.draw(blend, seconds, time)
        return self._scene.beam.draw(game.flashlight, unrest, time)

    def _draw_ending(self, seconds: float) -> float:
        game, scene = self._game, self._scene
        escaped = game.outcome is Outcome.ESCAPED
        if self._ending is None:
            self._ending = (
                Escape(self._view, game, scene, self._creatures, self._props, self.hud)
                if escaped
                else Capture(self._view, game, self._creatures)
            )
            scene.beam.open_eyes(DAWN_EYES if escaped else HIDDEN_EYES)
        self._since_end += seconds
        self._ending.draw(self._since_end, seconds)
        if self._since_end >= self._ending.seconds - ENDING_SECONDS:
            self.hud.draw_the_curtain()
        if self._since_end >= self._ending.seconds and not self._ended:
            self._ended = True
            if escaped:
                scene.outside.show_epilogue(haunted=not game.at_rest)
            self._on_end()
        return scene.beam.shine(0.1)
