"""Packs a package of the stage that pages fetch only on a failure, or under `dev`."""

import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lanterne import kit
from lanterne.files import ON_DEMAND, File, files_under
from lanterne.parts import Part


def archive_of(part: Part) -> File:
    """As source, for lanterne_stage/extras.py."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in (path for folder in part.folders for path in files_under(folder)):
            entry = ZipInfo(path.relative_to(kit.STAGE.parent).as_posix())
            entry.create_system = 3  # The same bytes on Windows.
            archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return File(f"{part.name}{ON_DEMAND}.zip", packed.getvalue())
