"""Picks the standard modules that a game imports beyond those that every start needs."""

import gzip
import io
import json
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from lanterne.files import File


@lru_cache(maxsize=16)
def foreseen(runtime: Path, imports: frozenset[str]) -> File:
    """An archive of them, compiled. For one that this misses, the page fetches the whole library."""
    graph = json.loads((runtime / "imports.json").read_bytes())
    found: set[str] = set()
    waiting = list(imports)
    while waiting:
        name = waiting.pop()
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if name in graph and name not in found:
            found.add(name)
            waiting += graph[name]["imports"]

    buffer = io.BytesIO()
    with ZipFile(runtime / "compiled.zip") as compiled, ZipFile(buffer, "w") as archive:
        paths = sorted(graph[name]["path"] for name in found)
        archive.writestr(ZipInfo("index.txt"), "\n".join(paths))
        for path in paths:
            archive.writestr(ZipInfo(path), compiled.read(path))
    return File("modules.zip.gzip", gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0))
