"""The models, skies, images and sounds that came with a game, loaded before it begins."""

from asyncio import gather
from math import pi
from posixpath import normpath
from typing import Any

from lanterne_core.maths import Vec3
from lanterne_core.text import fold, suggestion
from lanterne_stage import assets
from lanterne_stage.browser import THREE, boot
from lanterne_things import names

_SMALLEST_SMOOTH = 64  # Pixels. A smaller image is taken for pixel art.
_loaded: dict[str, Any] = {}


class Figure:
    """A model about its own middle, facing north as things do. glTF's face south."""

    def __init__(self, model: assets.Model) -> None:
        self.model = model
        probe = model.copy()
        probe.updateMatrixWorld(True)
        self.fits_a_batch = not (model.clips or probe.getObjectByProperty("isInstancedMesh", True))
        box = THREE.Box3.new().setFromObject(probe, True)
        low, high = Vec3(*box.min.toArray()), Vec3(*box.max.toArray())
        self.size, self._middle = high - low, low.lerp(high, 0.5)

    def holding(self, copy: THREE.Object3D) -> THREE.Group:
        x, y, z = self._middle
        turned = THREE.Group.new().add(copy).rotateY(pi)
        turned.position.set(x, -y, z)
        return THREE.Group.new().add(turned)


async def load_all(metal: bool) -> None:
    """`metal` says that there will be a sky for it to reflect."""
    await gather(*(_load(name, metal) for name in boot.assets.to_py()))


def loaded(name: str) -> Any:
    """A Figure, a texture (a sky is one) or a sound."""
    plain = fold(normpath(name.replace("\\", "/")))
    if plain not in _loaded:
        hint = suggestion(plain, _loaded) if _loaded else ""
        raise assets.AssetError(f"There is no {name} beside the game's file. {hint}")
    return _loaded[plain]


async def _load(name: str, metal: bool) -> None:
    if names.is_file(name, names.MODEL_FILES):
        _loaded[fold(name)] = Figure(await assets.model(name, metal))
    elif names.is_file(name, names.SKY_FILES):
        _loaded[fold(name)] = await assets.sky(name)
    elif names.is_file(name, names.SOUND_FILES):
        _loaded[fold(name)] = await assets.sound(name)
    elif names.is_file(name, names.IMAGE_FILES):
        texture = _loaded[fold(name)] = await assets.image(name)
        texture.anisotropy = 4
        if max(texture.image.width, texture.image.height) <= _SMALLEST_SMOOTH:
            texture.magFilter = THREE.NearestFilter
