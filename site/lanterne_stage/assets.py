"""The files in a game's assets/ folder. Await them in an `async def main`, before playing."""

from difflib import get_close_matches
from posixpath import dirname, join, normpath
from typing import Any
from urllib.parse import unquote

from lanterne_core.text import fold
from lanterne_stage.browser import THREE, boot, ffi, js
from lanterne_stage.scope import Scope
from lanterne_stage.synth import Sound, Tone


class AssetError(Exception):
    pass


async def read(name: str) -> bytes:
    return bytes((await _fetch(name)).to_bytes())


async def image(name: str, blocky: bool = False) -> Any:
    """A texture. `blocky` keeps pixel art crisp."""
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
    """For `stage.audio.play` or `loop`."""
    data = await _fetch(name)
    try:
        buffer = await js.OfflineAudioContext.new(1, 1, 48_000).decodeAudioData(data)
    except ffi.JsException as error:
        raise AssetError(f"assets/{name} is not a sound that this browser can play.") from error
    return [Tone(gain=1.0, buffer=buffer)]


async def model(name: str, metal: bool = False) -> "Model":
    """A .glb or .gltf file, with the files that it names. Metal is black with nothing to reflect, so it is
    made matte unless `metal` says that the scene has an environment."""
    data, folder = await _fetch(name), dirname(name)
    missing: list[object] = []

    def locate(uri: str) -> str:
        try:
            return uri if uri.startswith(("blob:", "data:")) else _address(join(folder, unquote(uri)))
        except AssetError as error:
            missing.append(error)
            return "data:,"

    loading, manager = Scope(), THREE.LoadingManager.new()
    manager.setURLModifier(loading.proxy(locate))
    manager.onError = loading.proxy(lambda url: missing.append(f"{unquote(url)[-80:]} cannot be read."))
    try:
        gltf = await THREE.GLTFLoader.new(manager).parseAsync(data, "")
    except Exception as error:
        raise AssetError(f"assets/{name} cannot be loaded as glTF: {(missing or [error])[0]}") from error
    finally:
        loading.close()
    if missing:
        raise AssetError(f"assets/{name} needs another file: {missing[0]}")
    for mesh in gltf.scene.getObjectsByProperty("isMesh", True):
        mesh.castShadow = mesh.receiveShadow = True
        if not metal:
            mesh.material.metalness = 0
    return Model(name, gltf)


class Model:
    def __init__(self, name: str, gltf: Any) -> None:
        self.name, self._scene = name, gltf.scene
        self.clips = {str(clip.name): clip for clip in gltf.animations}

    def copy(self) -> Any:
        """An Object3D for the scene. Copies share their geometry and textures."""
        return THREE.SkeletonUtils.clone(self._scene)


class Actor:
    """A copy of a model that plays its clips."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.object = model.copy()
        mixer = self._mixer = THREE.AnimationMixer.new(self.object)
        self.advance = mixer.update
        """Call it in `draw`, with the seconds."""
        self._clip = ""
        self._action: Any = None

    def play(self, clip: str, once: bool = False, fade: float = 0.2) -> None:
        """Fades to that clip. Asking for the one that is looping changes nothing: call it at any frame."""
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


def _address(name: str) -> str:
    """Files are named as loosely as Windows and macOS allow, unless that leaves a doubt."""
    addresses: dict[str, str] = boot.assets.to_py()
    path = normpath(name.replace("\\", "/"))
    alike = [path] if path in addresses else [known for known in addresses if fold(known) == fold(path)]
    if len(alike) == 1:
        return addresses[alike[0]]
    hint = "".join(f' Did you mean "{near}"?' for near in get_close_matches(path, alike or addresses, n=1))
    raise AssetError(f"There is no assets/{path}.{hint}")


async def _fetch(name: str) -> Any:
    try:
        response = await js.fetch(_address(name))
        if response.ok:
            return await response.arrayBuffer()
        reason = f"HTTP {response.status}"
    except ffi.JsException as error:
        reason = str(error)
    boot.fail("download", f"assets/{name}: {reason}")
    raise AssetError(f"assets/{name} could not be downloaded: {reason}")
