"""A frame and a start, against a site that another version built. It runs only with `--against`."""

import os
from math import exp, log, sqrt
from pathlib import Path
from random import Random
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks import frames, startup
from benchmarks.visits import Visit, visit
from harness import chromium, playing
from harness.hosts import GitHubPages, gzipped, site_in
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import serving

BLOCKS = 16


def run() -> list[Figure]:
    if not (against := os.environ.get("LANTERNE_AGAINST")):
        return [Figure("Against an earlier build", "not run: give --against")]
    project, only, folder = Project(kit.GAMES), os.environ.get("LANTERNE_ONLY"), Path(against)
    today = bundle.as_folder(project, only)
    earlier = site_in(folder)
    for body in (*today.values(), *earlier.values()):  # Now, so that no visit waits for it.
        gzipped(bytes(body))
    figures = []
    with (
        serving(GitHubPages(today, local=False)) as ours,
        serving(GitHubPages(earlier, local=False)) as theirs,
        sync_playwright() as driver,
    ):
        for game in project.games(only):
            figures += _starts(driver.chromium, game.slug, [ours, theirs])
            figures.append(_frames(driver.chromium, game.slug, [ours, theirs]))
    return figures


def _starts(browser: BrowserType, slug: str, homes: list[str]) -> list[Figure]:
    visits: dict[str, list[Visit]] = {home: [] for home in homes}
    for number in range(int(os.environ.get("LANTERNE_ROUNDS", startup.ROUNDS))):
        for home in homes[:: -1 if number % 2 else 1]:
            with TemporaryDirectory() as profile:
                visits[home].append(visit(browser, profile, f"{home}{slug}/index.html"))
    ours, theirs = visits.values()
    return [
        _ratio(f"{slug}: first visit, to ready", "s", [v.ready for v in ours], [v.ready for v in theirs]),
        _ratio(
            f"{slug}: first line to ready",
            "s",
            *([v.ready - v.line for v in each] for each in (ours, theirs)),
        ),
        _ratio(f"{slug}: downloaded", "MB", [v.megabytes for v in ours], [v.megabytes for v in theirs]),
    ]


def _frames(browser_type: BrowserType, slug: str, homes: list[str]) -> Figure:
    """All pages get the same keys, and so play the same frames. Each side has two, since pages differ."""
    with browser_type.launch(**chromium.launch_options()) as browser:
        players = []
        for side in (0, 1, 1, 0):
            page = browser.new_page(viewport={"width": 480, "height": 270}, service_workers="block")
            page.add_init_script(frames.BEFORE)
            page.goto(playing.address(homes[side], slug, "seed=1"))
            playing.enter(page, slug)
            frames.play(page, slug, rng := Random(1), frames.WARM_UP_SECONDS)
            players.append((side, page, rng, frames.stopwatch(page)))
        times: list[list[float]] = [[], []]
        for _ in range(BLOCKS):
            for side, page, rng, milliseconds in players:
                playing.act(page, slug, rng)
                times[side].append(milliseconds())
    return _ratio(f"{slug}: main thread a frame", "ms", *times)


def _ratio(measure: str, unit: str, ours: list[float], theirs: list[float]) -> Figure:
    """The mean of each pair's ratio, give or take two standard errors, and then the two medians."""
    logs = [log(now / then) for now, then in zip(ours, theirs, strict=True)]
    ratio = f"{exp(mean(logs)):.3f} ± {2 * stdev(logs) / sqrt(len(logs)):.3f}"
    return Figure(measure, f"{ratio} ({median(ours):.3f} {unit} / {median(theirs):.3f} {unit})")
