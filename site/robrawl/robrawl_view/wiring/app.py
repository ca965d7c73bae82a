"""Follows the address: shows a page, launches a world or opens the Studio."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any

from lanterne_stage.browser import js
from lanterne_stage.dom import find_all, on_actions
from lanterne_stage.stage import Stage
from robrawl.hub.accounts import Accounts
from robrawl.hub.results import BestTimes
from robrawl.hub.routes import GAME_PAGES, Page, Route
from robrawl_view.common.site import ToastButton, ToastKind
from robrawl_view.common.toasts import Toasts
from robrawl_view.hub.account import AccountCorner
from robrawl_view.hub.discover import Discover
from robrawl_view.hub.hasher import WebCryptoHasher
from robrawl_view.hub.pages import Pages
from robrawl_view.wiring.address import Address
from robrawl_view.wiring.create_forms import CreateForms

if TYPE_CHECKING:
    from robrawl.play.game import Game
    from robrawl.world.model import World
    from robrawl_view.hub.admin import AdminPanel
    from robrawl_view.hub.challenge_dialog import ChallengeDialog
    from robrawl_view.hub.wardrobe_page import WardrobePage
    from robrawl_view.online.together import Together
    from robrawl_view.overlay.overlay import Overlay
    from robrawl_view.overlay.rounds import Round
    from robrawl_view.studio.entry import Studio
    from robrawl_view.wiring.launcher import Launcher

WARM_UP_SECONDS = 0.5  # After the start, while the visitor reads, so that Jouer has less to do.


class App:
    """The `Site` that the pages are given.

    All but the dashboard is imported when first needed, for a short start.
    """

    def __init__(self) -> None:
        self.stage: Stage[Any] = Stage(self._new_game, lambda _, game: self._overlay.rounds.cover(game))
        self.stage.page_state = self._page_state
        self.stage.seating = lambda game: self._overlay.rounds.seating(game)
        records, scope = self.stage.records, self.stage.scope
        self._route: Route | None = None
        self._way_back = Route(Page.HOME)
        self._after_test: Callable[[bool], None] | None = None
        self._accounts = Accounts(records, WebCryptoHasher())
        self._toasts = Toasts(scope)
        self._pages = Pages()
        self._discover = Discover(
            self, lambda: self._studio.cards(), lambda card: self._studio.picture_of(card)
        )
        AccountCorner(self, self._accounts, lambda: self._admin.user_changed()).refresh()
        CreateForms(self, lambda: self._studio)
        for section in find_all("[data-view]:not([data-view~='creer'])"):
            on_actions(scope, section, {"play": self._launch})
        inviting = {
            "invite": lambda _: self._together.friends.open(),
            "invite-now": lambda _: self._together.friends.invite(),
        }
        on_actions(scope, js.document.body, inviting)
        self._address = Address(scope, self._follow_address, self._end_test)

    def start(self) -> None:
        self.stage.scope.later(WARM_UP_SECONDS, lambda: import_module("robrawl_view.overlay.overlay"))
        typed, route = self._discover.typed_route, self._address.route
        if (
            route and route == self._address.way_back
        ):  # Reloaded in a test run, whose entry is now one too many.
            self._address.go_back(route)
        if route and route.page is Page.DISCOVER and typed.query:  # Typed while the page was loading.
            self.go(route._replace(query=typed.query), replace=True)
        else:
            self._follow_address()

    @property
    def author(self) -> str:
        return self._accounts.user.name

    def _new_game(self, rng: Random, **options: Any) -> "Game":
        return self._overlay.rounds.new_game(rng, **options)

    def _page_state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"route": js.location.hash, "user": self.author, "players": []}
        return state | self._overlay.rivalry.state() if self.stage.runner else state

    def toast(self, text: str, kind: ToastKind = "info", button: ToastButton | None = None) -> None:
        self._toasts.show(text, kind, button)

    def go(self, route: Route, replace: bool = False) -> None:
        if replace and self.stage.session and route.page in GAME_PAGES:
            self._address.move_on(route)
        elif replace or route == self._route:
            self._address.replace(route)
        else:
            self._address.push(route)
        self._enter(route)

    def readdress(self, old: Route, new: Route) -> None:
        if self._route == old:
            self._route = self._way_back = new
            self._address.replace(new)

    @property
    def route(self) -> Route | None:
        return self._route

    def rename(self, route: Route) -> None:
        self._route = route
        self._address.move_on(route)

    def cover_pages(self) -> None:
        self._pages.leave_for(self._route.page if self._route else Page.PLAY)

    def remix(self, world: "World") -> None:
        self._studio.library.remix(world, replace=True)

    def test(self, world: dict[str, Any], back: Callable[[bool], None]) -> None:
        from robrawl_view.overlay.rounds import Round

        # An entry of its own, at the same address, lets Back end the test and nothing more.
        self._address.push(self._way_back)
        self._address.remember(self._way_back, self._way_back, just_behind=True)
        self._after_test = back
        self._overlay.play(Round(world))

    def quit(self) -> None:
        if self.stage.session is None:
            return
        self._address.go_back(self._way_back)
        if self._after_test:
            self._end_test()
        else:
            self._enter(self._way_back)
            if self.stage.sharing:
                self.stage.sharing.leave()

    def cards_changed(self) -> None:
        if self._route and self._route.page is Page.DISCOVER:
            self._discover.load_cards()
            self._discover.show(self._route)

    @cached_property
    def _admin(self) -> "AdminPanel":
        from robrawl.hub.console import Console
        from robrawl_view.hub.admin import AdminPanel

        console = Console(self.stage.records, lambda: self._accounts.user)
        return AdminPanel(self, console, lambda order: self._overlay.obey(order))

    @cached_property
    def _overlay(self) -> "Overlay":
        from robrawl_view.overlay.overlay import Overlay

        return Overlay(self, self._admin)

    @cached_property
    def _studio(self) -> "Studio":
        from robrawl_view.studio.entry import Studio

        return Studio(self)

    @cached_property
    def _together(self) -> "Together":
        from robrawl_view.online.together import Together

        return Together(self, self._overlay)

    @cached_property
    def _launcher(self) -> "Launcher":
        from robrawl_view.wiring.launcher import Launcher

        return Launcher(self._begin, lambda: self._studio)

    @cached_property
    def _challenge_dialog(self) -> "ChallengeDialog":
        from robrawl_view.hub.challenge_dialog import ChallengeDialog

        return ChallengeDialog(self, self._launcher.accept, self._decline_challenge)

    @cached_property
    def _wardrobe(self) -> "WardrobePage":
        from robrawl_view.hub.wardrobe_page import WardrobePage

        return WardrobePage(self)

    def _follow_address(self) -> None:
        route = self._address.route
        if route is None:
            self._turn_back("Cette page n’existe pas.", Page.HOME)
        elif route != self._route:
            self._enter(route)

    def _enter(self, route: Route) -> None:
        before, self._route = self._route, route
        if self.stage.session:
            self._after_test = None
            self._overlay.rounds.stop()
        elif before and before.page is route.page is Page.DISCOVER:
            self._way_back = route
            self._discover.show(route)
            return
        for dialog in find_all("dialog:modal"):
            dialog.close()
        if before and before.page is Page.STUDIO:
            self._studio.close()
        elif before and before.page is Page.WARDROBE:
            self._wardrobe.close()
        if route.page in GAME_PAGES:
            self._play(route, from_a_page=before is not None and before.page not in GAME_PAGES)
        else:
            self._show(route)

    def _show(self, route: Route) -> None:
        if route.page is Page.DISCOVER:
            self._discover.load_cards()
            self._discover.show(route)
        elif route.page in (Page.CREATE, Page.AI):
            self._studio.show_projects()
        elif route.page is Page.ADMIN:
            self._admin.refresh()
        self._pages.show(route.page)
        self._way_back = route
        if route.page in (Page.HOME, Page.DISCOVER):
            self.stage.scope.later(0, self._show_trophies)  # So that the start does not wait for them.
        elif route.page is Page.WARDROBE:
            self._wardrobe.open()
        elif route.page is Page.STUDIO and not self._studio.open(route.target):
            self._turn_back("Ce projet n’existe pas dans ce navigateur.", Page.CREATE)

    def _show_trophies(self) -> None:
        from robrawl_view.hub.trophies import show_trophies

        show_trophies(BestTimes(self.stage.records))

    def _play(self, route: Route, from_a_page: bool) -> None:
        if remembered := self._address.way_back:
            self._way_back = remembered
        else:
            self._address.remember(route, self._way_back, just_behind=from_a_page)
        if route.page is Page.CHALLENGE:
            self._pages.show(Page.HOME)
            self._show_trophies()
            self._challenge_dialog.open(route.target)
        elif route.page is Page.JOIN:
            self._pages.show(Page.HOME)
            self._together.answer(route)
        elif self._launcher.launch(route):
            return
        elif route.page is Page.SHARED:
            self.go(Route(Page.HOME), replace=True)
        else:
            self._turn_back("Ce monde est introuvable.", Page.DISCOVER)

    def _begin(self, round: "Round") -> None:
        self.cover_pages()
        self._overlay.play(round)

    def _decline_challenge(self) -> None:
        if self._route and self._route.page is Page.CHALLENGE and not self.stage.session:
            self.go(Route(Page.HOME), replace=True)

    def _end_test(self) -> None:
        back, self._after_test = self._after_test, None
        if back:
            self._overlay.rounds.stop()
            back(self._overlay.proved)

    def _launch(self, button: Any) -> None:
        card = button.closest("[data-world], [data-project]").dataset
        is_project = hasattr(card, "project")
        self.go(Route(Page.PLAY_PROJECT, card.project) if is_project else Route(Page.PLAY, card.world))

    def _turn_back(self, message: str, page: Page) -> None:
        self.go(Route(page), replace=True)
        self.toast(message, "error")
