"""Draw calls a second behind a menu, against in play. Sisters Room has no menu; ROBRAWL is timed apart."""

import os
from collections.abc import Callable

from playwright.sync_api import Page, sync_playwright

from harness import chromium, keep_builds_offline, playing
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, serving

MOST_SHARE = 0.05
ONE_FILE_GAME = "blocks"
COUNT_DRAWS = """
window.drawCalls = 0;
for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  WebGL2RenderingContext.prototype[name] = () => window.drawCalls++;
}"""
BEFORE = playing.HAND_CRANK + COUNT_DRAWS


def _escape(page: Page) -> None:
    page.keyboard.press("Escape")


PAUSES: dict[str, Callable[[Page], None]] = {
    "dungeon": _escape,
    "manoir": lambda page: page.dispatch_event("[data-action=settings]", "click"),
    ONE_FILE_GAME: _escape,
}


def run() -> list[Figure]:
    keep_builds_offline()
    figures = []
    with sync_playwright() as driver, driver.chromium.launch(**chromium.launch_options()) as browser:
        for slug, pause in PAUSES.items():
            if os.environ.get("LANTERNE_ONLY") not in (None, "", slug):
                continue
            with (
                serving(Host(bundle.as_folder(Project(kit.GAMES), slug))) as home,
                browser.new_page() as page,
            ):
                page.add_init_script(BEFORE)
                if slug in playing.GAMES:
                    page.goto(playing.address(home, slug, "seed=1"))
                    playing.enter(page, slug)
                else:
                    page.goto(f"{home}{slug}/index.html")
                    page.wait_for_selector("html[data-state=ready]", state="attached")
                in_play = calls_a_second(page)
                pause(page)
                paused = calls_a_second(page)
            share = f"{paused / in_play:.3f} ({paused} / {in_play})"
            met = paused <= MOST_SHARE * in_play
            figures.append(Figure(f"{slug}: the first second of a pause", share, f"≤ {MOST_SHARE}", met))
    return figures


def calls_a_second(page: Page) -> int:
    return int(page.evaluate("(drawCalls = 0), crank(60), drawCalls"))
