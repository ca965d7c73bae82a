"""Writes the reference's pages. Usage: python -m lanterne.reference.pages OUT_FILE."""

import json
import re
import sys
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from pdoc.render_helpers import to_html

from lanterne import __version__
from lanterne.reference import FOLDER, entries
from lanterne.reference.entries import Page


class Links:
    """Finds what a name means: first on this page, then in the core, which every page builds on."""

    def __init__(self, page: Page, core: Page) -> None:
        self._addresses = {
            name: f"{each.name}.html#{module}.{name}"
            for each in (core, page)
            for module, found in reversed(each.modules.items())
            for entry in found
            if entry.name[0].isupper()
            for name in (entry.name, *(f"{entry.name}.{member.name}" for member in entry.members))
        }

    def in_code(self, code: str) -> Markup:
        pieces = re.split(r"((?<![\w.'])[A-Z]\w*)", code)
        return Markup().join(self._to(piece) for piece in pieces)

    def in_prose(self, markdown: str) -> Markup:
        def linked(match: re.Match[str]) -> str:
            return f"<code>{self._to(match[1])}</code>"

        return Markup(re.sub(r"<code>([\w.]+)</code>", linked, to_html(markdown)))

    def _to(self, name: str) -> Markup:
        address = self._addresses.get(name)
        return Markup('<a href="{}">{}</a>').format(address, name) if address else escape(name)


def rendered() -> dict[str, str]:
    pages = entries.pages()
    core = next(page for page in pages if page.name == "core")
    links = {page.name: Links(page, core) for page in pages}
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.get_template("page.html", globals={"pages": pages, "version": __version__})
    named = {"index": None} | {page.name: page for page in pages}
    return {f"{name}.html": template.render(page=page, links=links) for name, page in named.items()}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(rendered()), encoding="utf-8")
