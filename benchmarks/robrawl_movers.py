"""The main thread's frame among 5,000 spread-out platforms or patrols, against as many blocks."""

from math import isqrt
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.frames import BEFORE, NO_RIVALS, play, stopwatch
from harness import playing
from harness.pages import run_python
from harness.report import Figure
from robrawl.studio.sharing import pack
from robrawl.world.model import MAX_PARTS, Part, World, make_part

SPACING, ROUNDS, WARM_UP_SECONDS = 10, 15, 5
MOST_RATIO = 1.5
GROUND = (make_part("block", (0, -0.5, 0), (200, 1, 200)), make_part("spawn", (5, 0.05, 5)))


def field_of(kind: str) -> World:
    """Each has a trip and a pace of its own, and the player runs among them."""
    rng, side = Random(1), isqrt(MAX_PARTS) + 1

    def part(number: int) -> Part:
        x, z = (SPACING * (at - side // 2) for at in divmod(number, side))
        dx, dz, period = rng.uniform(1, 4), rng.uniform(-3, 3), rng.uniform(3, 9)
        still = make_part(kind, (x, 0.8, z))
        return still if kind == "block" else still.changed(dx=dx, dz=dz, period=period)

    return World(parts=(*GROUND, *map(part, range(MAX_PARTS - len(GROUND)))))


def _page_in(browser: Browser, address: str, kind: str) -> Page:
    page = browser.new_page(viewport={"width": 480, "height": 270})
    page.set_default_timeout(120_000)
    page.add_init_script(f"{BEFORE}; window.spareTheGpu = true")
    page.goto(f"{address}#/monde/{pack(field_of(kind))}")
    playing.enter(page, "robrawl")
    run_python(page, NO_RIVALS)  # The search for their route has a budget of its own.
    play(page, "robrawl", Random(1), WARM_UP_SECONDS)
    return page


def run() -> list[Figure]:
    with playing.opened("robrawl", f"{BEFORE}; window.spareTheGpu = true", "seed=1") as first:
        assert first.context.browser
        address = first.url.partition("#")[0]
        pages = {
            kind: _page_in(first.context.browser, address, kind) for kind in ("block", "platform", "robot")
        }
        watches = {kind: stopwatch(page) for kind, page in pages.items()}
        times: dict[str, list[float]] = {kind: [] for kind in pages}
        for round in range(ROUNDS):
            for kind, page in pages.items():
                playing.act(page, "robrawl", Random(round))
                times[kind].append(watches[kind]())
    blocks = median(times.pop("block"))
    return [
        Figure(
            f"ROBRAWL: main thread a frame with {MAX_PARTS:,} {kind}s, against blocks",
            f"{median(each) / blocks:.2f}× ({median(each):.2f} ms / {blocks:.2f} ms)",
            f"≤ {MOST_RATIO}×",
            median(each) <= MOST_RATIO * blocks,
        )
        for kind, each in times.items()
    ]
