"""A game that is one file: what its page gets, and what stays at home."""

import io
import json
import re
import struct
import subprocess
import sys
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pytest

from lanterne import cli, kit
from lanterne.building import bundle
from lanterne.errors import BuildError
from lanterne.one_file import game as one_file
from lanterne.project import OneFileGames
from lanterne.serving import watching

GAME = "from lanterne import Game\n\n\nclass Mine(Game):\n    pass\n"
UNRELATED = ["diary.txt", "holiday.png", "2019.png", "other.py", ".env", "photos/a.png", "tools/unused.py"]


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / next(iter(files))

    return write


def glb(gltf):
    text = json.dumps(gltf).encode()
    return b"glTF" + struct.pack("<III", 2, 20 + len(text), len(text)) + b"JSON" + text


def config_of(page):
    return json.loads(re.search(r'id="lanterne-config">(.*?)</script>', page.decode())[1])


@pytest.mark.parametrize(
    ("source", "taken"),
    [
        (
            'add("robot.glb")',
            {"robot.glb": glb({"images": [{"uri": "skins/r%20d.png"}]}), "skins/r d.png": ""},
        ),
        ('add("m/a.gltf")', {"m/a.gltf": '{"buffers": [{"uri": "../a.bin"}]}', "a.bin": ""}),
        ('add("broken.glb")', {"broken.glb": "glTF"}),
        (r'play("Sounds\\ÉTÉ.WAV")', {"sounds/e\u0301te\u0301.wav": ""}),
        ('add(f"tile{n}.png"), add("rock%d.png" % n)', {"tile1.png": "", "tile2.png": "", "rock7.png": ""}),
        ('for kind in ("cat", "dog"): add(f"{kind}.png")', {"cat.png": "", "dog.png": ""}),
        ('for kind in "cat dog".split(): add(kind + ".png")', {"cat.png": "", "dog.png": ""}),
        ('add(f"cards/{name}.png")', {"cards/ace.png": "", "cards/king.png": ""}),
        ('open(Path(__file__).parent / "levels" / "one.txt")', {"levels/one.txt": ""}),
        ("from tools import maze", {"tools/maze.py": "from . import walls", "tools/walls.py": ""}),
        ("def f():\n    import art", {"art.py": "SKY = 'sky.jpg'", "sky.jpg": ""}),
        ('"""Like holiday.png"""\n"diary.txt"\n# other.py\nx = ".env", "other.py", "../x.txt", "photos"', {}),
    ],
)
def test_it_takes_what_it_names_or_imports_and_nothing_else(write, source, taken):
    path = write({"game.py": source} | dict.fromkeys(UNRELATED, "") | taken)
    found = one_file.read(path).neighbours.paths
    assert {each.relative_to(path.parent).as_posix() for each in found} == {"game.py", *taken}


def test_the_command_writes_the_page_under_the_files_name(write, capsys):
    source = f'"""Hop <about>."""\nimport art\n{GAME}    title, language = "Hop & Co", "fr"\n'
    files = {"art.py": 'A, B = "sky.png", "level.txt"', "sky.png": "sky", "level.txt": "#"}
    write({"my game.py": source, "diary.txt": "My secret"} | files)
    assert cli.main(["build", "my game.py", "--out", "out"]) == 0
    assert "art.py, sky.png, level.txt" in capsys.readouterr().out
    page = Path("out/my game/index.html").read_bytes()
    assert all(each in page.decode() for each in ("Hop &amp; Co", "Hop &lt;about&gt;.", "Chargement"))
    assert Path("out/static", config_of(page)["assets"][""]["sky.png"], "sky.png").read_text() == "sky"
    [wheel] = Path("out").glob("static/*/*.whl")
    names = {name for name in ZipFile(io.BytesIO(wheel.read_bytes())).namelist() if "dist-info" not in name}
    assert names == {"my game.py", "art.py", "level.txt"}
    assert 'href="my%20game/index.html"' in Path("out/index.html").read_text()
    assert not list(Path("out").rglob("diary*"))


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("static.py", GAME, "Rename 'static.py'"),
        ("what?.py", GAME, "Rename 'what?.py'"),
        ("game.txt", GAME, "ends in .py"),
        ("game.py", "x = 1\nif x\n", "game.py, line 2: SyntaxError"),
        ("game.py", 'add("../robot.glb")', "Copy the file there"),
        ("game.py", GAME + '    language = "French!"', '"language" must be a code'),
        ("game.py", "# /// script\n# dependencies = 3\n# ///\n", '"dependencies" must be a list'),
    ],
)
def test_a_mistake_is_named(write, name, source, words):
    with pytest.raises(BuildError, match=re.escape(words)):
        OneFileGames.of([write({name: source})]).games()


def test_a_missing_file_gets_the_nearest_name(write, capsys):
    write({"crates.py": GAME})
    assert cli.main(["dev", "crate.py"]) == 1
    assert 'There is no crate.py. Did you mean "crates.py"?' in capsys.readouterr().err


def test_inline_metadata_names_its_packages(write, package_index):
    package_index("words")
    path = write({"game.py": f'# /// script\r\n# dependencies = ["lanterne", "words"]\r\n# ///\r\n{GAME}'})
    site = bundle.as_folder(OneFileGames.of([path]))
    assert any("words-1.0" in wheel for wheel in config_of(site["game/index.html"])["required"])


def test_dev_follows_the_files_that_belong_to_the_game(write):
    path = write({"game.py": 'add("a.png")'})
    saves = watching.saves(OneFileGames.of([path]))
    for files in ({"x": ""}, {"a.png": "1"}, {"game.py": "if"}, {"game.py": "import b"}, {"b.py": ""}):
        write(files)
        waiting = Thread(target=next, args=(saves,), daemon=True)
        waiting.start()
        waiting.join(30)
        assert not waiting.is_alive(), f"Missed {files}"


def test_importing_lanterne_imports_neither_the_command_nor_the_kit():
    code = "import sys, lanterne; print(*(name for name in sys.modules if name.startswith('lanterne')))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=kit.GAMES).split() == [b"lanterne"]
