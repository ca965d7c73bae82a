"""Sets the monkey on each game, and fails on any error, or on growth in the second half."""

import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from urllib.parse import urljoin

from playwright.sync_api import ConsoleMessage, Error, Page

from harness import playing
from harness.pages import run_python
from harness.report import Figure, table
from tools.monkey import Monkey

DRAW_ONE_FRAME_IN_SIXTY = """{
  let frames = 0;
  (function count() { window.spareTheGpu = frames++ % 60 > 0; requestAnimationFrame(count); })();
}"""
BACK_TO_THE_START = """async (route) => {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  for (const hash of route ? ["#/", route] : []) {
    if (location.hash === hash) continue;
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }
  await new Promise(requestAnimationFrame);
}"""


def soak(slug: str, minutes: float, seed: int) -> list[Figure]:
    faults: list[str] = []

    def heard(message: ConsoleMessage) -> None:
        if message.type == "error" or "THREE" in message.text:
            faults.append(message.text)

    before = playing.SPARE_THE_GPU + DRAW_ONE_FRAME_IN_SIXTY
    with playing.opened(slug, before, has_touch=True) as page:
        page.on("console", heard)
        page.on("pageerror", lambda error: faults.append(str(error)))
        monkey, held = Monkey(page, seed, urljoin(page.url, "../index.html")), []

        def play(share: float) -> None:
            end = time.monotonic() + minutes * 60 * share
            while time.monotonic() < end:
                monkey.act()

        try:
            play(1 / 4)
            # Each return leaves a new copy of Playwright's scripts in the heap, and some load the page again.
            monkey.launcher, born = None, page.evaluate("performance.timeOrigin")
            for share in (1 / 4, 1 / 2):
                play(share)
                held.append(_at_the_start(page, slug))
            if page.evaluate("performance.timeOrigin") != born:
                faults.append("The page was loaded again, so growth was not measured.")
        except (AssertionError, Error) as error:
            faults.append(str(error))
    for fault in dict.fromkeys(faults):
        print(f"{slug}: {fault}", file=sys.stderr)
    figures = [Figure(f"{slug}: {monkey.done.total()} acts", f"{len(faults)} errors", "none", not faults)]
    if len(held) == 2:
        figures.append(Figure(f"{slug}: halfway", str(held[0])))
        figures.append(Figure(f"{slug}: at the end", str(held[1]), "flat", held[1].flat_since(held[0])))
    return figures


def _at_the_start(page: Page, slug: str) -> playing.Holdings:
    """Growth shows only between two moments that show the same thing."""
    page.evaluate(BACK_TO_THE_START, playing.entrance(slug).route)
    run_python(page, playing.THE_STAGE + "stage.play(**stage.session.options)\ndel stage")
    return playing.holdings(page)


def main() -> int:
    parser = ArgumentParser(prog="build.py soak", description=__doc__)
    parser.add_argument("--only", nargs="+", default=[*playing.GAMES], help="games or examples, by name")
    parser.add_argument("--minutes", type=float, default=10, help="for each game; all run at once")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    slugs = options.only
    with ProcessPoolExecutor(len(slugs)) as pool:
        reports = pool.map(partial(soak, minutes=options.minutes, seed=options.seed), slugs)
        figures = [figure for report in reports for figure in report]
    print(table(figures))
    return int(any(figure.met is False for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
