"""A place inside the output folder where one build at a time prepares its files."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from filelock import FileLock, Timeout

from lanterne.errors import BuildError, is_out_of_room, shown

LOCK = ".lanterne-lock"
DRAFTS = ".lanterne-drafts"


@contextmanager
def folder_in(out: Path) -> Iterator[Path]:
    """Whatever has not been moved out of it is removed afterwards, with any folder made to hold it."""
    made = list(takewhile(lambda folder: not folder.exists(), [out, *out.parents]))
    try:
        out.mkdir(parents=True, exist_ok=True)
        with _alone_in(out):
            shutil.rmtree(out / DRAFTS, ignore_errors=True)  # Of a build that was killed.
            try:
                (out / DRAFTS).mkdir()
                yield out / DRAFTS
            finally:
                shutil.rmtree(out / DRAFTS, ignore_errors=True)
    except OSError as error:
        if not is_out_of_room(error):
            raise
        raise BuildError(
            f"The disk is full, so {shown(out.absolute())} is as it was. "
            "Free some room, or choose another disk with --out."
        ) from None
    finally:
        with suppress(OSError):  # A folder that holds something stays.
            for folder in made:
                folder.rmdir()


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    """The system frees the lock of a process that dies, so a lock file that is left over stops nobody."""
    lock = FileLock(out / LOCK, timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise BuildError(
            f"Another build is writing to {shown(out.absolute())}. "
            "Try again when it has finished, or choose another folder with --out."
        ) from None
    try:
        yield
    finally:
        # While it is still held, so that nobody locks it in between. On Windows, releasing removes it.
        with suppress(OSError):
            (out / LOCK).unlink()
        lock.release()
