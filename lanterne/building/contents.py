"""What a game itself brings to its page, from a project's folders or from one file."""

from dataclasses import dataclass
from pathlib import Path

from lanterne.building import one_file_title, requirements, sources, wheels
from lanterne.building.document import Document
from lanterne.building.markup import Markup
from lanterne.file_names import composed
from lanterne.files import DiskFile, File
from lanterne.manifest import Game
from lanterne.one_file.game import OneFileGame
from lanterne.project import Project
from lanterne.runtime.bytecode import SITE_PACKAGES
from lanterne.syntax import refuse_endless_loops

READY_MADE_VIEW = "lanterne_stage.things.main"


@dataclass(frozen=True)
class Contents:
    wheels: list[wheels.Wheel]
    assets: list[DiskFile]
    sources: dict[str, str]
    """For tracebacks: where the author has each package or module."""
    starting: str
    """The Python that starts it, with the stage's `start`."""
    modules: list[Path]
    """The author's Python files."""
    left_out: list[Path]
    required: tuple[File, ...]
    """Those of the wheels that are other people's."""

    @property
    def imports(self) -> frozenset[str]:
        return frozenset().union(*(wheel.imports for wheel in self.wheels))


def of(project: Project, game: Game) -> Contents:
    fetched = requirements.fetch(game, project.downloads)
    required = list(map(requirements.read, fetched))
    if isinstance(game, OneFileGame):
        return _of_one_file(game, required)
    own = sources.of(
        project, game, {name for each in required for name in requirements.modules_in(each.file)}
    )
    refuse_endless_loops(game.view / "main.py")
    folders = [package.folder for package in own.packages]
    return Contents(
        [*required, *wheels.of_packages(own.packages, fetched, own.assets)],
        own.assets,
        {composed(folder.name): _name_of(folder, project.root) for folder in folders},
        f'start("{composed(game.view.name)}.main")',
        [path for package in own.packages for path in package.imports()],
        own.left_out,
        tuple(wheel.file for wheel in required),
    )


def page_of(game: Game, markup: Markup) -> Document:
    if not isinstance(game, OneFileGame):
        return Document(game.folder / "index.html", markup.html(game.folder / "index.html"))
    return Document(game.file, one_file_title.page(game))


def _of_one_file(game: OneFileGame, required: list[wheels.Wheel]) -> Contents:
    found = game.neighbours
    refuse_endless_loops(game.file)
    places = {path: _name_of(path, game.folder) for path in (*found.modules, *found.data)}
    own = wheels.of_files(game.file, places | {game.file: f"{game.module}.py"})
    # PyScript would read "<" and "&" as markup.
    module = ascii(game.module).replace("&", r"\x26").replace("<", r"\x3c")
    return Contents(
        [*required, wheels.Wheel(own.file, own.imports | {READY_MADE_VIEW})],
        [DiskFile.at(path, _name_of(path, game.folder)) for path in found.media],
        {game.module: game.slug},
        # There, open("level.txt") finds what lay beside the game.
        f'import os; os.chdir("{SITE_PACKAGES}"); start("{READY_MADE_VIEW}", {module})',
        list(found.modules),
        [],
        tuple(wheel.file for wheel in required),
    )


def _name_of(path: Path, folder: Path) -> str:
    return composed(path.relative_to(folder).as_posix())
