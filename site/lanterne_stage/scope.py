"""One owner for all that the garbage collector cannot free: proxies, listeners, timers and GPU resources."""

from collections.abc import Awaitable, Callable
from inspect import iscoroutinefunction
from typing import Any, ClassVar, TypeVar

from lanterne_stage.browser import ffi, js, loops, to_js
from lanterne_stage.failures import guarded, spawn

T = TypeVar("T")


class Scope:
    """Owns what the garbage collector cannot free, until it closes: listeners, timers and GPU resources.

    Use `view.scope` for what lasts as long as a game, and `stage.scope` for the whole page.
    """

    live_proxies: ClassVar[int] = 0

    def __init__(self) -> None:
        self._undo: dict[object, Callable[[], object]] = {}
        self._owned: list[Any] = []

    def on_close(self, undo: Callable[[], object]) -> Callable[[], None]:
        """Calls `undo` when the scope closes. Returns a function that does it now instead."""
        key = object()
        self._undo[key] = undo

        def now() -> None:
            if self._undo.pop(key, None):
                undo()

        return now

    def child(self) -> "Scope":
        """A scope that can close, and be filled again, any number of times before this one does."""
        scope = Scope()
        self.on_close(scope.close)
        return scope

    def proxy(self, callback: Callable[..., Any]) -> Any:
        """The `callback` as a function that JavaScript may keep and call, until the scope closes."""
        proxy, release = _borrow(callback)
        self.on_close(release)
        return proxy

    def listen(self, target: Any, kind: str, handler: Callable[[Any], object], **options: bool) -> None:
        """Calls `handler(event)` at each event of that `kind`, such as "click", until the scope closes.

        `target` is an event target or a selector; `options` are `addEventListener`'s.
        """
        source = js.document.querySelector(target) if isinstance(target, str) else target
        if not source:
            raise LookupError(f"The page has no {target}")
        proxy, settings = self.proxy(self._plain(handler)), to_js(options)
        source.addEventListener(kind, proxy, settings)
        self.on_close(lambda: source.removeEventListener(kind, proxy, settings))

    def later(self, seconds: float, action: Callable[[], object]) -> Callable[[], None]:
        """Calls `action` in so many `seconds` of real time. Returns a function that cancels it."""

        plain = self._plain(action)

        def fire() -> None:
            cancel()
            plain()

        def undo() -> None:
            js.clearTimeout(timer)
            release()

        proxy, release = _borrow(fire)
        timer = js.setTimeout(proxy, seconds * 1000)
        cancel = self.on_close(undo)
        return cancel

    def task(self, work: Awaitable[Any]) -> None:
        """Runs `work`, a coroutine or a promise. Closing cancels it."""
        task = spawn(work)
        forget = self.on_close(task.cancel)
        task.add_done_callback(lambda _: forget())

    def own(self, resource: T) -> T:
        """Returns the `resource`, and frees it on closing.

        That is anything with `dispose()`, or an Object3D with all its geometries, materials and textures.
        """
        self._owned.append(resource)
        return resource

    def close_all_but_gpu(self) -> None:
        while self._undo:
            self._undo.popitem()[1]()

    def close(self) -> None:
        """Undoes and frees all that it holds. It can be filled again."""
        self.close_all_but_gpu()
        while self._owned:
            loops.dispose(self._owned.pop())

    def _plain(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """An `async def` becomes a function that starts it as a task."""
        if not callable(function):
            raise TypeError(f"Give the function itself, with no brackets after its name, not {function!r}.")
        if iscoroutinefunction(function):
            return lambda *arguments: self.task(function(*arguments))
        return function


def _borrow(callback: Callable[..., Any]) -> tuple[Any, Callable[[], None]]:
    proxy = ffi.create_proxy(guarded(callback), roundtrip=True)
    Scope.live_proxies += 1

    def release() -> None:
        Scope.live_proxies -= 1
        proxy.destroy()

    return proxy, release
