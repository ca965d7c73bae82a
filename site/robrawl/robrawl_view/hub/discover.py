"""The Découvrir page: its search field, its pills and its cards."""

from collections.abc import Callable
from typing import Any

from lanterne_stage.dom import clone, find, find_all, on_actions
from robrawl.hub.catalogue import CATALOGUE, Card, Category, Source, describe_results, search
from robrawl.hub.routes import Page, Route
from robrawl_view.common.shelf import Shelf
from robrawl_view.common.site import Site
from robrawl_view.common.widgets import press_only


class Discover:
    def __init__(
        self, site: Site, stored_cards: Callable[[], list[Card]], picture_of: Callable[[Card], str]
    ) -> None:
        """`stored_cards` gives those of the projects and of the received worlds."""
        self._site, self._stored_cards = site, stored_cards
        self._field = find("#search")
        self._category = Category.ALL
        self._elements: dict[Card, Any] = {}
        self._stored: list[Card] = []
        scope = site.stage.scope
        self._shelf = Shelf(
            scope, "#stored-cards", "#catalogue-more", lambda card: (card, picture_of(card)), _draw_card
        )
        scope.listen(self._field, "input", self._typed)
        on_actions(scope, "[data-view='decouvrir']", {"filter": self._pick, "clear-search": self._clear})

    @property
    def typed_route(self) -> Route:
        return Route(Page.DISCOVER, category=self._category, query=self._field.value)

    def load_cards(self) -> None:
        self._elements = self._elements or {
            game.card: find(f'#catalogue [data-world="{game.slug}"]') for game in CATALOGUE
        }
        self._stored = self._stored_cards()

    def show(self, route: Route) -> None:
        self._category = route.category
        if self._field.value != route.query:
            self._field.value = route.query
        press_only(find_all("[data-view='decouvrir'] .pill"), route.category.value)
        stored = search(self._stored, route.query, route.category)
        self._shelf.show(stored)
        found = {*search(self._elements, route.query, route.category), *stored}
        for card, element in self._elements.items():
            element.hidden = card not in found
        find("#search-count").textContent = describe_results(len(found), route.query, route.category)
        find("#invitation").hidden = len(found) < len(self._elements) + len(self._stored)
        find("#catalogue").hidden = not found
        find("#no-match").hidden = bool(found)

    def _typed(self, _: Any) -> None:
        self._shelf.fold()
        self._site.go(self.typed_route, replace=True)

    def _pick(self, pill: Any) -> None:
        category = Category(pill.value)
        self._site.go(self.typed_route._replace(category=category))
        self._site.toast(f"Catégorie\u00a0: {category.label}")

    def _clear(self, _: Any) -> None:
        self._site.go(Route(Page.DISCOVER))
        self._field.focus()


def _draw_card(look: tuple[Card, str]) -> Any:
    card, thumbnail = look
    element = clone(f"#{card.source.value}-card-template", name=card.name, blurb=card.blurb)
    element.setAttribute(f"data-{card.source.value}", card.id)
    if thumbnail:
        picture = find("img", element)
        picture.src, picture.hidden = thumbnail, False
    for control in find_all("[data-label]", element):
        control.setAttribute("aria-label", f"{control.dataset.label} {card.name}")
    for button in find_all("button", element):
        button.value = card.id
    if card.source is Source.PROJECT:
        find("a", element).href = Route(Page.STUDIO, card.id).fragment
    return element
