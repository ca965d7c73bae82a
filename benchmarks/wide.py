"""Every feature, through what people use, on a small input and on one ten times as large.

`--only` takes one of the groups, and `--rounds` how often to repeat them.
"""

import os
import sys
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.features import command, dungeon, manoir, one_file, robrawl, room
from benchmarks.features.timing import Bench, Timing
from harness import chromium, keep_builds_offline
from harness.report import Figure
from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project
from lanterne.serving.server import Host, serving

GROUPS = {
    "robrawl": robrawl.measure,
    "room": room.measure,
    "dungeon": dungeon.measure,
    "manoir": manoir.measure,
    "one-file": one_file.measure,
    "command": command.measure,
}
SMALL, LARGE = 1, 10
ROUNDS = 3


def run() -> list[Figure]:
    keep_builds_offline()
    only = os.environ.get("LANTERNE_ONLY")
    groups = {only: GROUPS[only]} if only else GROUPS
    timings: dict[str, dict[int, list[Timing]]] = defaultdict(lambda: {SMALL: [], LARGE: []})
    with (
        serving(Host(bundle.as_folder(Project(kit.GAMES)))) as home,
        sync_playwright() as driver,
        driver.chromium.launch(**chromium.launch_options()) as browser,
    ):
        for number in range(int(os.environ.get("LANTERNE_ROUNDS", ROUNDS))):
            for name, measure in groups.items():
                print(f"Round {number + 1}: {name}", file=sys.stderr, flush=True)
                for scale in (SMALL, LARGE):
                    for timing in measure(Bench(driver.chromium, browser, home), scale):
                        timings[timing.feature][scale].append(timing)
    return [_figure(feature, taken[SMALL], taken[LARGE]) for feature, taken in timings.items()]


def _figure(feature: str, small: list[Timing], large: list[Timing]) -> Figure:
    if not small[0].size:
        return Figure(feature, f"{median(each.milliseconds for each in small + large):,.0f} ms")
    few, many = (median(each.milliseconds for each in timings) for timings in (small, large))
    value = f"{many / few:.1f}× ({many:,.0f} ms / {few:,.0f} ms)"
    return Figure(f"{feature}; {large[0].size}", value, f"≤ {LARGE}×", many / few <= LARGE)
