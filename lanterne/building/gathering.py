"""Lists what is published from one of an author's folders. It drops nothing but litter without a word."""

import os
import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from lanterne.errors import BuildError, shown
from lanterne.file_names import composed
from lanterne.files import is_litter, is_name_of_litter
from lanterne.manifest import Game

# What editors of models, pictures and sounds work from, and the copies that programs set aside.
WORKING_FILE = re.compile(
    r"\.(blend\d*|c4d|max|spp|zpr|ztl"
    r"|afdesign|afphoto|ase|aseprite|kra|pdn|procreate|psb|psd|xcf"
    r"|als|aup|aup3|flp|mmpz|rpp"
    r"|bak|orig|rej|swp|tmp)$|^~\$",
    re.IGNORECASE,
)
# Control characters, and bytes that are not text.
UNFIT = re.compile(r"[\0-\x1f\ud800-\udfff]")
MOST_ENTRIES = 50_000
DEEPEST = 40


@dataclass
class Gathered:
    files: dict[str, Path] = field(default_factory=dict)
    """By their names in the page, from that folder, in one order on every system."""
    left_out: list[Path] = field(default_factory=list)
    """Working files that the manifest does not ask for."""


def under(folder: Path, game: Game, project: Path) -> Gathered:
    walk = _Walk(folder, game, project)
    if folder.is_symlink() and not folder.exists():
        raise _leads_nowhere(folder)
    if folder.is_dir():
        walk.visit(folder, "", (folder.resolve(),))
    return Gathered(dict(sorted(walk.found.files.items())), walk.found.left_out)


class _Walk:
    def __init__(self, top: Path, game: Game, project: Path) -> None:
        self.found = Gathered()
        self._top, self._game, self._project = top, game, project
        self._patterns = [_plain(pattern).removeprefix("./").rstrip("/") for pattern in game.publish]
        self._entries = 0

    def visit(self, folder: Path, prefix: str, trail: tuple[Path, ...]) -> None:
        """`trail` is where each folder on the way here really is."""
        with os.scandir(folder) as listing:  # Unlike a Path, its entries know their kind without asking.
            entries = [entry for entry in listing if not is_name_of_litter(entry.name)]
        for entry in sorted(entries, key=lambda entry: entry.name):
            self._count(len(trail))
            path, name = folder / entry.name, prefix + composed(entry.name)
            if UNFIT.search(entry.name):
                raise BuildError(f"Rename {str(shown(path))!a}: a site cannot have that name.")
            is_link = entry.is_symlink()
            if path.is_dir() if is_link else entry.is_dir():
                real = trail[-1] / entry.name
                # On Windows a junction is a link too, though `is_symlink` says not.
                if is_link or path.resolve() != real:
                    real = self._followed(path, trail)
                self.visit(path, f"{name}/", (*trail, real))
            elif WORKING_FILE.search(entry.name) and not self._is_asked_for(path):
                self.found.left_out.append(path)
            else:
                if is_link:
                    self._followed(path, trail)
                if not entry.is_file():
                    raise BuildError(f"{shown(path)} is neither a file nor a folder. Remove it.")
                self._add(name, path)

    def _add(self, name: str, path: Path) -> None:
        if self.found.files.setdefault(name, path) is not path:
            raise BuildError(
                f"Two files are named {shown(self._top / name)}, with the accents stored in different ways. "
                "Remove or rename one."
            )

    def _followed(self, link: Path, trail: tuple[Path, ...]) -> Path:
        """A link can reach any file of whoever builds, so one that leaves the project has to be asked for."""
        if not link.exists():
            raise _leads_nowhere(link)
        real = link.resolve()
        if any(folder.is_relative_to(real) for folder in (*trail, self._top.parent.resolve())):
            raise BuildError(f"{shown(link)} is a link to a folder that holds it, and would never end.")
        homes = [home for home in (self._project.resolve(), *trail) if real.is_relative_to(home)]
        if all(is_litter(real.relative_to(home)) for home in homes) and not self._is_asked_for(link):
            where = "hidden" if homes else "outside the project"
            raise BuildError(
                f"{shown(link)} is a link to {real}, which is {where}. "
                f'To publish it, add publish = ["{self._place_of(link)}"] to {shown(self._game.manifest)}.'
            )
        return real

    def _count(self, depth: int) -> None:
        self._entries += 1
        if self._entries > MOST_ENTRIES or depth > DEEPEST:
            raise BuildError(
                f"{shown(self._top)} holds more than {MOST_ENTRIES:,} files and folders, or is more than "
                f"{DEEPEST} folders deep, with its links followed."
            )

    def _place_of(self, path: Path) -> str:
        return path.relative_to(self._top.parent).as_posix()

    def _is_asked_for(self, path: Path) -> bool:
        place = "/" + _plain(path.relative_to(self._project).as_posix())
        return any(place.endswith(f"/{each}") or fnmatchcase(place, f"*/{each}") for each in self._patterns)


def _plain(path: str) -> str:
    return composed(path.strip().replace("\\", "/")).lower()


def _leads_nowhere(link: Path) -> BuildError:
    return BuildError(f"{shown(link)} is a link to {link.readlink()}, which is not there. Mend or remove it.")
