"""The creator's projects: one record each, so that two tabs never write over each other's."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lanterne_core.records import Format, MemoryStore, Records, Store, StoreProblem
from robrawl.studio.labels import read_label
from robrawl.studio.stored_text import text_of, world_of
from robrawl.world.model import MAX_NAME, World, clean_name

OTHER_TAB = "autre onglet"
_PROJECT, _PICTURE = "project/", "picture/"


class Project(NamedTuple):
    name: str
    mode: str
    part_count: int
    saved_at: int  # milliseconds since 1970
    binned: bool
    text: str  # the world, left packed so that listing projects does not read their parts


class Overview(NamedTuple):
    """For lists, latest first. A project's text may be missing from it."""

    listed: dict[str, Project]
    binned: dict[str, Project]
    unreadable: int


Skim = Callable[[str, str], dict[str, str]]
"""Gives at once the records whose keys have that prefix. It may empty the field that is named."""


def _parse_project(data: dict[str, Any]) -> Project:
    if not isinstance(data["text"], str):
        raise ValueError("not a project")
    return Project(*read_label(data), binned=data.get("binned") is True, text=data["text"])


def _parse_picture(data: str) -> str:
    if not data.startswith("data:image/"):
        raise ValueError("not a picture")
    return data


PROJECT = Format(1, _parse_project)
PICTURE = Format(1, _parse_picture, minor=True)


class Projects:
    """What the store refuses stays in memory, listed in `unsaved`, until there is room for it."""

    def __init__(self, store: Store, prefix: str, now: Callable[[], int], skim: Skim | None = None) -> None:
        self.now, self._skim = now, skim or self._read_whole
        self._skimmed = MemoryStore()
        self._labels: dict[str, Project | None] = {}  # what `_skimmed` holds
        self._store, self._prefix = store, prefix
        self.unsaved: dict[str, Project] = {}
        self.refusal: StoreProblem | None = None  # why the store last refused a project
        self._stored_when_refused: dict[
            str, str | None
        ] = {}  # what was stored when each unsaved project was refused
        self._latest: tuple[str, World] | None = None
        """The world that was last made or read, with its text. It is mostly the next to be asked for."""
        self._pictures = Records(store, prefix + _PICTURE)
        self._writer = Records(store, prefix + _PROJECT, self._note)
        # It never writes, so it tells what is really stored, whoever put it there.
        self._reader = Records(store, prefix + _PROJECT)

    def listed(self, binned: bool = False) -> dict[str, Project]:
        """The projects, or else those in the bin, latest first."""
        found = {project_id: self.get(project_id) for project_id in [*self._reader.names(), *self.unsaved]}
        return _latest_first(found, binned)

    def overview(self) -> Overview:
        """Much quicker than `listed`, since no world crosses into Python."""
        prefix = self._prefix + _PROJECT
        if (texts := self._skim(prefix, "text")) != self._skimmed.texts:
            self._skimmed.texts = texts
            reader = Records(self._skimmed, prefix)
            self._labels = {project_id: reader.read(project_id, PROJECT) for project_id in reader.names()}
        found = self._labels | self.unsaved
        unreadable = list(self._labels.values()).count(None)
        return Overview(_latest_first(found, False), _latest_first(found, True), unreadable)

    def unreadable(self) -> int:
        """How many records are damaged or come from a newer version. They are left as they are."""
        return self.overview().unreadable

    def get(self, project_id: str) -> Project | None:
        return self.unsaved.get(project_id) or self.stored(project_id)

    def stored(self, project_id: str) -> Project | None:
        return self._reader.read(project_id, PROJECT)

    def stored_text(self, project_id: str) -> str | None:
        project = self.stored(project_id)
        return None if project is None else project.text

    def known_text(self, project_id: str) -> str | None:
        """The stored world that `get`'s version of the project descends from."""
        return (
            self._stored_when_refused[project_id]
            if project_id in self.unsaved
            else self.stored_text(project_id)
        )

    def world(self, project_id: str) -> World | None:
        """Raises WorldError if the project's world cannot be read."""
        project = self.get(project_id)
        if project is None:
            return None
        if self._latest is None or self._latest[0] != project.text:
            self._latest = project.text, world_of(project.text)
        return self._latest[1]

    def create(self, world: World) -> str:
        project_id = self.new_id()
        self._latest = text, _ = text_of(world), world
        self.save(project_id, world, len(world.parts), text)
        return project_id

    def new_id(self) -> str:
        taken = {*self._reader.names(), *self.unsaved}
        number = self.now()
        while f"{number:x}" in taken:
            number += 1
        return f"{number:x}"

    def save(self, project_id: str, settings: World, part_count: int, text: str) -> bool:
        return self._write(
            project_id, Project(settings.name, settings.mode, part_count, self.now(), False, text)
        )

    def rename(self, project_id: str, name: str) -> None:
        if world := self.world(project_id):
            renamed = world._replace(name=clean_name(name))
            self.save(project_id, renamed, len(world.parts), text_of(renamed))

    def copy(self, project_id: str) -> str | None:
        world = self.world(project_id)
        if world is None:
            return None
        copy_id = self.create(world._replace(name=labelled(world.name, "copie")))
        if picture := self.picture(project_id):
            self.set_picture(copy_id, picture)
        return copy_id

    def set_binned(self, project_id: str, binned: bool) -> None:
        if project := self.get(project_id):
            self._write(project_id, project._replace(binned=binned))

    def destroy(self, project_id: str) -> None:
        """Deletes for good, and uses the room for what could not be saved."""
        self.unsaved.pop(project_id, None)
        self._writer.remove(project_id, PROJECT)
        self._pictures.remove(project_id, PICTURE)
        for waiting_id, project in list(self.unsaved.items()):
            if self.stored_text(waiting_id) in (None, self._stored_when_refused[waiting_id]):
                self._write(waiting_id, project)
            else:
                self.forget_unsaved(waiting_id)
                self.create(world_of(project.text)._replace(name=labelled(project.name, OTHER_TAB)))

    def forget_unsaved(self, project_id: str) -> None:
        """For work that goes on in a copy: a backup must then take the stored version under this id."""
        self.unsaved.pop(project_id, None)
        self._store.refused.pop(self._prefix + _PROJECT + project_id, None)

    def picture(self, project_id: str) -> str:
        return self._pictures.read(project_id, PICTURE) or ""

    def set_picture(self, project_id: str, data_url: str) -> None:
        self._pictures.write(project_id, PICTURE, data_url)

    def _write(self, project_id: str, project: Project) -> bool:
        if self._writer.write(project_id, PROJECT, project._asdict()):
            self.unsaved.pop(project_id, None)
            return True
        self._stored_when_refused[project_id] = self.known_text(project_id)
        self.unsaved[project_id] = project
        return False

    def _read_whole(self, prefix: str, _field: str) -> dict[str, str]:
        return {key: self._store.get(key) or "" for key in self._store.names() if key.startswith(prefix)}

    def _note(self, problem: StoreProblem) -> None:
        self.refusal = problem


def _latest_first(found: dict[str, Project | None], binned: bool) -> dict[str, Project]:
    kept = [(entry.saved_at, key, entry) for key, entry in found.items() if entry and entry.binned == binned]
    return {key: entry for _, key, entry in sorted(kept, reverse=True)}


def labelled(name: str, label: str) -> str:
    """« Mon île (copie) », shortened if need be so that the label shows."""
    ending = f" ({label})"
    return clean_name(name.removesuffix(ending)[: MAX_NAME - len(ending)] + ending)
