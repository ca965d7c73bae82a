"""The one error that the command shows without a traceback."""

import errno
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class BuildError(Exception):
    """Something that the user can mend. The message names the cause."""


def is_out_of_room(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def explained(error: BuildError | OSError) -> str:
    if isinstance(error, OSError) and is_out_of_room(error):
        where = f" at {error.filename}" if error.filename else ""
        return f"The disk is full{where}. Free some room, also in the folder for temporary files."
    return str(error)


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence to append that names the nearest right word, if any is near."""
    nearest = get_close_matches(wrong.lower(), list(known), n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def shown(path: Path) -> Path:
    """The path as the user would type it here."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise BuildError(f"{shown(path)} is missing.") from None
    except UnicodeDecodeError:
        raise BuildError(f"{shown(path)} is not UTF-8 text. Save it as UTF-8.") from None
