"""Takes the pictures that the four games show while Python loads: their first frames, with no HUD."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page

from harness.playing import draw_in_full
from lanterne.building.poster import as_webp
from robrawl.hub.catalogue import CATALOGUE

ONLY_THE_SCENE = """
body :not(#stage, canvas, :has(canvas)) { visibility: hidden !important; transition: none !important }
::backdrop, #stage::after { display: none !important }"""
# The manor is framed in #rooms. Its css/opening.css counts on these shares.
MANOR_IN_THE_MIDDLE = """
main { inset: 10% !important; display: block !important }
#rooms { position: absolute; inset: 0 }"""
MOST_EFFORT = 6


class Pose(NamedTuple):
    file: str
    size: tuple[int, int]
    kilobytes: int
    address: str = "&seed=1"
    style: str = ""


POSES = {
    # Wider than any screen, and as tall as an upright view gets before it narrows: so `cover` matches both.
    "sisters-room": [Pose("poster", (1400, 560), 36), Pose("poster-upright", (520, 919), 34)],
    "dungeon": [Pose("poster", (648, 270), 26, "&seed=2")],
    "manoir": [
        Pose("poster", (841, 760), 34, style=MANOR_IN_THE_MIDDLE),
        Pose("poster-upright", (626, 580), 30, style=MANOR_IN_THE_MIDDLE),
    ],
    "robrawl": [
        Pose(f"posters/{world.slug}", (1040, 532), 22, f"&seed=1#/jouer/{world.slug}") for world in CATALOGUE
    ],
}


def take_all(page: Page, address: str, folder: Path) -> Iterator[Path]:
    """`page` is cranked by hand. `address` ends in a query."""
    for pose in POSES.get(folder.name, ()):
        page.set_viewport_size({"width": pose.size[0], "height": pose.size[1]})
        page.goto(address + pose.address)
        wait_until_ready(page)
        page.add_style_tag(content=ONLY_THE_SCENE + pose.style)
        page.evaluate("dispatchEvent(new Event('resize')), crank(1)")
        yield save(scene_of(page), folder / f"{pose.file}.webp", pose.kilobytes)


def wait_until_ready(page: Page) -> None:
    page.wait_for_function("document.documentElement.dataset.state !== 'loading'", polling=100)
    if page.get_attribute("html", "data-state") != "ready":
        raise SystemExit(f"{page.url} did not start:\n{page.text_content('#boot-failure pre')}")


def scene_of(page: Page) -> Image.Image:
    """Draws one frame."""
    draw_in_full(page)
    box = page.evaluate("document.querySelector('#stage').getBoundingClientRect().toJSON()")
    return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")


def save(picture: Image.Image, path: Path, kilobytes: int) -> Path:
    path.write_bytes(as_webp(picture, kilobytes * 1000, MOST_EFFORT))
    return path
