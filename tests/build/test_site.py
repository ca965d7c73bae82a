"""What a build holds."""

import base64
import io
import json
import marshal
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest

from lanterne import kit, runtime
from lanterne.building import bundle, output
from lanterne.project import Project
from lanterne.runtime import packing, page_python

WHOLE = "<!doctype html><html><head>{}</head><body>{}</body></html>"


@pytest.fixture
def build(make_project):
    return lambda changes=None: bundle.as_folder(Project(make_project(changes)))


def find(site, ending):
    [name] = [name for name in site if name.endswith(ending)]
    return name


def names_in(archive):
    return ZipFile(io.BytesIO(archive)).namelist()


def test_another_process_in_another_folder_writes_the_same_bytes(make_project, tmp_path, monkeypatch):
    files = {"site/tiny/assets/a.txt": "a", "site/tiny/tiny_view/extra.py": "import statistics, csv"}
    output.write(bundle.as_folder(Project(make_project(files))), tmp_path / "here")
    monkeypatch.setenv("PYTHONPATH", str(kit.GAMES))
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    littered = make_project(
        files | {"site/tiny/assets/.DS_Store": "", "pylogic/tiny_rules/__pycache__/a.pyc": ""}
    )
    subprocess.run(
        [sys.executable, "-m", "lanterne", "build", "--out", tmp_path / "there"], cwd=littered, check=True
    )
    here, there = (
        {p.relative_to(top): p.read_bytes() for p in top.rglob("*.*") if p.is_file()}
        for top in tmp_path.iterdir()
    )
    assert here == there


def test_compressed_files_tell_neither_the_time_nor_the_system(build):
    site = build()
    header = base64.b64decode(site[find(site, "modules.packed.js")].split(b'"')[3])[:10]
    assert (header[4:8], header[9]) == (bytes(4), 255)


def test_a_change_renames_only_the_file_that_it_touches(build):
    before, after = build(), build({"pylogic/tiny_rules/__init__.py": "ANSWER = 43"})
    wheel = "tiny_rules-0.1.0-py3-none-any.whl"
    assert {name.rpartition("/")[2] for name in before.keys() ^ after.keys()} == {wheel, f"{wheel}.js"}
    assert all(
        before[name] == after[name] for name in before.keys() & after.keys() if name.startswith("static/")
    )


def test_wheels_are_source_with_their_data_and_the_stages_page_parts_stay_out(build, make_project):
    site = build({"pylogic/tiny_rules/levels/one.json": "{}"})
    rules = names_in(site[find(site, "tiny_rules-0.1.0-py3-none-any.whl")])
    assert {
        "tiny_rules/__init__.py",
        "tiny_rules/levels/one.json",
        "tiny_rules-0.1.0.dist-info/RECORD",
    } <= set(rules)
    assert not [name for name in site if "lanterne_stage" in name]  # Its bytecode is enough.
    site = bundle.as_folder(Project(make_project()), precompiled=False)
    stage = names_in(site[find(site, "lanterne_stage-0.1.0-py3-none-any.whl")])
    assert all(name.endswith(".py") or ".dist-info/" in name for name in stage)


def test_only_the_standard_modules_that_a_game_imports_are_added_with_what_they_need(build):
    def added(source):
        site = build({"site/tiny/tiny_view/extra.py": source})
        return marshal.loads(packing.unpacked(site[find(site, "modules.packed")])).keys()

    late = added("def later():\n    from xml.dom import minidom\n    import fractions") - added("")
    assert {"fractions", "numbers", "xml", "xml.dom.minidom"} <= late
    assert len(late) < 20


def test_a_page_is_made_whole_from_its_parts(build):
    site = build(
        {
            "site/tiny/game.toml": 'title = "<Tiny>"\nlanguage = "fr-CA"',
            "site/tiny/index.html": WHOLE.format(
                "<LINK href='css/a.css?v=2' rel=stylesheet>", "<!-- include parts/a.html -->"
            ),
            "site/tiny/parts/a.html": "<!-- <img src='gone.png'> --><nav><!-- include parts/b.html --></nav>",
            "site/tiny/parts/b.html": '\ufeff<i class="big" data-icon="minus"></i>',
            "site/tiny/css/a.css": '@import "b.css"; /* url(gone.png) */ a::after { content: "url(x)" }',
            "site/tiny/css/b.css": "b { background: url(../dot.svg#one), url('data:,url(x)') }",
            "site/tiny/dot.svg": "<svg/>",
        }
    )
    page = site["tiny/index.html"].decode()
    assert re.search(
        r'<nav><i class="big" data-icon="minus"><svg[^>]+><path d="M5 12h14" /></svg></i></nav>', page
    )
    assert f"""url("../{find(site, "/dot.svg")}#one"), url("data:,url(x)")""" in page
    assert 'content: "url(x)"' in page
    assert '<html data-state="loading" lang="fr-ca">' in page
    assert "Réessayer" in page and "&lt;Tiny&gt;" in page and "<Tiny>" not in page


def test_the_launcher_has_a_card_for_each_game_in_order_with_text_as_text(build):
    link = '<a href="{{href}}" title="{{title}}">{{language}}|{{blurb}}</a>{{links}}'
    card = f"<template data-game-card>{link}</template>"
    manifest = "title = '\"A\"'\nblurb = '{{title}}'\nlanguage = 'fr'\norder = 1\n"
    links = '[[links]]\nlabel = "<Hard>"\nquery = "level=2&x=1"'
    site = build(
        {
            "site/index.html": WHOLE.format(
                '<meta name="lanterne-fonts" content="inter-400, vt323-400">', card
            ),
            "site/a-b/game.toml": manifest + links,
            "site/a-b/index.html": WHOLE.format("", ""),
            "site/a-b/a_b_view/main.py": "",
        }
    )
    page = site["index.html"].decode()
    assert (
        '<a href="tiny/index.html" title="Tiny">English|</a>'
        '<a href="a-b/index.html" title="&quot;A&quot;">Français|{{title}}</a>'
        '<a href="a-b/index.html?level=2&amp;x=1">&lt;Hard&gt;</a>'
    ) in page
    assert page.count("@font-face") == 2


def test_tags_are_told_from_text_that_looks_like_them(build):
    odd = "<html lang=de> <head> <script> <meta name=viewport> </body>"
    card = (
        "<TEMPLATE class=a data-game-card><template></template><b title={{title}} style='{}'></b></TEMPLATE>"
    )
    site = build(
        {
            "site/tiny/game.toml": 'title = "A b"',
            "site/tiny/index.html": f'<HTML title="{odd}"><HEAD></HEAD><textarea>{odd}</textarea></BODY >',
            "site/index.html": WHOLE.format("", card.replace("{}", "background: url({{ screenshot }})")),
        }
    )
    page = site["tiny/index.html"].decode()
    assert page.startswith('<html data-state="loading" lang="en" title=')
    assert f"<textarea>{odd}</textarea>" in page and '<meta name="viewport"' in page
    filled = f'<b title="A b" style="background: url({find(site, "no-screenshot.svg")})"></b>'
    assert f"<body><template></template>{filled}" in site["index.html"].decode()


def test_the_pinned_pyodide_is_the_python_that_its_version_says():
    runtime.load()  # That fetches it.
    lock = json.loads((kit.VENDOR / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    assert lock["info"]["python"].startswith(f"{page_python.version()}.")


def test_notices_cover_the_runtime_and_the_games_own_packages(build, package_index):
    package_index("words")
    site = build({"site/tiny/game.toml": 'title = "Tiny"\nrequires = ["words"]'})
    notices = site["licenses.txt"].decode()
    for title in (
        "@pyscript/core",
        "pyodide",
        "three",
        "micropip",
        "CPython",
        "lucide-static",
        "@fontsource/inter",
    ):
        assert f"=\n{title}" in notices
    assert "Mozilla Public License Version 2.0" in notices and "The licence of words." in notices
    assert ".nojekyll" in site


def test_the_snapshots_private_api_was_tried_with_the_pinned_pyodide():
    """After an upgrade, read Pyodide's snapshot code, run the browser tests, then update TRIED_WITH."""
    pinned = json.loads((kit.VENDOR / "package-lock.json").read_bytes())["packages"]["node_modules/pyodide"]
    assert f'TRIED_WITH = "{pinned["version"]}"' in (kit.VENDOR / "snapshot.js").read_text()
