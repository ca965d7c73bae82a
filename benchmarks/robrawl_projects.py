"""From a press on « Créer » or « Découvrir » to its next picture, with 200 projects against one."""

import os
from base64 import b64encode
from io import BytesIO
from itertools import cycle, islice
from statistics import median

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from harness import chromium, keep_builds_offline, playing
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, serving
from lanterne_core.records import MemoryStore
from robrawl.studio.projects import Projects
from robrawl.world.builtin import BUILT_IN, built_in_world

MANY, ROUNDS, LATER_VISITS, MOST_RATIO = 200, 3, 5, 2
PAGES = {"Créer": "creer", "Découvrir": "decouvrir"}
PRESS = """async (page) => {
  document.querySelector(`.tabs a[href="#/${page}"]`).click();
  while (document.body.dataset.page !== page) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


def stored(count: int) -> dict[str, str]:
    """Copies of the built-in worlds, with thumbnails. Two hundred nearly fill a browser's store."""
    store, thumbnail = MemoryStore(), BytesIO()
    Image.open(kit.GAMES / "site/robrawl/screenshot.jpg").resize((400, 220)).save(
        thumbnail, "jpeg", quality=40
    )
    projects = Projects(store, "lanterne:game:robrawl:studio/", lambda: 1_800_000_000_000 + len(store.texts))
    for number, slug in enumerate(islice(cycle(BUILT_IN), count)):
        project_id = projects.create(built_in_world(slug)._replace(name=f"Mon monde {number}"))
        projects.set_picture(project_id, f"data:image/jpeg;base64,{b64encode(thumbnail.getvalue()).decode()}")
    assert not store.refused
    return store.texts


def visit(browser: Browser, home: str, texts: dict[str, str]) -> dict[str, float]:
    """Milliseconds of the main thread's CPU time, style and layout included."""
    with browser.new_page(viewport={"width": 1280, "height": 720}, service_workers="block") as page:
        page.goto(f"{home}robrawl/index.html")
        page.evaluate("(texts) => { for (const key in texts) localStorage.setItem(key, texts[key]); }", texts)
        playing.enter(page, "robrawl")
        page.wait_for_timeout(1500)  # A visitor reads, and the page imports the game meanwhile.
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

        def press(name: str) -> float:
            start = busy()
            page.evaluate(PRESS, name)
            return (busy() - start) * 1000

        times: dict[str, float] = {}
        for label, name in PAGES.items():
            first, *later = [(press(name), press("accueil"))[0] for _ in range(1 + LATER_VISITS)]
            times |= {f"{label}, first press": first, f"{label}, later": median(later)}
        return times


def run() -> list[Figure]:
    keep_builds_offline()
    stores = stored(1), stored(MANY)
    with serving(Host(bundle.as_folder(Project(kit.GAMES), "robrawl"))) as home, sync_playwright() as driver:
        browser = driver.chromium.launch(**chromium.launch_options())
        count = int(os.environ.get("LANTERNE_ROUNDS", ROUNDS))
        rounds = [[visit(browser, home, texts) for texts in stores] for _ in range(count)]
    figures = []
    for measure in rounds[0][0]:
        one, many = (median(times[measure] for times in side) for side in zip(*rounds, strict=True))
        value = f"{many / one:.2f}× ({many:.0f} ms / {one:.0f} ms)"
        name = f"{measure}: {MANY} projects against one"
        figures.append(Figure(name, value, f"≤ {MOST_RATIO}×", many <= MOST_RATIO * one))
    return figures
