"""What stirs in the scenery: flames, the rain and the clock's pendulum."""

from math import pi, sin

from lanterne_stage import View
from manoir_view.scene import weather
from manoir_view.scene.layout import PENDULUM_PIVOT
from manoir_view.scene.scenery import Scenery

TICK_SECONDS = 1.0


class Stirring:
    def __init__(self, view: View, scenery: Scenery) -> None:
        self._poses, self._halos = view.poses, scenery.halos
        self._rain, self._pendulum = view.poses.add(scenery.rain), view.poses.add(scenery.pendulum)
        self._time = 0.0
        self.draw(0)

    def draw(self, seconds: float) -> None:
        self._time += seconds
        self._halos.opacity = 0.88 + 0.07 * sin(self._time * 7.3) + 0.05 * sin(self._time * 12.7)
        fallen = self._time * weather.SPEED % weather.PERIOD
        self._poses.place(self._rain, (-fallen * weather.SLANT, -fallen, 0))
        self._poses.place(self._pendulum, PENDULUM_PIVOT, roll=0.16 * sin(self._time * pi / TICK_SECONDS))
