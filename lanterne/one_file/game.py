"""What a manifest would say of a one-file game, read from its source."""

import ast
import os
import re
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lanterne import kit, manifest
from lanterne.errors import BuildError, shown, suggestion
from lanterne.file_names import composed
from lanterne.one_file import neighbours
from lanterne.one_file.neighbours import Neighbours
from lanterne.online import Online
from lanterne.three import own_modules

FONTS = ("nunito-700", "nunito-900")
A_GAME = re.compile(
    rb"\A(?=.*?\b(from|import) lanterne\b).*?(^|\r)class [^(\n]+\((\w+\.)?Game\b", re.MULTILINE | re.DOTALL
)
# A script's inline metadata, as PEP 723 defines it.
METADATA = re.compile(r"^# /// script$\s(?P<content>(^#(| .*)$\s)+)^# ///$", re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class OneFileGame(manifest.Game):
    file: Path
    neighbours: Neighbours = field(compare=False)
    attributes: dict[str, Any] = field(compare=False, default_factory=dict)
    """Those of its class: constants, or else their syntax."""

    @property
    def slug(self) -> str:
        return composed(self.file.stem)

    @property
    def manifest(self) -> Path:
        return self.file

    @property
    def paths(self) -> list[Path]:
        """Every file that goes into its page, starting with its own."""
        scripts = (self.folder / name for name in own_modules.of(self).pieces)
        return list(dict.fromkeys([*self.neighbours.paths, *scripts]))

    @property
    def screenshots(self) -> list[Path]:
        return [self.folder / "screenshots" / f"{self.file.stem}{suffix}" for suffix in (".jpg", ".png")]

    @property
    def module(self) -> str:
        """Its name in the page, where `platform.py` must not take the standard module's place."""
        is_taken = self.slug in sys.stdlib_module_names or self.slug in kit.TAKEN
        if is_taken or "." in self.slug:
            return re.sub(r"\W", "_", self.slug, flags=re.ASCII) + "_game"
        return self.slug


def found_in(folder: Path) -> list[Path]:
    """The files there that define a game, less tests and drafts that are set aside as _name.py."""
    paths = sorted(path for path in folder.glob("[!._]*.py") if not path.name.startswith("test_"))
    return [
        path
        for path in paths
        if os.access(path, os.R_OK) and path.is_file() and A_GAME.search(path.read_bytes())
    ]


def read(path: Path) -> OneFileGame:
    check_name(path)
    found = neighbours.of(path)
    said = _class_attributes(found)
    texts = {name: value for name, value in said.items() if isinstance(value, str) and value.strip()}
    try:
        language = manifest.checked_language(texts.get("language", "en"))
        metadata = _metadata(path.read_text(encoding="utf-8-sig", errors="replace"))
        requires = _dependencies(metadata)
        for_three = manifest.checked_for_one_file(metadata.get("tool", {}).get("lanterne", {}))
    except ValueError as error:
        raise BuildError(f"{shown(path)}: {error}") from None
    words = re.findall(r"[^\s_-]+", path.stem)
    return OneFileGame(
        folder=path.parent,
        title=texts.get("title") or " ".join(word[0].upper() + word[1:] for word in words) or path.stem,
        language=language,
        blurb=" ".join((ast.get_docstring(found.modules[path]) or "").partition("\n\n")[0].split()),
        requires=requires,
        fonts=FONTS,
        online=Online() if said.get("online") else None,
        file=path,
        neighbours=found,
        attributes=said,
        **for_three,
    )


def check_name(path: Path) -> None:
    if path.is_dir():
        raise BuildError(f"{shown(path)} is a folder. Name a .py file, or run the command inside a project.")
    if not path.is_file():
        hint = suggestion(path.name, (each.name for each in path.parent.glob("*.py")))
        raise BuildError(f"There is no {shown(path)}.{hint}")
    if path.suffix.lower() != ".py":
        raise BuildError(f"{shown(path)} is not a game's file, whose name ends in .py.")
    unfit = re.search(r'^\.|[. ]$|[\\:*?"<>|\0-\x1f\ud800-\udfff]|\.(html|js|txt|webmanifest)$', path.stem)
    if unfit or path.stem.lower() == "static":
        raise BuildError(f"Rename {str(shown(path))!r}: the game's folder on a site cannot have that name.")


def _class_attributes(found: Neighbours) -> dict[str, Any]:
    """Those of its `Game` classes. A later class has the last word, and the game's own file over others."""
    games = {"Game"}
    said: dict[str, Any] = {}
    for tree in reversed(found.modules.values()):
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and any(_last_name(base) in games for base in node.bases):
                games.add(node.name)
                said |= _assignments(node)
    return said


def _last_name(node: ast.expr) -> str:
    return ast.unparse(node).rpartition(".")[2]


def _assignments(node: ast.ClassDef) -> dict[str, Any]:
    """A value that only running the code would tell is given as its syntax."""
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for statement in node.body:
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs += zip(targets, values, strict=False)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                pairs.append((target, value))
    return {ast.unparse(name): each.value if isinstance(each, ast.Constant) else each for name, each in pairs}


def _metadata(source: str) -> dict[str, Any]:
    source = "\n".join(line.rstrip() for line in source.split("\n"))
    block = METADATA.search(source)
    if not block and re.search(r"^# ?/// ?script\n(#.*\n)*#.*=", source, re.MULTILINE):
        raise ValueError('its metadata must go from "# /// script" to "# ///", with "# " before each line.')
    lines = block["content"].splitlines() if block else []
    return tomllib.loads("\n".join(line[2:] for line in lines))


def _dependencies(metadata: dict[str, Any]) -> tuple[str, ...]:
    names = metadata.get("dependencies", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise ValueError(f'"dependencies" must be {manifest.TEXTS}.')
    return tuple(name for name in names if not re.match(r"(?i)lanterne(?![\w.-])", name))
