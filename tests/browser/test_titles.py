"""What a page shows while Python loads, and what becomes of presses made meanwhile."""

import io
import threading
from contextlib import ExitStack

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from harness.playing import HAND_CRANK, SPARE_THE_GPU
from lanterne.files import compressed
from lanterne.serving.server import Host, serving

BUDGET = 150_000
NO_PIXELS = f"{SPARE_THE_GPU}; window.spareTheGpu = true;"
TITLE_FILES = (".html", ".woff2", ".webp", ".png", ".jpg", ".svg")


class SlowLine(Host):
    """Holds back the runtime's WebAssembly, and notes each answer."""

    def __init__(self, site):
        super().__init__(site, local=False)
        self.released = threading.Event()
        self.sent = {}

    def answer(self, target):
        if ".wasm" in target:
            self.released.wait(120)
        reply = super().answer(target)
        self.sent[target.partition("?")[0]] = reply.body
        return reply


@pytest.fixture
def waiting(visitor, site):
    """Opens a page that goes on loading until its `finish()`."""
    with ExitStack() as stack:

        def waiting(slug, query="", before=NO_PIXELS, size=(844, 390), **options):
            if f"{slug}/index.html" not in site:
                pytest.skip("left out by LANTERNE_ONLY")
            home = stack.enter_context(serving(line := SlowLine(site)))
            stack.callback(line.released.set)
            address = f"{slug}/index.html{query}"
            page = visitor.open(home, address, None, before, size=size, service_workers="block", **options)
            stack.callback(page.close)
            page.line, page.finish = line, lambda: (line.released.set(), visitor.wait(page))
            return page

        yield waiting


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def note(page):
    return page.locator("#boot-loading").get_by_role("status")


@pytest.mark.parametrize(
    ("slug", "query", "title", "control"),
    [
        ("sisters-room", "", "COLD ROOM · WINTER 1987", "Shift to run"),
        ("dungeon", "", "Horror Dungeon 3D", "flashlight"),
        ("manoir", "", "Le manoir prend vie", "au clavier avec"),
        ("robrawl", "#/jouer/robot-arena", "Robot Arena", "sauter"),
        ("shooter", "", "Shooter", "Jump"),
    ],
)
def test_a_page_opens_on_its_title_and_picture_from_under_150_kb(waiting, axe, slug, query, title, control):
    page = waiting(slug, query)
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page.get_by_text(control).locator("visible=true").first).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.wait_for_function("document.querySelector('#boot-loading progress').value > 0.1")
    sent = {path: body for path, body in {**page.line.sent}.items() if path.endswith(TITLE_FILES)}
    assert len([path for path in sent if path.endswith(".webp")]) == 1
    assert sum(len(compressed(bytes(body), 6)) for body in sent.values()) < BUDGET
    assert axe(page) == []


def test_the_runtime_lets_the_picture_and_the_fonts_go_first(waiting):
    page = waiting("dungeon", before="setTimeout = () => 0")  # So it never tires of waiting for them.
    page.wait_for_function("document.querySelector('#boot-loading progress').value > 0.2")
    files = page.evaluate("performance.getEntriesByType('resource').map((file) => file.toJSON())")
    first = [file["responseEnd"] for file in files if file["name"].endswith((".woff2", ".webp"))]
    later = [file["startTime"] for file in files if file["initiatorType"] == "xmlhttprequest"]
    assert len(first) >= 3 and max(first) <= min(later)


def test_the_dungeon_honours_the_last_early_choice_and_then_offers_that_run_early(waiting):
    page = waiting("dungeon", "?debug&seed=1")
    expect(button(page, "Continue")).to_be_hidden()
    page.keyboard.press("Escape")
    button(page, "Castle of the day").click()
    page.get_by_role("radio", name="Hard").check()
    button(page, "Enter the castle").dblclick()
    expect(note(page)).to_contain_text("“Enter the castle” as soon as")
    expect(page.locator("[data-awaited]")).to_have_text(["Enter the castle"])
    page.finish()
    expect(page.locator("#hud")).to_be_visible()
    recording = page.evaluate("lanterne.recording()")
    assert (recording["seed"], recording["options"]["difficulty"]) == (1, "hard")

    page.line.released.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(button(page, "Continue")).to_be_focused()
    place = button(page, "Enter the castle").bounding_box()
    button(page, "Settings").click()
    page.finish()
    button(page, "Back").click()
    assert button(page, "Enter the castle").bounding_box() == place
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':run/')).length") == 1


def test_the_manor_opens_the_case_of_the_level_that_was_ticked_early(waiting):
    page = waiting("manoir", "?debug&mode=Logique", phone=True)
    expect(page.get_by_role("heading", name="Le manoir prend vie")).to_be_hidden()
    page.get_by_role("radio", name="Moyen").tap()
    button(page, "Nouvelle affaire").tap()
    page.finish()
    expect(page.locator("#case-name")).to_contain_text("moyen")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_an_early_jouer_shows_its_world_and_outlives_back_and_a_reload(waiting):
    page = waiting("robrawl", "?debug#/decouvrir")
    button(page, "Jouer à Sky Parkour").dblclick()
    expect(page.locator(".arrival h2:visible")).to_have_text("Sky Parkour")
    page.go_back()
    expect(page.get_by_role("heading", name="Découvrir")).to_be_visible()
    page.reload()
    button(page, "Jouer à Robot Arena").press("Enter")
    expect(note(page)).to_contain_text("Robot Arena")
    page.reload()
    expect(page.locator(".arrival h2:visible")).to_have_text("Robot Arena")
    page.finish()
    expect(page.locator("#hud-name")).to_have_text("Robot Arena")
    button(page, "Quitter").click()
    expect(page.get_by_role("heading", name="Découvrir")).to_be_visible()


def test_a_one_file_game_takes_its_players_early_and_its_title_then_goes(waiting):
    page = waiting("pong")
    page.mouse.click(20, 20)
    expect(note(page)).to_contain_text("Still loading")
    page.keyboard.press("Enter")
    button(page, "2 players").click()
    page.finish()
    expect(page.locator("#things-help")).to_contain_text("Player 2")
    expect(page.locator("#boot-poster, #boot-loading")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("size", [(480, 300), (240, 500)])
def test_sisters_rooms_picture_lies_over_the_room_that_follows_it(waiting, size):
    def seen():
        return Image.open(io.BytesIO(page.screenshot())).convert("L").reduce(4)

    def distance(one, other):
        return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]

    page = waiting("sisters-room", "?debug=sharp", HAND_CRANK, size)
    page.add_style_tag(content="#boot-loading, #name, #help, .stage-debug { display: none !important }")
    picture = seen()
    page.finish()
    page.evaluate("crank(1)")
    room = seen()
    moved = [ImageChops.offset(room, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    assert distance(picture, room) < min(4, *(distance(picture, each) for each in moved)), "Retake it."
