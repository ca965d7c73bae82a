"""The visitor's eyes and ears."""

from math import atan, degrees, exp, radians, sin, tan, tau
from random import Random
from typing import TYPE_CHECKING, Any

from lanterne_core.walker import Jumped, Landed
from lanterne_stage import THREE, Picture, Scheme, Stage, View, js
from lanterne_stage.dom import reduced_motion
from sisters_room.game import EYE_HEIGHT, Game
from sisters_room_view import scenery
from sisters_room_view.furnishings import ROOM_SEED, furnishings
from sisters_room_view.materials import Materials
from sisters_room_view.sight import Sight

if TYPE_CHECKING:
    from sisters_room_view.soundscape import Soundscape

FIELD_OF_VIEW = 68
WIDEST_UPRIGHT = 100  # On an upright screen the 68° goes across, until the height would pass this.
UPRIGHT_DROP = 0.1
BOB_HEIGHT, STRIDE = 0.006, 1.3
FOOTFALL = 0.25  # of a stride before its end, where the head is lowest
KNEE_SECONDS = 0.09


class RoomView(View):
    def __init__(self, stage: Stage[Game], game: Game) -> None:
        super().__init__(stage, FIELD_OF_VIEW, near=0.08, far=600)
        self._game = game
        self._calm = reduced_motion()
        self._time = self._strides = 0.0
        self._floor = game.player.y
        self._pixels = THREE.Uniform.new(1)
        materials = Materials(self.scope, Random(ROOM_SEED))
        self._clock = materials.time
        scenery.light(self.scene)
        made = furnishings()
        self._sight = sight = Sight()
        scenery.woodwork(self.scene, materials, made, sight)
        scenery.shell(self.scene, materials, made, sight)
        self.compile()
        scenery.shaft(self.scene, materials, sight)
        scenery.weather(self.scene, materials, self.rng, self._pixels)
        scenery.breath(self.scene, materials)
        scenery.glaze(self.scene, materials, made, sight)
        self.compile()
        scenery.furnish(self.scene, materials, made, sight)
        shadows = stage.display.renderer.shadowMap
        shadows.autoUpdate, shadows.needsUpdate = False, True
        self._sound: Soundscape | None = None
        stage.audio.when_open(self.scope, lambda _: self._start_sound())

    def draw(self, blend: float, seconds: float) -> None:
        player = self._game.player
        x, y, z = player.shown(blend)
        # The eyes trail the feet over a step, so that a mattress is climbed and not snapped onto.
        settle = exp(-seconds / KNEE_SECONDS)
        self._floor = y + (self._floor - y) * settle if player.ground else y
        eye = self._floor + EYE_HEIGHT
        if not self._calm:
            self._time += seconds
            self._clock.value = self._time
            eye += sin(self._strides * tau) * BOB_HEIGHT * player.speed
        self.look_from((x, eye, z), *self.stage.controls.aim(self._game.look))
        self._sight.look_from((x, eye, z))
        before = self._strides
        self._strides += player.speed * seconds / STRIDE if player.ground else 0.0
        if self._sound:
            self._sound.update(seconds)
            if int(self._strides + FOOTFALL) > int(before + FOOTFALL):
                self._sound.step(0.45 + player.speed / 7)

    def react(self, event: Jumped | Landed) -> None:
        if self._sound and isinstance(event, Landed):
            self._sound.land(event)

    def resize(self, width: int, height: int) -> None:
        upright = degrees(2 * atan(tan(radians(FIELD_OF_VIEW / 2)) * height / width))
        self.camera.fov = FIELD_OF_VIEW if width >= height else min(upright, WIDEST_UPRIGHT)
        # The extra height goes mostly to the floor, where the thumbs are.
        self.camera.setViewOffset(width, height, 0, max(height - width, 0) * UPRIGHT_DROP, width, height)
        self._pixels.value = lines = self.stage.display.pixels[1]
        self._sight.focus(lines / 2 / tan(radians(self.camera.fov / 2)))
        super().resize(width, height)

    def _start_sound(self) -> None:
        from sisters_room_view.soundscape import Soundscape  # Nothing sounds before the first press.

        self._sound = Soundscape(self, self._game)


def is_mute_key(event: Any) -> bool:
    """The key that bears an M, which AZERTY moves. A layout with no Latin letters has it by place."""
    if event.repeat or event.ctrlKey or event.metaKey or event.altKey:
        return False
    return bool(event.key.lower() == "m" or (event.code == "KeyM" and not event.key.isascii()))


def main() -> None:
    scheme = Scheme(look="lock", touch_hints=("move", "look"))
    stage = Stage(Game, RoomView, scheme, Picture(tone_mapping="ACESFilmic"))

    def key_down(event: Any) -> None:
        if is_mute_key(event):
            stage.audio.toggle_silence()

    stage.scope.listen(js.window, "keydown", key_down)
    stage.play(on_threshold=js.innerHeight > js.innerWidth)
