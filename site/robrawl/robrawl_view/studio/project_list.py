"""« Mes projets »: the list, the bin and the import."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from lanterne_stage.browser import ffi, js
from lanterne_stage.dom import clone, find, find_all, on_actions
from robrawl.french import quoted
from robrawl.hub.routes import Page, Route
from robrawl.hub.words import Words
from robrawl.studio.labels import UNKNOWN_TIME, describe
from robrawl.studio.projects import Overview, Project
from robrawl.world.modes import MODES
from robrawl.world.reading import MAX_BYTES, WorldError, read_world
from robrawl_view.common.shelf import FIRST, Shelf
from robrawl_view.common.site import Site
from robrawl_view.studio.backup_card import BackupCard
from robrawl_view.studio.library import Library


class _Look(NamedTuple):
    id: str
    project: Project
    picture: str = ""
    unsaved: bool = False


class ProjectList:
    def __init__(self, site: Site, library: Library) -> None:
        self._site, self._library, self._projects = site, library, library.projects
        self._asked_about = ""  # the project that a dialog is open for
        self._backup_card = BackupCard(site, self._projects)
        scope = site.stage.scope
        self._cards = Shelf(scope, "#projects-list", "#projects-more", self._look, _card)
        self._binned = Shelf(scope, "#projects-binned", "#projects-binned-more", _label, _binned_row)
        self._listed: dict[str, Project] = {}
        self._search = find("#projects-search")
        scope.listen(self._search, "input", self._search_changed)
        actions: dict[str, Callable[[str], object]] = {
            "edit": library.edit,
            "play": lambda project_id: site.go(Route(Page.PLAY_PROJECT, project_id)),
            "rename": self._ask_name,
            "copy": self._copy,
            "share": self._share,
            "bin": self._bin,
            "restore": self._restore,
            "destroy": self._ask_to_destroy,
        }
        act = dict.fromkeys(actions, lambda button: actions[button.dataset.action](button.value))
        on_actions(scope, "#projects", act)
        scope.listen("#rename-form", "submit", self._rename)
        scope.listen("#destroy-confirm", "click", self._destroy)
        scope.listen("#projects-file", "change", lambda event: scope.task(self._import(event.target)))

    def show(self) -> None:
        focused = js.document.activeElement
        had_focus = bool(focused and focused.closest("#projects li"))
        overview = self._projects.overview()
        listed, binned, _ = overview
        self._listed = listed
        self._search.closest("label").hidden = len(listed) <= FIRST and not self._search.value
        self._show_cards()
        self._binned.show(list(binned.items()))
        find("#projects-empty").hidden = bool(listed)
        find("#projects-bin").hidden = not binned
        find("#projects-bin-count").textContent = str(len(binned))
        _say("#projects-error", "")
        _say("#projects-problem", self._problem(overview))
        self._backup_card.show(listed.values())
        if had_focus:
            same = (
                f'#projects [data-action="{focused.dataset.action}"][value="{js.CSS.escape(focused.value)}"]'
            )
            (js.document.querySelector(same) or find("#projects-title")).focus(preventScroll=True)

    def _search_changed(self, _: Any) -> None:
        self._cards.fold()
        self._show_cards()

    def _show_cards(self) -> None:
        found, query = list(self._listed.items()), self._search.value
        if query.strip():
            found = [each for each in found if Words(each[1].name, MODES[each[1].mode].label).answer(query)]
        self._cards.show(found)
        _say("#projects-none", "" if found or not self._listed else "Aucun projet ne porte ce nom.")

    def _look(self, entry: tuple[str, Project]) -> _Look:
        return _Look(*entry, self._projects.picture(entry[0]), entry[0] in self._projects.unsaved)

    def _problem(self, overview: Overview) -> str:
        if self._projects.unsaved:
            return self._library.why_unsaved()
        if overview.unreadable:
            return "Un projet est abîmé ou vient d’une version plus récente\u00a0: il est gardé tel quel."
        return ""

    def _ask_name(self, project_id: str) -> None:
        if world := self._library.read(project_id):
            self._asked_about = project_id
            field = find("#rename-name")
            field.value = world.name
            find("#rename-dialog").showModal()
            field.select()

    def _rename(self, event: Any) -> None:
        event.preventDefault()
        find("#rename-dialog").close()
        name = find("#rename-name").value
        if name.strip() and self._library.read(self._asked_about):
            self._projects.rename(self._asked_about, name)
            self.show()

    def _copy(self, project_id: str) -> None:
        if self._library.read(project_id) and (copy_id := self._projects.copy(project_id)):
            self.show()
            self._library.report(copy_id, "Projet copié.")

    def _share(self, project_id: str) -> None:
        if world := self._library.read(project_id):
            self._library.share_dialog.open(world, self._projects.picture(project_id))

    def _bin(self, project_id: str) -> None:
        self._projects.set_binned(project_id, True)
        self.show()
        self._site.toast(
            "Le projet est dans la corbeille.", "info", ("Annuler", lambda: self._restore(project_id))
        )

    def _restore(self, project_id: str) -> None:
        self._projects.set_binned(project_id, False)
        self.show()
        self._site.cards_changed()

    def _ask_to_destroy(self, project_id: str) -> None:
        if project := self._projects.get(project_id):
            self._asked_about = project_id
            find("#destroy-name").textContent = project.name
            find("#destroy-dialog").showModal()

    def _destroy(self, event: Any) -> None:
        event.preventDefault()
        find("#destroy-dialog").close()
        if self._asked_about in self._projects.overview().listed:
            self._site.toast("Ce projet a été récupéré dans un autre onglet\u00a0: il est gardé.")
        else:
            self._projects.destroy(self._asked_about)
        self.show()

    async def _import(self, field: Any) -> None:
        if not field.files.length:
            return
        file = field.files.item(0)
        try:
            # One byte past the limit is enough for a refusal, however large the file.
            world = read_world((await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes())
        except (WorldError, ffi.JsException) as error:
            cause = str(error) if isinstance(error, WorldError) else "Le navigateur ne peut pas le lire."
            _say("#projects-error", f"{quoted(file.name)} n’a pas été importé. {cause}")
        else:
            project_id = self._projects.create(world)
            self._library.edit(project_id)
            self._library.report(project_id, f"{quoted(world.name)} est maintenant dans tes projets.")
        field.value = ""


def _card(look: _Look) -> Any:
    project = look.project
    meta, emoji = describe(project.mode, project.part_count), MODES[project.mode].emoji
    if project.saved_at != UNKNOWN_TIME:
        meta += " · " + _day_format().format(project.saved_at)
    card = _row("#project-template", look.id, project, meta=meta, emoji=emoji)
    find(".badges", card).hidden = not look.unsaved
    if look.picture:
        find("img", card).src = look.picture
    return card


@cache
def _day_format() -> Any:
    return js.Intl.DateTimeFormat.new("fr", day="numeric", month="short")


def _label(entry: tuple[str, Project]) -> _Look:
    return _Look(*entry)


def _binned_row(look: _Look) -> Any:
    return _row("#binned-template", look.id, look.project)


def _row(template: str, project_id: str, project: Project, **texts: str) -> Any:
    row = clone(template, name=project.name, **texts)
    for button in find_all("button", row):
        button.value = project_id
        button.setAttribute("aria-label", f"{button.textContent.strip()}\u00a0: {project.name}")
    return row


def _say(selector: str, text: str) -> None:
    paragraph = find(selector)
    paragraph.textContent, paragraph.hidden = text, not text
