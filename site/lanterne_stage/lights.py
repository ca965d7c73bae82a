"""Light that looks right with no tuning. Three.js's units are physical: a sun is about 3."""

from lanterne_core.colours import Colour, css_of
from lanterne_core.maths import Point
from lanterne_stage.browser import THREE, js, to_js
from lanterne_stage.painter import Gradient, Painter


def sun(
    scene: THREE.Object3D,
    position: Point,
    colour: Colour = 0xFFF1D6,
    intensity: float = 2.6,
    reach: float = 24.0,
    shadow_pixels: int = 2048,
) -> THREE.DirectionalLight:
    """Adds a light of that `colour` to the `scene`, which shines from `position` on the origin.

    Three.js's units are physical, so a sun's `intensity` is about 3. It casts shadows within `reach` metres
    of its target, on a map that is `shadow_pixels` wide.
    """
    light = THREE.DirectionalLight.new(colour, intensity)
    light.position.set(*position)
    light.castShadow = True
    frustum = {"left": -reach, "right": reach, "top": reach, "bottom": -reach}
    js.Object.assign(light.shadow.camera, to_js(frustum | {"far": light.position.length() + 2 * reach}))
    light.shadow.mapSize.setScalar(shadow_pixels)
    light.shadow.normalBias = 3 * reach / shadow_pixels
    light.shadow.radius = 2
    scene.add(light, light.target)
    return light


def open_air(
    scene: THREE.Scene,
    sky: Colour,
    ground: Colour = 0x8A7F70,
    fog: float = 90.0,
    zenith: Colour | None = None,
) -> THREE.HemisphereLight:
    """Gives the `scene` a `sky` of that colour, which may fade upwards to `zenith`, with fog and soft light.

    The fog hides all beyond `fog` metres. `ground` is the colour of the light from below. It returns the
    light.
    """
    if zenith is None:
        scene.background = THREE.Color.new(sky)
    else:
        fade = Gradient((0, 0, 0, 64), ((0.2, css_of(zenith)), (0.52, css_of(sky))))
        scene.background = Painter(128, 64, fade).texture()
        scene.background.mapping = THREE.EquirectangularReflectionMapping
    scene.fog = THREE.Fog.new(sky, fog / 3, fog)
    fill = THREE.HemisphereLight.new(0xE6F2FF, ground, 1.6)
    scene.add(fill)
    return fill
