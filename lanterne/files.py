"""How a page gets at a file: by a content-hashed path in a folder, or from inside the page itself."""

import base64
import gzip
import hashlib
import io
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from html import escape
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from lanterne.errors import BuildError, shown
from lanterne.streams import CHUNK, Content, Stream, in_base64, joined

# Every file of a build, by its path from the top, with forward slashes.
Site = dict[str, Content]

# Ends the stem of a file that few visits need, and that the offline copy therefore does not fetch ahead.
ON_DEMAND = ".on-demand"

LITTER = {"__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"}

# Our own table: the standard one takes its answers from the registry on Windows, where ".js" is often wrong.
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".html": "text/html;charset=utf-8",
    ".ico": "image/x-icon",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain;charset=utf-8",
    ".vtt": "text/vtt",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".webm": "video/webm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(path).suffix.lower(), "application/octet-stream")


def compressed(data: bytes, level: int = 9) -> bytes:
    """Not gzip.compress, whose header depends on the version of Python and on the system."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=level, mtime=0) as stream:
        stream.write(data)
    return packed.getvalue()


def module_at(path: str) -> str:
    """The name of the module at that place in a wheel."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)
    precompressed: bytes | None = field(default=None, repr=False)

    @property
    def content(self) -> bytes:
        return self.data

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(self.data).digest()

    @cached_property
    def gzipped(self) -> bytes:
        return self.precompressed or compressed(self.data, level=1)

    @cached_property
    def as_text(self) -> bytes:
        return base64.b64encode(self.gzipped)

    @property
    def data_url(self) -> str:
        return _data_url(self)


@dataclass(frozen=True)
class DiskFile(Stream):
    """An author's file, which stays on disk until it is written out or served."""

    name: str
    path: Path
    stamp: tuple[int, int, int]

    @classmethod
    def at(cls, path: Path, name: str) -> "DiskFile":
        status = path.stat()
        return cls(name, path, (status.st_size, status.st_mtime_ns, status.st_ino))

    def has_changed(self) -> bool:
        return not self.path.is_file() or self != DiskFile.at(self.path, self.name)

    def chunks(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            while chunk := file.read(CHUNK):
                yield chunk
        if self.has_changed():  # Its address would promise other bytes, for ever.
            raise BuildError(f"{shown(self.path)} changed during the build. Build again.")

    @property
    def size(self) -> int:
        return self.stamp[0]

    @property
    def content(self) -> Stream:
        return self

    @property
    def data(self) -> bytes:
        return bytes(self)

    @property
    def digest(self) -> bytes:
        return _digest_of(self)

    @property
    def as_text(self) -> Stream:
        return _AsText(self)


AnyFile = File | DiskFile


@lru_cache(maxsize=1 << 16)
def _digest_of(file: DiskFile) -> bytes:
    """Kept, so that `dev` reads again only the file that was saved."""
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    return digest.digest()


@dataclass(frozen=True)
class _AsText(Stream):
    """Gzip in base64, as boot/fetching.js reads it."""

    file: DiskFile

    def chunks(self) -> Iterator[bytes]:
        return in_base64(self._gzipped())

    def _gzipped(self) -> Iterator[bytes]:
        packed = io.BytesIO()
        level = 1 if is_compressible(self.file) else 0
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=level, mtime=0) as stream:
            for chunk in self.file.chunks():
                stream.write(chunk)
                yield packed.getvalue()
                packed.seek(0)
                packed.truncate()
        yield packed.getvalue()


def is_compressible(file: DiskFile) -> bool:
    """Judged by a sample. Most pictures and sounds are not, and trying would take most of a build's time."""
    with file.path.open("rb") as opened:
        opened.seek(max(0, file.size // 2 - 2048))
        sample = opened.read(4096)
    return file.size < 8192 or len(zlib.compress(sample, 1)) < 0.95 * len(sample)


def _data_url(file: AnyFile) -> str:
    return f"data:{media_type(file.name)};base64,{base64.b64encode(file.data).decode()}"


def files_under(folder: Path) -> list[Path]:
    """In one order on every system, less what editors, file managers and Python leave behind."""
    return sorted(
        (path for path in folder.rglob("*") if path.is_file() and not is_litter(path.relative_to(folder))),
        key=Path.as_posix,
    )


def is_litter(path: Path) -> bool:
    return any(map(is_name_of_litter, path.parts))


def is_name_of_litter(name: str) -> bool:
    is_a_draft = name.endswith("~") or (name.startswith("#") and name.endswith("#"))
    return name.startswith(".") or is_a_draft or name in LITTER


def hash_of(files: Sequence[AnyFile]) -> str:
    return hashlib.sha256(b"".join(file.name.encode() + file.digest for file in files)).hexdigest()[:12]


def hashed_folder(files: Sequence[AnyFile]) -> str:
    return f"static/{hash_of(files)}"


@dataclass
class Folder:
    site: Site
    path_to_top: str
    for_disk: bool = True
    """A page on disk may run a script but not fetch a file, so there each file is a script too."""

    def link(self, file: AnyFile) -> str:
        """For a file that the browser loads by itself, from HTML or CSS."""
        path = f"{hashed_folder([file])}/{file.name}"
        self.site[path] = file.content
        return self.path_to_top + quote(path)

    def offer(self, files: Sequence[AnyFile]) -> list[str]:
        """For files that scripts fetch. Those offered together keep their places relative to each other."""
        folder = hashed_folder(files)
        for file in files:
            self.site[f"{folder}/{file.name}"] = file.content
            if self.for_disk:
                call = b'lanterneFile("%s","' % media_type(file.name).encode()
                self.site[f"{folder}/{file.name}.js"] = joined(call, file.as_text, b'")')
        return [self.path_to_top + quote(f"{folder}/{file.name}") for file in files]


@dataclass
class Embedded:
    _texts: dict[str, Content] = field(default_factory=dict)
    """By the tag that opens each one's block."""

    def link(self, file: AnyFile) -> str:
        return _data_url(file)

    def offer(self, files: Sequence[AnyFile]) -> list[str]:
        folder = hashed_folder(files)
        for file in files:
            about = f'data-file="{folder}/{escape(file.name)}" data-type="{media_type(file.name)}"'
            self._texts[f'<script type="application/gzip" {about}>'] = file.as_text
        return [quote(f"{folder}/{file.name}") for file in files]

    @property
    def blocks(self) -> list[str]:
        """For the page, in this order. They are empty until it is `filled`."""
        return [f"{tag}</script>" for tag in self._texts]

    def filled(self, page: bytes) -> Content:
        parts: list[Content] = []
        start = 0
        for tag, text in self._texts.items():
            end = page.index(tag.encode(), start) + len(tag.encode())
            parts += page[start:end], text
            start = end
        return joined(*parts, page[start:])


# Where one page's files are put. Both answer with addresses relative to that page.
Destination = Folder | Embedded
