"""A one-file game in its page: the files beside it, its tracebacks, and bodies against pytest's."""

import importlib.util

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.pages import run_python
from harness.playing import HAND_CRANK, SPARE_THE_GPU, THE_STAGE
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import OneFileGames
from lanterne_core import replay, saves

NO_PIXELS = f"{HAND_CRANK}{SPARE_THE_GPU}; window.spareTheGpu = true;"
GAME = """
from pathlib import Path

import lanterne
from levels import first


class Mine(lanterne.Game):
    def setup(self):
        self.add("art/Flag.png")
        self.show(open("title.txt").read() + Path(__file__).with_name("end.txt").read_text())
        self.button("Fail", self.fail)

    def fail(self):
        first.share(0)
"""


@pytest.mark.parametrize(("name", "origin"), [("Mon été v1.2 & co", "file"), ("platform", "http")])
def test_files_beside_it_work_and_a_traceback_shows_the_authors_lines(
    tmp_path, publish, visitor, name, origin
):
    files = {
        f"{name}.py": GAME,
        "title.txt": "Léa",
        "end.txt": "!",
        "levels/first.py": "share = lambda n: 1 / n",
    }
    for folder in ("levels", "art"):
        (tmp_path / folder).mkdir()
    for path, text in files.items():
        (tmp_path / path).write_text(text, encoding="utf-8")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "art/flag.png")
    site = bundle.as_folder(OneFileGames.of([tmp_path / f"{name}.py"]))
    assert not [path for path in site if "rapier" in path]

    page = visitor.open(publish(site)[origin], "index.html", state=None, before=NO_PIXELS)
    page.get_by_role("link").first.click()
    page.wait_for_selector("#stage", state="attached")
    visitor.wait(page)
    page.evaluate("crank(2)")
    expect(page.get_by_text("Léa!")).to_be_visible()
    page.get_by_role("button", name="Fail").dispatch_event("click")
    page.evaluate("crank(3)")
    expect(page.locator("html")).to_have_attribute("data-state", "error")
    traceback = page.text_content("#boot-failure pre")
    assert f'File "{name}.py", line 15, in fail\n    first.share(0)' in traceback
    assert 'File "levels/first.py", line 1' in traceback and "lanterne_" not in traceback


def test_a_pages_recording_of_a_collapsing_stack_plays_natively_to_the_same_state(publish, visitor):
    path = kit.GAMES / "examples/crates.py"
    spec = importlib.util.spec_from_file_location("crates", path)
    spec.loader.exec_module(crates := importlib.util.module_from_spec(spec))
    home = publish(bundle.as_folder(OneFileGames.of([path])))["http"]
    page = visitor.open(home, "crates/index.html?debug&seed=1", before=NO_PIXELS, phone=True)
    page.evaluate("crank(5, 50)")
    standing = page.evaluate("lanterne.state()")
    for x, y in [(305, 205), (345, 175)]:
        page.touchscreen.tap(x, y)
        page.evaluate("crank(20, 50)")
    state, recording = page.evaluate("[lanterne.state(), lanterne.recording()]")
    fallen = [thing for thing in state["things"] if thing["tag"] == "crate" and abs(thing["yaw"]) > 0.05]
    assert state["balls"] == standing["balls"] - 2 and state["score"] > 0 and fallen
    assert replay.play(recording, crates.Crates).state() == state

    session = saves.restore(run_python(page, f"{THE_STAGE}stage.save()"), crates.Crates)
    page.evaluate("crank(10, 50)")
    steps = run_python(page, "stage.runner.session.steps")
    while session.steps < steps:
        session.step(session.game.intent_type())
    assert session.game.state() == page.evaluate("lanterne.state()")
