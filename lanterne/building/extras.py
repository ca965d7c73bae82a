"""Packs a package of the stage that pages fetch only on a failure, or under `dev`."""

import json

from lanterne import kit
from lanterne.errors import read_text
from lanterne.files import ON_DEMAND, File, files_under
from lanterne.parts import Part


def sources_of(part: Part) -> File:
    """Each file's text by its path in the stage, for lanterne_stage/extras.py."""
    paths = (path for folder in part.folders for path in files_under(folder))
    texts = {path.relative_to(kit.STAGE).as_posix(): read_text(path) for path in paths}
    return File(f"{part.name}{ON_DEMAND}.json", json.dumps(texts).encode())
