"""The HUD, the chat and the dialogs over each round."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from lanterne_stage.dom import find, find_all, on_actions
from lanterne_stage.stage import Stage
from robrawl.hub.orders import Order, Verb
from robrawl.hub.refusal import RefusedError
from robrawl.hub.results import BestTimes
from robrawl.play.events import Cue
from robrawl.play.game import Game
from robrawl.rewards.runs import MOST_MINUTES
from robrawl.rewards.wardrobe import Wardrobe
from robrawl_view.common.site import AdminTools, Site
from robrawl_view.overlay.chat import Chat
from robrawl_view.overlay.dialogs import Dialogs
from robrawl_view.overlay.ending import Ending
from robrawl_view.overlay.ghosts import Ghosts
from robrawl_view.overlay.hud import Hud
from robrawl_view.overlay.rivalry import Rivalry
from robrawl_view.overlay.rounds import Hook, Round, Rounds, RoundView
from robrawl_view.overlay.soundtrack import Soundtrack
from robrawl_view.overlay.target import Target

if TYPE_CHECKING:
    from robrawl_view.overlay.challenging import ChallengeSender

_ASSISTED = "Une partie aidée par une commande admin ne peut pas servir de défi."
_NO_RUN = f"Pour défier un ami, gagne d’abord dans ce monde, en moins de {MOST_MINUTES} minutes."


class Overlay(Hook):
    def __init__(self, site: Site, admin: AdminTools) -> None:
        self._site, self._admin = site, admin
        self._stage: Stage[Game] = site.stage
        self.rounds = Rounds(self._stage, lambda: site.author)
        self.proved = False
        """Whether a round since `play` was won with no admin command."""
        self._hud = Hud(self._stage)
        self.chat = Chat(self._stage, admin.run, self._hud)
        settings = self._stage.settings
        self._distance = settings.add_slider("distance", "Distance de la caméra", 9, low=5, high=14)
        self._shadows = settings.add_switch("shadows", "Ombres", True)
        self._ghosts = Ghosts(self._stage, self.rounds)
        self.rivalry = Rivalry(self._stage, self.rounds, self.chat)
        self.rounds.hooks += [self, self.rivalry]
        self.rounds.hooks += [self._ghosts, Target(BestTimes(self._stage.records)), Soundtrack(self._stage)]
        self.rounds.hooks.append(Ending(site, self.rounds))
        self._dialogs = Dialogs(site, admin, self._hud)
        actions = {
            "challenge": lambda _: self._challenge(),
            "quit": lambda _: site.quit(),
            "remix": self._press_remix,
            "replay": lambda _: self.rounds.again(),
            "respawn": lambda _: self._respawn(),
        }
        for root in ("#hud", "#ending"):
            on_actions(self._stage.scope, root, actions)

    def play(self, round: Round) -> None:
        self.proved = False
        self.rounds.start(round)

    def obey(self, order: Order) -> None:
        """Carries out one of the admin's orders, or raises RefusedError with the game's reason."""
        if any(hook.obeys(order) for hook in self.rounds.hooks):
            return
        if order.verb is Verb.ANNOUNCE:
            self.announce(str(order.arguments[0]))
            return
        seat = [self.rounds.seat] if self.rounds.seat and order.verb is not Verb.HOUR else []
        for event in self._stage.command(order.verb.value, *order.arguments, *seat):
            if isinstance(event, Cue) and event.name == "refused":
                raise RefusedError(event.notice)

    def announce(self, text: str) -> None:
        self._hud.announcements.add(f"📣 {text}")

    def shown(self, view: RoundView) -> None:
        for button in find_all(":is(#hud, #ending) [data-action='remix']"):
            button.hidden = not (view.round and view.round.remix)
        self._dialogs.close()
        if not self.rounds.shared:
            self.chat.clear()
        self._hud.open(view.game)
        view.dress(view.game.local, outfit=Wardrobe(self._stage.records).outfit)
        view.on_frame.append(lambda *_: self._hud.update(view.game))
        view.on_event.append(lambda event: self._hud.hear(event.notice if view.concerns_me(event) else ""))
        self._stage.settings.watch(view.scope, lambda: self._apply_settings(view))

    def started(self, round: Round) -> None:
        self._admin.game_started()

    def ended(self, view: RoundView) -> None:
        self.proved |= view.game.proves_world and not self.rounds.shared
        may_have_a_run = view.round and view.round.record and (view.game.won or self._ghosts.best(view.round))
        find("#ending-challenge").hidden = self.rounds.shared or not may_have_a_run

    def stopped(self) -> None:
        self._dialogs.close()
        self._hud.close()

    def _apply_settings(self, view: RoundView) -> None:
        view.chase.distance = view.chase.reach = self._distance.value
        view.drawer.atmosphere.sunlight.cast_shadows(self._shadows.value)

    @cached_property
    def _sender(self) -> "ChallengeSender":
        from robrawl_view.overlay.challenging import ChallengeSender

        return ChallengeSender(self._site)

    def _challenge(self) -> None:
        round, game = self.rounds.current, self._stage.game
        if round and round.record and (best := self._ghosts.best(round)):
            self._sender.open(game.world, round.record, best.run)
        else:
            self._site.toast(_ASSISTED if game.assisted else _NO_RUN, "error")

    def _press_remix(self, _: Any) -> None:
        if (round := self.rounds.current) and round.remix:
            round.remix()

    def _respawn(self) -> None:
        seat = self.rounds.seat
        self._ghosts.note_respawn()
        self._stage.command("respawn", *([seat] if seat or self.rounds.shared else []))
        self._site.toast("Réapparition\u00a0: c’est reparti\u00a0!")
        self._hud.focus()
