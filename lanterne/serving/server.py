"""Serves a build to this machine only."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from os import name as system
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from lanterne.errors import BuildError
from lanterne.files import DiskFile, Site, media_type
from lanterne.runtime import packing
from lanterne.streams import Content, chunks_of, size_of

HOST = "127.0.0.1"
MOST_POSTED_BYTES = 8_000_000


@dataclass
class Reply:
    status: HTTPStatus
    body: Content = b""
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Host:
    """Answers as a static host does. `local` tells pages that bytes are free, and to keep no offline copy."""

    site: Site
    local: bool = True
    prefix: str = "/"

    def refusal(self, method: str, headers: Message) -> Reply | None:
        """The answer to a request that is not allowed."""
        return Reply(HTTPStatus.METHOD_NOT_ALLOWED) if method == "POST" else None

    def receive(self, target: str, body: bytes) -> Reply:
        """Answers a POST that `refusal` allows."""
        raise NotImplementedError

    def answer(self, target: str) -> Reply:
        address = urlsplit(target)
        path = unquote(address.path)
        name = path.removeprefix(self.prefix) + ("index.html" if path.endswith("/") else "")
        site = self.site
        if f"{name}/index.html" in site:
            location = address._replace(path=f"{address.path}/").geturl()
            return Reply(HTTPStatus.FOUND, headers={"Location": location})
        if name not in site:
            return Reply(HTTPStatus.NOT_FOUND, b"Not found")
        body = site[name]
        if self.local and name.endswith(".html") and not name.startswith("static/"):
            # The build wrote this tag, in lower case.
            body = bytes(body).replace(b"<html", b"<html data-local", 1)
        kind = media_type(name)
        if self.local and name.endswith(packing.SUFFIX) and isinstance(body, bytes):
            body, kind = packing.unpacked(body), media_type(name.removesuffix(packing.SUFFIX))
        keep = "max-age=31536000, immutable" if name.startswith("static/") else "no-cache"
        if isinstance(body, DiskFile) and body.has_changed():
            if not body.path.is_file():
                return Reply(HTTPStatus.NOT_FOUND, b"Removed since the build")
            body, keep = DiskFile.at(body.path, body.name), "no-store"
        return Reply(HTTPStatus.OK, body, {"Content-Type": kind, "Cache-Control": keep})


class Server(ThreadingTCPServer):
    """Not an HTTPServer, whose only addition is to look up its own name: on some Macs that hangs."""

    daemon_threads = True
    # On Windows, reuse would let two servers take the same port without a word.
    allow_reuse_address = system != "nt"
    request_queue_size = 64

    def __init__(self, host: Host, port: int) -> None:
        super().__init__((HOST, port), Handler)
        self.host = host


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        host = self.server.host
        self._send(host.refusal(self.command, self.headers) or host.answer(self.path))

    def do_POST(self) -> None:
        host, length = self.server.host, self.headers.get("Content-Length", "")
        refusal = host.refusal(self.command, self.headers)
        if not refusal and not (length.isdecimal() and len(length) < 10 and int(length) <= MOST_POSTED_BYTES):
            refusal = Reply(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if refusal:
            refusal.headers["Connection"] = "close"  # Or its unread body would pass for the next request.
        self._send(refusal or host.receive(self.path, self.rfile.read(int(length))))

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        for name, value in {"Content-Length": str(size_of(reply.body)), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.writelines(chunks_of(reply.body))

    def do_HEAD(self) -> None:
        self.do_GET()

    def handle(self) -> None:
        # The browser left the page, or an asset was saved while it was sent.
        with suppress(ConnectionError, BuildError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(host: Host, port: int = 0) -> Iterator[str]:
    """Gives the site's address. Port 0 takes any free one."""
    try:
        server = Server(host, port)
    except OSError as error:
        cause = (
            "is in use, perhaps by another Lanterne" if error.errno == errno.EADDRINUSE else "is not allowed"
        )
        raise BuildError(
            f"Port {port} {cause}. Choose another with --port (saves belong to a port)."
        ) from None
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}{host.prefix}"
        finally:
            server.shutdown()
