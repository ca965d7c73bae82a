"""Times what a person does in a page, from their input to the frame that shows the answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserType, Page

from harness.playing import SPARE_THE_GPU
from harness.pressing import settle

# No pixel is filled: in software that would swamp the rest, and `bench picture` times it.
BEFORE = (
    SPARE_THE_GPU
    + """
window.spareTheGpu = true;
window.shows = (selector) => [...document.querySelectorAll(selector)].some((each) => each.checkVisibility());
window.timeUntil = async (done) => {
  const inputs = ["click", "keydown", "input", "change", "hashchange"];
  const input = await new Promise((heard) => {
    for (const kind of inputs) addEventListener(kind, heard, { capture: true, once: true });
  });
  do await new Promise(requestAnimationFrame); while (!done());
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - input.timeStamp;
};"""
)
PATIENCE_MS = 120_000


class Timing(NamedTuple):
    feature: str
    size: str
    """Of the input; empty where it has none."""
    milliseconds: float


class Bench(NamedTuple):
    kind: BrowserType
    browser: Browser
    home: str
    """Where the four games are served."""


def visit(browser: Browser, address: str, **options: Any) -> Page:
    page = browser.new_page(viewport={"width": 1120, "height": 640}, service_workers="block", **options)
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(BEFORE)
    page.goto(address)
    wait_until_ready(page)
    return page


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-state=ready]", state="attached")


def timed(page: Page, act: Callable[[], object], until: str) -> float:
    """`until` is a JavaScript condition, which is tried at each frame."""
    settle(page)
    page.evaluate(f"timeUntil(() => {until}).then((taken) => {{ window.taken = taken }}), window.taken = 0")
    act()
    return float(page.wait_for_function("window.taken", polling=100).json_value())


def clicked(page: Page, button: str, shows: str) -> float:
    """Both are selectors."""
    return timed(page, page.locator(f"{button} >> visible=true").first.click, f"shows({shows!r})")
