"""Spares later starts from compiling the same source again, as __pycache__ does on a desktop."""

import marshal
from asyncio import TimerHandle, get_event_loop
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import source_hash
from pathlib import Path
from types import CodeType
from typing import Any

from lanterne_stage.browser import boot, ffi

QUIET_SECONDS = 1


class _Store:
    def __init__(self) -> None:
        self._codes: dict[str, tuple[bytes, bytes]] = {}
        """By path, the hash of a source and its code. The hash depends on the version of the bytecode too."""
        self._saving: TimerHandle | None = None
        if earlier := boot.keptCode.earlier:
            with suppress(EOFError, TypeError, ValueError):
                self._codes = dict(marshal.loads(earlier.to_bytes()))
            boot.keptCode.earlier = None

    def code_of(self, source: bytes, path: str) -> CodeType:
        stamp = source_hash(source)
        known, kept = self._codes.get(path, (b"", b""))
        if known == stamp:
            code: CodeType = marshal.loads(kept)
            return code
        code = compile(source, path, "exec", dont_inherit=True)
        self._codes[path] = stamp, marshal.dumps(code)
        self._saving = self._saving or get_event_loop().call_later(QUIET_SECONDS, self._save)
        return code

    def _save(self) -> None:
        self._saving = None
        current = {path: entry for path, entry in self._codes.items() if Path(path).exists()}
        boot.keptCode.keep(ffi.to_js(marshal.dumps(current)))


def begin() -> None:
    store = _Store()

    def source_to_code(loader: object, source: bytes, path: str, *_: Any, **__: Any) -> CodeType:
        return store.code_of(source, path)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment, method-assign]
