"""Finds the files beside a game that belong to it: those that it imports or names, and no others."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from posixpath import basename, normpath

from lanterne import kit
from lanterne.errors import BuildError, shown
from lanterne.file_names import in_any_form
from lanterne.files import DiskFile, is_litter
from lanterne.syntax import checked_tree, imports_of
from lanterne.three import models
from lanterne_core import model_formats
from lanterne_core.text import fold

MODELS = {*model_formats.MODELS}
IMAGES = {".avif", ".gif", ".jpeg", ".jpg", ".ktx2", ".png", ".svg", ".webp"}
SOUNDS = {".aac", ".flac", ".m4a", ".mp3", ".oga", ".ogg", ".opus", ".wav"}
MEDIA = MODELS | IMAGES | SOUNDS | {*model_formats.SKIES}
TEXTURE_FOLDERS = (".", "textures", "../textures")
"""From an OBJ or an FBX, where a texture is looked for if its own path leads nowhere."""
GAP = "\0"
"""Stands for what the game fills in while it runs."""
PLACEHOLDER = re.compile(r"{[^{}]*}|%\d*[sd]|\*")
FILE_NAME = re.compile(r"[^\n]{0,240}\.[A-Za-z][A-Za-z\d]{0,7}")
_tree = lru_cache(maxsize=64)(checked_tree)


@dataclass(frozen=True)
class Neighbours:
    modules: dict[Path, ast.Module]
    """The game's own file comes first."""
    media: list[Path]
    """Models, skies, images and sounds, which the page fetches."""
    data: list[Path]
    """The others, which Python can open."""

    @property
    def paths(self) -> list[Path]:
        return [*self.modules, *self.media, *self.data]


def of(game: Path) -> Neighbours:
    modules = _modules_from(game)
    texts = {text for tree in modules.values() for text in _texts_in(tree)}
    named = _Finder(game, texts).all()
    media = {path for path in named if path.suffix.lower() in MEDIA}
    media |= _Finder(game, {text for tree in modules.values() for text in _given_to_assets(tree)}).all()
    for model in [path for path in media if path.suffix.lower() in MODELS]:
        media.update(_named_by_model(model, game.parent))
    return Neighbours(modules, sorted(media), sorted(named - media))


def _modules_from(game: Path) -> dict[Path, ast.Module]:
    modules: dict[Path, ast.Module] = {}
    waiting = [game]
    while waiting:
        path = waiting.pop()
        if path not in modules:
            modules[path] = _tree(path, path.read_bytes())
            waiting += sorted(_imported_by(path, modules[path], game.parent))
    return modules


def _imported_by(path: Path, tree: ast.Module, top: Path) -> Iterator[Path]:
    names = [name.split(".") for name in imports_of(tree)]
    package = path.relative_to(top).parts[:-1]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and 0 < node.level <= len(package):
            base = [*package[: len(package) + 1 - node.level], *(node.module or "").split(".")]
            names += ([*base, alias.name] for alias in node.names)
    for words in (words for words in names if words[0] not in kit.NAMES):
        for place in ("/".join(filter(None, words[:length])) for length in range(1, len(words) + 1)):
            yield from filter(
                Path.is_file, [in_any_form(top, place + end) for end in ("/__init__.py", ".py")]
            )


def _texts_in(node: ast.AST) -> Iterator[str]:
    """Its strings, less its docstrings, with a GAP for each part that is only known in play."""
    match node:
        case ast.Expr(ast.Constant()):
            pass
        case ast.Constant(str(text)):
            yield PLACEHOLDER.sub(GAP, text)
        case ast.JoinedStr(pieces):
            yield "".join(str(each.value) if isinstance(each, ast.Constant) else GAP for each in pieces)
            for piece in pieces:
                yield from _texts_in(piece) if isinstance(piece, ast.FormattedValue) else ()
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _texts_in(child)


def _given_to_assets(tree: ast.Module) -> Iterator[str]:
    """Whatever its kind, a file must be fetched for `assets.address` and `assets.read`."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("assets"), "address" | "read"), [name]):
                yield from _texts_in(name)


class _Finder:
    """It lists only the folders that are named, since the game may lie in a home folder."""

    def __init__(self, game: Path, texts: set[str]) -> None:
        self._game = game
        self._texts = {text.replace("\\", "/") for text in texts if text}
        self._words = {fold(word) for text in texts for word in (text, *text.split())}
        self._entries = cache(self._list)

    def all(self) -> set[Path]:
        top = self._game.parent
        plain = [text for text in self._texts if GAP not in text]
        # As in Path("levels") / "one.txt".
        folders = {top, *(path for text in plain for path in self._matching(top, text) if path.is_dir())}
        names = list(filter(FILE_NAME.fullmatch, self._texts))
        for name in sorted(names):
            self._refuse_media_outside(name)
        found = (path for name in names for folder in folders for path in self._matching(folder, name))
        return {path for path in found if path.is_file() and path.suffix.lower() != ".py"}

    def _refuse_media_outside(self, name: str) -> None:
        path = Path(normpath(name))
        is_outside = path.is_absolute() or path.parts[0] == ".."
        if (
            is_outside
            and path.suffix.lower() in MEDIA
            and GAP not in name
            and name.count("/") > name.startswith("/")
        ):
            raise BuildError(
                f'{shown(self._game)} names "{name}", but a page only gets files in the game\'s folder or '
                "below it. Copy the file there, and name it from there."
            )

    def _matching(self, folder: Path, name: str) -> list[Path]:
        steps = normpath(name).split("/")
        if steps[-1].rfind(".") == 0:  # As in `kind + ".png"`.
            steps[-1] = GAP + steps[-1]
        paths = [folder]
        for step in steps:
            paths = [path for parent in paths for path in self._in(parent, step)]
        return paths

    def _in(self, folder: Path, step: str) -> list[Path]:
        """Case and accents may differ, as they may for `lanterne_stage.assets`."""
        entries = self._entries(folder)
        if GAP not in step:
            alike = entries.get(fold(step), [])
            return [path for path in alike if path.name == step] or alike
        pattern = re.compile(".*".join(re.escape(fold(piece)) for piece in re.split(f"{GAP}+", step)[:4]))
        found = [path for name, paths in entries.items() if pattern.fullmatch(name) for path in paths]
        is_vague = not re.search(r"[^\W_]", step.rpartition(".")[0]) and folder == self._game.parent
        # "{kind}.png" must not take the author's photos along: there, the source has to hold the name.
        return [path for path in found if not is_vague or self._is_spelt(path.stem)]

    def _is_spelt(self, stem: str) -> bool:
        is_counted = stem.isdecimal() and len(stem) <= 3
        return is_counted or fold(stem) in self._words or set(re.split("[-_]", fold(stem))) <= self._words

    def _list(self, folder: Path) -> dict[str, list[Path]]:
        entries: dict[str, list[Path]] = {}
        with suppress(OSError):
            for path in folder.iterdir():
                if not is_litter(Path(path.name)):
                    entries.setdefault(fold(path.name), []).append(path)
        return entries


def _named_by_model(model: Path, top: Path) -> set[Path]:
    """Its buffers, materials and textures, wherever `lanterne_core.file_names.neighbour` would find them."""
    written = [name.replace("\\", "/") for name in models.named_by(DiskFile.at(model, model.name))]
    folder, found = model.parent.relative_to(top).as_posix(), set[Path]()
    for name in written:
        places = [name]
        if model.suffix.lower() not in model_formats.GLTF:
            places += (f"{place}/{basename(name)}" for place in (f"{model.stem}.fbm", *TEXTURE_FOLDERS))
            places = [place for place in places if not _is_outside(f"{folder}/{place}")]
        matches = (_Finder(top / model.name, {normpath(f"{folder}/{place}")}).all() for place in places)
        found |= next(filter(None, matches), set())
    materials = [path for path in found if path.suffix.lower() == ".mtl" != model.suffix.lower()]
    return found.union(*(_named_by_model(path, top) for path in materials))


def _is_outside(name: str) -> bool:
    return normpath(name).startswith("../")
