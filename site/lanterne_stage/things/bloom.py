"""Three.js's own passes, for a halo round whatever is brighter than white.

Their add-ons are in the page only if the game's source holds the word `bloom`.
"""

from lanterne_stage.browser import THREE

STRENGTH, RADIUS = 0.4, 0.5


class Bloom:
    def __init__(
        self, renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.PerspectiveCamera
    ) -> None:
        target = THREE.WebGLRenderTarget.new(1, 1, type=THREE.HalfFloatType, samples=4)
        composer = self._composer = THREE.EffectComposer.new(renderer, target)
        self.halo = THREE.UnrealBloomPass.new(THREE.Vector2.new(1, 1), STRENGTH, RADIUS, 1)
        for each in (THREE.RenderPass.new(scene, camera), self.halo, THREE.OutputPass.new()):
            composer.addPass(each)
        self.resize, self._render = composer.setSize, composer.render

    def render(self) -> None:
        self._render(0)

    def dispose(self) -> None:
        for each in self._composer.passes:
            each.dispose()
        self._composer.dispose()
