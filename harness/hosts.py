"""Loopback hosts with the habits of real ones, for tests and benchmarks."""

import gzip
from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from lanterne.files import Site
from lanterne.serving.server import Host, Reply

GZIP_MAGIC = b"\x1f\x8b"


@cache
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


def site_in(folder: Path) -> Site:
    """What a build wrote there, such as another version's."""
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class GitHubPages(Host):
    """Compresses, and lets browsers cache everything for ten minutes."""

    def answer(self, target: str) -> Reply:
        reply = super().answer(target)
        reply.headers["Cache-Control"] = "max-age=600"
        if len(smaller := gzipped(body := bytes(reply.body))) < len(body):
            reply.body, reply.headers["Content-Encoding"] = smaller, "gzip"
        return reply


class CloudflarePages(Host):
    """Redirects each index.html to its folder."""

    def answer(self, target: str) -> Reply:
        address = urlsplit(target)
        if not address.path.endswith("/index.html"):
            return super().answer(target)
        folder = address._replace(path=address.path.removesuffix("index.html"))
        return Reply(HTTPStatus.PERMANENT_REDIRECT, headers={"Location": folder.geturl()})


class Itch(Host):
    """Labels any gzip file as compressed for the journey, appends a script to index.html, lists no folder."""

    SCRIPT = "data:text/javascript,htmlgame"
    """A page's policy refuses it, as it does the real one, and says so in the console."""

    def answer(self, target: str) -> Reply:
        path = urlsplit(target).path
        if path.endswith("/"):
            return Reply(HTTPStatus.NOT_FOUND)
        reply = super().answer(target)
        reply.body = bytes(reply.body)
        if reply.body.startswith(GZIP_MAGIC):
            reply.headers["Content-Encoding"] = "gzip"
        if path.endswith("/index.html"):
            reply.body += f'<script defer src="{self.SCRIPT}" type="text/javascript"></script>'.encode()
        return reply
