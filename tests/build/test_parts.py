"""A page carries an optional part of the kit, with its libraries and their licences, only if it uses it."""

import json
import marshal
import re

import pytest

from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.runtime import packing

MARKS = {
    "online": ("lanterne_core.online", "peers.on-demand.mjs", "=\ntrystero "),
    "things": ("lanterne_things", "things.mjs", None),
    "bodies": ("lanterne_bodies", "rapier.wasm", "=\n@dimforge/rapier3d"),
}


def release_of(site):
    return json.loads(re.match(rb"const RELEASE = (.*);\n", site["service-worker.js"])[1])


@pytest.mark.parametrize(
    ("source", "manifest", "used"),
    [
        ("from lanterne_core.motor import Body", "", set()),
        ("", "[online]", {"online"}),
        ("from lanterne import Game", "", {"things"}),
        ("from lanterne import *", "", {"things"}),
        ("def later():\n    import lanterne\n    lanterne.Body()", "", {"things", "bodies"}),
    ],
)
def test_a_page_carries_only_the_parts_that_it_uses(make_project, source, manifest, used):
    files = {"site/tiny/tiny_view/extra.py": source, "site/tiny/game.toml": f'title = "Tiny"\n{manifest}'}
    site = bundle.as_folder(Project(make_project(files)))
    modules = marshal.loads(
        packing.unpacked(next(site[name] for name in site if name.endswith("modules.packed")))
    )
    for part, (module, library, licence) in MARKS.items():
        assert (module in modules) == (part in used)
        assert any(name.endswith(library) for name in site) == (part in used)
        assert licence is None or (licence in site["licenses.txt"].decode()) == (part in used)
    assert not [path for path in release_of(site)["hashed"] if "peers" in path]


def test_the_examples_are_built_with_the_site_but_stay_out_of_its_offline_copy():
    site = bundle.as_folder(Project(kit.GAMES))
    release, front = release_of(site), site["index.html"].decode()
    games = [game.slug for game in Project(kit.GAMES).games()]
    named = "".join(site[path].decode() for path in ("index.html", *(f"{slug}/index.html" for slug in games)))
    assert all(path in named for path in release["hashed"])
    for path in (kit.GAMES / "examples").glob("*.py"):
        pages = {f"{path.stem}/index.html", f"{path.stem}/source.html"}
        assert pages <= set(release["onDemand"]) - set(release["pages"])
        assert all(f'href="{page}"' in front for page in pages)
        assert any(each.endswith(f"/{path.stem}.jpg") for each in release["onDemand"])


def test_a_projects_examples_are_not_published_unless_its_launcher_asks(make_project):
    site = bundle.as_folder(Project(make_project({"examples/draft.py": "from lanterne import Game"})))
    assert not [path for path in site if "draft" in path]
