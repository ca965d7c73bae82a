"""What a game shows. A view draws the rules' state and plays their events; it decides nothing."""

from operator import attrgetter
from random import Random
from typing import Any

from lanterne_stage.browser import THREE, loops
from lanterne_stage.drawing.leavers import Leavers
from lanterne_stage.drawing.poses import Poses, Swarm
from lanterne_stage.scope import Scope
from lanterne_stage.stage import Stage

_changed = attrgetter("changed")  # A loop in Python would be a tenth of some games' frames.


class View:
    """Draws a game, and decides nothing. Subclass it, with an `__init__(self, stage, game)` that fills
    `scene`.

    Build the scene from the game as it then is: after a replay, that is its end. All that is in it by then,
    hidden or not, is compiled before play, so switch a light by its intensity.

    First call `super().__init__(stage)`. `fov` is the camera's degrees from bottom to top, and it sees from
    `near` to `far` metres.
    """

    def __init__(self, stage: Stage[Any], fov: float = 60.0, near: float = 0.1, far: float = 300.0) -> None:
        self.stage: Stage[Any] = stage
        """The page's stage, with its sound, controls and settings."""
        self.scope: Scope = Scope()
        """Closed with the view. It owns the scene and all that is in it."""
        self.scene: THREE.Scene = self.scope.own(THREE.Scene.new())
        """What is drawn. Add what stands still to it, and what moves with `add`."""
        self.camera: THREE.PerspectiveCamera | Any = THREE.PerspectiveCamera.new(fov, 1, near, far)
        """What it is seen through. `look_from` places it."""
        self.scene.add(self.camera)
        self.poses: Poses = Poses()
        """Moves what was given to `add`."""
        self.rng: Random = Random(stage.seed)
        """For looks and sounds, so that they never disturb the rules' own."""
        self._swarms: list[Swarm] = []
        self._leavers: Leavers | None = None
        self._eye: int | None = None
        self._render = stage.display.renderer.render

    def add(self, thing: THREE.Object3D) -> int:
        """Puts a `thing` that moves in the scene, and returns its index for `self.poses.place`."""
        self.scene.add(thing)
        return self.poses.add(thing)

    def swarm(self, geometry: THREE.BufferGeometry, material: THREE.Material, count: int) -> Swarm:
        """Puts `count` copies of a `geometry` with a `material` in the scene, all drawn in one call."""
        swarm = Swarm(geometry, material, count)
        self._swarms.append(swarm)
        self.scene.add(swarm.mesh)
        return swarm

    def remove(self, thing: Any) -> None:
        """Takes out a `thing`: an index that `add` gave, a swarm, an actor or any Object3D.

        Its descendants and their poses go too, and `add` will give the index again. At the end of the frame,
        this frees the geometries, materials and textures that nothing left in the scene uses. Shaders stay
        compiled.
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

    def rehearse(self, *stand_ins: THREE.Object3D) -> None:
        """At the page's start, draws the scene so far into one pixel, while Python builds the rest.

        Many drivers finish a shader only at its first use. `stand_ins` are drawn too, for what is to come.
        """
        display = self.stage.display
        if display.renderer.info.render.frame:
            return
        display.fit()  # Later, it would have to wait for the GPU.
        troupe = self.scope.own(THREE.Group.new())
        for thing in stand_ins:
            troupe.add(thing)
        self.scene.add(troupe)
        View.compile(self)
        loops.rehearse(display.renderer, self.scene, self.camera)
        troupe.removeFromParent()

    def compile_for_stage(self) -> None:
        if type(self).render is View.render:  # Passes of its own may need other shaders.
            View.compile(self)  # A game may have its own use for that name.

    def look_from(self, eye: tuple[float, float, float], yaw: float, pitch: float, roll: float = 0.0) -> None:
        """Puts the camera and the ears at `eye`, turned by `yaw`, `pitch` and `roll`."""
        if self._eye is None:
            self._eye = self.poses.add(self.camera)
        self.poses.place(self._eye, eye, yaw, pitch, roll)
        self.stage.audio.hear_from(eye, yaw)

    def draw(self, blend: float, seconds: float) -> None:
        """Write it to move things at each frame, `seconds` after the last one.

        `blend`, from 0 to 1, is how far the picture is through the last step: give it to `player.shown`.
        """

    def react(self, event: Any) -> None:
        """Write it to show or sound each `event` that the rules return."""

    def resize(self, width: int, height: int) -> None:
        """Is given the picture's `width` and `height` in CSS pixels. Override it for a camera or passes of
        your own.

        It is also called before the first frame, and when the resolution changes.
        """
        self.camera.aspect = width / height
        self.camera.updateProjectionMatrix()

    def picture_is_still(self) -> bool:
        """While it is true, as behind a menu, the GPU rests: `render` waits for `stage.redraw()`."""
        return False

    def flush(self) -> None:
        self.poses.flush()
        for swarm in filter(_changed, self._swarms):
            swarm.flush()
        if self._leavers:
            self._leavers.flush()

    def render(self) -> None:
        """Override it to draw through passes of your own."""
        self._render(self.scene, self.camera)
