"""A project: a folder with rules in pylogic/ and games in site/."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lanterne import kit, manifest
from lanterne.errors import BuildError, read_text, shown, suggestion
from lanterne.file_names import composed
from lanterne.manifest import Game
from lanterne.one_file import game as one_file

EXAMPLE_CARD = "data-example-card"


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Project":
        """The project that this folder is or lies in, or else Lanterne's own four games."""
        for root in (folder, *folder.parents):
            if cls(root).manifests():
                return cls(root)
        if (folder / "pylogic").is_dir() and (folder / "site").is_dir():
            raise BuildError("This looks like a project, but no folder in site/ holds a game.toml.")
        return cls(kit.GAMES)

    @property
    def site(self) -> Path:
        return self.root / "site"

    @property
    def downloads(self) -> Path:
        """Where the packages that manifests require are kept between builds."""
        return self.root / ".lanterne-packages"

    def manifests(self) -> dict[str, Path]:
        return {composed(path.parent.name): path for path in self.site.glob("*/game.toml")}

    def examples(self) -> list[Path]:
        """The one-file games in examples/, if the project's launcher has a place for them."""
        launcher = self.site / "index.html"
        has_a_place = launcher.is_file() and EXAMPLE_CARD in read_text(launcher)
        return sorted(self.root.glob("examples/[!._]*.py")) if has_a_place else []

    def games(self, only: str | None = None) -> list[Game]:
        manifests, only = self.manifests(), only and composed(only)
        if only is not None and only not in manifests:
            examples = {composed(path.stem): path for path in self.examples()}
            if only in examples:
                return [one_file.read(examples[only])]
            raise _no_such_game(only, [*sorted(manifests), *examples])
        games = [manifest.read(path) for slug, path in manifests.items() if only in (None, slug)]
        for game in games:
            if not re.fullmatch(r"[^\W\d_][\w-]*", game.slug) or game.slug == "static":
                raise BuildError(
                    f"Rename {shown(game.folder)}: a game's folder starts with a letter, "
                    'holds only letters, digits, "-" and "_", and is not called "static".'
                )
        return sorted(games, key=lambda game: (game.order, game.slug))

    def rules(self) -> dict[str, Path]:
        """The packages and lone modules in pylogic/, by the names that import them, less the kit's."""
        paths = sorted(self.root.glob("pylogic/*"), key=Path.is_dir)
        return {
            composed(path.name).removesuffix(".py"): path
            for path in paths
            if (path.is_dir() or path.suffix == ".py") and path.name not in kit.NAMES
        }

    def packages(self, game: Game) -> list[Path]:
        """Those that the manifest names, and the view last."""
        of_the_kit = {folder.name for folder in kit.LIBRARY}
        known, names = self.rules(), dict.fromkeys(map(composed, game.packages))
        for name in names:
            if name not in known and name not in of_the_kit:
                hint = suggestion(name, known) or ' A package from the package index goes under "requires".'
                raise BuildError(f"{shown(game.manifest)}: there is no pylogic/{name}.{hint}")
        if not (game.view / "main.py").is_file():
            raise BuildError(f"{shown(game.view / 'main.py')} is missing. The game starts from its main().")
        rules = [known[name] for name in names if name not in of_the_kit]
        return [*rules, game.view]


@dataclass(frozen=True)
class OneFileGames(Project):
    """Games that are each one file."""

    files: tuple[Path, ...]

    @classmethod
    def of(cls, files: Sequence[Path]) -> "OneFileGames":
        paths = tuple(dict.fromkeys(path.parent.resolve() / path.name for path in files))
        for path in paths:
            one_file.check_name(path)
        return cls(paths[0].parent, paths)

    @property
    def site(self) -> Path:
        """The kit's own launcher and icon serve, since nothing beside a game is taken unless it is named."""
        return kit.WEB

    def games(self, only: str | None = None) -> list[Game]:
        chosen = [path for path in self.files if only is None or composed(only) == composed(path.stem)]
        games: list[Game] = list(map(one_file.read, chosen))
        if not games:
            raise _no_such_game(only or "", [path.stem for path in self.files])
        if len({game.slug.lower() for game in games}) < len(games):
            raise BuildError("Two of these files have the same name, and so would their pages. Rename one.")
        return games


def _no_such_game(name: str, known: list[str]) -> BuildError:
    hint = suggestion(name, known) or f" There is: {', '.join(known)}."
    return BuildError(f'There is no game "{name}".{hint}')
