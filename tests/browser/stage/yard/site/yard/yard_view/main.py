from yard import Yard

from lanterne_stage import THREE, Scheme, Stage, View
from lanterne_stage.batch import Batch
from lanterne_stage.dom import find
from lanterne_stage.lights import open_air, sun
from lanterne_stage.painter import Painter
from lanterne_stage.settings_panel import SettingsPanel
from lanterne_stage.synth import Tone

stage = None


class YardView(View):
    def __init__(self, stage, game):
        super().__init__(stage)
        self.game = game
        open_air(self.scene, 0x88BBFF)
        sun(self.scene, (5, 9, 3), shadow_pixels=64)
        batch = Batch()
        for solid in game.space:
            batch.solid(solid, 0x55AA55)
        batch.add("cone", (1, 1, -5), 2, 0xFF8800)
        self.scene.add(batch.mesh())
        stage.display.renderer.shadowMap.autoUpdate = False
        stage.display.renderer.shadowMap.needsUpdate = True
        paint = THREE.MeshPhongMaterial.new(map=Painter(4, 4, "#ff00ff").texture())
        paint.onBeforeCompile = self.scope.proxy(lambda *_: None)
        self.lamp = self.add(THREE.Mesh.new(THREE.BoxGeometry.new(), paint))
        self.red = self.swarm(THREE.BoxGeometry.new(), THREE.MeshBasicMaterial.new(color=0xFF0000), 1)
        self.red.place(0, (0, 1, 500))
        self.scope.listen("#restart", "click", lambda _: stage.play())
        stage.audio.loop(self.scope, [Tone(110)])

    def draw(self, blend, seconds):
        self.poses.place(self.lamp, (-2, 1, -4), scale=float(self.game.lit))
        self.look_from(
            self.game.player.shown(blend).plus((0, 1, 0)), *self.stage.controls.aim(self.game.look)
        )


def main():
    global stage
    scheme = Scheme(("jump", "flashlight"), look="lock", pause_keys=("Escape", "Tab"))
    stage = Stage(Yard, YardView, scheme)
    SettingsPanel(stage, "#settings")
    stage.on_pause = find("#pause").showModal
    stage.scope.listen("#pause", "close", lambda _: stage.resume())
    stage.play()
