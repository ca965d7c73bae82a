"""Open Graph tags, from which chats and social sites draw a preview of a shared link."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape, unescape
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote, urljoin, urlsplit

from lanterne.building.html_tokens import Token
from lanterne.errors import BuildError
from lanterne.files import Destination, Embedded, File
from lanterne.manifest import Game

SETTING = "LANTERNE_ADDRESS"
SPARE_PICTURE = "icon-512.png"  # Every site has it, for home screens.


@dataclass(frozen=True)
class Preview:
    """What is left empty comes from the page's own <title> and description."""

    title: str = ""
    description: str = ""
    path: str = ""
    """The page's, from the top of the site."""
    picture: Path | None = None

    @classmethod
    def of(cls, game: Game, destination: Destination) -> "Preview":
        in_a_folder = not isinstance(destination, Embedded) and destination.path_to_top
        picture = next(filter(Path.is_file, game.screenshots), None)
        return cls(game.title, game.blurb, f"{quote(game.slug)}/" if in_a_folder else "", picture)

    def tags(self, page: list[Token], destination: Destination) -> Iterator[str]:
        """Less those that the author wrote."""
        metas = {
            (tag.attributes.get("property") or tag.attributes.get("name", "")).lower(): tag.attributes
            for tag in page
            if tag.opens("meta")
        }
        titles = (unescape(text.source) for tag, text in pairwise(page) if tag.opens("title"))
        description = self.description or metas.get("description", {}).get("content", "")
        said = {
            "description": description,
            "og:type": "website",
            "og:title": self.title or next(titles, "").strip(),
            "og:description": description,
        }
        if not isinstance(destination, Embedded):  # A single file has no address, and no picture beside it.
            site = site_address()
            here = site and urljoin(site, self.path)
            picture = destination.path_to_top + SPARE_PICTURE
            if self.picture:
                picture = destination.link(File(self.picture.name, self.picture.read_bytes()))
            said["og:url"], said["og:image"] = here, urljoin(here, picture)
            said["twitter:card"] = "summary_large_image" if self.picture else "summary"
        for name, content in said.items():
            if content and name not in metas:
                key = "property" if name.startswith("og:") else "name"
                yield f'<meta {key}="{name}" content="{escape(content)}">'


def site_address() -> str:
    """Of the folder that holds the front page, or "" if it is not known."""
    given = os.environ.get(SETTING, "").strip()
    if not given:
        return ""
    address = given if "://" in given else f"https://{given}"
    if not re.fullmatch(r"(?i)https?://[\w-]+(\.[\w-]+)*(:\d+)?(/[^?#]*)?", address):
        raise BuildError(f'{SETTING} must be like "https://example.org/games/", not "{given}".')
    parts = urlsplit(address)
    folder = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%")
    return f"{parts.scheme}://{parts.netloc}{folder}/"
