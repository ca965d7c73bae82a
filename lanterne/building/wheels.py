"""Turns a folder of Python into a wheel, and tells which modules it imports."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

from lanterne import __version__, kit, parts
from lanterne.building import baking
from lanterne.errors import BuildError, shown
from lanterne.file_names import composed
from lanterne.files import DiskFile, File, files_under, module_at
from lanterne.parts import Part
from lanterne.syntax import checked_imports

BAKING = {"lanterne_stage.baking", "lanterne_stage.baking.baked"}
ONE_FILE = "one_file_game"
Files = tuple[tuple[Path, bytes], ...]


@dataclass(frozen=True)
class Package:
    folder: Path
    files: Files
    places: tuple[str, ...]
    """Where each of the files goes in the wheel."""

    def imports(self) -> dict[Path, frozenset[str]]:
        return {
            path: checked_imports(path, source) for path, source in self.files if path.suffix.lower() == ".py"
        }

    def bakers(self) -> list[Path]:
        return [path for path, imports in self.imports().items() if not imports.isdisjoint(BAKING)]


@dataclass(frozen=True)
class Wheel:
    file: File
    imports: frozenset[str]


def of_packages(packages: list[Package], required: list[Path], assets: list[DiskFile]) -> list[Wheel]:
    """The last package is the view. What it bakes may draw on all the others, and on the required wheels."""
    *below, view = packages
    # Baking runs here, where a wheel compiled for the page would only hide this machine's own copy.
    pure = tuple(path for path in required if path.name.endswith("-any.whl"))
    return [*map(_build, below), _build(view, _baked(tuple(packages), pure, tuple(assets)))]


def of_files(game: Path, places: dict[Path, str]) -> Wheel:
    """For a one-file game: each of its files, at that place in the wheel."""
    files = tuple((path, path.read_bytes()) for path in places)
    return _build(Package(game.with_name(ONE_FILE), files, tuple(places.values())))


def of_kit(used: tuple[Part, ...]) -> list[Wheel]:
    """Its Python alone, and of the optional parts only those `used`."""
    unused = {folder for part in parts.ALL if part not in used for folder in part.folders}
    chosen = {
        folder: [
            path for path in files_under(folder) if path.suffix == ".py" and unused.isdisjoint(path.parents)
        ]
        for folder in kit.LIBRARY
    }
    chosen[kit.PACKAGE] = [kit.FRONT] if parts.THINGS in used else []
    return [_build(_read(folder, paths)) for folder, paths in chosen.items() if paths]


def _read(folder: Path, paths: list[Path]) -> Package:
    places = tuple(path.relative_to(folder.parent).as_posix() for path in paths)
    return Package(folder, tuple((path, path.read_bytes()) for path in paths), places)


@lru_cache(maxsize=16)
def _baked(packages: tuple[Package, ...], required: tuple[Path, ...], assets: object) -> Files:
    """`assets` only tells the cache that one of them has changed."""
    *rules, view = packages
    for path in (path for package in rules for path in package.bakers()):
        raise BuildError(f"{shown(path)} uses @baked, which only a game's view may do.")
    modules = [module_at(path.relative_to(view.folder.parent).as_posix()) for path in view.bakers()]
    if not modules:
        return ()
    roots = [*(package.folder.parent for package in packages), *required]
    try:
        return tuple(baking.bake(modules, roots, [kit.CORE.parent, kit.STAGE.parent]).items())
    except CalledProcessError as error:
        raise BuildError(f"Could not bake {', '.join(modules)}.\n{error.stderr.strip()}") from None


def _project_name(package: Path) -> str:
    """A wheel's is in ASCII, with a letter or a digit at each end. A package's need not be."""
    name = composed(package.name)
    is_fit = re.fullmatch(r"(?!_)\w+(?<!_)", name, re.ASCII)
    return name if is_fit else f"package_{name.encode().hex()[:120]}"


@lru_cache(maxsize=64)
def _build(sources: Package, baked: Files = ()) -> Wheel:
    package, imports = sources.folder, sources.imports().values()
    included = {str(path): place for (path, _), place in zip(sources.files, sources.places, strict=True)}
    config = {
        "project": {"name": _project_name(package), "version": __version__, "requires-python": ">=3.11"},
        "tool": {
            "hatch": {"build": {"targets": {"wheel": {"bypass-selection": True, "force-include": included}}}}
        },
    }
    with TemporaryDirectory() as folder:
        for number, (path, data) in enumerate(baked):
            (held := Path(folder, f"baked-{number}")).write_bytes(data)
            included[str(held)] = composed(path.relative_to(package.parent).as_posix())
        try:
            wheel = Path(
                next(WheelBuilder(folder, config=config).build(directory=folder, versions=["standard"]))
            )
        except ValueError as error:
            raise BuildError(f"{shown(package)} cannot be made into a wheel: {error}") from None
        return Wheel(File(wheel.name, wheel.read_bytes()), frozenset().union(*imports))
