"""A game's own JavaScript modules, and the libraries of the kit's optional parts."""

from functools import cache, partial
from typing import Any

from lanterne_stage.browser import boot, ffi, js


class Unavailable(Exception):
    """The library is not in the page, or could not be fetched and may be asked for again."""


def get(name: str) -> Any:
    """The exports of the module of that `name`, as the manifest lists it under `javascript`: "effects.js"."""
    if (library := getattr(boot.libraries, name, None)) is not None:
        return library
    own = [each for each in js.Object.keys(boot.libraries) if "." in each]
    from lanterne_core.file_names import spelt  # Only a slip pays for it.

    if found := spelt(name, own) or spelt(f"{name}.js", own):
        return getattr(boot.libraries, found)
    raise Unavailable(
        f"This page has no JavaScript module {name!r}. It has: {', '.join(own) or 'none'}. List yours in "
        'game.toml, or under [tool.lanterne] in a one-file game: javascript = ["NAME.js"].'
    )


async def load(name: str) -> Any:
    """Fetches one, and gives the exports of a new instance of it."""
    try:
        return await boot.loadLibrary(name)
    except ffi.JsException as error:
        raise Unavailable(f"{name}: {error}") from error


class Plain:
    """A library whose functions take and give only numbers, text and bytes, as rules may use one."""

    def __init__(self, name: str) -> None:
        self._function = cache(partial(getattr, get(name)))

    def call(self, name: str, *arguments: int | str | bytes) -> Any:
        result = self._function(name)(
            *(ffi.to_js(each) if type(each) is bytes else each for each in arguments)
        )
        return result.to_bytes() if isinstance(result, ffi.JsProxy) else result
