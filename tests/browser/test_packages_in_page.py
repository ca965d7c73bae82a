"""Compiled wheels, names with accents, and what a page keeps between visits."""

import json
import unicodedata

import pytest
from playwright.sync_api import expect

from harness import wheel_files
from lanterne.building import bundle
from lanterne.packages import page_platform
from lanterne.project import OneFileGames, Project
from lanterne.serving.server import Host, serving

FAST = """import ctypes, pathlib
answer = ctypes.CDLL(str(pathlib.Path(__file__).with_name("native.so"))).answer
"""
VIEW = """import importlib.metadata, json, os, platform, sys
from pathlib import Path

compiled = []
sys.addaudithook(lambda event, details: event == "compile" and compiled.append(str(details[1])))
import js, fast
from forêt import chêne

async def main():
    here = Path(chêne.__file__).parent
    beside = js.URL.new("../e\\u0301te\\u0301 (1).txt", js.lanterneBoot.assets.as_py_json()["models/a.txt"])
    js.found = json.dumps([
        fast.answer(),
        importlib.metadata.version("fast"),
        [(here / name).read_text() for name in ("\\xe9.txt", "e\\u0301.txt")],
        await (await js.fetch(beside.href)).text(),
    ])
    js.wasCompiled = any("/fast/" in path for path in compiled)
    js.markers = json.dumps({
        "os_name": os.name, "sys_platform": sys.platform, "platform_machine": platform.machine(),
        "platform_system": platform.system(), "platform_release": platform.release(),
        "platform_version": platform.version(), "python_full_version": platform.python_version(),
    })
"""
KEEPER = """# /// script
# dependencies = ["tiles-1.0-py3-none-any.whl"]
# ///
import mine, tiles
from lanterne import Game

class Keeper(Game):
    def setup(self):
        self.own, self.theirs = mine.Tile(), tiles.Tile()
        self.save()
"""
FOUND = [42, "1.0+mine", ["data", "data"], "summer"]
CODE_IS_KEPT = """async () => {
    const cache = await caches.open("lanterne-code");
    const isKept = async () => (await cache.keys()).length > 0;
    for (let tries = 0; tries < 1000 && !(await isKept()); tries++) await new Promise(requestAnimationFrame);
    return isKept();
}"""
UPDATED = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resume) => (worker.onstatechange = resume));
    return registration.waiting?.state;
}"""


@pytest.fixture(scope="module")
def make_root(make_project):
    def make_root(note="first"):
        stored = {
            "pylogic/forêt/__init__.py": "",
            "pylogic/forêt/chêne.py": "",
            "pylogic/forêt/é.txt": "data",
            "site/tiny/assets/été (1).txt": "summer",
            "site/tiny/assets/models/a.txt": note,
            "site/tiny/tiny_view/main.py": VIEW,
        }
        root = make_project({unicodedata.normalize("NFD", name): text for name, text in stored.items()})
        files = {"fast/__init__.py": FAST, "fast/native.so": wheel_files.SHARED_LIBRARY}
        about = ['Requires-Dist: desktop; sys_platform != "emscripten"']
        wheel = wheel_files.write(root, "fast", "1.0+mine", about, files, wheel_files.FOR_PYODIDE)
        (root / "site/tiny/game.toml").write_text(f'title = "Tiny"\nrequires = ["../../{wheel.name}"]')
        return root

    return make_root


@pytest.mark.parametrize(
    ("build", "path"), [(bundle.as_folder, "tiny/index.html"), (bundle.as_single_files, "tiny.html")]
)
def test_from_disk(visitor, publish, make_root, build, path):
    page = visitor.open(publish(build(Project(make_root())))["file"], path)
    assert json.loads(page.evaluate("found")) == FOUND
    assert json.loads(page.evaluate("markers")).items() <= page_platform.MARKERS.items()


def test_a_save_does_not_take_a_required_package_for_the_author_s_code(visitor, publish, tmp_path):
    wheel_files.write(tmp_path, "tiles", files={"tiles.py": "class Tile: pass"})
    (tmp_path / "mine.py").write_text("class Tile: pass")
    (tmp_path / "keeper.py").write_text(KEEPER)
    site = bundle.as_folder(OneFileGames.of([tmp_path / "keeper.py"]))
    page = visitor.open(publish(site)["file"], "keeper/index.html", state="error")
    expect(page.locator("#boot-failure pre")).to_contain_text("self.theirs holds <tiles.Tile")
    visitor.excuse("cannot be saved")


def hang_up(target):
    raise ConnectionAbortedError


class Counting(Host):
    asked: list[str]

    def answer(self, target):
        self.asked.append(target)
        return super().answer(target)


def test_a_redeploy_costs_only_the_changed_asset_and_a_second_visit_neither_network_nor_compiling(
    visitor, make_root
):
    host = Counting(bundle.as_folder(Project(make_root())), local=False)
    host.asked = []
    with serving(host) as home:
        page = visitor.open(home, "tiny/index.html")
        assert json.loads(page.evaluate("found")) == FOUND
        assert page.evaluate("wasCompiled")
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        assert page.evaluate(CODE_IS_KEPT)

        host.site, host.asked = bundle.as_folder(Project(make_root("second"))), []
        assert page.evaluate(UPDATED) == "installed"
        assert [path.split("/", 3)[3] for path in host.asked if path.startswith("/static/")] == [
            "models/a.txt"
        ]

        host.answer = hang_up
        page.reload()
        visitor.wait(page)
        assert json.loads(page.evaluate("found")) == FOUND
        assert not page.evaluate("wasCompiled")
