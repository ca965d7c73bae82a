"""Puts the reference in Lanterne's own site."""

import json

from lanterne import reference
from lanterne.building.document import Document
from lanterne.building.icons import Icon
from lanterne.files import Folder, Site

FRONT = "reference/index.html"


def add_to(site: Site, icon: Icon) -> None:
    for name, html in json.loads(reference.made().read_bytes()).items():
        page = Document(reference.FOLDER / name, html)
        site[f"reference/{name}"] = page.finish([], {}, icon, Folder(site, "../"))
