"""Finds what a project's game is made of: its view, the packages that it names or imports, and its assets."""

from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

from lanterne import kit
from lanterne.building import gathering
from lanterne.building.wheels import Package
from lanterne.errors import BuildError, shown
from lanterne.file_names import composed
from lanterne.files import DiskFile
from lanterne.manifest import Game
from lanterne.project import Project

# Standard modules that are built in, or that the page or pytest has imported before a game's own code.
# A package may hide any other, as `wave` or `turtle`.
ALREADY_IMPORTED = frozenset(
    """
    abc annotationlib array ast asyncio atexit base64 binascii bisect builtins bz2 cmath codecs codeop
    collections compression concurrent contextlib contextvars copy copyreg dataclasses difflib dis email
    encodings enum errno faulthandler fcntl fnmatch functools gc genericpath glob hashlib heapq html importlib
    inspect io ipaddress itertools json keyword linecache locale logging lzma marshal math mmap ntpath opcode
    operator os pathlib pickle platform posix posixpath pyexpat random re reprlib select selectors shutil
    signal site socket ssl stat string struct subprocess sys sysconfig tarfile tempfile termios textwrap
    threading time token tokenize traceback types typing unicodedata urllib warnings weakref zipfile
    zipimport zlib
    """.split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Sources:
    packages: list[Package]
    """With the view last."""
    assets: list[DiskFile]
    left_out: list[Path]


def of(project: Project, game: Game, required: Set[str]) -> Sources:
    """`required` names the modules that come in wheels, which pylogic/ is not searched for."""
    assets = gathering.under(game.folder / "assets", game, project.root)
    left_out = assets.left_out
    waiting = project.packages(game)
    view = waiting[-1]
    unlisted = {
        name: path for name, path in project.rules().items() if path not in waiting and name not in required
    }
    packages: dict[Path, Package] = {}
    while waiting:
        path = waiting.pop(0)
        package = packages[path] = _package(path, game, project.root, left_out)
        imported = {name.partition(".")[0] for names in package.imports().values() for name in names}
        waiting += filter(_holds_code, [unlisted.pop(name) for name in sorted(imported & unlisted.keys())])
    return Sources(
        sorted(packages.values(), key=lambda package: package.folder == view),
        [DiskFile.at(path, name) for name, path in assets.files.items()],
        left_out,
    )


def _holds_code(path: Path) -> bool:
    """A package that was renamed often leaves a folder behind, with only __pycache__ in it."""
    return path.is_file() or any(path.rglob("*.py"))


def _package(path: Path, game: Game, project: Path, left_out: list[Path]) -> Package:
    name = composed(path.name)
    if (module := name.removesuffix(".py")) in ALREADY_IMPORTED | kit.TAKEN:
        raise BuildError(
            f'Rename {shown(path)}: Python or Lanterne has its own "{module}", which `import {module}` '
            f'would get instead. "{module}_rules" is free.'
        )
    if path.is_file():
        return Package(path.with_suffix(""), ((path, path.read_bytes()),), (name,))
    found = gathering.under(path, game, project)
    left_out += found.left_out
    files = tuple((file, file.read_bytes()) for file in found.files.values())
    return Package(path, files, tuple(f"{name}/{place}" for place in found.files))
