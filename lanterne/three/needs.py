"""Gathers the add-ons that a game's source, its manifest, its JavaScript and its models call for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from lanterne import parts
from lanterne.errors import BuildError, shown
from lanterne.files import DiskFile, File
from lanterne.manifest import Game
from lanterne.runtime import addons
from lanterne.three import models, own_modules, source
from lanterne.three.own_modules import OwnModules

_BLOOM = "lanterne_stage/things/bloom.py"
# The add-ons that these name are shipped only for a game that has models, or asks for bloom.
_ON_DEMAND = ("lanterne_stage/assets.py", _BLOOM)


@dataclass(frozen=True)
class Needs:
    names: list[str]
    files: list[str]
    """All the add-ons to ship: those of the names, those that the author imports, and what they import."""
    own: OwnModules
    nearest: dict[str, str]
    """For each name that the source gives and Three.js lacks, the nearest that it has."""
    problems: dict[str, str]
    """What is wrong with each model or sky that cannot be loaded."""

    @property
    def fetched(self) -> list[str]:
        """The files that those add-ons ask for while they work."""
        return sorted({path for file in self.files for path in addons.load().modules[file]["fetches"]})


@dataclass(frozen=True)
class Code:
    """The Python of a page."""

    own: dict[Path, bytes]
    required: list[bytes]
    kit: list[File]
    is_one_file: bool


def of(game: Game, code: Code, assets: list[DiskFile], used: tuple[parts.Part, ...]) -> Needs:
    known, own, found = addons.load(), own_modules.of(game), models.among(assets)
    names = {*own.names, *found.addons, *_in_manifest(game), *_in_kit(code, used)}
    names.update(name for text in code.required for name in source.uses_in(text).names if name in known.names)
    nearest: dict[str, str] = {}
    for path, text in code.own.items():
        uses = source.uses_in(text)
        for name, line in uses.names.items():
            _refuse_unusable(name, f"{shown(path)}, line {line}")
            if name in known.names:
                names.add(name)
            elif near := _nearest(name):
                nearest[name] = near
        for name, line in (uses.models | (uses.looks if code.is_one_file else {})).items():
            if problem := found.problem_with(name):
                raise BuildError(f"{shown(path)}, line {line}: {problem}")
    if code.is_one_file and found.problems:  # Its page loads them all before it begins.
        raise BuildError(f"{shown(game.manifest)}: {min(found.problems.values())}")
    files = known.with_imports({*own.files, *(known.names[name][0] for name in names)})
    return Needs(sorted(names), files, own, nearest, found.problems)


def _in_manifest(game: Game) -> Iterator[str]:
    known, where = addons.load(), str(shown(game.manifest))
    for name in (written.strip().removeprefix("THREE.") for written in game.addons):
        _refuse_unusable(name, where)
        if name in known.names:
            yield name
        elif name.endswith(own_modules.SUFFIXES):
            raise BuildError(
                f'{where}: "addons" takes names such as "Sky". A module of your own goes under "javascript".'
            )
        elif name not in known.core:
            hint = f' Did you mean "{near}"?' if (near := _nearest(name)) else ""
            raise BuildError(f'{where}: Three.js has no add-on "{name}".{hint}')


def _in_kit(code: Code, used: tuple[parts.Part, ...]) -> Iterator[str]:
    blooms = parts.THINGS in used and any(re.search(rb"\bbloom\b", text) for text in code.own.values())
    for wheel in code.kit:
        for path, text in source.modules_in(wheel).items():
            if path not in _ON_DEMAND or (blooms and path == _BLOOM):
                yield from source.plain_names_in(text)


def _refuse_unusable(name: str, where: str) -> None:
    if reason := addons.load().refused.get(name):
        raise BuildError(f"{where}: THREE.{name} cannot work: {reason}.")


def _nearest(name: str) -> str:
    known = addons.load()
    by_lower = {each.lower(): each for each in sorted([*known.core, *known.names], reverse=True)}
    return "".join(by_lower[near] for near in get_close_matches(name.lower(), by_lower, n=1))
