"""Tells when a project's files are saved."""

import time
from collections.abc import Generator
from functools import partial
from pathlib import Path

from watchfiles import Change, watch

from lanterne.errors import BuildError
from lanterne.files import is_litter
from lanterne.one_file import game as one_file
from lanterne.project import OneFileGames, Project

# An editor's save, or a checkout, is several changes: they count as one until it has been quiet this long.
QUIET_MS = 50
WAKE_MS = 200


def saves(project: Project) -> Generator[None, None, None]:
    """Yields after each save, and once as soon as it is watching, so that a first build misses none."""
    if isinstance(project, OneFileGames):
        return _saves_of(project.files)
    folders = [project.root / "pylogic", project.site, *{path.parent for path in project.examples()}]
    return _saves_in([folder.resolve() for folder in folders])


def _saves_of(games: tuple[Path, ...]) -> Generator[None, None, None]:
    """By looking again and again: the folder may be a home folder, too large and too busy to watch."""
    seen = None
    while True:
        if list(map(_state_of, games)) != seen:
            time.sleep(QUIET_MS / 1000)
            seen = list(map(_state_of, games))
            yield
        time.sleep(WAKE_MS / 1000)


def _state_of(game: Path) -> object:
    try:
        return [(path, path.stat().st_mtime_ns) for path in one_file.read(game).paths]
    except (BuildError, OSError) as error:
        return str(error)


def _saves_in(folders: list[Path]) -> Generator[None, None, None]:
    def existing() -> list[Path]:
        return [folder for folder in folders if folder.is_dir()]

    while True:
        watched = existing()
        batches = watch(
            *watched,
            watch_filter=partial(is_a_save, folders),
            step=QUIET_MS,
            rust_timeout=WAKE_MS,
            yield_on_timeout=True,
        )
        for number, batch in enumerate(batches):
            if existing() != watched or any(Path(name) in folders for _, name in batch):
                break  # One of the folders was itself made or replaced, and needs a new watch.
            if batch or number == 0:
                yield


def is_a_save(folders: list[Path], change: Change, name: str) -> bool:
    path = Path(name)
    if change == Change.modified and path.is_dir():  # Some systems say this whenever litter appears in it.
        return False
    return not any(is_litter(path.relative_to(top)) for top in folders if path.is_relative_to(top))
