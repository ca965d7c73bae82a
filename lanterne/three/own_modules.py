"""An author's own JavaScript modules, cut at their imports so that the page can link them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from posixpath import dirname, join, normpath

from lanterne.errors import BuildError, read_text, shown, suggestion
from lanterne.manifest import Game
from lanterne.runtime import addons

SUFFIXES = (".js", ".mjs")
_ADDON = re.compile(r"three/(?:addons|examples/jsm)(?:/(.+))?")
_MAY_IMPORT = re.compile(r"\b(import|from)\b.*")


@dataclass
class OwnModules:
    pieces: dict[str, list[str]] = field(default_factory=dict)
    """For each module, after those that it imports: its text, with what an import means at each odd place."""
    files: set[str] = field(default_factory=set)
    """The add-ons that they import."""
    names: set[str] = field(default_factory=set)
    """Those that they take from "three/addons" itself."""


def of(game: Game) -> OwnModules:
    found = OwnModules()
    for name in game.javascript:
        _add(game.folder, _checked_name(game.folder, name, str(shown(game.manifest))), found, ())
    return found


def _checked_name(folder: Path, written: str, where: str) -> str:
    name = unicodedata.normalize("NFC", normpath(written.replace("\\", "/")))
    path = folder / name
    if name.startswith(("../", "/")) or Path(name).drive:
        raise BuildError(f'{where}: "{written}" is outside the game\'s folder. Copy it there.')
    if not path.is_file():
        hint = suggestion(path.name, (each.name for each in path.parent.glob("*js")))
        raise BuildError(f"{where}: there is no {shown(path)}.{hint}")
    if path.suffix.lower() not in SUFFIXES:
        raise BuildError(f'{where}: "{written}" is not a JavaScript module, whose name ends in .js or .mjs.')
    return name


def _add(folder: Path, name: str, found: OwnModules, importers: tuple[str, ...]) -> None:
    if name in importers:
        circle = " imports ".join([*importers[importers.index(name) :], name])
        raise BuildError(
            f"{circle}. A page cannot link such a circle: move what they share to another module."
        )
    if name in found.pieces:
        return
    source, pieces, done = read_text(folder / name), list[str](), 0
    for start, specifier in _imports_in(source):
        line = source.count("\n", 0, start) + 1
        where = f"{shown(folder / name)}, line {line}"
        if specifier is None:
            raise BuildError(
                f"{where}: a module has no address of its own in a page, so import.meta cannot work. "
                'Put the file in assets/, and give "assets/NAME" to a loader of Three.js.'
            )
        if specifier.startswith(("./", "../")):
            imported = _checked_name(folder, join(dirname(name), specifier), where)
            _add(folder, imported, found, (*importers, name))
            meant = f"./{imported}"
        else:
            meant = _part_of_three(specifier, source, found, where)
        pieces += source[done:start], meant
        done = start + len(specifier)
    found.pieces[name] = [*pieces, source[done:]]


def _part_of_three(specifier: str, source: str, found: OwnModules, where: str) -> str:
    if specifier == "three":
        return specifier
    known, match = addons.load(), _ADDON.fullmatch(specifier)
    if match and match[1] in (None, "Addons.js"):
        found.names |= set(re.findall(r"\w+", source)) & known.names.keys()
        return "three/addons"
    file = f"{match[1].removesuffix('.js')}.js" if match else specifier
    if file in known.refused:
        raise BuildError(f'{where}: "{specifier}" cannot work: {known.refused[file]}.')
    if not match:
        raise BuildError(
            f'{where}: "{specifier}" is neither Three.js nor a file of the game. Copy its ES module into '
            'the game\'s folder, and import it as "./NAME.js".'
        )
    if file not in known.modules:
        raise BuildError(f'{where}: Three.js has no add-on "{file}".{suggestion(file, known.modules)}')
    found.files.add(file)
    return file


@lru_cache(maxsize=64)
def _imports_in(source: str) -> list[tuple[int, str | None]]:
    """Where each specifier starts, and its text. None stands for `import.meta`."""
    end = max((match.end() for match in _MAY_IMPORT.finditer(source)), default=0)
    found: list[tuple[int, str | None]] = []
    before = ["", "", ""]
    for start, text in _tokens_in(source[: source.find(";", end) + 1 or None]):
        if before[1:] == ["import", "."] and text == "meta":
            found.append((start, None))
        elif text[0] in "\"'" and len(text) > 1:
            keyword = before[1:] if before[2] != "(" else before[:2]
            if keyword[0] != "." and keyword[1] in (("import",) if before[2] == "(" else ("import", "from")):
                found.append((start + 1, text[1:-1]))
        before = [*before[1:], text]
    return found


def _tokens_in(source: str) -> Iterator[tuple[int, str]]:
    """Less spaces, comments and the text of templates."""
    from pygments.lexers.javascript import JavascriptLexer  # Few builds need it.
    from pygments.token import Comment, String

    for start, kind, text in JavascriptLexer().get_tokens_unprocessed(source):
        if text.strip() and kind not in Comment:
            yield start, "`" if kind in String.Backtick else text
