"""How long each game takes to its first picture, and how much it downloads, against stock PyScript.

`--rounds` makes a run shorter. `--only` names one game, or an example such as `blocks`.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks import stock
from benchmarks.visits import Visit, on_stock, visit
from harness.hosts import GitHubPages, gzipped
from harness.playing import GAMES, Entrance
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.files import Site
from lanterne.project import Project
from lanterne.serving.server import serving

ROUNDS = 5


class Hosted(NamedTuple):
    site: Site
    slugs: list[str]
    home: str
    browser: BrowserType


class Round(NamedTuple):
    stock: Visit
    first: Visit
    later: Visit


def run() -> list[Figure]:
    empty: list[float] = []
    rounds: dict[tuple[str, str], list[Round]] = defaultdict(list)
    with hosted_beside_stock() as (_, slugs, home, browser):
        for number in range(int(os.environ.get("LANTERNE_ROUNDS", ROUNDS))):
            for place, slug in enumerate(slugs):
                print(f"Round {number + 1}: {slug}", file=sys.stderr, flush=True)
                if place % 2 == 0:  # So each game is visited just before or just after it.
                    empty.append(on_stock(browser, home + stock.EMPTY_PAGE, whole=False).line)
                # Stock's bytes are the same at each visit, so only the first waits for its picture.
                baseline = on_stock(browser, f"{home}{slug}/stock.html", whole=number == 0)
                for route in dict.fromkeys(["", GAMES.get(slug, Entrance()).route]):
                    ours = _twice(browser, f"{home}{slug}/index.html{route}")
                    rounds[slug, route].append(Round(baseline, *ours))
    return [each for case in rounds for each in _figures(" ".join(case).strip(), rounds[case], median(empty))]


@contextmanager
def hosted_beside_stock() -> Iterator[Hosted]:
    """The games that were asked for, each with its stock.html, on a host like GitHub Pages."""
    project, only = Project(kit.GAMES), os.environ.get("LANTERNE_ONLY")
    slugs = [game.slug for game in project.games(only)]
    site = bundle.as_folder(project, only)
    stock.add_pages(site, bundle.as_folder(project, only, precompiled=False), slugs)
    for path, body in site.items():  # Now, so that no visit waits for it. Copies for the disk are never sent.
        if not (path.startswith("static/") and path.endswith(".js")):
            gzipped(bytes(body))
    with serving(GitHubPages(site, local=False)) as home, sync_playwright() as driver:
        yield Hosted(site, slugs, home, driver.chromium)


def share(measure: str, ours: float, theirs: float, limit: float | None = None, unit: str = "s") -> Figure:
    value = f"{ours / theirs:.2f} ({ours:.2f} {unit} / {theirs:.2f} {unit})"
    if limit is None:
        return Figure(measure, value)
    return Figure(measure, value, f"≤ {limit} of stock", ours / theirs <= limit)


def _twice(browser: BrowserType, url: str) -> tuple[Visit, Visit]:
    with TemporaryDirectory() as profile:
        return visit(browser, profile, url, stay=True), visit(browser, profile, url)


def _figures(name: str, rounds: list[Round], empty: float) -> list[Figure]:
    theirs, first, later = (
        Visit(*map(median, zip(*side, strict=True))) for side in zip(*rounds, strict=True)
    )
    stretches = (b - a for a, b in pairwise([0, *first[:-1]]))
    profile = "first line {:.2f} s, imports {:.2f}, building {:.2f}, draw calls {:.2f}, GPU {:.2f}"
    return [
        share(f"{name}: first visit, to the picture, against an empty wheel", first.shown, empty, 0.55),
        Figure(f"{name}: the same, in parts", profile.format(*stretches)),
        share(f"{name}: later visit, to the first line", later.line, theirs.line, 0.17),
        share(f"{name}: later visit, to the picture, against an empty wheel", later.shown, empty),
        share(f"{name}: bytes before the picture", first.megabytes, rounds[0].stock.megabytes, 0.75, "MB"),
    ]
