"""Fetches the packages that a game requires and keeps them, so that the page never asks an index."""

import ast
import hashlib
import io
import json
import re
import sys
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname
from zipfile import ZipFile

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from lanterne.building import archive
from lanterne.building.wheels import Wheel
from lanterne.errors import BuildError, shown
from lanterne.file_names import in_any_form
from lanterne.files import DiskFile, File, module_at
from lanterne.manifest import Game
from lanterne.packages import page_platform, release, resolver
from lanterne.packages.index import FOR_THE_PAGE, Index
from lanterne.syntax import imports_of

UNUSED = re.compile(
    r"""
    /tests/(.*/)?test_[^/]*\.py$ | /tests/.*(?<!\.py)(?<!\.so)$  # Some packages import their tests' helpers.
    | (?<!__init__)\.pyi$  # lazy_loader reads the others.
    | \.(a|pxd|pyx)$ | /include/.*\.h$
    """,
    re.VERBOSE,
)
# No source shows these. For want of one, the page would stop to download the whole standard library.
IMPORTED_FROM_C = {"numpy": ["secrets"]}
NAMED_WHEEL = re.compile(r"(?<=@ )\S.*\.whl")  # Its path may hold spaces, which a requirement may not.
Wanted = tuple[Requirement, Path | None]
"""With its wheel, if that is a file of the author's."""


def fetch(game: Game, store: Path) -> list[Path]:
    """The wheels for the game's `requires` and all that they need, kept so that later builds work offline."""
    if not game.requires:
        return []
    try:
        wanted = [_wanted(text.strip(), game.folder) for text in game.requires]
        digests = [DiskFile.at(path, path.name).digest.hex() for _, path in wanted if path]
        key = " ".join([*FOR_THE_PAGE, *sorted(game.requires), *digests])
        folder = store / hashlib.sha256(key.encode()).hexdigest()[:12]
        if not folder.is_dir():
            print(f"Fetching {', '.join(game.requires)}", file=sys.stderr, flush=True)
            _fill(folder, wanted)
    except BuildError as error:
        raise BuildError(f"{shown(game.manifest)}: {error}") from None
    return sorted(folder.glob("*.whl"))


@cache
def read(path: Path) -> Wheel:
    imports = json.loads(path.with_suffix(".imports").read_bytes())
    return Wheel(File(path.name, path.read_bytes()), frozenset(imports))


def modules_in(wheel: File) -> set[str]:
    """The names at its top, which a game can import."""
    with ZipFile(io.BytesIO(wheel.data)) as files:
        return {module_at(name).partition(".")[0] for name in files.namelist()}


def _wanted(text: str, folder: Path) -> Wanted:
    """From a requirement, the path of a wheel, or "name[extra] @ path"."""
    try:
        requirement = Requirement(NAMED_WHEEL.sub(lambda match: match[0].replace(" ", "%20"), text))
    except InvalidRequirement:
        requirement = None
    if requirement and requirement.url:
        address = urlsplit(requirement.url)
        if not address.path.endswith(".whl"):
            raise BuildError(f'"{text}" must point to a wheel (.whl). `pip wheel` makes one.')
        if address.scheme in ("http", "https") or not page_platform.needs(requirement):
            return requirement, None
        place = url2pathname(address.path) if address.scheme == "file" else unquote(requirement.url)
        return requirement, _own_wheel(place, folder)
    if text.endswith(".whl"):
        path = _own_wheel(text, folder)
        return Requirement(release.of(path).name), path
    if not requirement:
        raise BuildError(f'"{text}" is not a requirement such as "name==1.2", nor the path of a wheel.')
    return requirement, None


def _own_wheel(place: str, folder: Path) -> Path:
    path = in_any_form(folder, place.replace("\\", "/"))
    if not path.is_file():
        raise BuildError(f"there is no {shown(path)}. A wheel's path starts from this file's folder.")
    return path


def _fill(folder: Path, wanted: list[Wanted]) -> None:
    store = folder.parent
    is_new = not store.exists()
    store.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=store) as work:
            (draft := Path(work, "wheels")).mkdir()
            for chosen in _chosen(wanted, Index(Path(work))):
                _keep(chosen.wheel, draft)
            (store / ".gitignore").write_text("*\n")
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build has just fetched the same.
                    raise
    finally:
        if is_new:
            with suppress(OSError):  # It stays unless it is empty.
                store.rmdir()


def _chosen(wanted: list[Wanted], index: Index) -> list[release.Release]:
    given: dict[str, release.Release] = {}
    for requirement, path in wanted:
        if (path or requirement.url) and page_platform.needs(requirement):
            found = release.of(path) if path else index.at(str(requirement.url))
            if found.name != canonicalize_name(requirement.name):
                raise BuildError(f"{found.wheel.name} is not a wheel of {requirement.name}.")
            if not found.pythons.contains(page_platform.PYTHON):
                raise BuildError(
                    f"{found} needs Python {found.pythons}, and pages run {page_platform.PYTHON}."
                )
            if given.setdefault(found.name, found) != found:
                raise BuildError(f"two wheels of {found.name} are named. Keep one.")
    return resolver.resolve([requirement for requirement, _ in wanted], given, index)


def _keep(wheel: Path, folder: Path) -> None:
    """Less its tests, type stubs and headers. What it imports is noted, since reading that is slow."""
    imports = set(IMPORTED_FROM_C.get(wheel.name.partition("-")[0], ()))
    with ZipFile(wheel) as whole, ZipFile(folder / wheel.name, "w") as kept:
        for name in whole.namelist():
            if not name.endswith("/") and not UNUSED.search(name):
                kept.writestr(archive.entry(name), data := whole.read(name))
                imports |= _imports_in(data) if name.endswith(".py") else set()
    (folder / wheel.name).with_suffix(".imports").write_text(json.dumps(sorted(imports)))


def _imports_in(source: bytes) -> set[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return imports_of(ast.parse(source))
    except (SyntaxError, ValueError):  # Newer syntax than this Python's, which the page may well run.
        return set()
