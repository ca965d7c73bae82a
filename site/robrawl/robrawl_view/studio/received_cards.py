"""Shared worlds on screen: opening a link, keeping its world, and its card's buttons in Découvrir."""

from typing import Any

from lanterne_stage.dom import find, on_actions
from robrawl.french import quoted
from robrawl.hub.catalogue import Card, Source
from robrawl.hub.routes import Page, Route
from robrawl.studio.labels import describe
from robrawl.studio.received import Kept, Received, id_of
from robrawl.world.model import World
from robrawl.world.reading import WorldError
from robrawl_view.common.site import Site
from robrawl_view.studio.library import Library

PICTURE_SECONDS = 0.5  # Into the round, so that its start waits for nothing.
_NOT_KEPT = {
    Kept.LIST_FULL: "Ce monde n’est pas gardé\u00a0: retire d’abord un monde reçu de Découvrir.",
    Kept.STORE_REFUSED: "Ce monde n’est pas gardé\u00a0: le stockage du navigateur est plein ou bloqué.",
}


class ReceivedCards:
    def __init__(self, site: Site, library: Library, received: Received) -> None:
        self._site, self._library, self._received = site, library, received
        actions = {
            "play-received": self._play,
            "remix-received": self._remix,
            "forget-received": self._forget,
        }
        on_actions(site.stage.scope, "#catalogue", actions)

    def cards(self) -> list[Card]:
        return [
            Card(world_id, entry.name, describe(entry.mode, entry.part_count), Source.RECEIVED)
            for world_id, entry in self._received.listed().items()
        ]

    def picture(self, world_id: str) -> str:
        return self._received.picture(world_id)

    def unpack(self, code: str) -> World | None:
        """None if the link is unsound, which a toast then explains."""
        from robrawl.studio.sharing import unpack

        try:
            return unpack(code)
        except WorldError as error:
            self._site.toast(str(error), "error")
            return None

    def keep(self, world: World, code: str) -> None:
        """Call it with the world in play, whose picture it takes."""
        world_id = id_of(world)
        kept = self._received.keep(world_id, world, code)
        if kept in _NOT_KEPT:
            self._site.toast(_NOT_KEPT[kept], "error")
            return
        if kept is Kept.NOW:
            self._site.toast("Tu retrouveras ce monde dans Découvrir.", "ok")
        if (view := self._site.stage.view) and not self._received.picture(world_id):
            view.scope.later(PICTURE_SECONDS, lambda: self._take_picture(world_id, world, view))

    def _take_picture(self, world_id: str, world: World, view: Any) -> None:
        from robrawl.studio.picking import play_area
        from robrawl_view.studio.photos import snapshot

        self._received.set_picture(world_id, snapshot(view, view.drawer, play_area(world.parts)))

    def _play(self, button: Any) -> None:
        if entry := self._received.get(button.value):
            self._site.go(Route(Page.SHARED, entry.code))

    def _remix(self, button: Any) -> None:
        if (entry := self._received.get(button.value)) and (world := self.unpack(entry.code)):
            self._library.remix(world)

    def _forget(self, button: Any) -> None:
        world_id = button.value
        entry, picture = self._received.get(world_id), self._received.picture(world_id)
        if entry is None:
            return

        def undo() -> None:
            kept = self._received.put(world_id, entry)
            if kept in _NOT_KEPT:
                self._site.toast(_NOT_KEPT[kept], "error")
            elif picture:
                self._received.set_picture(world_id, picture)
            self._site.cards_changed()

        self._received.forget(world_id)
        self._site.cards_changed()
        self._site.toast(f"{quoted(entry.name)} est retiré de Découvrir.", button=("Annuler", undo))
        find("#discover-title").focus(preventScroll=True)
