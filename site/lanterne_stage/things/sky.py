"""The sky, the fog and the light that goes with them."""

from functools import cache
from math import hypot, pi
from typing import Any, NamedTuple

from lanterne_core.colours import Colour, number_of
from lanterne_core.maths import Point, Vec3
from lanterne_stage import libraries
from lanterne_stage.browser import THREE, ffi
from lanterne_stage.lights import sun
from lanterne_stage.things import files
from lanterne_things import names


class Weather(NamedTuple):
    zenith: int
    horizon: int
    nadir: int
    sunlight: int = 0xFFF1D6
    sunward: Point = (-0.5, 0.8, 0.42)
    sun: float = 2.0
    skylight: int = 0xD6E6FF
    bounce: int = 0xC2B4A4
    fill: float = 2.05
    clouds: float = 0.0
    stars: float = 0.0
    """From 1 up, they are below the horizon too."""
    halo_from: float = 1.25
    """The brightness at which bloom begins."""
    panorama: str = ""
    """A file that takes the place of the sky's colours."""
    exposure: float = 1.0
    """How bright the panorama is shown."""
    radiance: float = 1.0
    """How strongly it lights things."""


_BRIGHTEST_PANORAMA = 0.8
_LOWEST_SUN = 0.35  # Its height over its distance. Lower, shadows outgrow their map.
_DARK: dict[str, Any] = {"sunlight": 0xB9C8FF, "sun": 1.3, "skylight": 0x8088E0, "bounce": 0x3A3060}
_DARK |= {"fill": 1.2, "halo_from": 0.45}
WEATHERS = {
    "day": Weather(0x3583EA, 0xCDEBFF, 0x7FB8F0, clouds=0.9),
    "dawn": Weather(0x6F8FE8, 0xFFD9C9, 0xA58BE0, 0xFFF0DC, (0.55, 0.72, 0.4), skylight=0xE6E6FF, clouds=0.6),
    "sunset": Weather(
        0x4A3F9F, 0xFFB27A, 0xB05C86, 0xFFDDB0, (-0.75, 0.5, 0.35), 2.9, 0xD2C8FF, 0xA8806C, clouds=0.5
    ),
    "dusk": Weather(
        0x17194F, 0xB9629B, 0x2E2160, 0xFFB0B8, (-0.6, 0.55, 0.4), 1.6, 0xA09CF0, 0x54406E, 1.4, 0.1, 0.5, 0.8
    ),
    "night": Weather(0x050920, 0x22305F, 0x080C24, stars=0.9, **_DARK),
    "space": Weather(0x03030F, 0x1B1145, 0x060418, stars=1.0, **_DARK),
}


class Sky:
    def __init__(self, scene: THREE.Scene) -> None:
        script = libraries.get("things")
        self.sun = sun(scene, (0, 1, 0))
        self.sun.shadow.radius = 3
        self.fill = THREE.HemisphereLight.new()
        dome = self._dome = script.skyDome()
        self._scene = scene
        self._fog = scene.fog = THREE.Fog.new(0)
        scene.add(self.fill, dome)
        self._uniforms = dome.material.uniforms
        self._aim_sun = script.aimSun.bind(None, self.sun, self._uniforms.sunward.value)
        self._name: Colour | None = None
        self._aim: tuple[Vec3, float] | None = None
        self.weather = WEATHERS["day"]

    def show(self, name: Colour) -> bool:
        """True when that is a change."""
        if name == self._name:
            return False
        self._name, self._aim = name, None
        weather = self.weather = _weather_of(name)
        if weather.panorama or not self._dome.visible:  # Otherwise a view's own environment stays.
            self._hang_panorama(weather)
        for colour in ("zenith", "horizon", "nadir"):
            getattr(self._uniforms, colour).value.setHex(getattr(weather, colour))
        self._uniforms.sunlight.value.setHex(weather.sunlight if name in WEATHERS else 0)
        self._uniforms.sunward.value.set(*Vec3(*weather.sunward).unit())
        self._uniforms.clouds.value, self._uniforms.stars.value = weather.clouds, weather.stars
        self._fog.color.setHex(weather.horizon)
        self.sun.color.setHex(weather.sunlight)
        self.fill.color.setHex(weather.skylight)
        self.fill.groundColor.setHex(weather.bounce)
        self.sun.intensity, self.fill.intensity = weather.sun, weather.fill
        return True

    def _hang_panorama(self, weather: Weather) -> None:
        scene, self._dome.visible = self._scene, not weather.panorama
        scene.background = scene.environment = (
            files.loaded(weather.panorama) if weather.panorama else ffi.jsnull
        )
        scene.backgroundIntensity, scene.environmentIntensity = weather.exposure, weather.radiance

    def centre_on(self, focus: Vec3, reach: float) -> None:
        """Shadows fall within `reach` of the focus, and the fog begins well beyond."""
        if self._aim is None or self._aim[1] != reach or self._aim[0].distance(focus) > reach / 16:
            self._aim = focus, reach
            self._aim_sun(*focus, reach)
            self._fog.near, self._fog.far = max(reach * 1.6, 30), max(reach * 6, 150)


def _weather_of(name: Colour) -> Weather:
    if isinstance(name, str) and names.is_file(name, names.SKY_FILES):
        return _weather_in(name)
    if name in WEATHERS:
        return WEATHERS[name]
    colour = number_of(name)
    return Weather(colour, colour, colour)


@cache
def _weather_in(panorama: str) -> Weather:
    """The glare of its brightest spot is handed to the sun, so that it casts shadows."""
    light = libraries.get("models").lightOf(files.loaded(panorama))
    calm, mean = max(light.calm, 1e-6), max(light.mean, 1e-6)
    exposure = min(_BRIGHTEST_PANORAMA / calm, 1.0)
    sunshine = min(4 * pi * max(mean - calm, 0.0) * exposure, Weather._field_defaults["sun"])
    x, y, z = light.sunward
    horizon = THREE.Color.new(*light.horizon).multiplyScalar(exposure).getHex()
    return Weather(
        horizon,
        horizon,
        horizon,
        sunward=(x, max(y, _LOWEST_SUN * hypot(x, z)), z),
        sun=sunshine,
        fill=0.0,
        panorama=panorama,
        exposure=exposure,
        radiance=exposure * calm / mean,
    )
