"""One version of a package, as its wheel describes it."""

from dataclasses import dataclass, field
from email.parser import BytesHeaderParser
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

from lanterne.errors import BuildError
from lanterne.packages import page_platform


@dataclass(frozen=True)
class Release:
    name: str
    version: Version
    wheel: Path
    requires: tuple[Requirement, ...] = field(compare=False)
    pythons: SpecifierSet = field(compare=False)
    extras: frozenset[str] = field(compare=False)

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def of(wheel: Path) -> Release:
    try:
        name, version, _, tags = parse_wheel_filename(wheel.name)
        with ZipFile(wheel) as archive:
            found = [n for n in archive.namelist() if n.endswith(".dist-info/METADATA") and n.count("/") == 1]
            if len(found) != 1:
                raise ValueError("it must hold one METADATA")
            about = BytesHeaderParser().parsebytes(archive.read(found[0]))
        requires = tuple(
            Requirement(" ".join(str(text).split())) for text in about.get_all("Requires-Dist", ())
        )
        pythons = SpecifierSet(about.get("Requires-Python", ""))
    except (ValueError, BadZipFile) as error:
        raise BuildError(f"{wheel.name} is not a valid wheel: {error}") from None
    if not page_platform.runs(tags):
        raise BuildError(
            f"{wheel.name} was built for another system. A page needs a wheel whose name ends in "
            f"py3-none-any.whl or {page_platform.CPYTHON}-{page_platform.PLATFORMS[0]}.whl."
        )
    extras = frozenset(map(canonicalize_name, about.get_all("Provides-Extra", ())))
    return Release(name, version, wheel, requires, pythons, extras)
