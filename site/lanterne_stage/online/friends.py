"""Inviting, joining and leaving: what a player does with a room, and what the page then shows."""

from collections.abc import Callable
from typing import Any

from lanterne_core.online import Room, news
from lanterne_stage.browser import js
from lanterne_stage.dom import link_here
from lanterne_stage.online import tickets
from lanterne_stage.online.customs import Customs
from lanterne_stage.online.dialog import Dialog, Step
from lanterne_stage.online.links import new_secret, secret_in
from lanterne_stage.online.settings import settings
from lanterne_stage.online.shared_stage import SharedStage
from lanterne_stage.online.transport import CannotConnectError, connect
from lanterne_stage.online.visit import RelaysLost, Visit
from lanterne_stage.online.words import say

_LINES = {news.Joined: "joined", news.Left: "left", news.Dropped: "dropped", news.Returned: "returned"}
_FOR_GOOD = ("bad_link", "removed", "ended", "replaced", "insecure", "no_webrtc")
_THIS_DEVICE = ("", "localhost", "127.0.0.1", "[::1]")


class Friends:
    """A page's online room, as `offer` gives it. Make one yourself only for `customs` of your own."""

    def __init__(self, customs: Customs) -> None:
        self._customs, self._stage = customs, customs.stage
        self.on_change: list[Callable[[], object]] = []
        """Functions to call when the page enters or leaves a room, or its members change."""
        self.on_line: list[Callable[[str, str], object]] = []
        """Functions to call with the name and the text of each line of chat. The room's own news
        has no name.
        """
        self.on_news: list[Callable[[Any], object]] = []
        """Functions to call with each piece of the room's news, such as a player's joining."""
        self.step: Step = "idle"
        self._secret, self._hosting = "", False
        self._visit: Visit | None = None
        self._shared: SharedStage | None = None
        self._attempt = self._stage.scope.child()
        self.dialog = Dialog(self._stage, self._presses())
        self.on_line.append(self.dialog.add_line)
        self._stage.scope.listen(js.window, "pageshow", self._page_shown)

    @property
    def room(self) -> Room[Any] | None:
        """The room that the page is in, or None."""
        return self._visit.room if self._visit and self._shared else None

    @property
    def joining(self) -> bool:
        """Whether an invitation is being answered."""
        return self.step in ("invited", "seeking") or (self.step == "failed" and not self._hosting)

    @property
    def count(self) -> tuple[int, int]:
        """How many players are in the room, and how many seats it has."""
        if not (room := self.room) or not room.runner:
            return 0, 0
        return sum(not member.away for member in room.members), len(room.runner.seats)

    @property
    def fragment(self) -> str:
        return self._customs.prefix + self._secret

    def open(self) -> None:
        """Shows the dialog: the room's, or else the offer to make one."""
        self._show(self.step)

    def invite(self) -> None:
        """Opens a room at once. The player must have been shown the sentence on privacy."""
        if self.step in ("idle", "failed"):
            self._secret, self._hosting = new_secret(), True
            self._enter()
        else:
            self.open()

    def answer(self, link: str) -> None:
        """Offers to join, or comes back to the room. Nothing leaves the page until the player agrees."""
        secret = secret_in(link)
        if secret == self._secret and self.step not in ("idle", "failed"):
            if self._shared and not self._shared.is_shown:
                self._shared.show(self.room and self.room.runner)
            elif not self._shared:
                self.open()
            return
        self._end()
        self._secret, self._hosting = secret or "", False
        if secret:
            self.dialog.name = tickets.recall(secret).name or self.dialog.name
            self._customs.write_address(self.fragment)
            self._show("invited")
        else:
            self._fail("bad_link")

    def follow_address(self) -> None:
        """Answers an invitation in the address, now and whenever it changes."""

        def look(_: Any = None) -> None:
            if js.location.hash.lower().startswith(self._customs.prefix):
                self.answer(js.location.hash)

        self._stage.scope.listen(js.window, "hashchange", look)
        look()

    def leave(self) -> None:
        """Leaves the room."""
        if self.room:
            self._remember(hosted=False)
        self._end()
        was_idle, self.step, self._secret = self.step == "idle", "idle", ""
        self.dialog.close()
        if not was_idle:
            self._customs.write_address("")
            self._changed()

    def chat(self, text: str) -> bool:
        """Sends a line of `text` to the room. False when it is refused, as when lines come too fast."""
        if not (self._visit and self._visit.room.say(text)):
            self.tell(say("too_fast"))
            return False
        self._visit.pass_on_news()
        return True

    def dress(self) -> None:
        """Tells the room of a new name or outfit."""
        if room := self.room:
            room.dress(self._name, self._customs.outfit())

    def tell(self, text: str, name: str = "") -> None:
        for show in self.on_line:
            show(name, text)

    @property
    def _name(self) -> str:
        return self.dialog.name or self._customs.usual_name()

    def _enter(self) -> None:
        self._end()
        self._show("opening" if self._hosting else "seeking")
        self._attempt.task(self._connect())

    async def _connect(self) -> None:
        try:
            transport = await connect(self._secret)
        except CannotConnectError as error:
            self._fail(str(error))
            return
        stub, terms = tickets.recall(self._secret), self._customs.terms(settings().release)
        who = {
            "name": self._name,
            "outfit": self._customs.outfit(),
            "ticket": "" if self._hosting else stub.ticket,
        }
        visit = Visit(self._attempt, transport, terms, self._hear, self._over, **who)
        self._visit = visit
        if not self._hosting:
            visit.room.join()
            return
        if self._stage.session is None:
            self._customs.resume(stub.place)
        assert self._stage.session
        kinds = [seat.kind for seat in self._stage.seats]
        visit.room.open(
            self._stage.session, self._customs.about(), kinds.index("local") if "local" in kinds else 0
        )
        visit.pass_on_news()

    def _hear(self, item: Any) -> None:
        if isinstance(item, news.Over):
            if item.cause:
                js.console.error(item.cause)
            self._over(item.reason)
            return
        if isinstance(item, news.Began):
            self._began(item)
        elif isinstance(item, news.Ticket):
            self._remember(ticket=item.text)
        elif isinstance(item, news.Said):
            self.tell(item.text, item.member.name)
        elif isinstance(item, RelaysLost):
            self.tell(say("relay_lost"))
        elif isinstance(item, news.NewHost) and self.room:
            self.tell(say("you_host" if self.room.is_host else "new_host", name=item.member.name))
        elif (
            type(item) in _LINES and self.room and self.room.me and item.member.number != self.room.me.number
        ):
            self.tell(say(_LINES[type(item)], name=item.member.name))
        for hear in self.on_news:
            hear(item)
        if not isinstance(item, news.Said | news.Repaired):
            self._changed()

    def _began(self, item: Any) -> None:
        assert self._visit
        first = self._shared is None
        self._shared = shared = self._shared or SharedStage(self._customs, self._visit, self.leave)
        shared.show(item.runner)
        if first:
            self.step = "open"
            self._show_link()
            if self._hosting:
                self._show("open")
            else:
                self.dialog.close()
        if self.dialog.is_open:
            self.dialog.open()
        self._customs.write_address(self.fragment)

    def _over(self, reason: str) -> None:
        if reason == "nobody" and tickets.recall(self._secret).hosted:
            self._hosting = True  # A host who reloads while waiting keeps the link that has been sent.
            self._enter()
        elif reason == "left":
            self.leave()
        else:
            if reason == "broken" and self._shared:
                self._stage.show(None)
            self._end()
            self._hosting = False
            self._fail(reason)

    def _end(self) -> None:
        shared, self._shared, self._visit = self._shared, None, None
        self._attempt.close()
        if shared:
            shared.go_on_alone()
            self._changed()

    def _fail(self, reason: str) -> None:
        if reason in _FOR_GOOD:
            self._secret = ""
        self._show("failed", say(reason))

    def _page_shown(self, event: Any) -> None:
        if event.persisted and self._visit:  # Back from the browser's cache, with every link dead.
            self._over("unreachable")

    def _remember(self, **fields: Any) -> None:
        tickets.remember(self._secret, tickets.recall(self._secret)._replace(**fields))

    def _show(self, step: Step, problem: str = "") -> None:
        self.step = step
        self.dialog.suggest_name(self._customs.usual_name())
        self.dialog.show_step(step, problem, can_retry=bool(self._secret))
        self._changed()
        self.dialog.open()

    def _dismissed(self) -> None:
        if self.step != "open":
            self.leave()

    def _changed(self) -> None:
        if room := self.room:
            self.dialog.members.show(room, *self.count)
            self._remember(
                name=self.dialog.name, hosted=room.is_host and not room.closed, place=self._customs.place()
            )
        for changed in self.on_change:
            changed()

    def _show_link(self) -> None:
        is_local = js.location.hostname in _THIS_DEVICE
        home = settings().home if js.location.protocol == "file:" or js.window != js.window.top else ""
        self.dialog.show_link(
            home + self.fragment if home else link_here(self.fragment), bool(home) or not is_local
        )

    def _presses(self) -> dict[str, Callable[..., object]]:
        return {
            "dismissed": self._dismissed,
            "enter": self._press_enter,
            "retry": lambda _: self._enter() if self.step == "failed" else None,
            "paste": self._paste,
            "chat": self.chat,
            "rename": self.dress,
            "leave": lambda _: self.leave(),
            "close": lambda _: self._close(),
        }

    def _press_enter(self) -> None:
        if self.step == "invited":
            self._enter()
        elif self.step == "idle":
            self.invite()

    def _paste(self, text: str) -> None:
        if secret_in(text):
            self.answer(text)
            self._enter()
        else:
            self.dialog.refuse_pasted(say("bad_link"))

    def _close(self) -> None:
        if self.room and self.room.is_host:
            self._remember(hosted=False)
            self.room.end()
            self.leave()
            self._stage.notice.show(say("you_closed"))
