"""Three.js's add-ons, each ready to be put into a page.

Preparing them takes Node: a checkout does it, and an installed copy carries the result.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypedDict
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lanterne import kit, runtime
from lanterne.files import File

NAME = "addons.zip"
_INDEX = "index.json"


class Module(TypedDict):
    code: str
    imports: list[str]
    fetches: list[str]
    """Files that it asks for while it works, such as a decoder."""


class Catalogue(NamedTuple):
    """vendor/addons/catalogue.js holds the rule for names."""

    core: frozenset[str]
    """The names that every page has."""
    names: dict[str, tuple[str, str]]
    """For each of the others, its file and its export there, or "*" for all of them."""
    refused: dict[str, str]
    """Why that name or file cannot work in a page."""
    modules: dict[str, Module]
    linker: str

    def with_imports(self, files: Iterable[str]) -> list[str]:
        found, waiting = set[str](), list(files)
        while waiting:
            if (file := waiting.pop()) not in found:
                found.add(file)
                waiting += self.modules[file]["imports"]
        return sorted(found)


@cache
def load() -> Catalogue:
    with ZipFile(bundled()) as archive:
        index = json.loads(archive.read(_INDEX))
    names = {name: (file, export) for name, (file, export) in index["names"].items()}
    return Catalogue(frozenset(index["core"]), names, index["refused"], index["modules"], index["linker"])


@lru_cache(maxsize=8)
def fetched(path: str) -> File:
    with ZipFile(bundled()) as archive:
        return File(path.rpartition("/")[2], archive.read(path))


def bundled() -> Path:
    """Made again if a script has changed."""
    if kit.INSTALLED:
        return kit.BUNDLED / NAME
    from lanterne.runtime.prepare import derived, run_script  # Needs tools that only a checkout has.

    def make(target: Path) -> None:
        index, sources = target.with_name(_INDEX), kit.VENDOR / "node_modules/three/examples/jsm"
        run_script("prepare Three.js's add-ons", kit.VENDOR, "addons/prepare.js", index)
        modules: dict[str, Module] = json.loads(index.read_bytes())["modules"]
        files = {path: sources / path for module in modules.values() for path in module["fetches"]}
        with ZipFile(target, "w") as archive:
            for name, path in sorted({_INDEX: index, **files}.items()):
                archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)

    scripts = sorted(kit.VENDOR.glob("addons/*.js"))
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in scripts]
    return derived(runtime.load().folder, NAME, digests, make)
