"""Each mistake gets one clear message, and leaves the last good build whole."""

import json

import pytest

from lanterne import kit, manifest
from lanterne.cli import main
from lanterne.errors import BuildError
from lanterne.runtime import prepare

MANIFEST, PAGE, RULES = "site/tiny/game.toml", "site/tiny/index.html", "pylogic/tiny_rules/__init__.py"
TITLE = 'title = "Tiny"\n'


def body(markup):
    return f"<html><head></head><body>{markup}</body></html>"


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def dist(make_project):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root := make_project())
        assert main(["build"]) == 0
    return root / "dist"


@pytest.fixture
def refusal(make_project, dist, monkeypatch, capsys):
    def refusal(changes, *options):
        before = contents(dist)
        monkeypatch.chdir(make_project(changes))
        assert main(["build", "--out", str(dist), *options]) == 1
        assert contents(dist) == before
        return capsys.readouterr().err.replace("\\", "/")

    return refusal


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        (RULES, "x = 1\ndef f(:\n", f"{RULES}, line 2: SyntaxError: invalid syntax\n    def f(:"),
        (RULES, "return 1", "line 1: SyntaxError: 'return' outside function"),
        (RULES, "x = 1".encode("utf-16"), RULES),
        (MANIFEST, 'Titel = "Tiny"', f'{MANIFEST}: unknown key "Titel". Did you mean "title"?'),
        (MANIFEST, TITLE + "zzz = 1", "The keys here are title, language"),
        (MANIFEST, TITLE + '[[links]]\nlabel = "a"\nqeury = "b"', 'Did you mean "query"?'),
        (MANIFEST, "", 'the key "title" is missing'),
        (MANIFEST, "title = Tiny", "(at line 1, column 9)"),
        (MANIFEST, TITLE + 'packages = "tiny_rules"', '"packages" must be a list such as'),
        (MANIFEST, TITLE + "order = true", '"order" must be a whole number'),
        (MANIFEST, TITLE + 'language = "French"', 'a code such as "en" or "fr"'),
        (MANIFEST, TITLE + 'packages = ["tiny-rules"]', 'Did you mean "tiny_rules"?'),
        (MANIFEST, TITLE + 'fonts = ["Nunito 700"]', 'Did you mean "nunito-700"?'),
        (MANIFEST, TITLE + 'requires = ["--index-url=x"]', "is not a requirement"),
        (MANIFEST, 'title = "Été"'.encode("cp1252"), "Save it as UTF-8"),
        (PAGE, "<p>Hello", "must be a whole page"),
        (PAGE, body("<script>alert(1)</script>"), "holds a <script>"),
        (PAGE, body('<i data-icon="hous"></i>'), 'Did you mean "house"?'),
        (PAGE, body("<!-- include index.html -->"), "includes itself"),
        (PAGE, body('<img src="logo.png">'), "there is no file site/tiny/logo.png"),
        ("site/tiny/style.css", "@import url(https://example.org/a.css);", "ask nothing of other sites"),
        ("site/index.html", body("<template data-game-card>{{titel}}</template>"), 'Did you mean "title"?'),
        ("site/my game/game.toml", TITLE, "Rename site/my game"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_in_a_project(refusal, path, text, message):
    assert message in refusal({path: text})


def test_a_game_that_is_not_there(refusal):
    assert 'Did you mean "tiny"?' in refusal({}, "--only", "tini")


def test_a_fetched_package_is_kept_for_builds_with_no_network(make_project, package_index, monkeypatch):
    offered = package_index("words")
    monkeypatch.chdir(make_project({MANIFEST: TITLE + 'requires = ["words"]'}))
    assert main(["build"]) == 0
    offered.unlink()
    assert main(["build"]) == 0


def test_a_manifest_saved_by_notepad_reads_the_same(tmp_path):
    (path := tmp_path / "game.toml").write_bytes('\ufefftitle = "Été"\r\nblurb = """a\r\nb"""\r\n'.encode())
    assert manifest.read(path) == manifest.Game(tmp_path, "Été", blurb="a\nb")


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node\.js and npm"):
        prepare.prepared(tmp_path)


def test_a_download_that_does_not_match_its_pin_is_refused(tmp_path, package_index):
    package_index("words")
    (tmp_path / "requirements.txt").write_text(f"words==1.0 --hash=sha256:{'0' * 64}")
    with pytest.raises(BuildError, match="does not match the hash"):
        prepare.prepared(tmp_path)
    assert not [path for path in (tmp_path / "runtime").iterdir() if path.is_dir()]


def test_every_npm_package_is_pinned_by_hash_and_tied_to_no_registry():
    packages = json.loads((kit.VENDOR / "package-lock.json").read_bytes())["packages"]
    assert all(
        "integrity" in package and "resolved" not in package for name, package in packages.items() if name
    )


def test_a_game_words_its_own_loading_screen_and_a_wrong_name_is_told_the_nearest(
    make_project, refusal, monkeypatch
):
    assert '"retry"' in refusal({MANIFEST: TITLE + '[words]\nretyr = "Noch einmal"\n'})
    monkeypatch.chdir(root := make_project({MANIFEST: TITLE + '[words]\nloading = "Lädt <b>…"\n'}))
    assert main(["build"]) == 0
    page = (root / "dist/tiny/index.html").read_text(encoding="utf-8")
    assert ">Lädt &lt;b&gt;…<" in page and "Loading…" not in page and "Try again" in page
