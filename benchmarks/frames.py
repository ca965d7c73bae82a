"""What a frame in play costs the main thread, against the same scene only drawn by a JavaScript loop."""

import os
from collections.abc import Callable
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page

from harness import playing
from harness.pages import run_python
from harness.report import Figure

ROUNDS, FRAMES = 60, 40  # A shared machine's speed can double from one block to the next.
WARM_UP_SECONDS, SLOWED_SECONDS = 20, 30
MOST_DRAW_CALLS = {"sisters-room": 60, "dungeon": 45, "manoir": 80, "robrawl": 69}

RIVALS_STILL_PLAYING = "#ranking [data-computer]:not([data-outcome])"
NO_RIVALS = playing.THE_STAGE + "stage.settings.change('rivals', False)"

BEFORE = playing.HAND_CRANK + playing.SPARE_THE_GPU
EXPOSE_THE_SCENE = (
    playing.THE_STAGE + "js.gameScene = stage.view.scene\njs.gameRenderer = stage.display.renderer"
)
# Notes which passes one frame of the game draws, so that `drawOnly` can draw the same ones.
LEARN_THE_PASSES = """() => {
  const passes = [];
  const note = (drawer, scene, camera) => passes.push([scene, camera, drawer.getRenderTarget()]);
  const scenes = Object.getPrototypeOf(gameScene), before = scenes.onBeforeRender;
  scenes.onBeforeRender = note;
  crank(1);
  scenes.onBeforeRender = before;
  window.drawOnly = () => {
    for (const [scene, camera, target] of passes) {
      gameRenderer.setRenderTarget(target);
      gameRenderer.render(scene, camera);
    }
  };
}"""
RUN_FRAMES = """async ([frames, plain]) => {
  while (frames--) await new Promise((done) => realFrame(() => done(plain ? drawOnly() : crank(1))));
}"""


def run() -> list[Figure]:
    slugs = [slug for slug in playing.GAMES if os.environ.get("LANTERNE_ONLY") in (None, "", slug)]
    figures = [figure for slug in slugs for figure in (_main_thread(slug), *_slowed(slug))]
    return [*figures, _main_thread("robrawl", rivals=False)] if "robrawl" in slugs else figures


def stopwatch(page: Page) -> Callable[..., float]:
    """Gives a function that runs a block of frames, and says how long each kept the main thread busy."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    def milliseconds(plain: bool = False) -> float:
        start = busy()
        page.evaluate(RUN_FRAMES, [FRAMES, plain])
        return (busy() - start) / FRAMES * 1000

    return milliseconds


def _main_thread(slug: str, rivals: bool = True) -> Figure:
    """On the page as players get it: `?debug` would add its clocks and its panel."""
    with playing.opened(slug, BEFORE, "seed=1") as page:
        rng, milliseconds = Random(1), stopwatch(page)
        if not rivals:
            run_python(page, NO_RIVALS)
        play(page, slug, rng, WARM_UP_SECONDS)
        rounds = []
        for _ in range(int(os.environ.get("LANTERNE_ROUNDS", ROUNDS))):
            playing.act(page, slug, rng)
            run_python(page, EXPOSE_THE_SCENE)
            page.evaluate(LEARN_THE_PASSES)
            rounds.append((milliseconds(plain=False), milliseconds(plain=True)))
        if slug == "robrawl" and page.locator(RIVALS_STILL_PLAYING).count() != 3 * rivals:
            raise RuntimeError("ROBRAWL's frame is to be timed with three rivals in play, or with none")
    ours, plain = (median(times) for times in zip(*rounds, strict=True))
    ratio = f"{ours / plain:.2f}× ({ours:.2f} ms / {plain:.2f} ms)"
    name, most = slug if rivals else f"{slug} with no rivals", 2 if slug == "robrawl" and rivals else 1.5
    return Figure(f"{name}: main thread a frame", ratio, f"≤ {most}×", ours <= most * plain)


def _slowed(slug: str) -> list[Figure]:
    with playing.opened(slug, BEFORE) as page:
        rng = Random(1)
        calls = play(page, slug, rng, WARM_UP_SECONDS)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        calls = max(calls, play(page, slug, rng, SLOWED_SECONDS))
        slowed = quantiles(page.evaluate("lanterne.usage().python_times")[-SLOWED_SECONDS * 60 :], n=100)
    most = MOST_DRAW_CALLS[slug]
    return [
        Figure(
            f"{slug}: Python a frame, CPU slowed 4×",
            f"median {slowed[49]:.1f} ms, 99th percentile {slowed[98]:.1f} ms",
            "a frame has 16.7 ms",
        ),
        Figure(f"{slug}: draw calls, shadows included", str(calls), f"≤ {most}", calls <= most),
    ]


def play(page: Page, slug: str, rng: Random, seconds: int) -> int:
    """Gives the most draw calls seen, which only `?debug` counts."""
    page.evaluate("window.spareTheGpu = true")
    calls = 0
    for _ in range(seconds):
        playing.act(page, slug, rng)
        calls = max(calls, page.evaluate("crank(60), window.lanterne?.stats().draw_calls ?? 0"))
    return calls
