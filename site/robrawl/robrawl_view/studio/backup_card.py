"""The backup's buttons in Créer, with a quiet reminder while some project is in none."""

from collections.abc import Collection

from lanterne_core.backup import Outcome
from lanterne_stage.backup_panel import BackupPanel
from lanterne_stage.dom import find, find_all
from robrawl.studio.backups import Restorer, reminder
from robrawl.studio.projects import PICTURE, PROJECT, Project, Projects
from robrawl.studio.received import RECEIVED
from robrawl_view.common.site import Site


def _id_in(name: str) -> str:
    return name.rpartition("/")[2]


class BackupCard:
    def __init__(self, site: Site, projects: Projects) -> None:
        self._projects, self._backups = projects, site.stage.storage.backups
        panel = BackupPanel(site.stage).element
        for button in find_all("button", panel):
            button.classList.add("button", "small")
        find("#backup").append(panel)
        restorer, merge = Restorer(projects), self._backups.merge
        merge("studio/project/", PROJECT, lambda name, project: restorer.add_project(_id_in(name), project))
        merge("studio/picture/", PICTURE, lambda name, picture: restorer.add_picture(_id_in(name), picture))
        # A received world is named after its contents, so only its date can differ.
        merge("received/world/", RECEIVED, lambda _name, _world: Outcome.SAME)

    def show(self, listed: Collection[Project]) -> None:
        text = reminder(listed, self._backups.made_at, self._projects.now())
        find("#backup-reminder").textContent = text
        find("#backup").toggleAttribute("data-due", bool(text))
