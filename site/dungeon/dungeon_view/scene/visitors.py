"""Poses the Gaoler and the Mourner."""

from math import cos, pi, sin

from dungeon.difficulty import Kind
from dungeon.monster.creature import ATTACKING, Mood
from dungeon_view.art import figures
from dungeon_view.scene.shadows import UNDERGROUND, moved
from lanterne_core.maths import Point, lerp, lerp_angle, turned_axes
from lanterne_stage import View
from lanterne_stage.browser import THREE

EASING = 8.0
REACHING = 6.0  # metres within which the Mourner takes her hands from her face


class Figure:
    """A body and its limbs, in two draw calls."""

    def __init__(
        self,
        view: View,
        solid: THREE.Material,
        body: THREE.BufferGeometry,
        limb: THREE.BufferGeometry,
        limbs: int,
    ) -> None:
        self._body, self._limbs = view.swarm(body, solid, 1), view.swarm(limb, solid, limbs)
        self._body.mesh.castShadow = True
        self._shown = True
        self.hide()

    def hide(self) -> None:
        if self._shown:
            self._shown = False
            for swarm in (self._body, self._limbs):
                for index in range(swarm.count):
                    swarm.place(index, UNDERGROUND)

    def draw(
        self, feet: Point, yaw: float, mood: Mood, distance: float, seconds: float, time: float
    ) -> Point:
        """Returns where its face is."""
        raise NotImplementedError


class GaolerFigure(Figure):
    def __init__(self, view: View, solid: THREE.Material) -> None:
        super().__init__(view, solid, figures.gaoler(), figures.gaoler_limb(), 4)
        self._yaw = self._stride = self._reach = self._tilt = 0.0

    def draw(
        self, feet: Point, yaw: float, mood: Mood, distance: float, seconds: float, time: float
    ) -> Point:
        ease = min(1.0, seconds * EASING) if self._shown else 1.0
        self._shown = True
        pace = {Mood.ROAMING: 5.5, Mood.CHARGING: 13.0}.get(mood, 0.0)
        self._stride += pace * seconds
        self._yaw = yaw = lerp_angle(self._yaw, yaw, ease)
        # His tell: before a rush he stops, and throws his head on one side to listen.
        self._tilt = lerp(self._tilt, 0.3 if mood is Mood.SCREAMING else 0.0, ease)
        self._reach = lerp(self._reach, 0.25 if mood is Mood.ROAMING else 0.75, ease)
        swing = sin(self._stride) if pace else 0.0
        roll, lean = self._tilt + 0.07 * swing, 0.12 if mood is Mood.CHARGING else 0.0
        axes = turned_axes(yaw, lean, roll)
        origin = moved((feet[0], feet[1] + 1.2, feet[2]), axes, (0.0, -1.2, 0.0))
        self._body.place(0, origin, yaw, lean, roll)
        (hip_x, hip_y, hip_z), (x, y, z) = figures.GAOLER_HIP, figures.GAOLER_SHOULDER
        for index, side in enumerate((-1, 1)):
            grope = 0.25 * sin(time * 4 + side) if mood is Mood.SEARCHING else 0.3 * side * swing
            hip, shoulder = (
                moved(origin, axes, (side * hip_x, hip_y, hip_z)),
                moved(origin, axes, (side * x, y, z)),
            )
            self._limbs.place(index, hip, yaw, -0.45 * side * swing)
            self._limbs.place(index + 2, shoulder, yaw, grope - self._reach, side * 0.06, (0.95, 1.25, 0.95))
        return moved(origin, axes, figures.GAOLER_HEAD)


class MournerFigure(Figure):
    """She is never seen to move: her pose changes only while her place does."""

    def __init__(self, view: View, solid: THREE.Material) -> None:
        super().__init__(view, solid, figures.mourner(), figures.mourner_arm(), 2)
        self._reaching, self._crook = False, 0.0

    def draw(
        self, feet: Point, yaw: float, mood: Mood, distance: float, seconds: float, time: float
    ) -> Point:
        if mood is not Mood.FROZEN or not self._shown:
            self._reaching = mood in ATTACKING or (distance < REACHING and mood is not Mood.STUNNED)
            self._crook = 0.1 * cos(distance * 3) if self._reaching else 0.0
        self._shown = True
        lean = 0.1 if self._reaching else 0.0
        axes, (x, y, z) = turned_axes(yaw, lean, self._crook), figures.MOURNER_SHOULDER
        self._body.place(0, feet, yaw, lean, self._crook)
        for index, side in enumerate((-1, 1)):
            shoulder = moved(feet, axes, (side * x, y, z))
            if self._reaching:
                self._limbs.place(index, shoulder, yaw, -pi / 2 + side * 0.3, side * 0.25)
            else:
                self._limbs.place(index, shoulder, yaw, -2.42, side * -0.42, (1.2, 0.68, 1.2))
        return moved(feet, axes, figures.MOURNER_HEAD)


FIGURES = {Kind.GAOLER: GaolerFigure, Kind.MOURNER: MournerFigure}
