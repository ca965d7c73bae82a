"""A game's own models, images and sounds, made here and loaded from disk."""

import pytest

from harness.model_files import BUFFER, beep, glb, gltf, png
from lanterne.building import bundle
from lanterne.project import Project

MAIN = """
from lanterne_stage import assets, synth

async def main():
    global red, blue
    red, blue = await assets.model("red/tile.glb"), await assets.model("Blue/Tile.gltf")
"""
COLOUR_OF = """
import js
from tiny_view.main import *

def colour_of(texture):
    context = js.OffscreenCanvas.new(1, 1).getContext("2d")
    context.drawImage(texture.image, 0, 0)
    return list(context.getImageData(0, 0, 1, 1).data)[:3]

async def refusal(loading):
    try:
        await loading
    except assets.AssetError as error:
        return str(error)
"""


@pytest.fixture(scope="module")
def project(make_project):
    files = {
        "red/tile.glb": glb("Textures/colour.png"),
        "red/Textures/colour.png": png(255, 0, 0),
        "blue/tile.gltf": gltf("textures%5Cbleu%20%C3%A9t%C3%A9.PNG", uri="tile.bin"),
        "blue/tile.bin": BUFFER,
        "blue/Textures/bleu été.png": png(0, 0, 255),
        "lonely.glb": glb("Textures/colour.png"),
        "beep.wav": beep(),
    }
    assets = {f"site/tiny/assets/{name}": data for name, data in files.items()}
    return Project(make_project(assets | {"site/tiny/tiny_view/main.py": MAIN}))


@pytest.mark.parametrize(
    ("build", "path"), [(bundle.as_folder, "tiny/index.html"), (bundle.as_single_files, "tiny.html")]
)
def test_models_images_and_sounds_load_from_disk(project, publish, visitor, run_python, build, path):
    page = visitor.open(publish(build(project, None))["file"], path)

    def python(source):
        return run_python(page, COLOUR_OF + source)

    materials = "[model.copy().getObjectByName('tile').material for model in (red, blue)]"
    assert python(f"[(colour_of(m.map), m.metalness) for m in {materials}]") == [
        [[255, 0, 0], 0],
        [[0, 0, 255], 0],
    ]
    rise = "a = assets.Actor(red); a.play('rise'); a.advance(0.25); a.object.children[0].position.y"
    assert python(rise) == 1
    assert python("colour_of(await assets.image('red/Textures/colour.png'))") == [255, 0, 0]
    assert 0.1 < python("max(await synth.render(await assets.sound('beep.wav'), 0.3))") < 1

    assert 'Did you mean "beep.wav"?' in python("await refusal(assets.sound('bep.wav'))")
    assert "not a sound" in python("await refusal(assets.sound('lonely.glb'))")
    assert "not an image" in python("await refusal(assets.image('beep.wav'))")
    assert "is not glTF" in python("await refusal(assets.model('beep.wav'))")
    assert visitor.faults == []
    assert "needs Textures/colour.png" in python("await refusal(assets.model('lonely.glb'))")
    visitor.faults.clear()


def test_separate_textures_load_in_chrome_for_ios(project, publish, visitor, run_python):
    """Three.js takes it for an old Safari, and loads its textures another way."""
    agent = (
        "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
        "CriOS/138.0.7204.156 Mobile/15E148 Safari/604.1"
    )
    page = visitor.open(publish(bundle.as_folder(project))["http"], "tiny/index.html", user_agent=agent)
    maps = "[model.copy().getObjectByName('tile').material.map for model in (red, blue)]"
    seen = run_python(page, f"{COLOUR_OF}[(map.image.tagName, colour_of(map)) for map in {maps}]")
    assert seen == [["IMG", [255, 0, 0]], ["IMG", [0, 0, 255]]]
    assert visitor.faults == []
    missing = run_python(page, f"{COLOUR_OF}await refusal(assets.model('lonely.glb'))")
    assert "needs Textures/colour.png" in missing
    visitor.faults.clear()
