"""What an author's editor and mypy make of a new game, with only the installed wheel."""

import re
import subprocess
import sys
from zipfile import ZipFile

import jedi
import pytest

from lanterne import kit, new, own_wheel
from lanterne.runtime import addons

VIEW = "site/sky-hop/sky_hop_view"
OPENING = """
from sky_hop import Game

from lanterne_stage import THREE, View, assets, to_js
from lanterne_stage.batch import Batch


class Trial(View):
    async def build(self, game: Game) -> None:
        mesh = THREE.Mesh.new(THREE.BoxGeometry.new(1, 2), THREE.MeshStandardMaterial.new(color="red"))
"""
RIGHT = [
    "mesh.material.emissive.set(0xFF0000)",
    "mesh.material.map = await assets.image('wood.png')",
    "print(range(mesh.geometry.attributes.position.count), THREE.MathUtils.degToRad(90))",
    "self.scene.fog = THREE.FogExp2.new('white', 0.1)",
    "THREE.Sky.new().material.uniforms.turbidity.value = 3",
    "THREE.EffectComposer.new(self.stage.display.renderer).addPass(THREE.OutputPass.new())",
    "THREE.ExtrudeGeometry.new(THREE.Shape.new().lineTo(1, 1), depth=2)",
    "THREE.Raycaster.new().intersectObjects([mesh])[0].point.copy(game.player.position)",
    "THREE.Mesh.new(mesh.geometry, [THREE.ShaderMaterial.new(uniforms={'time': {'value': 0}})])",
    "mesh.material = to_js([mesh.material])",
    "self.add((await assets.model('knight.glb')).copy())",
]
WRONG = {
    "THREE.BoxGeometery.new()": 'maybe "BoxGeometry"',
    "THREE.Group()": "write_dot_new",
    "mesh.position = (1, 2, 3)": "read-only",
    "THREE.MeshBasicMaterial.new(colour='red')": 'did you mean "color"',
    "THREE.BoxGeometry.new(width=2)": "Unexpected keyword",
    "mesh.material = [mesh.material]": "_JsArray[Material]",
    "self.camera.fvo = 50": '"fvo"',
    "self.add(Batch())": 'expected "Object3D"',
    "print(game.lantern)": 'maybe "lanterns"',
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(own_wheel, "write", lambda folder: None)  # It takes seconds, and nothing here reads it.
        return new.create("sky-hop", folder, project=True), new.create("hop", folder)


def first_sample(page):
    return re.search(r"```python\n(.*?)```", (kit.GAMES / "docs" / page).read_text("utf-8"), re.S)[1]


def mypy(folder, installed):
    command = [sys.executable, "-m", "mypy", "--python-executable", installed / "python"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout


def test_mypy_passes_a_new_game(made, installed):
    assert mypy(made[1], installed).startswith("Success: no issues found in 2 source files")


def test_mypy_passes_a_new_project_and_finds_each_mistake_in_a_view(made, installed):
    source = OPENING + "".join(f"        {line}\n" for line in (*RIGHT, *WRONG))
    (made[0] / VIEW / "trial.py").write_text(source)
    (made[0] / VIEW / "guides.py").write_text(first_sample("core.md") + first_sample("stage.md"))
    said = mypy(made[0], installed)
    assert "in 1 file (checked 6 source files)" in said, said
    found = {}
    for number, message in re.findall(r"trial.py:(\d+): error: (.*)", said):
        found.setdefault(source.splitlines()[int(number) - 1].strip(), message)
    assert list(found) == list(WRONG), said
    assert [line for line, words in WRONG.items() if words not in found[line]] == [], said


def test_an_editor_completes_three_the_view_and_the_rules(made, installed, monkeypatch, tmp_path):
    monkeypatch.chdir(made[0])
    monkeypatch.setattr(jedi.settings, "cache_directory", str(tmp_path))
    environment = jedi.create_environment(installed / "python", safe=False)

    def offered(typed):
        script = jedi.Script(f"{OPENING}        {typed}", path=f"{VIEW}/typing.py", environment=environment)
        return {each.name: each for each in script.complete()}

    on_three = offered("THREE.")
    assert {"BoxGeometry", "DoubleSide", "Sky", "EffectComposer", "mergeGeometries"} <= set(on_three)
    assert "cuboid" in on_three["BoxGeometry"].docstring()
    assert {"fov", "lookAt", "position"} <= set(offered("self.camera."))
    assert "setScalar" in offered("self.scene.scale.")
    assert "castShadow" in offered("Batch().mesh().")
    assert "roughness=" in offered("THREE.MeshStandardMaterial.new(rough")
    assert "lanterns" in offered("game.")


def test_the_stub_has_exactly_the_names_that_a_page_can_have(wheel):
    with ZipFile(wheel) as files:
        stub = files.read("lanterne_stage/three.pyi").decode()
    catalogue = addons.load()
    assert set(re.findall(r"^(?:class |def )?([A-Za-z]\w*)(?:[:(]| =)", stub, re.M)) == {
        *catalogue.core,
        *catalogue.names,
    }
