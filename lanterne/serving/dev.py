"""Serves a project that is built again and again, and has the open pages reload each time."""

import sys
import time
from html import escape
from http import HTTPStatus
from urllib.parse import urlsplit

from lanterne import kit
from lanterne.building import bundle
from lanterne.errors import BuildError, read_text
from lanterne.files import media_type
from lanterne.project import Project
from lanterne.serving.server import Host, Reply


class DevHost(Host):
    """A host whose site follows the project's files. While they do not build, every page shows why."""

    def __init__(self, project: Project, only: str | None = None) -> None:
        super().__init__({})
        self.project = project
        self.only = only
        self.problem = ""
        self.build_id = ""

    def rebuild(self) -> None:
        started = time.perf_counter()
        try:
            # Compiling the kit again after a save would take seconds, and spare the page a fraction of one.
            self.site, self.problem = bundle.as_folder(self.project, self.only, precompiled=False), ""
            print(f"Built in {time.perf_counter() - started:.2f} s", flush=True)
        except (BuildError, OSError) as error:
            self.problem = str(error)
            print(error, file=sys.stderr, flush=True)
        self.build_id = str(time.time_ns())

    def answer(self, target: str) -> Reply:
        path = urlsplit(target).path
        build_id = self.build_id  # Read first: a page may reload once too often, but never stays stale.
        if path == "/.dev/build":
            return _uncached(path, build_id)
        if path == "/.dev/reload.js":
            return _uncached(path, read_text(kit.WEB / "reload.js"))
        if path.startswith("/static/") or not path.endswith(("/", ".html")):
            return super().answer(target)
        if self.problem:
            reply = _uncached(
                "problem.html",
                read_text(kit.WEB / "problem.html").replace("{{problem}}", escape(self.problem)),
            )
        else:
            reply = super().answer(target)
        if reply.status == HTTPStatus.OK:  # Browsers move what follows </html> into the body.
            tag = f'<script src="/.dev/reload.js" data-build="{build_id}" async></script>'
            reply.body = bytes(reply.body) + tag.encode()
        return reply


def _uncached(name: str, text: str) -> Reply:
    return Reply(
        HTTPStatus.OK, text.encode(), {"Content-Type": media_type(name), "Cache-Control": "no-store"}
    )
