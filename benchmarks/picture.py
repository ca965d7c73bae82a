"""A whole frame drawn in software, which stands in for a weak phone, against another version's site.

It runs only with `--against`. Both versions show the same moments of play, and draw them in turn.
"""

import json
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from harness import chromium, keep_builds_offline, playing
from harness.hosts import site_in
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, serving

WIDTH, HEIGHT = 844, 390
MOMENTS, BLOCKS, FRAMES = 6, 2, 4
TARGETS = {"sisters-room": 0.5, "dungeon": 0.8, "manoir": 0.5, "robrawl": 0.5}
REPLAYS = Path(__file__).parents[1] / "tests/released/fixtures/replays"
RECORDED = {"sisters-room": "sisters-room", "dungeon": "dungeon-won"}
NIGHT_SEED, NIGHT_STEPS = 2, 6 * 3600

# On the way to a moment nothing is drawn on the screen. Shadows are, since a game may keep them.
SPARE_THE_SCREEN = """{
  const gl = WebGL2RenderingContext.prototype, bind = gl.bindFramebuffer;
  let onScreen = true;
  gl.bindFramebuffer = function (target, buffer) { onScreen = !buffer; bind.call(this, target, buffer); };
  Object.defineProperty(window, "spareTheGpu", { get: () => window.onTheWay && onScreen });
}"""
# Reading a pixel waits for the GPU. The next frame's turn waits for the page's layers to be put together.
TIME_FRAMES = """async (frames) => {
  const gl = document.querySelector("#stage canvas").getContext("webgl2"), pixel = new Uint8Array(4);
  const frame = () => new Promise((done) => realFrame(() => {
    crank(1);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    done(performance.now());
  }));
  const start = await frame();
  let end;
  for (let left = frames; left--; ) end = await frame();
  return (end - start) / frames;
}"""

Move = Callable[[Page], object]
"""Brings a page to the next moment."""


class Cost(NamedTuple):
    clock: float
    cpu: float
    """Of all the browser's processes. Both are milliseconds a frame."""


class Side:
    """One version of a game, in a browser of its own."""

    def __init__(self, browser: Browser, home: str, slug: str) -> None:
        self._session = browser.new_browser_cdp_session()
        self.page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, service_workers="block")
        self.page.set_default_timeout(120_000)
        self.page.add_init_script(playing.HAND_CRANK + playing.SPARE_THE_GPU + ";" + SPARE_THE_SCREEN)
        self.page.goto(playing.address(home, slug, "debug=sharp&seed=1"))
        playing.enter(self.page, slug)
        self.page.evaluate("document.querySelector('.stage-debug').style.display = 'none'")

    def go(self, move: Move) -> None:
        self.page.evaluate("window.onTheWay = true")
        move(self.page)
        self.page.evaluate("crank(2, 250), window.onTheWay = false")
        self.page.evaluate(TIME_FRAMES, 1)  # The GPU compiles a shader at its first real use.

    def cost(self) -> Cost:
        before = self._cpu_seconds()
        clock = self.page.evaluate(TIME_FRAMES, FRAMES)
        return Cost(clock, (self._cpu_seconds() - before) / (FRAMES + 1) * 1000)

    def _cpu_seconds(self) -> float:
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))


def run() -> list[Figure]:
    if not (against := os.environ.get("LANTERNE_AGAINST")):
        return [Figure("A whole frame, against an earlier build", "not run: give --against")]
    keep_builds_offline()
    only, folder = os.environ.get("LANTERNE_ONLY"), Path(against)
    count = int(os.environ.get("LANTERNE_ROUNDS", MOMENTS))
    earlier = site_in(folder)
    figures = []
    with (
        serving(Host(bundle.as_folder(Project(kit.GAMES), only))) as ours,
        serving(Host(earlier)) as theirs,
        sync_playwright() as driver,
    ):
        for slug in [only] if only else TARGETS:
            with ExitStack() as stack:
                browsers = [
                    stack.enter_context(driver.chromium.launch(**chromium.launch_options())) for _ in "ab"
                ]
                sides = Side(browsers[0], ours, slug), Side(browsers[1], theirs, slug)
                moves = zip(_moves(slug, count), _moves(slug, count), strict=True)
                figures += _compare(slug, TARGETS[slug], sides, moves)
                if slug == "dungeon":  # The first release has only the quick escape to set against it.
                    moves = zip(_a_night(count), _moves(slug, count), strict=True)
                    figures += _compare("dungeon-night", TARGETS[slug], sides, moves)
    return figures


def _compare(
    name: str, target: float, sides: tuple[Side, Side], moves: Iterator[tuple[Move, Move]]
) -> list[Figure]:
    costs: tuple[list[Cost], list[Cost]] = ([], [])
    for number, pair in enumerate(moves, 1):
        for side, move in zip(sides, pair, strict=True):
            side.go(move)
        blocks: tuple[list[Cost], list[Cost]] = ([], [])
        for block in range(BLOCKS):
            for which in (0, 1)[:: -1 if block % 2 else 1]:
                blocks[which].append(sides[which].cost())
        for kept, tried in zip(costs, blocks, strict=True):
            kept.append(Cost(*map(mean, zip(*tried, strict=True))))
        if folder := os.environ.get("LANTERNE_PAIRS"):
            save_pair(sides, Path(folder) / f"{name}-{number}.png")
    clock, cpu = ([[cost[field] for cost in each] for each in costs] for field in (0, 1))
    return [
        Figure(
            f"{name}: a whole frame", _ratio(*clock), f"≤ {target}", sum(clock[0]) <= target * sum(clock[1])
        ),
        Figure(f"{name}: its CPU time", _ratio(*cpu)),
    ]


def _ratio(ours: list[float], theirs: list[float]) -> str:
    each = " ".join(f"{now / then:.2f}" for now, then in zip(ours, theirs, strict=True))
    return f"{mean(ours) / mean(theirs):.2f} ({mean(ours):.0f} ms / {mean(theirs):.0f} ms); by moment, {each}"


def _moves(slug: str, count: int) -> Iterator[Move]:
    if slug in RECORDED:
        return _replaying(json.loads((REPLAYS / f"{RECORDED[slug]}.replay.json").read_bytes()), count)
    rng = Random(1)

    def play(page: Page) -> None:
        playing.act(page, slug, rng)
        page.evaluate("crank(6, 250)")

    return iter([play] * count)


def _replaying(recording: dict[str, Any], count: int) -> Iterator[Move]:
    """Evenly spaced moments of a recording."""
    steps = [[1, *intent] for length, *intent in recording["intents"] for _ in range(length)]
    for number in range(count):
        part = json.dumps(recording | {"intents": steps[: len(steps) * (2 * number + 1) // (2 * count)]})
        yield partial(_replay, recording=part)


def _replay(page: Page, recording: str) -> None:
    if refusal := page.evaluate("(recording) => lanterne.replay(recording)", recording):
        raise RuntimeError(refusal["error"])


def _a_night(count: int) -> Iterator[Move]:
    from dungeon.bot.run import bot_steps
    from dungeon.game import Game
    from lanterne_core.replay import Session

    session = Session(Game, NIGHT_SEED, {"mode": "night"})
    steps = bot_steps(session)
    for _ in range(count):
        deque(islice(steps, NIGHT_STEPS // count), 0)
        yield partial(_replay, recording=json.dumps(session.recording()))


def save_pair(sides: tuple[Side, Side], path: Path) -> None:
    """The earlier version is above."""
    pair = Image.new("RGB", (WIDTH, 2 * HEIGHT))
    for row, side in enumerate(reversed(sides)):
        pair.paste(Image.open(BytesIO(side.page.screenshot())), (0, row * HEIGHT))
    path.parent.mkdir(parents=True, exist_ok=True)
    pair.save(path)
