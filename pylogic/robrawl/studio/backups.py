"""Projects and the site's backups: what none holds yet, and what a restore does with one that differs."""

from collections.abc import Collection
from contextlib import suppress

from lanterne_core.backup import Outcome
from lanterne_core.records import StoreProblem
from robrawl.studio.projects import Project, Projects, labelled
from robrawl.studio.stored_text import text_of, world_of
from robrawl.world.reading import WorldError

FROM_BACKUP = "sauvegarde"


def reminder(listed: Collection[Project], made_at: int | None, now: int) -> str:
    """Empty when the latest backup, made at that time, holds every project as it now is."""
    if made_at is None or made_at > now:
        return "Aucune sauvegarde de tes projets n’a été faite ici." if listed else ""
    changed = sum(project.saved_at > made_at for project in listed)
    if changed > 1:
        return f"{changed} projets ont changé depuis ta dernière sauvegarde."
    return "Un projet a changé depuis ta dernière sauvegarde." if changed else ""


class Restorer:
    def __init__(self, projects: Projects) -> None:
        self._projects = projects
        self._copies: dict[str, str] = {}  # The id of each copy that waits for a picture, by its original's.

    def add_project(self, project_id: str, theirs: Project) -> Outcome:
        """The file's version comes in as a copy, once however often the file is restored."""
        projects = self._projects
        try:
            world = world_of(theirs.text)
        except WorldError:
            return Outcome.KEPT
        with suppress(WorldError):  # The one here is damaged, and the copy all the more welcome.
            if projects.world(project_id) == world:
                return Outcome.SAME
        copy = world._replace(name=labelled(world.name, FROM_BACKUP))
        here = projects.listed() | projects.listed(binned=True)
        if text_of(copy) in (project.text for project in here.values()):
            return Outcome.SAME
        copy_id = projects.create(copy)
        if copy_id in projects.unsaved:
            projects.destroy(copy_id)
            return Outcome.BLOCKED if projects.refusal is StoreProblem.BLOCKED else Outcome.FULL
        projects.set_binned(copy_id, theirs.binned)
        self._copies[project_id] = copy_id
        return Outcome.COPIED

    def add_picture(self, project_id: str, picture: str) -> Outcome:
        copy_id = self._copies.pop(project_id, None)
        if copy_id is None:
            return Outcome.KEPT
        self._projects.set_picture(copy_id, picture)
        return Outcome.COPIED
