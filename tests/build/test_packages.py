"""Which wheels a game's `requires` brings."""

import json
from functools import partial
from zipfile import ZipFile

import pytest
from packaging.tags import sys_tags

from harness import wheel_files
from lanterne import kit, runtime
from lanterne.building import requirements
from lanterne.errors import BuildError
from lanterne.manifest import Game
from lanterne.one_file import game as one_file
from lanterne.packages import page_platform

NATIVE = "cp314-cp314-win_amd64"


@pytest.fixture
def offer(package_index):
    """Puts a wheel on the index."""
    return partial(wheel_files.write, package_index("unused").parent)


@pytest.fixture
def own(tmp_path):
    """Puts a wheel beside the game, and gives the requirement for it."""
    return lambda *what, **more: f"mes roues/{wheel_files.write(tmp_path / 'mes roues', *what, **more).name}"


@pytest.fixture
def fetch(tmp_path, package_index):
    return lambda *requires: requirements.fetch(Game(tmp_path, "A", requires=requires), tmp_path / "store")


def needs(*requirements):
    return [f"Requires-Dist: {each}" for each in requirements]


def versions(wheels):
    return ["-".join(wheel.name.split("-")[:2]) for wheel in wheels]


def test_markers_are_the_pages_and_extras_count(fetch, own, offer):
    offer("glue", "1.0+mine", tag=wheel_files.FOR_PYODIDE)
    offer("glue", "2.0", tag=NATIVE)
    offer("shiny")
    about = needs(
        'glue; sys_platform == "emscripten" and python_version >= "3.14"',
        'desktop; platform_machine != "wasm32"',
        'shiny; extra == "very-shiny"',
        'dull; extra == "dull"',
        "lanterne",
    )
    path = own("engine", about=[*about, "Provides-Extra: very-shiny", "Provides-Extra: dull"])
    chosen = fetch(f"Engine[Very_Shiny] @ {path}", 'tools; sys_platform != "emscripten"')
    assert versions(chosen) == ["engine-1.0", "glue-1.0+mine", "shiny-1.0"]


def test_an_older_version_is_taken_when_the_newest_does_not_fit(fetch, own, offer):
    offer("engine", "2.0", needs("maths>=2"))
    offer("engine", "1.0", needs("maths<2"))
    assert versions(fetch("engine", own("maths", "1.5"))) == ["engine-1.0", "maths-1.5"]


def test_a_package_with_no_wheel_for_the_page_is_named_with_what_needs_it(fetch, own, offer, tmp_path):
    offer("fast", tag=str(next(sys_tags())))
    with pytest.raises(BuildError, match=r"physics 1\.0 needs fast\. fast has no wheel that a page can run"):
        fetch(own("physics", about=needs("fast")))
    assert not (tmp_path / "store").exists()


def test_a_wrong_name_and_a_wrong_version_are_told_apart(fetch, offer):
    offer("words", "1.2")
    with pytest.raises(BuildError, match=r"needs words==3\. The newest versions that a page can run: 1\.2"):
        fetch("words==3")
    with pytest.raises(BuildError, match=r"needs wrods\. Check the name"):
        fetch("wrods")


@pytest.mark.parametrize(
    ("wheel", "written", "said"),
    [
        ({"tag": NATIVE}, "{}", "built for another system"),
        ({"tag": "cp313-cp313-pyodide_2025_0_wasm32"}, "{}", page_platform.PLATFORMS[0]),
        ({"about": ["Requires-Python: <3.12"]}, "{}", "needs Python <3.12"),
        ({"about": ["Provides-Extra: fast"]}, "mine[fats] @ {}", 'Did you mean "fast"'),
        ({"about": needs("other @ file:///other.whl")}, "{}", "Name that wheel as a requirement too"),
        ({"about": needs("not a requirement")}, "{}", "not a valid wheel"),
        ({}, "other @ {}", "not a wheel of other"),
        ({}, "gone/{}", "there is no"),
        ({}, "mine @ git+file:///mine.git", "must point to a wheel"),
    ],
)
def test_a_wheel_that_will_not_do(fetch, own, wheel, written, said):
    with pytest.raises(BuildError, match=said):
        fetch(written.format(own("mine", **wheel)))


def test_two_needs_that_clash_are_both_named(fetch, own):
    with pytest.raises(BuildError, match=r"engine 1\.0 needs maths>=2, but the wheel .* maths 1\.5"):
        fetch(own("engine", about=needs("maths>=2")), own("maths", "1.5"))


def test_an_own_wheel_is_read_again_when_it_changes_and_travels_without_its_tests(fetch, own):
    unused = {"mine/tests/test_a.py": "import csv", "mine/tests/a.txt": "", "mine/a.pyi": ""}
    for module in ("decimal", "fractions"):
        [wheel] = fetch(own("mine", files={"mine/__init__.py": f"import {module}", **unused}))
        assert requirements.read(wheel).imports == {module}
    with ZipFile(wheel) as kept:
        assert [name for name in kept.namelist() if name.startswith("mine/")] == ["mine/__init__.py"]


def test_the_pages_platform_is_the_pinned_pyodides():
    """After an upgrade, copy these into page_platform.py."""
    runtime.load()  # That fetches it.
    info = json.loads((kit.VENDOR / "node_modules/pyodide/pyodide-lock.json").read_bytes())["info"]
    ours = (page_platform.PYTHON, page_platform.ABI, page_platform.PLATFORMS[-1])
    assert (info["python"], info["abi_version"], f"{info['platform']}_{info['arch']}") == ours


def test_a_one_file_games_dependencies_are_read_as_typed_or_refused(tmp_path):
    (path := tmp_path / "game.py").write_bytes(b'# /// script \r\n# dependencies = ["a"]\r\n# ///\t\r\n')
    assert one_file.read(path).requires == ("a",)
    path.write_text('# /// script\n# dependencies = ["a"]\nimport a')
    with pytest.raises(BuildError, match='to "# ///"'):
        one_file.read(path)
