"""Which of an author's files are published, under what names, and at what cost."""

import base64
import gzip
import random
import tracemalloc
import unicodedata
from http import HTTPStatus

import pytest

from lanterne.building import bundle, contents, gathering, output, remarks
from lanterne.errors import BuildError
from lanterne.files import DiskFile, Embedded, Folder
from lanterne.manifest import Game
from lanterne.project import OneFileGames, Project
from lanterne.serving.server import Host
from lanterne.streams import CHUNK

MANIFEST, VIEW = "site/tiny/game.toml", "site/tiny/tiny_view/main.py"


def decomposed(text):
    return unicodedata.normalize("NFD", text)


@pytest.fixture
def assets(tmp_path):
    (folder := tmp_path / "project/assets").mkdir(parents=True)
    return folder


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def gathered(assets, *publish):
    return list(gathering.under(assets, Game(assets.parent, "A", publish=publish), assets.parent).files)


def said_of(project):
    return "\n".join(remarks.on(project, *project.games())).replace("\\", "/")


def test_editing_one_of_many_assets_renames_only_that_one_and_the_page_stays_small(make_project):
    root = make_project({f"site/tiny/assets/tiles/{n % 20}/tile-{n}.png": str(n) for n in range(2000)})
    before = bundle.as_folder(Project(root))
    (root / "site/tiny/assets/tiles/7/tile-7.png").write_text("seven")
    after = bundle.as_folder(Project(root))
    assert sorted(name.split("/", 2)[2] for name in after.keys() - before.keys()) == [
        "tiles/7/tile-7.png",
        "tiles/7/tile-7.png.js",
    ]
    bare = bundle.as_folder(Project(make_project()))
    assert len(after["tiny/index.html"]) - len(bare["tiny/index.html"]) < 2000 * 32


def test_a_large_asset_is_never_held_whole(tmp_path):
    data = random.Random(1).randbytes(CHUNK + 1) * 24
    (tmp_path / "film.mp4").write_bytes(data)
    file, site, inside = DiskFile.at(tmp_path / "film.mp4", "film.mp4"), {}, Embedded()
    tracemalloc.start()
    try:
        [address] = Folder(site, "").offer([file])
        inside.offer([file])
        output.write(site | {"one.html": inside.filled(inside.blocks[0].encode())}, tmp_path / "dist")
        output.write_archive({address: file}, tmp_path / "film.zip")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(data) / 2
    text = (tmp_path / "dist" / f"{address}.js").read_bytes().split(b'"')[3]
    assert gzip.decompress(base64.b64decode(text, validate=True)) == data
    assert text in (tmp_path / "dist/one.html").read_bytes()


def test_an_asset_saved_after_it_was_hashed_is_never_kept_under_the_old_address(tmp_path):
    (path := tmp_path / "a.txt").write_text("old")
    site = {}
    [address] = Folder(site, "").offer([DiskFile.at(path, "a.txt")])
    path.write_text("newer")
    with pytest.raises(BuildError, match="changed during the build"):
        output.write(site, tmp_path / "dist")
    assert not (tmp_path / "dist").exists()
    reply = Host(site).answer(f"/{address}")
    assert (bytes(reply.body), reply.headers["Cache-Control"]) == (b"newer", "no-store")
    path.unlink()
    assert Host(site).answer(f"/{address}").status == HTTPStatus.NOT_FOUND


def test_only_litter_and_working_files_are_left_out(assets):
    touch(assets, "#1 plank.png", "#2/a.png", "#draft#", ".DS_Store", "__MACOSX/a.png", "a.png~")
    touch(assets, "art/Hero.PSD", "hero.blend", "hero.blend1", "level.txt.bak", "old.bak/kept.png")
    always = ["#1 plank.png", "#2/a.png", "old.bak/kept.png"]
    assert gathered(assets) == always
    assert set(gathered(assets, "*.blend", "Assets\\art\\hero.psd")) == {
        *always,
        "hero.blend",
        "art/Hero.PSD",
    }


def test_the_build_says_what_it_left_out_and_how_to_ask(make_project):
    files = {"site/tiny/assets/hero.blend": "", "pylogic/tiny_rules/rules.py.bak": ""}
    said = said_of(Project(make_project(files)))
    assert "assets/hero.blend" in said and "rules.py.bak" in said and 'publish = ["*.blend"]' in said
    asking = {MANIFEST: 'title = "Tiny"\npublish = ["*.blend", "*.bak"]'}
    assert said_of(Project(make_project(files | asking))) == ""


def test_links_are_followed_inside_the_project_and_out_of_it_when_asked(assets, tmp_path):
    touch(tmp_path, "project/art/a.png", "elsewhere/b.png")
    (assets / "art").symlink_to("../art")
    (assets / "again.png").symlink_to("art/a.png")
    assert gathered(assets) == ["again.png", "art/a.png"]
    (assets / "shared").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BuildError, match=r'outside the project.*publish = \["assets/shared"\]'):
        gathered(assets)
    assert gathered(assets, "assets/shared/")[-1] == "shared/b.png"


@pytest.mark.parametrize(
    ("target", "said"),
    [
        (".", "never end"),
        ("../..", "never end"),
        ("link", "not there"),
        ("gone", "not there"),
        ("../.git", "hidden"),
    ],
)
def test_a_link_that_cannot_be_followed_is_refused(assets, target, said):
    touch(assets.parent, ".git/config")
    (assets / "link").symlink_to(target)
    with pytest.raises(BuildError, match=said):
        gathered(assets)


def test_links_that_multiply_are_refused_at_the_limit(assets, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_ENTRIES", 100)
    for level in range(30):
        (assets / str(level)).mkdir()
        for name in "ab" if level else "":
            (assets / str(level) / name).symlink_to(f"../{level - 1}")
    with pytest.raises(BuildError, match="more than 100 files"):
        gathered(assets)


def test_names_that_a_site_cannot_hold_are_refused(assets):
    touch(assets, "é.png", decomposed("é.png"))
    if len(list(assets.iterdir())) == 2:  # On macOS they are one file.
        with pytest.raises(BuildError, match="Two files are named"):
            gathered(assets)
    touch(assets, "a\nb.png")
    with pytest.raises(BuildError, match="Rename"):
        gathered(assets)


def test_packages_and_modules_are_shipped_because_they_are_imported(make_project):
    files = {
        VIEW: "import scores\ndef main(): import wave",
        "pylogic/scores/__init__.py": "from _tables import TOP",
        "pylogic/_tables.py": "TOP = 1",
        "pylogic/wave/__pycache__/a.pyc": "",
        "pylogic/unused/__init__.py": "",
    }
    project = Project(make_project(files))
    assert contents.of(project, *project.games()).sources.keys() == {
        "tiny_rules",
        "scores",
        "_tables",
        "tiny_view",
    }


@pytest.mark.parametrize("name", ["platform", "math", "js"])
def test_a_package_that_an_import_could_never_reach_is_refused(make_project, name):
    project = Project(make_project({VIEW: f"import {name}", f"pylogic/{name}/__init__.py": ""}))
    with pytest.raises(BuildError, match=f"Rename .*{name}: Python or Lanterne has its own"):
        contents.of(project, *project.games())


def test_an_import_that_the_page_will_lack_is_named_unless_it_is_guarded(tmp_path):
    (tmp_path / decomposed("forêt.py")).touch()
    source = (
        "import numpy.linalg, forêt, csv\nimport lanterne\ntry:\n import rich\nexcept ImportError:\n pass"
    )
    (tmp_path / "game.py").write_text(source, encoding="utf-8")
    warnings = [
        line for line in said_of(OneFileGames.of([tmp_path / "game.py"])).split("\n") if "Warn" in line
    ]
    assert len(warnings) == 1 and 'imports "numpy"' in warnings[0] and '"dependencies"' in warnings[0]


def test_a_rebuild_mends_a_copy_of_an_asset_that_was_edited_or_removed(tmp_path):
    (path := tmp_path / "a.txt").write_text("right")
    site, out = {}, tmp_path / "dist"
    [address] = Folder(site, "").offer([DiskFile.at(path, "a.txt")])
    output.write(site, out)
    (out / address).write_text("wrong")
    (out / f"{address}.js").unlink()
    output.write(site, out)
    assert {name: (out / name).read_bytes() for name in site} == {name: bytes(site[name]) for name in site}
