"""The prepared runtime, as a build reads it."""

import gzip
import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from lanterne import kit
from lanterne.errors import BuildError, suggestion
from lanterne.files import File
from lanterne.runtime import packing


@dataclass(frozen=True)
class Runtime:
    folder: Path

    @cached_property
    def files(self) -> dict[str, File]:
        """What every game loads, by the name that the page's script knows it under."""
        return {
            "wasm": self._packed("pyodide.asm.wasm"),
            "unpacker": self._plain("zstd-unpacker.wasm"),
            "stdlib": self._packed("stdlib.zip"),
            "interpreter": self._plain("interpreter.mjs"),
            "pyscript": self._plain("pyscript.mjs"),
            "three": self._plain("three.mjs"),
            "library": File("library.zip", (self.folder / "library.zip").read_bytes()),
            "snapshot": self._packed("snapshot"),
        }

    @cached_property
    def notices(self) -> str:
        return (self.folder / "notices.txt").read_text(encoding="utf-8")

    @cached_property
    def icons(self) -> dict[str, str]:
        """The shapes inside each Lucide icon's <svg>."""
        return dict(json.loads((self.folder / "icons.json").read_bytes()))

    def font(self, name: str) -> tuple[File, str]:
        """A font's file, and the descriptors of its @font-face rule."""
        known = sorted(path.stem for path in (self.folder / "fonts").iterdir())
        families = json.loads((self.folder / "families.json").read_bytes())
        if name not in known:
            hint = (
                suggestion(name, known) or f" Name a family ({', '.join(families)}) and a weight: nunito-700."
            )
            raise BuildError(f'There is no font "{name}".{hint}')
        family, _, weight = name.removesuffix("-italic").rpartition("-")
        style = "italic" if name.endswith("-italic") else "normal"
        file = File(f"{name}.woff2", (self.folder / "fonts" / f"{name}.woff2").read_bytes())
        return file, f'font-family:"{families[family]}";font-weight:{weight};font-style:{style}'

    def _plain(self, name: str) -> File:
        gzipped = (self.folder / f"{name}.gz").read_bytes()
        return File(name, gzip.decompress(gzipped), gzipped)

    def _packed(self, name: str) -> File:
        return packing.as_file(name, (self.folder / (name + packing.SUFFIX)).read_bytes())


@cache
def load() -> Runtime:
    if kit.INSTALLED:
        return Runtime(kit.BUNDLED / "runtime")
    from lanterne.runtime.prepare import prepared  # Needs tools that only a checkout has.

    return Runtime(prepared(kit.VENDOR))
