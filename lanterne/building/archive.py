"""Packs a build into one zip file, within what itch.io takes."""

import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lanterne.errors import BuildError
from lanterne.files import DiskFile, Site, is_compressible
from lanterne.streams import chunks_of, size_of

SIGNATURE = b"Written by `lanterne build --zip`. The next one replaces it."
UNIX = 3

# From https://itch.io/docs/creators/html5
MOST_FILES = 1000
LONGEST_PATH = 240
LARGEST_FILE_MB = 200
LARGEST_SITE_MB = 500
MB = 1_000_000


def refuse_past_limits(site: Site) -> None:
    if fault := _past_a_limit(site):
        raise BuildError(f"{fault} For another host, build without --zip and upload the folder.")


def pack(site: Site, path: Path) -> None:
    with ZipFile(path, "w") as archive:
        archive.comment = SIGNATURE
        for name, content in sorted(site.items()):
            deflated = not isinstance(content, DiskFile) or is_compressible(content)
            with archive.open(entry(name, deflated), "w") as member:
                member.writelines(chunks_of(content))


def entry(name: str, deflated: bool = True) -> ZipInfo:
    """The same on every day and system, and readable by a web server once unpacked."""
    info = ZipInfo(name)
    info.create_system = UNIX
    info.external_attr = (stat.S_IFREG | 0o644) << 16
    info.compress_type = ZIP_DEFLATED if deflated else ZIP_STORED
    return info


def is_from_a_build(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return archive.comment == SIGNATURE
    except (OSError, BadZipFile):
        return False


def _past_a_limit(site: Site) -> str:
    if len(site) > MOST_FILES:
        return (
            f"The archive would hold {len(site):,} files, and itch.io takes at most {MOST_FILES:,}. "
            f"Remove or merge at least {len(site) - MOST_FILES:,} of those in assets/."
        )
    for name, data in site.items():
        if len(name) > LONGEST_PATH:
            return f"The path {name} has {len(name)} characters, and itch.io takes at most {LONGEST_PATH}."
        if size_of(data) > LARGEST_FILE_MB * MB:
            return f"{name} is larger than the {LARGEST_FILE_MB} MB that itch.io takes for one file."
    if sum(map(size_of, site.values())) > LARGEST_SITE_MB * MB:
        return f"The site is larger than the {LARGEST_SITE_MB} MB that itch.io takes."
    return ""
