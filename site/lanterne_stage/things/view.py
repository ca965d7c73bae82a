"""The ready-made view: it draws any game's things."""

from typing import Any

from lanterne_core.actions import Ray
from lanterne_stage import libraries
from lanterne_stage.batch import Batch
from lanterne_stage.browser import THREE, to_js
from lanterne_stage.dom import Readout
from lanterne_stage.stage import Stage
from lanterne_stage.things.bloom import Bloom
from lanterne_stage.things.lens import Lens
from lanterne_stage.things.mirror import Mirror
from lanterne_stage.things.sky import Sky
from lanterne_stage.things.turns import local_seat
from lanterne_stage.view import View
from lanterne_things import Game, Thing, events

GLOW_UNDER_BLOOM = 1.7
FURTHEST = 1000.0


class ThingsView(View):
    """The ready-made view. Subclass it to add Three.js objects, and name the subclass as `Game.view`.

    It is a `lanterne_stage.View`, with `scene`, `camera`, `draw` and `react`. Pass its `stage` and its `game`
    on to `super().__init__`.
    """

    def __init__(self, stage: Stage[Any], game: Game) -> None:
        super().__init__(stage, far=FURTHEST)
        script, chip = libraries.get("things"), Batch()
        self.game = game
        self.sky = Sky(self.scene)
        """Has the two lights, `sun` and `fill`."""
        self._mirror = Mirror(self, game)
        self._lens = Lens(self, game, self._mirror.script.poseOf)
        chip.box((0, 0, 0), 1)
        material = script.litMaterial(0, to_js({}))
        self._particles = script.Particles.new(
            self.scene, chip.geometry(), material, 1 if game.bloom else 0.3
        )
        self._bloom: Bloom | None = None
        script.setGlow(GLOW_UNDER_BLOOM if game.bloom else 1.0)
        if game.bloom:
            self._bloom = self.scope.own(Bloom(stage.display.renderer, self.scene, self.camera))
        self._canvas = Readout(stage.display.canvas)
        self._pointed: tuple[Ray | None, int] = (None, 0)
        self._highlighted = -1

    def object_of(self, thing: Thing) -> THREE.Object3D:
        """A Three.js object for that `thing` alone, in place of its share of a batch. It still follows it."""
        return self._mirror.object_of(thing)

    def draw(self, blend: float, seconds: float) -> None:
        game, seat = self.game, local_seat(self.stage)
        target = (
            game.camera.target_of(seat)
            if game.camera.mode == "first person" or self._lens.is_inside
            else None
        )
        self._mirror.labels.rename()
        self._mirror.draw(blend, seconds, target if isinstance(target, Thing) else None)
        self._lens.place(seat, seconds)
        if game.camera.mode in ("first person", "chase"):
            self._mirror.labels.hide_behind_walls(self._lens.eye)
        else:
            self._mirror.labels.show_all()
        if self.sky.show(game.sky) and self._bloom:
            self._bloom.halo.threshold = self.sky.weather.halo_from
        self.sky.centre_on(self._lens.focus, self._lens.reach)
        self._particles.advance(seconds)
        self._highlight(seat)

    def react(self, event: Any) -> None:
        if isinstance(event, events.Burst):
            self._particles.burst(*event.at, *event[1:])
        elif isinstance(event, events.Shake):
            self._lens.shake(event.strength)
        elif isinstance(event, events.Clip) and (thing := self.game.world.things.get(event.thing)):
            self._mirror.play(thing, event.name)

    def resize(self, width: int, height: int) -> None:
        super().resize(width, height)
        self._lens.aspect = width / height
        if self._bloom:
            self._bloom.resize(*self.stage.display.pixels)

    def flush(self) -> None:
        super().flush()
        script, display = self._mirror.script, self.stage.display
        script.carry(self.game.camera.id, self.camera)
        script.flush(self.camera, display.width, display.height)

    def picture_is_still(self) -> bool:
        return self.stage.paused and not self.stage.sharing  # A room goes on for the others.

    def render(self) -> None:
        if self._bloom:
            self._bloom.render()
        else:
            super().render()

    def _highlight(self, seat: int) -> None:
        """What a click would go to. Things move, so it looks again now and then under a still mouse."""
        world, number = self.game.world, -1
        if world.on_click:
            pointer = self.game.pointer[seat]
            pointed = pointer.ray, self.game._run.steps // 10
            if pointed == self._pointed:
                return
            self._pointed = pointed
            hit = None if self.stage.controls.touch.in_use else pointer.hit
            if hit and any(rule.target(world, hit) for rule in world.on_click):
                number = hit.part.id
        if number != self._highlighted:
            self._highlighted = number
            self._mirror.script.highlight(number)
        self._canvas.style("cursor", "" if number < 0 else "pointer")
