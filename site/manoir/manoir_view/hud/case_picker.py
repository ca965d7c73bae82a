"""Chooses the case of « Enquête logique »: from a link, in progress, of a day, guided, or a new one."""

from typing import TYPE_CHECKING

from lanterne_stage import Stage, js
from lanterne_stage.dom import clone, find, find_all, on_actions
from lanterne_stage.page.start import parameter
from manoir import case_code
from manoir.case_code import CaseCode, CodeError
from manoir.casebook import Casebook
from manoir.french.story import draw_story
from manoir.inquiry import Inquiry
from manoir.visit import TURNS
from manoir_view.hud.sharing import share
from manoir_view.hud.today import today

if TYPE_CHECKING:
    from manoir_view.hud.almanac import Almanac


class CasePicker:
    def __init__(self, stage: Stage[Inquiry]) -> None:
        self._stage, self._casebook, self._dialog = stage, Casebook(stage.records), find("#cases")
        self._almanac: Almanac | None = None
        actions = {
            "draw": lambda _: self._choose(case_code.drawn(self._level(), stage.rng)),
            "today": lambda _: self._go_to_today(),
            "calendar": lambda _: self._open_almanac(),
            "guided": lambda _: self._choose(case_code.GUIDED),
            "reopen": lambda button: self._choose(case_code.parse(button.value)),
            "share-offer": lambda _: share(stage.scope, self._offered()),
        }
        on_actions(stage.scope, "body", actions)
        stage.scope.listen(self._dialog, "close", lambda _: self._closed())
        stage.scope.listen(self._dialog, "change", lambda _: self._show_offer())
        stage.scope.listen(js.window, "storage", lambda _: self._follow_other_tabs())
        link = parameter("affaire")
        linked = self._read(link) if link else None
        self._linked = linked
        wanted = linked or (self._casebook.latest() if stage.fixed_seed is None else None)
        self._play(wanted or case_code.drawn("facile", stage.rng))
        # Whoever comes back with no link to a case that is over has come for another.
        if stage.game.log and (linked or not (link or stage.game.over)):
            self._dialog.close()  # It opened with the page.
            self._enter()
        else:
            self.open(offer_current=wanted is not None)

    def open(self, offer_current: bool = True) -> None:
        game = self._stage.game
        find("#case-current").hidden = not offer_current
        find("#case-resume").textContent = (
            "Revoir" if game.over else "Reprendre" if game.log else "Entrer dans le manoir"
        )
        self._dialog.toggleAttribute("data-newcomer", self._casebook.latest() is None)
        self._dialog.toggleAttribute("data-offering", offer_current and not game.over)
        find("#cases legend").textContent = "Niveau de la prochaine affaire" if game.log else "Niveau"
        self._tick(game.code.level)
        self._show_offer()
        self._list_cases()
        if not self._dialog.open:
            self._dialog.showModal()

    def _offered(self) -> CaseCode:
        """The case that closing the dialog leads to. Until it is entered, it follows the ticked level."""
        game = self._stage.game
        return game.code if game.log else game.code._replace(level=self._level())

    def _show_offer(self) -> None:
        code, offered, warning = self._stage.game.code, self._offered(), find("#case-other-level")
        find("#case-current b").textContent = offered.label
        story = draw_story(offered.story_rng())
        find("#case-current h3").textContent, find("#case-opening").textContent = story.title, story.opening
        find("#case-opening").hidden = bool(self._stage.game.log)
        warning.hidden = offered == code or code != self._linked
        warning.textContent = f"C’est une autre affaire que celle du lien, qui est de niveau {code.level}."

    def _list_cases(self) -> None:
        game, rows = self._stage.game, []
        for code, turn, is_saved in self._casebook.in_progress():
            if code != game.code:
                progress = f"Tour {turn} / {TURNS}" + ("" if is_saved else " · non enregistrée")
                row = clone("#open-case", name=code.label, progress=progress)
                find("button", row).value = str(code)
                rows.append(row)
        find("#open-cases ul").replaceChildren(*rows)
        find("#open-cases").hidden = not rows
        find("#cases-kept").hidden = game.code != self._linked

    def _read(self, link: str) -> CaseCode | None:
        try:
            return case_code.from_link(link)
        except CodeError as error:
            find("#case-error").textContent = str(error)
            return None

    def _level(self) -> str:
        return str(find('[name="level"]:checked').value)

    def _tick(self, level: str) -> None:
        find(f'[name="level"][value="{level}"]').checked = True

    def _go_to_today(self) -> None:
        code, game = case_code.of_the_day(self._level(), today()), self._stage.game
        if code == game.code and (game.over or not self._dialog.open):
            self._open_almanac()  # It is this one: show the others.
        else:
            self._choose(code)

    def _open_almanac(self) -> None:
        from manoir_view.hud.almanac import Almanac

        self._almanac = self._almanac or Almanac(self._stage.scope, self._casebook, self._choose)
        self._almanac.open(self._level())

    def _choose(self, code: CaseCode) -> None:
        was_open = self._dialog.open
        self._tick(code.level)
        self._play(code)
        for dialog in find_all("dialog.card[open]"):
            dialog.close()
        if not was_open:
            self._closed()

    def _play(self, code: CaseCode) -> None:
        self._stage.play(code=str(code), progress=self._casebook.progress(code))

    def _closed(self) -> None:
        if (offered := self._offered()) != self._stage.game.code:
            self._play(offered)
        self._enter()
        if not js.document.activeElement.closest("main"):  # The button that opened it may be hidden by now.
            find(".suspects button").focus()

    def _enter(self) -> None:
        game = self._stage.game
        self._tick(game.code.level)  # For the buttons outside the dialog.
        find("#case-error").replaceChildren()
        if not game.log:
            self._stage.command("enter")
        self._casebook.remember(game.code)
        address = js.URL.new(js.location.href)
        address.searchParams.set("affaire", str(game.code))
        js.history.replaceState(None, "", address.href)

    def _follow_other_tabs(self) -> None:
        game = self._stage.game
        if self._casebook.progress(game.code) not in (None, game.progress()):
            self._play(game.code)
        if self._dialog.open:
            self._show_offer()
            self._list_cases()
