"""Serves a project that is built again and again, and keeps its open pages in touch with the terminal."""

import json
import time
from email.message import Message
from html import escape
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from lanterne import kit, parts
from lanterne.building import bundle, extras
from lanterne.errors import BuildError, read_text
from lanterne.files import media_type
from lanterne.project import Project
from lanterne.runtime import bytecode
from lanterne.serving import guards
from lanterne.serving.pages import Pages
from lanterne.serving.server import Host, Reply
from lanterne.serving.terminal import Terminal

REFUSAL = (
    b"`lanterne dev` answers only this machine's own pages. To show a game to others, use `play` or `build`."
)


class DevHost(Host):
    """A host whose site follows the project's files. While they do not build, every page shows why."""

    def __init__(self, project: Project, only: str | None = None) -> None:
        super().__init__({})
        self.project = project
        self.only = only
        self.problem = ""
        self.terminal = Terminal()
        self.pages = Pages(self.terminal)
        self._bytecode: Path | None = None

    def rebuild(self) -> None:
        started = time.perf_counter()
        try:
            # Made only once: compiling again after each save in a checkout would take seconds.
            if not (self._bytecode and self._bytecode.is_file()):
                self._bytecode = bytecode.archive()
            self.site, self.problem = bundle.as_folder(self.project, self.only, self._bytecode), ""
            self.terminal.show(f"Built in {time.perf_counter() - started:.2f} s")
        except (BuildError, OSError) as error:
            self.problem = str(error)
            self.terminal.show(self.problem, is_error=True)
        self.pages.reload()

    def refusal(self, method: str, headers: Message) -> Reply | None:
        allows = guards.is_from_own_page if method == "POST" else guards.is_for_this_machine
        return None if allows(headers) else Reply(HTTPStatus.FORBIDDEN, REFUSAL)

    def answer(self, target: str) -> Reply:
        path = urlsplit(target).path
        build = self.pages.build  # Read first: a page may reload once too often, but never stays stale.
        if path == "/.dev/python.json":
            return _uncached(path, extras.sources_of(parts.DEV).data)
        if script := {f"/.dev/{each.name}": each for each in (kit.WEB / "dev").glob("*.js")}.get(path):
            return _uncached(path, script.read_bytes())
        if path.startswith("/static/") or not path.endswith(("/", ".html")):
            return super().answer(target)
        if self.problem:
            page = read_text(kit.WEB / "problem.html").replace("{{problem}}", escape(self.problem))
            reply = _uncached("problem.html", page.encode())
        else:
            reply = super().answer(target)
        if reply.status == HTTPStatus.OK:  # Browsers move what follows </html> into the body.
            tag = f'<script type="module" src="/.dev/main.js" data-build="{build}"></script>'
            reply.body = bytes(reply.body) + tag.encode()
        return reply

    def receive(self, target: str, body: bytes) -> Reply:
        try:
            message = json.loads(body)
        except (ValueError, RecursionError):
            message = None
        match target, message:
            case "/.dev/wait", {"page": str(page), "build": str(build), "ready": bool(ready)}:
                answer = self.pages.wait(page, build, ready)
            case "/.dev/say", {"page": str(page), "build": str(build), "news": list(news)}:
                self.pages.hear(page, build, news)
                answer = {}
            case _:
                return Reply(HTTPStatus.BAD_REQUEST, b"Not understood")
        return _uncached("answer.json", json.dumps(answer).encode())


def _uncached(name: str, body: bytes) -> Reply:
    return Reply(HTTPStatus.OK, body, {"Content-Type": media_type(name), "Cache-Control": "no-store"})
