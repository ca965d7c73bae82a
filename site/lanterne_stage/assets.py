"""The files in a game's assets/ folder. Await them in an `async def main`, before playing."""

from difflib import get_close_matches
from functools import cache
from posixpath import normpath
from typing import Any, cast
from urllib.parse import quote, unquote

from lanterne_core.file_names import neighbour, spelt
from lanterne_core.model_formats import GLTF, HOW_TO_EXPORT, MODELS, SKIES, not_a_model, not_a_sky, suffix_of
from lanterne_stage import libraries
from lanterne_stage.browser import THREE, boot, ffi, js
from lanterne_stage.scope import Scope
from lanterne_stage.synth import Sound, Tone

_NOTHING = "data:,#"


class AssetError(Exception):
    """A file of assets/ is missing or cannot be used. Its message says what to do."""


async def read(name: str) -> bytes:
    """The bytes of the file of that `name` in assets/."""
    return bytes((await _fetch(name)).to_bytes())


async def image(name: str, blocky: bool = False) -> THREE.Texture:
    """The image of that `name` in assets/, as a texture. `blocky` keeps pixel art crisp."""
    if suffix_of(name) == ".ktx2":
        data = await _fetch_usable(name)
        try:
            return cast("THREE.Texture", await libraries.get("models").compressedTexture(data))
        except Exception as error:
            raise AssetError(f"assets/{name} is not a KTX2 texture that loads: {error}") from error
    blob = js.Blob.new(
        js.Array.of(await _fetch(name)), type="image/svg+xml" if name.lower().endswith(".svg") else ""
    )
    picture = js.Image.new()
    picture.src = js.URL.createObjectURL(blob)
    try:
        await picture.decode()
    except ffi.JsException as error:
        raise AssetError(f"assets/{name} is not an image that this browser can read.") from error
    finally:
        js.URL.revokeObjectURL(picture.src)
    texture = THREE.Texture.new(picture)
    texture.needsUpdate = True
    texture.colorSpace = THREE.SRGBColorSpace
    if blocky:
        texture.magFilter = THREE.NearestFilter
    return texture


async def sound(name: str) -> Sound:
    """The sound file of that `name` in assets/, for `stage.audio.play` or `loop`."""
    data = await _fetch(name)
    try:
        buffer = await js.OfflineAudioContext.new(1, 1, 48_000).decodeAudioData(data)
    except ffi.JsException as error:
        raise AssetError(f"assets/{name} is not a sound that this browser can play.") from error
    return [Tone(gain=1.0, buffer=buffer)]


async def sky(name: str) -> THREE.Texture:
    """The panorama of that `name` (.hdr or .exr), as a texture for a scene's `background` and
    `environment`.
    """
    data = await _fetch_usable(name)
    if suffix_of(name) not in SKIES:
        raise AssetError(not_a_sky(f"assets/{name}"))
    try:
        return cast("THREE.Texture", libraries.get("models").sky(suffix_of(name), data))
    except ffi.JsException as error:
        raise AssetError(f"{not_a_sky(f'assets/{name}')} ({error})") from error


async def model(name: str, metal: bool = False) -> "Model":
    """The glTF, OBJ, FBX, STL or VOX file of that `name` in assets/, with the files that it names.

    Metal is black with nothing to reflect, so it is made matte unless `metal` says that the scene has an
    environment.
    """
    data, suffix = await _fetch_usable(name), suffix_of(name)
    if suffix not in MODELS:
        raise AssetError(not_a_model(f"assets/{name}"))
    lacking: dict[str, str] = {}
    asked: dict[str, str] = {}

    def locate(uri: str) -> str:
        if uri.startswith(("blob:", "data:")):
            return uri
        written = unquote(uri) if suffix in GLTF else uri
        found = neighbour(_name_of(name), written, _addresses())
        # Each address differs, since Three.js joins requests for the same one.
        place = _addresses()[found] if found else _NOTHING + quote(written)
        asked[place] = written if found else ""
        if not found:
            lacking[written] = f"{written} is not among the game's files"
        return place

    def unreadable(place: str) -> None:
        if written := asked.get(place, "an image inside it"):
            lacking[written] = f"{written} cannot be read"

    loading = Scope()
    try:
        callbacks = loading.proxy(locate), loading.proxy(unreadable)
        loaded = await libraries.get("models").model(suffix, data, *callbacks, metal)
    except Exception as error:
        cause = next(iter(lacking.values()), error)
        raise AssetError(f"assets/{name} cannot be loaded: {cause}. {HOW_TO_EXPORT}") from error
    finally:
        loading.close()
    for cause in lacking.values():
        if suffix in GLTF:
            raise AssetError(f"assets/{name} cannot be loaded: {cause}.")
        # These formats often name files that stayed on the artist's machine.
        js.console.warn(f"THREE: assets/{name} is shown without a file that it names: {cause}.")
    return Model(name, loaded)


def address(name: str) -> str:
    """Where `js.fetch` or a loader of Three.js finds the file of that `name`, wherever the page is."""
    return _addresses()[_name_of(name)]


class Model:
    """What `assets.model` gives for the file of that `name`. Put a `copy` of it in the scene."""

    def __init__(self, name: str, loaded: Any) -> None:
        self.name, self._scene = name, loaded.scene
        self.clips: dict[str, THREE.AnimationClip] = {str(clip.name): clip for clip in loaded.animations}
        """Its animations, by name."""

    def copy(self) -> THREE.Object3D:
        """An Object3D for the scene. Copies share their geometry and textures."""
        return THREE.SkeletonUtils.clone(self._scene)


class Actor:
    """A copy of a `model` that plays its animations."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.object: THREE.Object3D = model.copy()
        """The copy, for `View.add`."""
        mixer = self._mixer = THREE.AnimationMixer.new(self.object)
        self.advance = mixer.update
        """Moves the animation on: call `actor.advance(seconds)` in `draw`."""
        self._clip = ""
        self._action: Any = None

    def play(self, clip: str, once: bool = False, fade: float = 0.2) -> None:
        """Blends to the `clip` of that name in `fade` seconds, and loops it, or plays it `once`.

        Asking for the one that is looping changes nothing: call it at any frame.
        """
        if clip == self._clip and not once:
            return
        if clip not in self._model.clips:
            known = ", ".join(self._model.clips) or "none"
            raise AssetError(f"assets/{self._model.name} has no clip {clip!r}. Its clips: {known}.")
        action = self._mixer.clipAction(self._model.clips[clip])
        action.clampWhenFinished = once
        action.setLoop(THREE.LoopOnce if once else THREE.LoopRepeat, float("inf")).reset().play()
        if self._action and clip != self._clip:
            action.crossFadeFrom(self._action, fade)
        self._clip, self._action = clip, action


@cache
def _addresses() -> dict[str, str]:
    return dict(boot.assets.to_py())


def _name_of(written: str) -> str:
    if name := spelt(written, _addresses()):
        return name
    path = normpath(written.replace("\\", "/"))
    hint = "".join(f' Did you mean "{near}"?' for near in get_close_matches(path, _addresses(), n=1))
    raise AssetError(f"There is no assets/{path}.{hint}")


async def _fetch_usable(name: str) -> Any:
    """The build has looked into each model and sky."""
    notes = getattr(boot.libraries, "addons", None)
    if problem := notes and notes.problems.to_py().get(_name_of(name)):
        raise AssetError(f"assets/{problem}")
    return await _fetch(name)


async def _fetch(name: str) -> Any:
    try:
        response = await js.fetch(address(name))
        if response.ok:
            return await response.arrayBuffer()
        reason = f"HTTP {response.status}"
    except ffi.JsException as error:
        reason = str(error)
    boot.fail("download", f"assets/{name}: {reason}")
    raise AssetError(f"assets/{name} could not be downloaded: {reason}")
