"""Bytes that are read or made piece by piece when they are wanted, so that large assets cost no memory."""

from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

CHUNK = 1 << 20


class Stream(ABC):
    @abstractmethod
    def chunks(self) -> Iterator[bytes]:
        """From the start, at each call."""

    @property
    def size(self) -> int:
        return sum(map(len, self.chunks()))

    def __bytes__(self) -> bytes:
        return b"".join(self.chunks())


Content = bytes | Stream
"""`bytes(content)` gives either kind whole."""


def chunks_of(content: Content) -> Iterator[bytes]:
    return content.chunks() if isinstance(content, Stream) else iter([content])


def size_of(content: Content) -> int:
    return content.size if isinstance(content, Stream) else len(content)


def joined(*parts: Content) -> Content:
    in_memory = [part for part in parts if isinstance(part, bytes)]
    return b"".join(in_memory) if len(in_memory) == len(parts) else _Joined(parts)


@dataclass(frozen=True)
class _Joined(Stream):
    parts: tuple[Content, ...]

    def chunks(self) -> Iterator[bytes]:
        for part in self.parts:
            yield from chunks_of(part)


def in_base64(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        waiting = rest + chunk
        whole = len(waiting) - len(waiting) % 3  # Or padding would fall in the middle.
        yield b64encode(waiting[:whole])
        rest = waiting[whole:]
    yield b64encode(rest)
