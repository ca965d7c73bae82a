"""Poses and animates the Shadows. Each part is one instanced mesh, however many creatures there are."""

from math import asin, cos, sin, tau
from typing import NamedTuple

from dungeon.monster.creature import Mood
from dungeon_view.art import shadow
from dungeon_view.art.air import SMOKE
from lanterne_core.maths import Point, clamp, lerp, lerp_angle, turned_axes
from lanterne_stage import THREE, View
from lanterne_stage.drawing.poses import Swarm

TATTERS, PUFFS = 12, 9
PALE_EYE, RED_EYE, RED_HALO = 0xC8D8E0, 0xFF3018, 0x480604
SPRITES = (PALE_EYE, PALE_EYE, RED_EYE, RED_EYE, RED_HALO, *[SMOKE] * PUFFS)
EASING = 9.0
ARM, CHEST = 1.5, 0.5  # metres
UNDERGROUND = (0.0, -100.0, 0.0)


class Stance(NamedTuple):
    lean: float
    reach: float  # how far the arms are raised in front
    spread: float
    rage: float


STANCES = {
    Mood.ROAMING: Stance(0.08, 0.1, 0.12, 0.0),
    Mood.LOOMING: Stance(0.0, 0.05, 0.3, 0.25),
    Mood.SEARCHING: Stance(0.4, 0.9, 0.3, 0.2),
    Mood.STALKING: Stance(0.22, 0.65, 0.2, 0.0),
    Mood.SCREAMING: Stance(-0.08, 0.9, 1.0, 1.0),
    Mood.CHARGING: Stance(0.45, 1.55, 0.35, 1.0),
    Mood.STUNNED: Stance(-0.4, 2.5, -0.2, 0.45),
    Mood.FLEEING: Stance(0.6, -0.5, 0.4, 0.0),
}


class Shadows:
    def __init__(self, view: View, count: int, solid: THREE.Material, sprite: THREE.Material) -> None:
        self._shrouds = view.swarm(shadow.shroud(), solid, count)
        self._hair = view.swarm(shadow.hair(view.rng), solid, count)
        self._arms = view.swarm(shadow.arm(), solid, 2 * count)
        self._shrouds.mesh.castShadow = self._arms.mesh.castShadow = True
        self._tatters = view.swarm(shadow.tatter(), solid, TATTERS * count)
        self._calm_faces = _faces(view, count, screaming=False)
        self._screaming_faces = _faces(view, count, screaming=True)
        self._sprites = view.swarm(THREE.PlaneGeometry.new(), sprite, len(SPRITES) * count)
        self._sprites.tint(SPRITES * count)
        self._stances = [STANCES[Mood.ROAMING]] * count
        self._yaws = [0.0] * count
        self._shown = [True] * count
        for n in range(count):
            self.hide(n)

    def hide(self, n: int) -> None:
        if self._shown[n]:
            self.draw(n, UNDERGROUND, 0.0, Mood.ROAMING, 0.0, 0.0)
            self._shown[n] = False

    def draw(
        self, n: int, feet: Point, yaw: float, mood: Mood, seconds: float, time: float, room: float = 3.0
    ) -> Point:
        """Returns where its face is. It folds its arms to the room that it has; with none, they hang."""
        wanted = STANCES[mood]
        spread = min(wanted.spread, asin(clamp((room - CHEST) / ARM, 0, 1)))
        wanted = wanted._replace(spread=spread) if room else Stance(0.0, -0.15, 0.0, wanted.rage)
        ease = min(1.0, seconds * EASING) if self._shown[n] else 1.0
        self._shown[n] = True
        self._yaws[n] = yaw = lerp_angle(self._yaws[n], yaw, ease)
        self._stances[n] = stance = Stance(*map(lerp, self._stances[n], wanted, [ease] * 4))
        feet = (feet[0], feet[1] + 0.06 * sin(time * 1.7), feet[2])
        # It leans about its chest, so that its head stays over where the rules say it is.
        axes = turned_axes(yaw, stance.lean)
        origin = moved((feet[0], feet[1] + 1.6, feet[2]), axes, (0.0, -1.6, 0.0))
        self._shrouds.place(n, origin, yaw, stance.lean)
        for index, side in enumerate((-1, 1), 2 * n):
            x, y, z = shadow.SHOULDER
            claw = (0.08 + 0.1 * stance.rage) * sin(time * (1.3 if stance.rage < 0.3 else 11) + side)
            shoulder = moved(origin, axes, (side * x, y, z))
            self._arms.place(index, shoulder, yaw, stance.lean - stance.reach + claw, side * stance.spread)
        for strip in range(TATTERS):
            turn = strip * tau / TATTERS
            at = moved(origin, axes, (0.36 * sin(turn), 1.05 + strip % 3 * 0.14, 0.22 * cos(turn) - 0.1))
            self._tatters.place(n * TATTERS + strip, at, yaw + turn, 0.2 * sin(time * 2.6 + strip * 2) - 0.2)
        for puff in range(PUFFS):
            age = (time * 0.35 + puff / PUFFS) % 1
            at = moved(origin, axes, (0.5 * sin(puff * 5.1), 0.2 + 2.3 * age, -0.35 - 0.4 * age))
            self._sprites.place((n + 1) * len(SPRITES) - 1 - puff, at, scale=7.0 * age * (1 - age))
        head = moved(origin, axes, shadow.HEAD)
        self._draw_head(n, head, yaw, stance.rage, time)
        return head

    def _draw_head(self, n: int, head: Point, yaw: float, rage: float, time: float) -> None:
        # The head snaps from one tilt to the next, and shudders in a rage.
        roll = 0.5 * sin(int(time * 0.9) * 2.4) * (1 - rage) + 0.07 * rage * sin(time * 31)
        nod, stretch = 0.2, 1 + 0.35 * rage
        width, height, depth = shadow.FACE
        calm, screaming = self._calm_faces, self._screaming_faces
        shown, hidden = (screaming, calm) if rage > 0.3 else (calm, screaming)
        shown.place(n, head, yaw, nod, roll, (width, height * stretch, depth))
        hidden.place(n, UNDERGROUND)
        self._hair.place(n, head, yaw, nod, roll, (1.0, stretch, 1.0))
        axes, (x, y, z), first = turned_axes(yaw, nod, roll), shadow.EYE, n * len(SPRITES)
        for index, side in enumerate((-1, 1), first):
            eye = moved(head, axes, (side * x, y * stretch, z))
            self._sprites.place(index, eye, scale=0.1 * (1 - rage))
            self._sprites.place(index + 2, eye, scale=0.13 * rage)
        self._sprites.place(first + 4, moved(head, axes, (0.0, -0.1, -0.65)), scale=3.0 * rage * rage)


def _faces(view: View, count: int, screaming: bool) -> Swarm:
    skin = shadow.face(view.rng, screaming)
    material = THREE.MeshLambertMaterial.new(map=skin, color=0x989898, emissiveMap=skin, emissive=0x3C4048)
    return view.swarm(shadow.mask(), material, count)


def moved(origin: Point, axes: tuple[Point, Point, Point], by: Point) -> Point:
    (a, b, c), (x, y, z) = axes, by
    return (
        origin[0] + a[0] * x + b[0] * y + c[0] * z,
        origin[1] + a[1] * x + b[1] * y + c[1] * z,
        origin[2] + a[2] * x + b[2] * y + c[2] * z,
    )
