"""`lanterne build --zip`."""

import re
import time
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from lanterne.building import archive, output
from lanterne.cli import main
from lanterne.errors import BuildError

SECOND_GAME = {
    "site/other/game.toml": 'title = "Other"',
    "site/other/index.html": "<html><head></head><body></body></html>",
    "site/other/other_view/main.py": "",
}


@pytest.fixture
def enter(make_project, monkeypatch):
    return lambda changes=None: monkeypatch.chdir(make_project(changes))


def unpacked(path):
    with ZipFile(path) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def test_a_lone_game_is_the_front_page_with_all_its_files_and_no_copies_for_disk(enter, capsys):
    enter({"site/tiny/assets/été.txt": "a", "site/tiny/assets/own.js": "b"})
    assert main(["build", "--zip"]) == 0
    assert "tiny.zip" in capsys.readouterr().out
    assert [path.name for path in Path("dist").iterdir()] == ["tiny.zip"]
    site = unpacked("dist/tiny.zip")
    page = site["index.html"].decode()
    assert '<script type="py"' in page
    named = {unquote(path) for path in re.findall(r'"([./]*static/\w{12}/[^"]+)"', page)}
    named |= {name for name in site if name.endswith(("/été.txt", "/own.js")) and name.split("/")[1] in page}
    assert named == {name for name in site if name.startswith("static/")}
    assert sorted(Path(name).name for name in site if name.endswith(".js")) == ["own.js", "service-worker.js"]
    assert "licenses.txt" in site


def test_several_games_keep_their_launcher_and_only_picks_one(enter):
    enter(SECOND_GAME)
    assert main(["build", "--zip", "--out", "up/both.ZIP"]) == 0
    both = unpacked("up/both.ZIP")
    assert b'href="other/index.html"' in both["index.html"] and "tiny/index.html" in both
    assert [name for name in both if name.endswith(".js")] == ["service-worker.js"]
    assert main(["build", "--zip", "--only", "other", "--out", "up"]) == 0
    assert [name for name in unpacked("up/other.zip") if name.endswith(".html")] == ["index.html"]


def test_it_shares_a_folder_with_a_build_and_replaces_only_its_own_archive(enter, capsys):
    enter()
    assert [main(["build", *options]) for options in (["--zip"], [], ["--zip"])] == [0, 0, 0]
    assert Path("dist/tiny.zip").is_file() and Path("dist/tiny/index.html").is_file()
    with ZipFile("tiny.zip", "w") as mine:
        mine.writestr("thesis.txt", "mine")
    assert main(["build", "--zip", "--out", "."]) == 1
    assert "tiny.zip is not from a build" in capsys.readouterr().err
    assert unpacked("tiny.zip") == {"thesis.txt": b"mine"}


def test_the_same_site_gives_the_same_bytes_on_another_day(monkeypatch, tmp_path):
    archive.pack({"a": b"1", "b": b"2"}, first := tmp_path / "first.zip")
    monkeypatch.setattr(time, "time", lambda: 1e9)
    archive.pack({"b": b"2", "a": b"1"}, second := tmp_path / "second.zip")
    assert first.read_bytes() == second.read_bytes()


def test_too_many_files_are_refused_and_nothing_is_written(enter, capsys):
    enter({f"site/tiny/assets/{number}.txt": "" for number in range(1000)})
    assert main(["build", "--zip"]) == 1
    assert "itch.io takes at most 1,000" in capsys.readouterr().err
    assert not Path("dist").exists()


@pytest.mark.parametrize(
    ("count", "length", "megabytes", "said"),
    [
        (1001, 4, 0, "1,001 files"),
        (1, 241, 0, "241 characters"),
        (1, 4, 201, "200 MB"),
        (501, 4, 1, "500 MB"),
    ],
)
def test_each_of_itch_ios_limits_is_named(count, length, megabytes, said):
    names = [str(number).zfill(length) for number in range(count)]
    with pytest.raises(BuildError, match=said):
        archive.refuse_past_limits(dict.fromkeys(names, bytes(megabytes * archive.MB)))


def test_an_archive_right_at_the_limits_is_made(tmp_path):
    output.write_archive({str(number).zfill(240): b"" for number in range(1000)}, tmp_path / "a.zip")
    assert len(unpacked(tmp_path / "a.zip")) == 1000
