"""What the site asks of the Studio. The editor, the generator and the links are imported when first used."""

import json
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lanterne_stage.browser import ffi, js, loops
from lanterne_stage.page.storage import PREFIX, LocalStore
from robrawl.french import quoted
from robrawl.hub.catalogue import Card, Source
from robrawl.studio.labels import describe
from robrawl.studio.projects import Projects
from robrawl.studio.received import Received
from robrawl_view.common.site import Site
from robrawl_view.studio.generator_panel import GeneratorPanel
from robrawl_view.studio.library import Library
from robrawl_view.studio.received_cards import ReceivedCards

if TYPE_CHECKING:
    from robrawl_view.studio.editor_screen import EditorScreen
    from robrawl_view.studio.project_list import ProjectList

GAME_PREFIX = f"{PREFIX}game:robrawl:"
STUDIO_PREFIX, RECEIVED_PREFIX = f"{GAME_PREFIX}studio/", f"{GAME_PREFIX}received/"


def _now() -> int:
    return int(js.Date.now())


def _skim(prefix: str, field: str) -> dict[str, str]:
    try:
        return dict(json.loads(loops.skim(prefix, field)))
    except ffi.JsException:  # A blocked store reads as empty.
        return {}


class Studio:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._projects = Projects(LocalStore(), STUDIO_PREFIX, _now, _skim)
        self.library = Library(site, self._projects)
        self.received = ReceivedCards(site, self.library, Received(LocalStore(), RECEIVED_PREFIX, _now))
        self._generator_panel = GeneratorPanel(site, self.library)
        self._editor_screen: EditorScreen | None = None
        site.stage.scope.listen(js.window, "storage", self._changed_in_another_tab)
        site.stage.scope.listen(js.window, "beforeunload", self._warn_of_unsaved_work)

    def cards(self) -> list[Card]:
        projects = [
            Card(project_id, entry.name, describe(entry.mode, entry.part_count), Source.PROJECT)
            for project_id, entry in self._projects.overview().listed.items()
        ]
        return projects + self.received.cards()

    def picture_of(self, card: Card) -> str:
        return (self._projects if card.source is Source.PROJECT else self.received).picture(card.id)

    def show_projects(self) -> None:
        self._project_list.show()

    def create(self, name: str) -> None:
        from robrawl.studio.starter import starter_world

        project_id = self._projects.create(starter_world(name))
        self.library.edit(project_id)
        self.library.report(project_id, f"Projet {quoted(name)} créé\u00a0!")

    def generate(self, sentence: str) -> None:
        self._generator_panel.generate(sentence)

    def open(self, project_id: str) -> bool:
        from robrawl_view.studio.editor_screen import EditorScreen

        world = self.library.read(project_id)
        if world is not None:
            self._editor_screen = EditorScreen(self._site, self.library, project_id, world)
        return world is not None

    def close(self) -> None:
        if self._editor_screen:
            self._editor_screen.close()
            self._editor_screen = None

    @cached_property
    def _project_list(self) -> "ProjectList":
        from robrawl_view.studio.project_list import ProjectList

        return ProjectList(self._site, self.library)

    def _changed_in_another_tab(self, event: Any) -> None:
        if isinstance(event.key, str) and not event.key.startswith((STUDIO_PREFIX, RECEIVED_PREFIX)):
            return
        self._site.cards_changed()
        if js.document.body.dataset.page in ("creer", "ia"):
            self._project_list.show()
        elif self._editor_screen:
            self._editor_screen.saver.follow()

    def _warn_of_unsaved_work(self, event: Any) -> None:
        if self._editor_screen:
            self._editor_screen.saver.save()
        if any(not project.binned for project in self._projects.unsaved.values()):
            event.preventDefault()
