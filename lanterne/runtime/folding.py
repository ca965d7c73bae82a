"""Folds a wheel's modules into one archive inside it, since micropip takes half a millisecond for each file.

That is for wheels whose modules all come as bytecode too. vendor/sitecustomize.py reads the archive when a
traceback has to quote a line.
"""

import base64
import csv
import hashlib
import io
from functools import lru_cache
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from lanterne.files import File

ARCHIVE = "__source__.zip"


@lru_cache(maxsize=32)
def folded(wheel: File) -> File:
    """Each package's modules go in PACKAGE/__source__.zip, and its data stays where it is."""
    with ZipFile(io.BytesIO(wheel.data)) as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
    packages: dict[str, dict[str, bytes]] = {}
    for path in [path for path in files if path.endswith(".py") and "/" in path]:
        packages.setdefault(path.partition("/")[0], {})[path] = files.pop(path)
    if not packages:
        return wheel
    # Stored, so that the wheel deflates them all as one.
    files |= {f"{name}/{ARCHIVE}": _zipped(modules, ZIP_STORED) for name, modules in packages.items()}
    record = next(path for path in files if path.endswith(".dist-info/RECORD"))
    del files[record]
    rows = io.StringIO()
    csv.writer(rows, lineterminator="\n").writerows(
        [*(_row(*file) for file in files.items()), (record, "", "")]
    )
    files[record] = rows.getvalue().encode()
    return File(wheel.name, _zipped(files, ZIP_DEFLATED))


def _row(path: str, data: bytes) -> tuple[str, str, int]:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return path, f"sha256={digest}", len(data)


def _zipped(files: dict[str, bytes], method: int) -> bytes:
    out = io.BytesIO()
    with ZipFile(out, "w") as archive:
        for path, data in files.items():
            entry = ZipInfo(path)
            entry.create_system = 3  # The same bytes on Windows.
            archive.writestr(entry, data, method)
    return out.getvalue()
