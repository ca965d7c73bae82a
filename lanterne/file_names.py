"""A name such as "é" may be one character or two. macOS often stores two, where people type one."""

import unicodedata
from pathlib import Path, PurePosixPath


def composed(name: str) -> str:
    """The one form that a site and a page's Python use."""
    return unicodedata.normalize("NFC", name)


def in_any_form(folder: Path, name: str) -> Path:
    """The path from that folder to that name, as the disk spells it. It may not exist."""
    path = folder
    for step in PurePosixPath(name).parts:
        if not step.isascii() and not (path / step).exists() and path.is_dir():
            step = next((each.name for each in path.iterdir() if composed(each.name) == composed(step)), step)
        path /= step
    return path
