"""Bytecode for the kit's packages and the four games, so that no start has to compile them.

Only Pyodide can make it, under Node: a checkout does, and an installed copy carries the result.
It is filed by the hash of its source, so a file that is not exactly the kit's has none.
"""

import hashlib
import io
import marshal
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from lanterne import kit, runtime
from lanterne.files import File, files_under, module_at
from lanterne.runtime import native_compiler, packing, page_python, stdlib
from lanterne.runtime.folding import folded

SITE_PACKAGES = f"/lib/python{page_python.version()}/site-packages"
WORTH_KEEPING = 20_000  # Bytes of source.
PORTABLE_MARSHAL = 2  # Later versions depend on what else refers to an object.


def archive() -> Path:
    """Compiled again if a source has changed."""
    if kit.INSTALLED:
        return kit.BUNDLED / "bytecode.zip"
    packages = [*kit.GAMES.glob("pylogic/*"), kit.STAGE, *kit.GAMES.glob("site/*/*_view")]
    files = [(path.relative_to(p.parent), path) for p in sorted(packages) for path in files_under(p)]
    files.append((kit.FRONT.relative_to(kit.PACKAGE.parent), kit.FRONT))
    sources = [(name.as_posix(), path.read_bytes()) for name, path in files if path.suffix == ".py"]
    return _compiled({_filed_as(*source): source[1] for source in sources})


@lru_cache(maxsize=16)
def for_page(
    runtime: Path,
    imports: frozenset[str],
    archive: Path | None,
    wheels: tuple[File, ...],
    authors: tuple[File, ...],
) -> File:
    """The standard modules among `imports`, those modules of the wheels that are in the archive, and those
    of the `authors` wheels that this machine can compile."""
    sources = {path: source for wheel in wheels for path, source in _sources_in(wheel)}
    # As natively, a game's own package hides a standard one of the same name.
    own = {module_at(path).partition(".")[0] for path in sources}
    standard = stdlib.needed_by(runtime, imports)
    codes = {name: code for name, code in standard.items() if name.partition(".")[0] not in own}
    codes |= _found_in(archive, sources) if archive else {}
    codes |= _compiled_here(authors, codes) if archive else {}
    return _packed(marshal.dumps(codes, PORTABLE_MARSHAL))


@lru_cache(maxsize=16)
def _packed(codes: bytes) -> File:
    """Under `dev`, most saves leave these as they were."""
    return packing.as_file("modules", packing.packed(codes))


def to_install(wheels: list[File], archive: Path | None) -> tuple[File, ...]:
    """Where there is bytecode, source only serves tracebacks: a game's is folded, and the kit's left out."""
    compiled = [wheel for wheel in wheels if archive and covers(archive, wheel)]
    return tuple(
        folded(wheel) if wheel in compiled else wheel
        for wheel in wheels
        if wheel not in compiled or wheel.name.partition("-")[0] not in kit.NAMES
    )


@lru_cache(maxsize=16)
def covers(archive: Path, wheel: File) -> bool:
    """Whether every module of the wheel has bytecode there."""
    with ZipFile(archive) as compiled:
        return {_filed_as(*source) for source in _sources_in(wheel)} <= set(compiled.namelist())


def _sources_in(wheel: File) -> list[tuple[str, bytes]]:
    with ZipFile(io.BytesIO(wheel.data)) as files:
        return [(path, files.read(path)) for path in files.namelist() if path.endswith(".py")]


def _found_in(archive: Path, sources: dict[str, bytes]) -> stdlib.Codes:
    with ZipFile(archive) as compiled:
        known = set(compiled.namelist())
        return {
            module_at(path): (f"{SITE_PACKAGES}/{path}", compiled.read(filed))
            for path, source in sources.items()
            if (filed := _filed_as(path, source)) in known
        }


def _compiled_here(wheels: tuple[File, ...], known: stdlib.Codes) -> stdlib.Codes:
    sources = {path: source for wheel in wheels for path, source in _sources_in(wheel)}
    names = {f"{SITE_PACKAGES}/{path}": module_at(path) for path in sources}
    wanted = {
        f"{SITE_PACKAGES}/{path}": source
        for path, source in sources.items()
        if module_at(path) not in known and path.count(".") == 1
    }
    return {names[path]: (path, code) for path, code in native_compiler.compiled(wanted).items()}


def leaves_much_source(archive: Path | None, authors: tuple[File, ...]) -> bool:
    """Whether the page will compile enough of those wheels to gain by keeping the result."""
    if not archive:
        return True
    left = (source for wheel in authors if not covers(archive, wheel) for _, source in _sources_in(wheel))
    return sum(map(len, left)) > WORTH_KEEPING and not native_compiler.find()


def _filed_as(path: str, source: bytes) -> str:
    return f"{hashlib.sha256(source).hexdigest()[:16]}/{path}"


def _compiled(sources: dict[str, bytes]) -> Path:
    from lanterne.runtime.prepare import derived, run_script  # Needs tools that only a checkout has.

    def make(target: Path) -> None:
        with ZipFile(target.with_name("sources.zip"), "w") as batch:
            for name, source in sources.items():
                batch.writestr(ZipInfo(name), source)
        run_script("compile the kit", kit.VENDOR, "compile-kit.js", target.parent)

    return derived(runtime.load().folder, "bytecode.zip", sources, make)
