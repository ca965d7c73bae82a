"""How much later an author's own code starts than Lanterne's, which comes as bytecode.

The author's game is the dungeon with a comment added to each file. `--only numpy` times numpy's import
instead, and fetches it from the package index.
"""

import os
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks.visits import Visit, visit
from harness.hosts import GitHubPages, gzipped
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.files import Site
from lanterne.project import Project
from lanterne.runtime import bytecode, native_compiler, page_python
from lanterne.serving.server import serving

ROUNDS = 3
PLAY_SECONDS = 1.5  # A page keeps what it has compiled after a second.


def run() -> list[Figure]:
    with TemporaryDirectory() as folder:
        sites = (_with_numpy if os.environ.get("LANTERNE_ONLY") == "numpy" else _dungeons)(Path(folder))
    for body in (body for site in sites.values() for body in site.values()):
        gzipped(bytes(body))  # Now, so that no visit waits for it.
    visits: dict[str, list[tuple[Visit, Visit]]] = {name: [] for name in sites}
    with sync_playwright() as driver:
        for _ in range(int(os.environ.get("LANTERNE_ROUNDS", ROUNDS))):
            for name, site in sites.items():
                visits[name].append(_two_visits(driver.chromium, site))
    figures = []
    for turn, which in enumerate(["first visit", "later visit"]):
        baseline = median(pair[turn].ready for pair in next(iter(visits.values())))
        for name, pairs in visits.items():
            ready = median(pair[turn].ready for pair in pairs)
            imports = median(pair[turn].imported - pair[turn].line for pair in pairs)
            value = f"{ready / baseline:.2f} ({ready:.2f} s, of which imports {imports:.2f} s)"
            figures.append(Figure(f"{which}, to ready: {name}", value))
    return figures


def _dungeons(root: Path) -> dict[str, Site]:
    for part in ("pylogic/dungeon", "site/dungeon"):
        shutil.copytree(kit.GAMES / part, root / part)
    sites = {"ours": bundle.as_folder(Project(root))}
    for path in root.rglob("*.py"):
        path.write_bytes(path.read_bytes() + b"# Mine.\n")
    if native_compiler.find():
        sites[f"an author's, built with Python {page_python.version()}"] = bundle.as_folder(Project(root))
    bytecode.for_page.cache_clear()
    with patch.object(native_compiler, "find", return_value=None):
        return sites | {"an author's, built with another Python": bundle.as_folder(Project(root))}


def _with_numpy(root: Path) -> dict[str, Site]:
    (view := root / "site/empty/empty_view").mkdir(parents=True)
    view.with_name("index.html").write_text("<html><head></head><body></body></html>")
    sites = {}
    for name, requires, module in [("an empty game", [], "math"), ("with numpy", ["numpy"], "numpy")]:
        view.with_name("game.toml").write_text(f"title = 'Empty'\nrequires = {requires}")
        (view / "main.py").write_text(f"import {module}\ndef main(): pass")
        sites[name] = bundle.as_folder(Project(root))
    return sites


def _two_visits(browser: BrowserType, site: Site) -> tuple[Visit, Visit]:
    with serving(GitHubPages(site, local=False)) as home, TemporaryDirectory() as profile:
        url = home + next(name for name in site if name.endswith("/index.html"))
        first = visit(browser, profile, url, stay=True, play=PLAY_SECONDS)
        return first, visit(browser, profile, url)
