"""Finds a file among a game's, as loosely as people and modelling programs name it."""

from collections.abc import Collection
from posixpath import basename, commonpath, dirname, join, normpath

from lanterne_core.model_formats import GLTF, suffix_of
from lanterne_core.text import fold


def spelt(written: str, names: Collection[str]) -> str | None:
    """Case, accents and slashes may differ, as Windows and macOS allow, unless that leaves a doubt."""
    path = normpath(written.replace("\\", "/"))
    if path in names:
        return path
    plain = fold(path)
    alike = [name for name in names if fold(name) == plain]
    return alike[0] if len(alike) == 1 else None


def neighbour(model: str, written: str, names: Collection[str]) -> str | None:
    """A file that a model names. OBJ and FBX often give a path on another machine, or none: for those,
    the file of that name that lies nearest to the model will do."""
    exact = spelt(join(dirname(model), written), names)
    if exact or suffix_of(model) in GLTF:
        return exact
    wanted = fold(basename(written.replace("\\", "/")))
    alike = sorted(name for name in names if fold(basename(name)) == wanted)
    return max(alike, key=lambda name: (len(commonpath([name, model])), -name.count("/")), default=None)
