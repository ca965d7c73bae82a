"""ROBRAWL's worlds against another version's: the wait after « Jouer », and a whole frame in software.

It runs only with `--against`, in the worlds that both versions have.
"""

import os
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.picture import HEIGHT, TARGETS, WIDTH, Side, save_pair
from harness import chromium, keep_builds_offline, playing
from harness.hosts import site_in
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, serving

READING_MILLISECONDS = 1500
LISTED = "[...document.querySelectorAll('#catalogue [data-world]')].map((card) => card.dataset.world)"
# Reading a pixel waits for the GPU.
PLAY = """(world) => {
  const start = performance.now();
  document.querySelector(`#catalogue [data-world="${world}"] [data-action="play"]`).click();
  const gl = document.querySelector("#stage canvas").getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}"""


def _first_press(browser: Browser, home: str) -> float:
    """In a browser that has compiled no shader yet."""
    with browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, service_workers="block") as page:
        page.add_init_script(playing.HAND_CRANK)
        page.goto(f"{home}robrawl/index.html#/decouvrir")
        playing.enter(page, "robrawl")
        page.wait_for_timeout(READING_MILLISECONDS)
        return float(page.evaluate(PLAY, "ile-des-blocs"))


def _enter(side: Side, world: str) -> float:
    """Milliseconds from the press to the first picture."""
    side.page.evaluate("location.hash = '#/decouvrir'")
    side.page.wait_for_function("document.body.dataset.page === 'decouvrir'", polling=50)
    waited = float(side.page.evaluate(PLAY, world))
    side.go(lambda page: page.evaluate("crank(12, 250)"))
    return waited


def _figure(measure: str, now: float, then: float, most: float | None = None) -> Figure:
    value = f"{now / then:.2f} ({now:.0f} ms / {then:.0f} ms)"
    return Figure(measure, value, f"≤ {most}", now <= most * then) if most else Figure(measure, value)


def run() -> list[Figure]:
    if not (against := os.environ.get("LANTERNE_AGAINST")):
        return [Figure("ROBRAWL's worlds, against an earlier build", "not run: give --against")]
    keep_builds_offline()
    folder, figures = Path(against), []
    earlier = site_in(folder)
    with (
        serving(Host(bundle.as_folder(Project(kit.GAMES), "robrawl"))) as ours,
        serving(Host(earlier)) as theirs,
        sync_playwright() as driver,
    ):
        hosts = [(driver.chromium.launch(**chromium.launch_options()), home) for home in (ours, theirs)]
        first = [_first_press(*host) for host in hosts]
        figures.append(_figure("From the first « Jouer » to its picture", first[0], first[1]))
        sides = [Side(*host, "robrawl") for host in hosts]
        for world in sides[1].page.evaluate(LISTED):
            waits = [_enter(side, world) for side in sides]
            now, then = (side.cost() for side in sides)
            figures += [
                _figure(f"{world}: from « Jouer » to its picture", waits[0], waits[1]),
                _figure(f"{world}: a whole frame", now.clock, then.clock, TARGETS["robrawl"]),
                _figure(f"{world}: its CPU time", now.cpu, then.cpu),
            ]
            if pairs := os.environ.get("LANTERNE_PAIRS"):
                save_pair((sides[0], sides[1]), Path(pairs) / f"robrawl-{world}.png")
    return figures
