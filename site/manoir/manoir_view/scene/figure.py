"""A jointed suspect who breathes, glances about, has a habit, and hops when observed."""

from math import pi, sin

from lanterne_core.maths import approach, lerp
from lanterne_stage import THREE, View
from manoir_view.scene.costumes import CHARACTERS, HIP, NECK, SHOULDER
from manoir_view.scene.layout import STANDS
from manoir_view.scene.lighting import MOVING_LAYER

SCALE, HOVER_GROWTH = 1.12, 0.07
HOP_SECONDS, HOP_HEIGHT = 0.5, 1.3
HABIT_EVERY, HABIT_SECONDS = 7.0, 2.2
CHIN_UP = -0.32  # so that the face shows from above


class Figure:
    def __init__(self, view: View, name: str, material: THREE.Material) -> None:
        self._poses, self._rng = view.poses, view.rng
        self._character = CHARACTERS[name]
        # Whoever is no witness has no place, and is not seen until given one.
        self.stand, self.floor, self.size = STANDS.get(name, (0, 0, 0)), 0.05, float(name in STANDS)
        torso, head, left_arm, right_arm, *legs = parts = [
            part.mesh(material) for part in self._character.dress()
        ]
        for part in parts:
            part.layers.enable(MOVING_LAYER)
        self.group = THREE.Group.new().add(torso.add(head, left_arm, right_arm), *legs)
        self._root = view.add(self.group)
        self._torso, self._head, self._left_arm, self._right_arm, *self._legs = (
            view.poses.add(part) for part in (torso, head, left_arm, right_arm, *legs)
        )
        self._time = view.rng.uniform(0, HABIT_EVERY)
        self._hop = self._gaze = self._aim = self._until_glance = self._growth = 0.0
        self.hovered = False

    def hop(self) -> None:
        self._hop, self._aim, self._until_glance = 1.0, -self.stand[2], 2.5

    def draw(self, seconds: float, calm: bool) -> None:
        """When `calm`, the figure stays still but for a small hop."""
        self._hop = approach(self._hop, 0, seconds / HOP_SECONDS)
        self._growth = approach(self._growth, HOVER_GROWTH if self.hovered else 0.0, seconds * 0.6)
        if not calm:
            self._time += seconds
            self._glance(seconds)
        place, character, (x, z, facing) = self._poses.place, self._character, self.stand
        air = 4 * self._hop * (1 - self._hop) * (0.25 if calm else 1)
        breath = sin(self._time * 2.1)
        habit = min(1.6 * sin(pi * min(self._time % HABIT_EVERY / HABIT_SECONDS, 1)), 1)
        raised = character.arm + habit * (character.gesture + 0.2 * sin(self._time * character.flutter))
        across, up = SHOULDER
        place(
            self._root,
            (x, self.floor + air * HOP_HEIGHT, z),
            facing,
            scale=(SCALE + self._growth) * self.size,
        )
        swell = 1 + 0.025 * breath
        place(self._torso, (0, HIP, 0), self._gaze * 0.3, -0.06, 0.03 * sin(self._time * 0.8), swell)
        place(self._head, (0, NECK, 0), self._gaze * 0.7, CHIN_UP + 0.03 * breath)
        place(self._left_arm, (across, up, 0), 0, 0.06 * breath, 0.14 + air * 1.6)
        place(self._right_arm, (-across, up, 0), 0.3 * habit, -raised, -0.14 - air * 1.6)
        for side, leg in zip((1, -1), self._legs, strict=True):
            place(leg, (side * 0.24, HIP, 0), 0, side * air * 0.5, side * air * 0.2)

    def _glance(self, seconds: float) -> None:
        self._until_glance -= seconds
        if self._until_glance <= 0:
            self._aim, self._until_glance = self._rng.uniform(-0.8, 0.8), self._rng.uniform(1.2, 3.5)
        self._gaze = lerp(self._gaze, self._aim, min(seconds * 5, 1))
