"""What an author should know of a build that went well."""

import ast
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from lanterne import kit
from lanterne.building import contents, requirements
from lanterne.building.sources import ALREADY_IMPORTED
from lanterne.errors import shown
from lanterne.manifest import Game
from lanterne.one_file.game import OneFileGame
from lanterne.project import Project
from lanterne.syntax import checked_imports, checked_tree, imports_of

MOST_LISTED = 8
IN_THE_PAGE = {*sys.stdlib_module_names, *ALREADY_IMPORTED, *kit.TAKEN, "_pyodide", "_pyscript", "polyscript"}


def on(project: Project, game: Game) -> Iterator[str]:
    own = contents.of(project, game)
    if isinstance(game, OneFileGame) and (others := game.paths[1:]):
        yield f"{game.file.name} takes along {_listed(others, most=50)}"
    if own.left_out:
        yield (
            f"Left out as working files: {_listed(own.left_out)}. To publish such files, add "
            f'publish = ["*{own.left_out[0].suffix}"] to {shown(game.manifest)}.'
        )
    key = "dependencies" if isinstance(game, OneFileGame) else "requires"
    known = IN_THE_PAGE.union(*(requirements.modules_in(wheel.file) for wheel in own.wheels))
    for path in own.modules:
        for name in _lacking_in(path, known):
            known.add(name)  # Once is enough.
            yield (
                f'Warning: {shown(path)} imports "{name}", which the page will not have. '
                f'Name its package under "{key}" in {shown(game.manifest)}.'
            )


def _listed(paths: list[Path], most: int = MOST_LISTED) -> str:
    more = f" and {len(paths) - most:,} more" if len(paths) > most else ""
    return ", ".join(str(shown(path)) for path in paths[:most]) + more


def _lacking_in(path: Path, known: set[str]) -> list[str]:
    """Only of the imports that always run: one under `try` or `if` may well be meant for pytest alone."""
    source = path.read_bytes()
    if _tops(checked_imports(path, source)) <= known:
        return []
    always = (
        node for node in checked_tree(path, source).body if isinstance(node, ast.Import | ast.ImportFrom)
    )
    return sorted(_tops(name for node in always for name in imports_of(node)) - known)


def _tops(names: Iterable[str]) -> set[str]:
    return {name.partition(".")[0] for name in names}
