"""localStorage as the core's Store, and all that a page keeps in it."""

from asyncio import sleep
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lanterne_core.records import Records, StoreError, StoreProblem
from lanterne_stage.browser import boot, ffi, js
from lanterne_stage.failures import spawn
from lanterne_stage.page.words import word
from lanterne_stage.scope import Scope

if TYPE_CHECKING:
    from lanterne_stage.page.backups import Backups

PREFIX = "lanterne:"  # One origin holds all of an owner's sites.
ASKING_SECONDS = 1.0
_refused: dict[str, str] = {}


class LocalStore:
    _asked_to_persist = False

    def __init__(self) -> None:
        self.refused = _refused  # Every LocalStore is the same store.

    def get(self, key: str) -> str | None:
        text = _quietly("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            js.localStorage.setItem(key, text)
        except (ffi.JsException, AttributeError) as error:
            full = getattr(error, "name", "") == "QuotaExceededError"
            raise StoreError(StoreProblem.FULL if full else StoreProblem.BLOCKED) from error

    def remove(self, key: str) -> None:
        _quietly("removeItem", key)

    def names(self) -> Iterable[str]:
        try:
            return list(js.Object.keys(js.localStorage))
        except (ffi.JsException, AttributeError):
            return []

    def persist(self) -> None:
        # Firefox puts the question to the player, who should have done something first.
        if not LocalStore._asked_to_persist and js.navigator.userActivation.hasBeenActive:
            LocalStore._asked_to_persist = True
            spawn(_ask_to_persist())


class Storage:
    """All that a page keeps between visits: `stage.storage`."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell
        self._told: set[StoreProblem] = set()
        self.records: Records = Records(LocalStore(), f"{PREFIX}game:{boot.game}:", self._report)
        """This game's own: the same as `stage.records`."""
        self.site_records: Records = Records(LocalStore(), f"{PREFIX}site:", self._report)
        """Shared by the site's games."""

    @cached_property
    def backups(self) -> "Backups":
        """For backup buttons of your own."""
        from lanterne_stage.page.backups import Backups

        return Backups(LocalStore(), PREFIX, self.site_records)

    def watch(self, scope: Scope, changed: Callable[[], object]) -> None:
        """Calls `changed` when another tab saves, and when a backup is made or restored, until `scope`
        closes.
        """
        scope.listen(js.window, "storage", lambda _: changed())

    def _report(self, problem: StoreProblem) -> None:
        if problem in self._told:
            return
        if problem in (StoreProblem.DAMAGED, StoreProblem.NEWER):
            self._told.add(problem)  # It comes up again at every reading.
        self._tell(word(problem.value))


def _quietly(method: str, key: str) -> Any:
    # Where site data is blocked, merely naming localStorage throws, or gives null.
    try:
        return getattr(js.localStorage, method)(key)
    except (ffi.JsException, AttributeError):
        return None


async def _ask_to_persist() -> None:
    # Firefox's question frees the mouse, which pauses the game. A capture may be on its way even now.
    await sleep(ASKING_SECONDS)
    while js.document.pointerLockElement:
        await sleep(ASKING_SECONDS)
    with suppress(ffi.JsException, AttributeError):  # Plain HTTP has no navigator.storage.
        await js.navigator.storage.persist()
