"""Add-ons by name, an author's JavaScript, and every kind of model and sky, wherever the page is."""

import json

import pytest

from harness import model_formats as made
from harness.model_files import png
from harness.playing import SPARE_THE_GPU
from lanterne.building import bundle
from lanterne.project import OneFileGames, Project
from lanterne.runtime import addons

FILES = {
    "draco.gltf": made.draco_gltf(),
    "meshopt.gltf": made.meshopt_gltf(),
    "packed/basis.gltf": made.ktx2_gltf("green.ktx2"),
    "packed/green.ktx2": made.ktx2(0, 255, 0),
    "door/door.obj": made.obj("the door.mtl"),
    "door/the door.mtl": made.mtl("-s 1 1 1 Textures\\red 100%.png"),
    "door/textures/red 100%.png": png(255, 0, 0),
    "hero.fbx": made.fbx("C:\\Art\\skin.png"),
    "textures/skin.png": png(255, 255, 0),
    "part.STL": made.stl(),
    "tower.vox": made.vox(255, 0, 255),
    "noon.hdr": made.hdr(),
}
GLOSSY = {"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [1, 0, 0, 1]}}}
ODD_FILES = {
    "glossy.gltf": made.plain_gltf(materials=[GLOSSY]),
    "sceneless.gltf": made.plain_gltf(scenes=[]),
    "bare.obj": made.obj("lost.mtl"),
    "noon.exr": made.exr(),
    "old.dae": b"<COLLADA/>",
}
OWN_MODULE = """
import { Color } from "three";
import {
  Pass, // import "nothing"
} from 'three/addons/postprocessing/Pass.js';
import { half } from "./maths.js";
export class Tint extends Pass { colour = new Color(half(1), 0, 0); }
export const quoted = `import "three"` + ' from "three"';
"""
LOOKING = """
import js
from lanterne_stage import THREE, assets, libraries

if not hasattr(js, "renderer"):
    js.renderer = THREE.WebGLRenderer.new()
    js.renderer.setSize(1, 1, False)

def pixel(scene, camera):
    js.renderer.render(scene, camera)
    context = js.OffscreenCanvas.new(1, 1).getContext("2d")
    context.drawImage(js.renderer.domElement, 0, 0)
    return [round(each / 255) for each in list(context.getImageData(0, 0, 1, 1).data)[:3]]

async def look_at(name, x=0.25, y=0.25):
    "Its width and height, and its colour at that share of them."
    copy = (await assets.model(name)).copy()
    copy.updateMatrixWorld(True)
    box = THREE.Box3.new().setFromObject(copy, True)
    size = box.getSize(THREE.Vector3.new())
    camera = THREE.OrthographicCamera.new(-0.01, 0.01, 0.01, -0.01)
    camera.position.set(box.min.x + x * size.x, box.min.y + y * size.y, 9)
    scene = THREE.Scene.new().add(copy, THREE.AmbientLight.new(0xFFFFFF, 3))
    return [round(size.x, 3), round(size.y, 3), pixel(scene, camera)]

async def refusal(loading):
    try:
        await loading
    except assets.AssetError as error:
        return str(error)
"""
WHITE = [1, 1, 1]


@pytest.fixture(scope="module")
def project(make_project):
    every_name = json.dumps(sorted(addons.load().names))
    files = {f"site/tiny/assets/{name}": data for name, data in (FILES | ODD_FILES).items()}
    files["site/tiny/game.toml"] = (
        f'title = "Tiny"\npackages = ["tiny_rules"]\naddons = {every_name}\njavascript = ["js/tint.js"]'
    )
    files |= {"site/tiny/js/tint.js": OWN_MODULE, "site/tiny/js/maths.js": "export const half = (x) => x / 2"}
    return Project(make_project(files))


@pytest.mark.parametrize(
    ("build", "origin", "path"),
    [
        (bundle.as_folder, "http", "tiny/index.html"),
        (bundle.as_folder, "file", "tiny/index.html"),
        (bundle.as_single_files, "file", "tiny.html"),
    ],
)
def test_every_add_on_and_format_loads(project, publish, visitor, run_python, build, origin, path):
    page = visitor.open(publish(build(project, None))[origin], path)

    def python(source):
        return run_python(page, LOOKING + source)

    assert python(f"[name for name in {sorted(addons.load().names)} if getattr(THREE, name) is None]") == []
    assert python("from pyscript.js_modules import THREE as raw; raw.Sky.new().isSky")
    own = "own = libraries.get('js/tint.js'); tint = own.Tint.new()\n"
    shares_a_base = "[THREE.Pass.prototype.isPrototypeOf(each) for each in (tint, THREE.OutputPass.new())]"
    assert python(own + f"[tint.colour.r, own.quoted, {shares_a_base}]") == [
        0.5,
        'import "three" from "three"',
        [True, True],
    ]

    box = "box = THREE.Mesh.new(THREE.BoxGeometry.new().deleteAttribute('normal'))\n"
    in_a_worker = "await THREE.TileCreasedNormalsPlugin.new().processTileModel(box)\n"
    assert python(box + in_a_worker + "box.geometry.attributes.normal.getX(0)") == 1

    assert python("await look_at('draco.gltf')") == [1, 1, WHITE]
    assert python("await look_at('meshopt.gltf')") == [1, 1, WHITE]
    assert python("await look_at('packed/basis.gltf')") == [1, 1, [0, 1, 0]]
    assert python("await look_at('glossy.gltf')") == [1, 1, [1, 0, 0]]
    assert python("await look_at('door/door.obj', x=0.9)") == [1, 2, [1, 0, 0]]
    assert python("await look_at('door/door.obj', y=0.9)") == [1, 2, [0, 0, 1]]
    assert python("await look_at('part.stl')") == [1, 3, WHITE]
    assert python("await look_at('tower.vox')") == [0.1, 0.2, [1, 0, 1]]
    assert python("await look_at('hero.fbx')") == [1, 1, [1, 1, 0]]
    rise = "a = assets.Actor(await assets.model('hero.fbx')); a.play('rise'); a.advance(0.25)\n"
    lowest = "a.object.updateMatrixWorld(True); THREE.Box3.new().setFromObject(a.object, True).min.y"
    assert python(rise + lowest) == pytest.approx(1)
    sky = "scene = THREE.Scene.new(); scene.background = await assets.sky('noon.hdr')\n"
    up_and_down = "[pixel(scene, THREE.PerspectiveCamera.new().rotateX(turn)) for turn in (0.5, -0.5)]"
    assert python(sky + up_and_down) == [[0, 0, 1], [0, 1, 0]]
    assert python(sky.replace(".hdr", ".exr") + up_and_down) == [[0, 0, 1], [0, 1, 0]]
    assert python("(await assets.image('packed/green.ktx2')).isCompressedTexture")
    assert python("(await THREE.STLLoader.new().loadAsync('assets/part.STL')).attributes.position.count") == 3

    assert "has no scene" in python("await refusal(assets.model('sceneless.gltf'))")
    assert "File > Export > glTF" in python("await refusal(assets.model('old.dae'))")
    assert "Radiance HDR" in python("await refusal(assets.sky('old.dae'))")
    assert visitor.faults == []
    assert python("await look_at('bare.obj')") == [1, 2, WHITE]
    assert "lost.mtl is not among the game's files" in visitor.faults.pop()


GAME = """
# /// script
# [tool.lanterne]
# javascript = ["answer.js"]
# ///
import js
from lanterne import Game
from lanterne_stage import THREE, libraries
from lanterne_stage.things.view import ThingsView


class Watched(ThingsView):
    def __init__(self, stage, game):
        super().__init__(stage, game)
        js.answer, js.scene = libraries.get("answer.js").default(), self.scene
        js.sun, js.noise = self.sky.sun, THREE.ImprovedNoise.new()


class Yard(Game):
    sky, view = "noon.hdr", Watched

    def setup(self):
        for name in ("door/door.obj", "part.stl", "tower.vox", "packed/basis.gltf", "draco.gltf"):
            self.add(name)
        self.add("hero.fbx").clip = "rise"
"""


def test_a_one_file_game_names_them_too(tmp_path, publish, visitor):
    module = b'import { SimplexNoise } from "three/addons"; export default () => SimplexNoise.name;'
    for name, data in (FILES | {"yard.py": GAME.encode(), "answer.js": module}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    site = bundle.as_folder(OneFileGames.of([tmp_path / "yard.py"]))
    assert not [path for path in site if "meshopt" in path]
    unseen = f"{SPARE_THE_GPU}; window.spareTheGpu = true"
    page = visitor.open(publish(site)["file"], "yard/index.html?debug", size=(320, 180), before=unseen)
    page.wait_for_function("globalThis.scene?.background?.isDataTexture")

    assert page.evaluate("[answer, scene.environment === scene.background]") == ["SimplexNoise", True]
    east, up, south = page.evaluate("sun.position.clone().sub(sun.target.position).normalize().toArray()")
    assert (east, up, south) == pytest.approx((0.63, 0.77, 0.06), abs=0.02)
    textured = "scene.getObjectsByProperty('isMesh', true).filter(({ material }) => material.map).length"
    assert page.evaluate(textured) == 3


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("THREE.Skye.new()", "THREE.Sky`"),
        ("getattr(THREE, 'Text' + 'Geometry')", 'addons = ["TextGeometry"]'),
    ],
)
def test_a_name_that_is_not_there_says_what_to_write(make_project, publish, visitor, line, advice):
    main = f"from lanterne_stage import THREE\n\ndef main():\n    {line}\n"
    site = bundle.as_folder(Project(make_project({"site/tiny/tiny_view/main.py": main})))
    page = visitor.open(publish(site)["file"], "tiny/index.html", state="error")
    assert advice in page.text_content("#boot-failure pre")
    visitor.faults.clear()
