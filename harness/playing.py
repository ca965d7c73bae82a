"""Gets each game going and keeps it so, for benchmarks and tools."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from harness import chromium, keep_builds_offline
from harness.pages import run_python
from harness.pressing import settle
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, serving


class Entrance(NamedTuple):
    route: str = ""
    button: str | None = None
    moves: str | None = None
    """For a game of clicks: what there is to click."""
    grip: int = 135
    """How far down the page a drag meets the scene, and not the HUD."""


GAMES = {
    "sisters-room": Entrance(),
    "dungeon": Entrance(button="#enter"),
    "manoir": Entrance(button="#intro button", moves="[data-target], #end-turn"),
    "robrawl": Entrance(route="#/jouer/ile-des-blocs", grip=215),
}

# Frames come only from `crank`, so that any machine plays the same frames. The date stands still
# meanwhile, or a busy machine would run out of its budget for catching up.
HAND_CRANK = """{
  const waiting = new Map();
  let lastId = 0, now = 0, frozenAt = null;
  const realDate = Date.now;
  Date.now = () => frozenAt ?? realDate();
  window.realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.crank = (frames, milliseconds = 1000 / 60) => {
    frozenAt = realDate();
    while (frames--) {
      now += milliseconds;
      for (const [id, callback] of [...waiting]) {
        waiting.delete(id);
        callback(now);
      }
    }
    frozenAt = null;
  };
}"""
# Without a GPU, filling pixels takes both cores. While `spareTheGpu` is set, all but that is done.
SPARE_THE_GPU = """
for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...all) { window.spareTheGpu || draw.apply(this, all); };
}"""
THE_STAGE = """
import gc, js, lanterne_stage
stage = next(thing for thing in gc.get_objects() if type(thing) is lanterne_stage.Stage)
"""
_CARRY_ON = """([moves, luck]) => {
  const dialog = document.querySelector("dialog:modal");
  if (dialog) return dialog.querySelector("[autofocus]")?.click() ?? dialog.close();
  const targets = moves ? document.querySelectorAll(moves) : [];
  targets[Math.floor(luck * targets.length)]?.click();
}"""


class Holdings(NamedTuple):
    wasm_megabytes: float
    js_megabytes: float
    geometries: int
    textures: int
    programs: int
    proxies: int

    def __str__(self) -> str:
        counts = ", ".join(f"{count} {name}" for name, count in zip(self._fields[2:], self[2:], strict=True))
        return f"wasm {self.wasm_megabytes:.0f} MB, JS {self.js_megabytes:.1f} MB, {counts}"

    def flat_since(self, earlier: "Holdings") -> bool:
        """The JS heap also holds what the JIT compiler makes, so it may move by a tenth."""
        limits = earlier._replace(js_megabytes=earlier.js_megabytes * 1.1)
        return all(now <= limit for now, limit in zip(self, limits, strict=True))


def entrance(slug: str) -> Entrance:
    """A one-file game needs none."""
    return GAMES.get(slug, Entrance())


def address(home: str, slug: str, query: str = "debug&seed=1") -> str:
    return f"{home}{slug}/index.html?{query}{entrance(slug).route}"


@contextmanager
def opened(slug: str, before: str, query: str = "debug=sharp&seed=1", **device: Any) -> Iterator[Page]:
    """The game in play, in a browser of its own. `before` is a script to run ahead of the page's."""
    keep_builds_offline()
    site = bundle.as_folder(Project(kit.GAMES), slug)
    with serving(Host(site)) as home, sync_playwright() as driver:
        cache = ["--disable-back-forward-cache"]
        browser = driver.chromium.launch(**chromium.launch_options(), ignore_default_args=cache)
        page = browser.new_page(viewport={"width": 480, "height": 270}, **device)
        page.set_default_timeout(120_000)
        page.add_init_script(before)
        page.goto(address(home, slug, query))
        enter(page, slug)
        yield page


def enter(page: Page, slug: str) -> None:
    page.wait_for_function("document.documentElement.dataset.state === 'ready'", polling=100)
    if button := entrance(slug).button:
        page.evaluate("(button) => document.querySelector(button).click()", button)


def act(page: Page, slug: str, rng: Random) -> None:
    """Changes what the player is doing, and answers any dialog."""
    page.evaluate(_CARRY_ON, [GAMES[slug].moves, rng.random()])
    if not GAMES[slug].moves:
        for key in ("w", "a", "s", "d", "Space"):
            (page.keyboard.down if rng.random() < 0.4 else page.keyboard.up)(key)
        page.keyboard.press(rng.choice("qe"))
        page.mouse.move(240, GAMES[slug].grip)
        page.mouse.down()
        page.mouse.move(240 + rng.randint(-120, 120), GAMES[slug].grip)
        page.mouse.up()


def draw_in_full(page: Page) -> None:
    """One frame with its pixels, and with the shadows that a game keeps but that were spared."""
    run_python(page, THE_STAGE + "js.gameScene = stage.view.scene\nstage.redraw()")
    page.evaluate("gameScene.traverse((thing) => { if (thing.shadow) thing.shadow.needsUpdate = true; })")
    page.evaluate("spareTheGpu = false, crank(1)")


def holdings(page: Page) -> Holdings:
    settle(page)  # Each recent press has a timer, whose proxy is no growth.
    wasm = run_python(page, "import gc, pyodide_js; gc.collect(); pyodide_js._module.HEAP8.length")
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    used = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    stats = page.evaluate("({ ...lanterne.stats(), proxies: lanterne.usage().proxies })")
    return Holdings(wasm / 1e6, used / 1e6, *(stats[name] for name in Holdings._fields[2:]))
