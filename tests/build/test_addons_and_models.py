"""A page carries the add-ons that it needs and no others, and the build explains what cannot work."""

import re
from codecs import BOM_UTF8

import pytest

from harness import model_formats as made
from harness.model_files import gltf, png
from lanterne import kit
from lanterne.building import bundle, contents, game_page, three_page
from lanterne.errors import BuildError
from lanterne.one_file import game as one_file
from lanterne.project import OneFileGames, Project
from lanterne.runtime import addons
from lanterne.three import attributions, models

VIEW, MANIFEST = "site/tiny/tiny_view/extra.py", "site/tiny/game.toml"
SHADERS = {"postprocessing/Pass.js", "shaders/CopyShader.js"}


def needs_of(project):
    (game,) = project.games()
    return three_page.needs_of(project, game, contents.of(project, game), game_page.parts_of(project, game))


@pytest.fixture
def needs(make_project):
    def needs(source="", manifest="", files=None):
        own = {f"site/tiny/{name}": data for name, data in (files or {}).items()}
        return needs_of(Project(make_project({VIEW: source, MANIFEST: f'title = "T"\n{manifest}', **own})))

    return needs


@pytest.fixture
def game_beside(tmp_path):
    def game_beside(body, files):
        source = f"from lanterne import Game\n\nclass Yard(Game):\n    {body}\n"
        for name, data in (files | {"yard.py": source.encode()}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
        return tmp_path / "yard.py"

    return game_beside


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("THREE.Mesh.new()  # THREE.Sky\nkind = 'Water'\nclass Lut: ...\ndef f(x: THREE.OBB): ...", []),
        ("lanterne_stage.THREE.Sky.new()", ["Sky"]),
        ("from lanterne_stage import THREE as T\nT.CopyShader", ["CopyShader"]),
        ("t = THREE\nt.CopyShader", ["CopyShader"]),
        ("def make(lib):\n    return lib.Water.new()", ["Water"]),
        ("from pyscript.js_modules.THREE import Sky", ["Sky"]),
        ("[getattr(THREE, name) for name in ('Sky', 'Water', 'other')]", ["Sky", "Water"]),
        ("self.lib.mergeGeometries(shape)\nKIND = 'OrbitControls'", ["OrbitControls", "mergeGeometries"]),
    ],
)
def test_the_source_names_add_ons(needs, source, names):
    assert needs(source).names == names


def test_an_add_on_brings_its_imports_and_the_manifest_can_name_one(needs):
    found = needs(manifest='addons = [" THREE.EffectComposer", "Mesh"]')
    assert found.names == ["EffectComposer"]
    assert {*found.files} > SHADERS


def test_a_misspelt_name_is_left_for_the_page_with_the_nearest_of_all(needs):
    assert needs("THREE.Skye\nTHREE.boxgeometry").nearest == {"Skye": "Sky", "boxgeometry": "BoxGeometry"}


def test_bloom_brings_its_passes(game_beside):
    assert needs_of(OneFileGames.of([game_beside("pass", {})])).names == []
    assert "UnrealBloomPass" in needs_of(OneFileGames.of([game_beside("bloom = True", {})])).names


@pytest.mark.parametrize(
    ("files", "shipped", "licence"),
    [
        ({}, set(), None),
        ({"a.gltf": made.plain_gltf()}, {"addons.mjs", "models.mjs"}, None),
        ({"a.gltf": made.draco_gltf()}, {"addons.mjs", "models.mjs", "draco_decoder.wasm"}, "Draco"),
        ({"a.ktx2": made.ktx2(0, 0, 0)}, {"addons.mjs", "models.mjs", "basis_transcoder.wasm"}, "Basis"),
    ],
)
def test_a_decoder_ships_only_for_a_file_that_needs_it(make_project, files, shipped, licence):
    site = bundle.as_folder(Project(make_project({f"site/tiny/assets/{k}": v for k, v in files.items()})))
    optional = {"addons.mjs", "models.mjs", "draco_decoder.wasm", "basis_transcoder.wasm"}
    assert {path.rpartition("/")[2] for path in site} & optional == shipped
    for work in ("Draco", "Basis"):
        assert (f"=\n{work}" in site["licenses.txt"].decode()) == (work == licence)


@pytest.mark.parametrize(
    ("source", "manifest", "script", "message"),
    [
        ("\nTHREE.SkyMesh.new()", "", "", "extra.py, line 2: THREE.SkyMesh cannot work: .*WebGPU"),
        ("THREE.WebGPURenderer", "", "", "draws with WebGL"),
        ("", 'addons = ["TTFLoader"]', "", "game.toml: THREE.TTFLoader cannot work: .*another site"),
        ("", 'addons = ["filmpas"]', "", 'Did you mean "FilmPass"'),
        ("", 'addons = ["own.js"]', "", 'goes under "javascript"'),
        ("", 'javascript = ["onw.js"]', "", 'Did you mean "own.js"'),
        ("", 'javascript = ["../own.js"]', "", "outside the game's folder"),
        ("", "", '\r\nimport x from "cannon-es";', "own.js, line 2: .*Copy its ES module"),
        ("", "", 'import "three/addons/objects/Skye.js"', 'Did you mean "objects/Sky.js"'),
        ("", "", 'export * from "three/webgpu"', "draws with WebGL"),
        ("", "", 'await import("./gone.js")', "there is no .*gone.js"),
        ("", "", 'import "./own.js"', "own.js imports own.js"),
        ("", "", 'new URL("a.png", import.meta.url)', "import.meta cannot work"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(needs, source, manifest, script, message):
    with pytest.raises(BuildError, match=message):
        needs(source, manifest or 'javascript = ["own.js"]', {"own.js": script})


def test_only_true_imports_are_linked(needs):
    script = """// import "a"\nArray.from("b"); x.import("c"); /from "d"/; `import "e"`; import("three")"""
    pieces = needs(manifest='javascript = ["own.js"]', files={"own.js": script}).own.pieces["own.js"]
    assert (pieces[1::2], "".join(pieces)) == (["three"], script)


BROKEN = {
    "glossy.gltf": (made.plain_gltf(extension=models.SPECULAR_GLOSSINESS), "pbrSpecular.*metallic-roughness"),
    "odd.gltf": (made.plain_gltf(extension="ACME_hair"), "requires ACME_hair.*Export it without"),
    "bare.gltf": (made.plain_gltf(scenes=[]), "has no scene.*Export"),
    "void.gltf": (made.plain_gltf(scenes=[{}]), "has an empty scene"),
    "old.gltf": (made.plain_gltf(asset={"version": "1.0"}), "is glTF 1"),
    "lonely.gltf": (gltf("skin.png"), "needs skin.png"),
    "cut.glb": (b"glTF\2\0\0\0\xff\0\0\0", "cut short"),
    "page.glb": (b"<html>", "not really glTF"),
    "far.glb": (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
    "old.fbx": (b"Kaydara FBX Binary  \0\x1a\0\xd4\x17\0\0", "FBX 6.1, which is too old"),
    "empty.obj": (b"", "is empty"),
    "cut.stl": (made.stl()[:-9], "cut short"),
    "photo.hdr": (png(0, 0, 0), "not really HDR"),
    "house.blend": (b"BLENDER", "File > Export > glTF"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_model_that_cannot_load_is_explained_at_the_line_that_loads_it(needs, name):
    data, message = BROKEN[name]
    with pytest.raises(BuildError, match=f"extra.py, line 2: .*{message}"):
        needs(f"\nassets.model({name.upper()!r})", files={f"assets/{name}": data})


def test_one_that_is_not_loaded_or_lacks_an_unused_image_does_not_stop_a_project(needs):
    spare = made.plain_gltf(images=[{"uri": "spare.png"}])
    files = {"assets/bare.gltf": BROKEN["bare.gltf"][0], "assets/fine.gltf": spare}
    assert list(needs("assets.model('fine.gltf')", files=files).problems) == ["bare.gltf"]


@pytest.mark.parametrize("name", ["glossy.gltf", "house.blend"])
def test_a_one_file_game_is_told_too(game_beside, name):
    data, message = BROKEN[name]
    with pytest.raises(BuildError, match=message):
        needs_of(OneFileGames.of([game_beside(f"def setup(self): self.add({name!r})", {name: data})]))


def test_a_one_file_game_takes_what_its_models_and_modules_name(game_beside):
    taken = {
        "a.obj": BOM_UTF8 + made.obj("a.mtl"),
        "a.mtl": made.mtl("/home/art/Wood.png"),
        "Textures/wood.png": b"",
    }
    taken |= {"b/b.fbx": made.fbx("..\\x\\skin.png"), "b/b.fbm/skin.png": b"", "font.json": b""}
    taken |= {"own.js": b'import "./more.js"', "more.js": b""}
    header = '\n# /// script\n# [tool.lanterne]\n# javascript = ["own.js"]\n# ///'
    body = 'a = "a.obj", "b/b.fbx", assets.address("font.json")' + header
    path = game_beside(body, taken | {"photos/wood.png": b"", "other.js": b""})
    game = one_file.read(path)
    assert {each.relative_to(path.parent).as_posix() for each in game.paths[1:]} == taken.keys()
    assert game.neighbours.data == []


def test_the_tables_follow_the_pinned_three_js():
    known = addons.load()
    for file in known.modules:
        is_credited = any(file.startswith(f"libs/{start}") for start in attributions.OTHERS_WORKS)
        assert is_credited == file.startswith("libs/"), file
    read = set(re.findall(r'"((?:KHR|EXT)_[a-z]\w+)"', known.modules["loaders/GLTFLoader.js"]["code"]))
    assert read - {"KHR_binary_glTF"} == models.EXTENSIONS
    manual = (kit.GAMES / "docs/three.md").read_text(encoding="utf-8").partition("that cannot work")[2]
    listed = re.findall(r"`(\w+)`", "".join(row.split("|")[1] for row in manual.splitlines() if "|" in row))
    assert listed and {*listed} <= known.refused.keys()
