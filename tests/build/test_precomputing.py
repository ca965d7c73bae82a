"""What the build works out so that the page need not: bytecode, minified scripts and baked values."""

import io
import json
import marshal
import pickle
import re
from zipfile import ZipFile

import pytest

from lanterne import kit
from lanterne.building import bundle
from lanterne.errors import BuildError
from lanterne.project import Project
from lanterne.runtime import bytecode, native_compiler, packing, scripts

RULES, HILLS = "pylogic/tiny_rules/__init__.py", "site/tiny/tiny_view/land/hills.py"
BAKING = """from lanterne_stage.baking import baked
from tiny_rules import ANSWER

@baked
def heights():
    return [1 / ANSWER, {"crête", "col", "pic"}]
"""


def file_in(site, ending):
    [data] = [data for name, data in site.items() if name.endswith(ending)]
    return data


def compiled_in(site):
    return marshal.loads(packing.unpacked(file_in(site, "modules.packed"))).keys()


def baked_in(root, name):
    wheel = file_in(bundle.as_folder(Project(root)), "tiny_view-0.1.0-py3-none-any.whl")
    return ZipFile(io.BytesIO(wheel)).read(f"tiny_view/{name}.pickle")


def test_only_the_kits_very_own_files_come_compiled(make_project, monkeypatch):
    monkeypatch.setattr(native_compiler, "find", lambda: None)
    game = kit.GAMES / "pylogic/sisters_room"
    copied = {
        "site/tiny/game.toml": 'title = "Tiny"\npackages = ["tiny_rules", "sisters_room"]',
        "pylogic/sisters_room/game.py": (game / "game.py").read_bytes(),
        "pylogic/sisters_room/room.py": (game / "room.py").read_bytes() + b"WIDTH = 12\n",
    }
    project = Project(make_project(copied))
    compiled = compiled_in(bundle.as_folder(project))
    assert {"lanterne_core.maths", "lanterne_stage", "sisters_room.game"} <= compiled
    assert compiled.isdisjoint({"sisters_room.room", "tiny_rules", "tiny_view.main"})
    assert "lanterne_stage" not in compiled_in(bundle.as_folder(project, precompiled=False))


def test_every_module_of_the_kit_and_its_games_has_bytecode():
    """One that lacks it would still run, only later."""
    with ZipFile(bytecode.archive()) as archive:
        compiled = {name.partition("/")[2] for name in archive.namelist()}
    packages = [*kit.GAMES.glob("pylogic/*"), kit.STAGE, *kit.GAMES.glob("site/*/*_view")]
    modules = {path.relative_to(top.parent).as_posix() for top in packages for path in top.rglob("*.py")}
    assert modules and modules - compiled == set()


def test_pages_carry_their_scripts_minified_and_the_first_in_old_syntax(make_project):
    page = bundle.as_folder(Project(make_project()))["tiny/index.html"].decode()
    check, game, _ = re.findall(r"<script>(.*?)</script>", page, flags=re.S)
    assert "lanterneBoot" in game and "lanterneLoops" in game
    assert "downloadWhatIsNeeded" not in game and game.count("\n") < 10
    assert check == scripts.load().browser_check
    assert not re.search(r"=>|`|\?\.|\?\?|\.\.\.|\basync\b", check)


def test_the_oldest_browsers_are_the_same_for_the_bundler_the_players_and_the_manual():
    targets = re.findall(r'"(chrome|firefox|safari)([\d.]+)"', (kit.VENDOR / "bundle.js").read_text("utf-8"))
    messages = json.loads((kit.WEB / "messages.json").read_bytes())
    manual = (kit.GAMES / "docs/publishing.md").read_text("utf-8")
    assert len(targets) == 3
    for text in (manual, *(words["browser"] for words in messages.values())):
        for name, version in targets:
            assert re.search(rf"{name}( o. Edge)?\s{version}\b", text, flags=re.I)


def test_a_baked_value_goes_in_the_wheel_and_follows_the_rules_that_it_uses(make_project):
    root = make_project({HILLS: BAKING})

    before = sorted(root.rglob("*"))
    first = baked_in(root, "land/hills.heights")
    assert pickle.loads(first) == [1 / 42, {"crête", "col", "pic"}]
    (root / RULES).write_text("ANSWER = 50\n")
    assert pickle.loads(baked_in(root, "land/hills.heights"))[0] == 1 / 50
    (root / RULES).write_text("ANSWER = 42 # Again.\n")
    assert baked_in(root, "land/hills.heights") == first
    assert sorted(root.rglob("*")) == before


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("__import__('lanterne_stage').THREE.Mesh.new()", "exists only in the page"),
    ],
)
def test_a_bake_that_fails_names_the_authors_line(make_project, mistake, said):
    with pytest.raises(BuildError, match=rf'(?s)bake tiny_view.land.hills.*hills.py", line 6.*{said}'):
        bundle.as_folder(Project(make_project({HILLS: BAKING.replace("1 / ANSWER", mistake)})))


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"pylogic/tiny_rules/hills.py": BAKING}, "hills.py uses @baked, which only a game's view"),
        ({HILLS: BAKING + "\nbaked(lambda: 1)"}, "at the top level of a module"),
    ],
)
def test_baking_in_the_wrong_place_is_refused(make_project, files, said):
    with pytest.raises(BuildError, match=said):
        bundle.as_folder(Project(make_project(files)))


def test_a_bake_sees_changed_assets_and_the_required_package_not_the_hosts(make_project, package_index):
    package_index("filelock", "MARK = 'required'")  # The host has one too.
    view = """from pathlib import Path
from filelock import MARK
from lanterne_stage.baking import baked

@baked
def level():
    return MARK, (Path(__file__).parents[1] / "assets/level.txt").read_text()
"""
    manifest = 'title = "Tiny"\npackages = ["tiny_rules"]\nrequires = ["filelock"]'
    root = make_project({"site/tiny/game.toml": manifest, "site/tiny/tiny_view/map.py": view})
    (root / "site/tiny/assets").mkdir()
    for text in ("one", "two"):
        (root / "site/tiny/assets/level.txt").write_text(text)
        assert pickle.loads(baked_in(root, "map.level")) == ("required", text)
