"""Finds the file behind an address in an author's HTML or CSS."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

from lanterne.errors import BuildError, shown
from lanterne.file_names import composed, in_any_form
from lanterne.files import Destination, DiskFile

# "{{" starts a field of the launcher's cards.
NOT_FILES = ("data:", "#", "{{")


def names_a_file(address: str) -> bool:
    plain = address.strip().lower()
    return bool(plain) and not plain.startswith(NOT_FILES)


def find(address: str, source: Path) -> Path:
    try:
        parts = urlsplit(address.strip().replace("\\", "/"))
    except ValueError:
        raise BuildError(f'{shown(source)} points to "{address}", which is not an address.') from None
    if parts.scheme or parts.netloc:
        raise BuildError(
            f"{shown(source)} points to {address}. Pages ask nothing of other sites: save a copy."
        )
    path = in_any_form(source.parent, unquote(parts.path))
    if not path.is_file():
        raise BuildError(f'{shown(source)} points to "{address}", but there is no file {shown(path)}.')
    return path.resolve()


def ship(address: str, source: Path, destination: Destination) -> str:
    """Adds the file to the build, and gives its address there. Any other address comes back as it is."""
    if not names_a_file(address):
        return address
    path = find(address, source)
    fragment = "".join(address.strip().partition("#")[1:])
    return destination.link(DiskFile.at(path, composed(path.name))) + fragment


def refuse_loop(path: Path, parents: tuple[Path, ...]) -> None:
    if path in parents:
        raise BuildError(f"{shown(path)} includes itself.")
