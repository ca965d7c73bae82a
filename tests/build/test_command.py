"""The command as its users meet it: installed, outside the checkout, with no Node."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from wheel.wheelfile import WheelFile

from lanterne import __version__, kit
from lanterne.building import bundle
from lanterne.project import Project


@pytest.fixture
def start(installed, tmp_path):
    """Starts `lanterne` with nothing else on PATH."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment |= {"PATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"}

    def start(*arguments, cwd=tmp_path):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.Popen([installed / "lanterne", *arguments], cwd=cwd, env=environment, **pipes)

    return start


def outcome(process):
    said, _ = process.communicate()
    return process.returncode, said


@contextmanager
def address_of(process):
    with process:
        try:
            yield next(match[0] for line in process.stdout if (match := re.search(r"http://[\d.:]+/", line)))
        finally:
            process.terminate()


def get(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read().decode()


def test_help_version_and_a_wrong_word(start):
    assert outcome(start("--version")) == (0, f"lanterne {__version__}\n")
    status, said = outcome(start("--help"))
    assert status == 0 and all(f"\n    {command} " in said for command in ("new", "dev", "play", "build"))
    assert outcome(start("bild"))[0] == 2


def test_it_builds_the_four_games_as_the_checkout_does_and_writes_nothing_into_itself(
    start, installed, tmp_path
):
    def state():
        return {path: path.stat().st_mtime_ns for path in installed.parent.rglob("*")}

    before = state()
    status, said = outcome(start("build", "--out", "là bas"))
    assert status == 0, said
    assert state() == before
    for name, data in bundle.as_folder(Project(kit.GAMES)).items():
        assert (tmp_path / "là bas" / name).read_bytes() == bytes(data), name


def test_play_serves_on_loopback_and_names_a_port_that_is_taken(start):
    with address_of(start("play", "--no-browser", "--port", "0", "--only", "sisters-room")) as home:
        assert home.startswith("http://127.0.0.1:")
        assert "sisters-room/index.html" in get(home)
        assert "<html data-local" in get(f"{home}sisters-room?seed=1")
        with pytest.raises(HTTPError, match="404"):
            get(f"{home}nothing")
        status, said = outcome(start("play", "--no-browser", "--port", home.split(":")[2].strip("/")))
        assert status == 1 and "is in use" in said


def test_dev_works_on_the_project_around_it_and_follows_saves(start, make_project):
    root = make_project()
    process = start("dev", "--no-browser", "--port", "0", cwd=root / "site/tiny")
    with address_of(process) as home:
        (root / "site/tiny/style.css").write_text("body { color: teal }")
        while "teal" not in get(f"{home}tiny/"):
            assert process.stdout.readline().startswith("Built in")
    assert not (root / "dist").exists()


def test_a_new_project_holds_the_whole_wheel_with_the_same_bytes_each_time(start, wheel, tmp_path):
    for name in ("one", "two"):
        assert outcome(start("new", name))[0] == 0
    one, two = (tmp_path / name / "kit" / wheel.name for name in ("one", "two"))
    assert one.read_bytes() == two.read_bytes()
    with WheelFile(one) as made, ZipFile(wheel) as original:  # It checks what is read against RECORD.
        assert sorted(made.namelist()) == sorted(original.namelist())
        assert all(made.read(name) == original.read(name) for name in made.namelist() if "RECORD" not in name)
        assert {entry.date_time[0] for entry in made.infolist()} == {1980}


def test_the_wheel_ships_types_and_no_litter(wheel):
    names = ZipFile(wheel).namelist()
    assert {f"{package}/py.typed" for package in kit.NAMES} <= set(names)
    assert {name.split("/")[0] for name in names if "dist-info" not in name} == kit.NAMES
    assert not [name for name in names if "__pycache__" in name or "node_modules" in name]


def test_build_py_explains_itself_before_it_sets_anything_up(tmp_path):
    script = shutil.copy(kit.GAMES / "build.py", tmp_path)
    done = subprocess.run([sys.executable, script, "bild"], capture_output=True, text=True)
    assert done.returncode == 1 and "python3 build.py play" in done.stdout and "'bild'" in done.stderr
    assert not (tmp_path / ".venv").exists()
