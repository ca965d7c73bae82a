"""How long each game takes to start, and how much it downloads, against stock PyScript.

Every visit is made by a newly launched browser. `--rounds` and `--only` make a run shorter.
"""

import os
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserType, Error, sync_playwright

from benchmarks import stock
from harness import chromium
from harness.hosts import GitHubPages, gzipped
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle, output
from lanterne.project import Project
from lanterne.serving.server import serving

ROUNDS = 9
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 20e6 / 8, "uploadThroughput": 5e6 / 8}
MEASURE = """async () => {
  const root = document.documentElement;
  while (root.dataset.state === "loading") {
    await new Promise((resume) => new MutationObserver(resume).observe(root, { attributes: true }));
  }
  if (root.dataset.state !== "ready") throw new Error(`${location} did not start`);
  // Reading a pixel waits until the GPU has finished the picture that the page has asked for.
  const drawn = performance.getEntriesByName("lanterne:built").length;
  const gl = drawn && document.querySelector("#stage canvas").getContext("webgl2");
  if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  performance.mark("lanterne:shown");
  const mark = (name) => performance.getEntriesByName(`lanterne:${name}`)[0]?.startTime;
  const ready = mark("ready"), moments = ["python", "imported", "built", "ready", "shown"];
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const before = files.filter(({ name, startTime }) => name.startsWith("http") && startTime < ready);
  const megabytes = before.reduce((sum, file) => sum + file.transferSize, 0) / 1e6;
  return [...moments.map((name) => (mark(name) ?? ready) / 1000), megabytes];
}"""


class Visit(NamedTuple):
    """Seconds from navigation to each moment of the start, and megabytes before `ready`."""

    line: float
    imported: float
    built: float
    ready: float
    shown: float
    megabytes: float


class Round(NamedTuple):
    stock: Visit
    first: Visit
    later: Visit
    disk: Visit
    slow_stock: Visit
    slow: Visit


# What is measured, its unit, our value and stock's in one round, and the most that their ratio may be.
ROWS: list[tuple[str, str, Callable[[Round], tuple[float, float]], float]] = [
    ("first visit, to Python's first line", "s", lambda r: (r.first.line, r.stock.line), 0.45),
    ("from that line to ready", "s", lambda r: (r.first.ready - r.first.line, r.stock.line), 0.12),
    ("first visit at 20 Mbit/s, to ready", "s", lambda r: (r.slow.ready, r.slow_stock.ready), 0.65),
    ("downloaded before ready", "MB", lambda r: (r.first.megabytes, r.stock.megabytes), 0.9),
    ("later visit, to the first line", "s", lambda r: (r.later.line, r.stock.line), 0.33),
    ("from disk, to the first line", "s", lambda r: (r.disk.line, r.stock.line), 0.33),
]


def run() -> list[Figure]:
    project, only = Project(kit.GAMES), os.environ.get("LANTERNE_ONLY")
    slugs = [game.slug for game in project.games(only)]
    site = bundle.as_folder(project, only)
    stock.add_pages(site, bundle.as_folder(project, only, precompiled=False), slugs)
    for body in site.values():  # Now, so that no visit waits for it.
        gzipped(bytes(body))

    rounds: dict[str, list[Round]] = {slug: [] for slug in slugs}
    with (
        TemporaryDirectory() as dist,
        serving(GitHubPages(site, local=False)) as home,
        sync_playwright() as driver,
    ):
        output.write(site, Path(dist))
        for number in range(int(os.environ.get("LANTERNE_ROUNDS", ROUNDS))):
            for slug in slugs:
                print(f"Round {number + 1}: {slug}", file=sys.stderr, flush=True)
                on_disk = Path(dist, slug, "index.html").as_uri()
                rounds[slug].append(_round(driver.chromium, f"{home}{slug}/", on_disk))
    return [figure for slug in slugs for figure in _figures(slug, rounds[slug])]


def _round(browser: BrowserType, folder: str, on_disk: str) -> Round:
    def newcomer(url: str, slow: bool = False) -> Visit:
        with TemporaryDirectory() as profile:
            return visit(browser, profile, url, slow=slow)

    def on_stock(slow: bool) -> Visit:
        try:
            return newcomer(folder + "stock.html", slow)
        except Error as error:  # Stock keeps stack switching, with which Chromium now and then crashes.
            print(f"Visiting stock again: {error.message}", file=sys.stderr)
            return newcomer(folder + "stock.html", slow)

    baseline = on_stock(slow=False)
    with TemporaryDirectory() as profile:
        first = visit(browser, profile, folder + "index.html", stay=True)
        later = visit(browser, profile, folder + "index.html")
    slow = on_stock(slow=True), newcomer(folder + "index.html", slow=True)
    return Round(baseline, first, later, newcomer(on_disk), *slow)


def visit(browser: BrowserType, profile: str, url: str, slow: bool = False, stay: bool = False) -> Visit:
    """With `stay`, the visitor leaves only once the site has kept its offline copy."""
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
        page.goto(f"{url}?seed=1", wait_until="commit", timeout=120_000)
        page.wait_for_selector("html[data-state]", state="attached")
        measured = Visit(*page.evaluate(MEASURE))
        if stay:
            page.goto(f"{url}/../../index.html")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return measured


def _figures(slug: str, rounds: list[Round]) -> list[Figure]:
    figures = []
    for measure, unit, pick, limit in ROWS:
        ours, theirs = (median(values) for values in zip(*map(pick, rounds), strict=True))
        value = f"{ours / theirs:.2f} ({ours:.2f} {unit} / {theirs:.2f} {unit})"
        figures.append(Figure(f"{slug}: {measure}", value, f"≤ {limit} of stock", ours / theirs <= limit))
    stretches = zip(*([b - a for a, b in pairwise(each.first[:-1])] for each in rounds), strict=True)
    profile = (
        "imports {:.2f} s, building {:.2f} s, shaders and first picture {:.2f} s; GPU done {:.2f} s later"
    )
    return [*figures, Figure(f"{slug}: line to ready, in parts", profile.format(*map(median, stretches)))]
