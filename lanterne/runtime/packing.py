"""Packs the largest downloads with Zstandard, which the page undoes itself: hosts offer only gzip."""

import zstandard

from lanterne.files import File, compressed

SUFFIX = ".packed"
"""Not ".zst", which a host may take for an encoding, and which an author's own asset may have."""
HARDEST = 19
"""For what is packed once. Higher levels gain nothing on these files."""
QUICK = 13
"""For what each build packs."""


def packed(data: bytes, level: int = QUICK) -> bytes:
    return zstandard.ZstdCompressor(level=level).compress(data)


def unpacked(data: bytes) -> bytes:
    return zstandard.decompress(data)


def as_file(name: str, data: bytes) -> File:
    """`data` is already packed, so gzip would only waste time on it."""
    return File(name + SUFFIX, data, compressed(data, level=0))
