"""One timed visit to a page, by a newly launched browser."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urljoin

from playwright.sync_api import BrowserType, Error, Page

from harness import chromium

SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 20e6 / 8, "uploadThroughput": 5e6 / 8}
FIRST_LINE = """() => new Promise((answer) => {
  const look = (marks) => marks.getEntriesByName("lanterne:python").forEach((mark) => answer(mark.startTime));
  new PerformanceObserver(look).observe({ type: "mark", buffered: true });
  setTimeout(answer, 60_000, null);
})"""
MEASURE = """async () => {
  const root = document.documentElement;
  setTimeout(() => (root.dataset.state = "stuck"), 60_000);
  while (root.dataset.state === "loading") {
    await new Promise((resume) => new MutationObserver(resume).observe(root, { attributes: true }));
  }
  if (root.dataset.state !== "ready") throw new Error(`${location} did not start`);
  // Reading a pixel waits until the GPU has finished the picture that the page has asked for.
  const drawn = performance.getEntriesByName("lanterne:built").length;
  const gl = drawn && document.querySelector("#stage canvas").getContext("webgl2");
  if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  else await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))); // A page of markup.
  performance.mark("lanterne:shown");
  const mark = (name) => performance.getEntriesByName(`lanterne:${name}`)[0]?.startTime;
  const moments = ["python", "imported", "built", "ready", "shown"];
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const before = files.filter(({ name, startTime }) => name.startsWith("http") && startTime < mark("shown"));
  const megabytes = before.reduce((sum, file) => sum + file.transferSize, 0) / 1e6;
  return [...moments.map((name) => (mark(name) ?? mark("ready")) / 1000), megabytes];
}"""


class Visit(NamedTuple):
    """Seconds from navigation to each moment of the start, and megabytes before the first picture."""

    line: float
    imported: float
    built: float
    ready: float
    shown: float
    megabytes: float


def visit(
    browser: BrowserType, profile: str, url: str, slow: bool = False, stay: bool = False, play: float = 0
) -> Visit:
    """With `stay`, the visitor leaves only once the site has kept its offline copy. `play` is
    the seconds that they spend in the game first."""
    with _opened(browser, profile, url, slow) as page:
        measured = Visit(*page.evaluate(MEASURE))
        time.sleep(play)
        if stay:
            page.goto(urljoin(url, "../index.html"))
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return measured


def newcomer(browser: BrowserType, url: str, slow: bool = False) -> Visit:
    with TemporaryDirectory() as profile:
        return visit(browser, profile, url, slow)


def on_stock(browser: BrowserType, url: str, slow: bool = False, whole: bool = True) -> Visit:
    """Unless `whole`, it ends at Python's first line, and tells nothing else."""

    def attempt() -> Visit:
        if whole:
            return newcomer(browser, url, slow)
        with TemporaryDirectory() as profile, _opened(browser, profile, url, slow) as page:
            milliseconds = page.evaluate(FIRST_LINE) or sys.exit(f"{url} did not start")
            return Visit(milliseconds / 1000, 0, 0, 0, 0, 0)

    try:
        return attempt()
    except Error as error:  # Stock keeps stack switching, with which Chromium now and then crashes.
        print(f"Visiting stock again: {error.message}", file=sys.stderr)
        return attempt()


@contextmanager
def _opened(browser: BrowserType, profile: str, url: str, slow: bool) -> Iterator[Page]:
    options = chromium.launch_options()
    with browser.launch_persistent_context(
        profile, viewport={"width": 640, "height": 360}, **options
    ) as context:
        page = context.pages[0]
        if slow:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_LINE)
        time.sleep(0.5)  # The browser's own start is not the page's.
        address, mark, route = url.partition("#")
        page.goto(f"{address}?seed=1{mark}{route}", wait_until="commit", timeout=120_000)
        page.wait_for_selector("html[data-state]", state="attached")
        yield page
