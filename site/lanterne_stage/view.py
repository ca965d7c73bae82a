"""What a game shows. A view draws the rules' state and plays their events; it decides nothing."""

from random import Random
from typing import Any

from lanterne_stage.browser import THREE
from lanterne_stage.drawing.leavers import Leavers
from lanterne_stage.drawing.poses import Poses, Swarm
from lanterne_stage.scope import Scope
from lanterne_stage.stage import Stage


class View:
    """Build the scene in `__init__`, from the game as it then is: after a replay, that is its end."""

    def __init__(self, stage: Stage[Any], fov: float = 60.0, near: float = 0.1, far: float = 300.0) -> None:
        self.stage = stage
        self.scope = Scope()
        """Closed with the view. It owns the scene and all that is in it."""
        self.scene = self.scope.own(THREE.Scene.new())
        self.camera: THREE.PerspectiveCamera | Any = THREE.PerspectiveCamera.new(fov, 1, near, far)
        self.scene.add(self.camera)
        self.poses = Poses()
        self.rng = Random(stage.seed)
        """For looks and sounds, so that they never disturb the rules' own."""
        self._swarms: list[Swarm] = []
        self._leavers: Leavers | None = None
        self._eye: int | None = None
        self._render = stage.display.renderer.render

    def add(self, thing: THREE.Object3D) -> int:
        """Puts something that moves in the scene, and returns its index in `poses`."""
        self.scene.add(thing)
        return self.poses.add(thing)

    def swarm(self, geometry: THREE.BufferGeometry, material: THREE.Material, count: int) -> Swarm:
        """A swarm that is in the scene and flushed at each frame."""
        swarm = Swarm(geometry, material, count)
        self._swarms.append(swarm)
        self.scene.add(swarm.mesh)
        return swarm

    def remove(self, thing: Any) -> None:
        """Takes out an index that `add` gave, a swarm, an actor or any Object3D, with its descendants.

        Their poses go too, and whatever they hold that nothing else in the scene uses.
        """
        if isinstance(thing, int):
            thing = self.poses.remove(thing)
        elif isinstance(thing, Swarm):
            self._swarms = [swarm for swarm in self._swarms if swarm is not thing]
            thing = thing.mesh
        else:
            thing = getattr(thing, "object", thing)  # An actor's.
        for index in self.poses.within(thing):
            self.poses.remove(index)
            if index == self._eye:
                self._eye = None
        self._leavers = self._leavers or Leavers(self.scope, self.scene, self.stage.display.renderer)
        self._leavers.add(thing)

    def compile(self) -> None:
        """Has the GPU start on the shaders of what is in the scene so far, while Python builds the rest.

        The fog and every light must be there already, or the shaders will be made a second time.
        """
        renderer = self.stage.display.renderer
        renderer.compile(self.scene, self.camera)
        renderer.getContext().flush()

    def compile_for_stage(self) -> None:
        if type(self).render is View.render:  # Passes of its own may need other shaders.
            View.compile(self)  # A game may have its own use for that name.

    def look_from(self, eye: tuple[float, float, float], yaw: float, pitch: float, roll: float = 0.0) -> None:
        if self._eye is None:
            self._eye = self.poses.add(self.camera)
        self.poses.place(self._eye, eye, yaw, pitch, roll)
        self.stage.audio.hear_from(eye, yaw)

    def draw(self, blend: float, seconds: float) -> None:
        """At each frame, `seconds` after the last one and `blend` of the way through the last step."""

    def react(self, event: Any) -> None:
        """For each event that the rules return."""

    def resize(self, width: int, height: int) -> None:
        """In CSS pixels. Also called before the first frame, and when the resolution changes."""
        self.camera.aspect = width / height
        self.camera.updateProjectionMatrix()

    def picture_is_still(self) -> bool:
        """While it is true, as behind a menu, the GPU rests: `render` waits for `stage.redraw()`."""
        return False

    def flush(self) -> None:
        self.poses.flush()
        for swarm in self._swarms:
            if swarm.changed:
                swarm.flush()
        if self._leavers:
            self._leavers.flush()

    def render(self) -> None:
        """Override it to draw through passes of your own."""
        self._render(self.scene, self.camera)
