"""A warm sun that moves on at each turn, a cool fill, fog, flickering flames and fireflies."""

from math import cos, sin

from lanterne_core.maths import Point, approach, lerp
from lanterne_stage import THREE, View
from lanterne_stage.lights import sun
from manoir.visit import TURNS
from manoir_view.scene.framing import DISTANCE
from manoir_view.scene.palette import NIGHT
from manoir_view.scene.scenery import Scenery

FIRST_BEARING, LAST_BEARING = -0.85, 0.75


def sun_at(turn: float) -> Point:
    bearing = lerp(FIRST_BEARING, LAST_BEARING, (turn - 1) / (TURNS - 1))
    return 20 * sin(bearing), 22, 20 * cos(bearing)


class Lighting:
    def __init__(self, view: View, turn: int) -> None:
        self._poses, self._turn = view.poses, float(turn)
        scene = view.scene
        scene.background = THREE.Color.new(NIGHT)
        scene.fog = THREE.Fog.new(NIGHT, DISTANCE + 1, DISTANCE + 17)
        scene.add(THREE.HemisphereLight.new(0xA3B2FF, 0x5A3C58, 1.25))
        self._sun = view.poses.add(sun(scene, sun_at(turn), 0xFFD9A6, 2.6, reach=19))

    def draw(self, seconds: float, calm: bool, turn: int) -> None:
        if self._turn != turn:
            self._turn = turn if calm else approach(self._turn, turn, seconds * 0.9)
            self._poses.place(self._sun, sun_at(self._turn))


class Flames:
    def __init__(self, view: View, scenery: Scenery) -> None:
        self._poses, self._halos = view.poses, scenery.halos
        self._fireflies = [view.poses.add(swarm) for swarm in scenery.fireflies]
        self._time = 0.0

    def draw(self, seconds: float, calm: bool) -> None:
        if not calm:
            self._time += seconds
            self._halos.opacity = 0.88 + 0.07 * sin(self._time * 7.3) + 0.05 * sin(self._time * 12.7)
            for n, swarm in enumerate(self._fireflies):
                phase = self._time * (0.3 + 0.07 * n) + 2 * n
                self._poses.place(swarm, (0.6 * sin(phase), 0.5 * sin(1.7 * phase), cos(0.8 * phase)))
