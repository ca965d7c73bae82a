"""Checks the files and clips that a game names, so that a slip shows under pytest, and at its own line."""

import json
import sys
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from pathlib import Path
from posixpath import normpath
from struct import Struct

from lanterne_core.model_formats import GLTF
from lanterne_core.text import fold, suggestion
from lanterne_things import names

_IN_A_PAGE = sys.platform == "emscripten"  # Its view has the files, and says the same.
_GLB_HEADER = Struct("<12xI4x")


def require(game: object, name: str) -> None:
    if not _IN_A_PAGE and "." in name:
        _found(type(game).__mro__, name)


def require_clip(game: object, shape: str, clip: str) -> None:
    if not names.is_file(shape, names.MODEL_FILES):
        raise LookupError(f"A {shape!r} has no clip {clip!r}: only an animated model has clips.")
    path = None if _IN_A_PAGE else _found(type(game).__mro__, shape)
    if not path or names.is_file(shape, (".fbx",)):  # Only the page can read an FBX's.
        return
    if clip not in (clips := _clips_in(path) if names.is_file(shape, GLTF) else []):
        hint = suggestion(clip, clips) if clips else ""
        raise LookupError(f"{shape} has no clip {clip!r}. {hint} Its clips: {', '.join(clips) or 'none'}.")


def gltf_in(data: bytes) -> dict[str, list[dict[str, str]]]:
    """The JSON of a .glb or a .gltf."""
    if data.startswith(b"glTF"):
        data = data[_GLB_HEADER.size :][: _GLB_HEADER.unpack_from(data)[0]]
    gltf: dict[str, list[dict[str, str]]] = json.loads(data)
    return gltf


@cache
def _found(classes: tuple[type, ...], name: str) -> Path | None:
    """None for a game that has no file. A test's subclass may lie elsewhere than the game."""
    modules = takewhile(lambda name: name != "lanterne_things.game", (kind.__module__ for kind in classes))
    files = (getattr(sys.modules.get(module), "__file__", None) for module in modules)
    places = [Path(file).parent for file in files if file]
    if not places:
        return None
    near: list[Path] = []
    for place in places:
        paths = [place]
        for step in normpath(name.replace("\\", "/")).split("/"):
            near = _inside(paths) or near
            paths = [path for path in _inside(paths) if fold(path.name) == fold(step)]
            if not paths:
                break
        else:
            return paths[0]
    alike = [path.name for path in near if path.is_dir() or path.suffix.lower() == Path(step).suffix.lower()]
    hint = suggestion(step, alike) if alike else ""
    raise FileNotFoundError(f"There is no {name} beside the game's file. {hint}")


def _inside(folders: Iterable[Path]) -> list[Path]:
    return sorted(path for folder in folders if folder.is_dir() for path in folder.iterdir())


@cache
def _clips_in(model: Path) -> list[str]:
    """Three.js numbers those that have no name."""
    clips = gltf_in(model.read_bytes()).get("animations", [])
    return [clip.get("name") or f"animation_{number}" for number, clip in enumerate(clips)]
