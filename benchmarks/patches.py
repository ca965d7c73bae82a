"""What each patch of the runtime gains: a copy of the checkout is built without it, and both are visited.

docs/runtime.md has the figures. `--rounds` makes a run shorter.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks.visits import newcomer, visit
from harness.hosts import GitHubPages, gzipped
from harness.report import Figure
from lanterne import kit
from lanterne.files import Site, files_under
from lanterne.serving.server import serving

GAME = "sisters-room"
ROUNDS = 15


class Edit(NamedTuple):
    file: str
    old: str
    new: str


class Patch(NamedTuple):
    name: str
    start: str
    """The start that it is there for: "first visit", "later visit" or "from disk"."""
    removal: Sequence[Edit]
    moment: str = "ready"
    least_gain: float = 0.05


PATCHES = [
    Patch(
        "Standard library as bytecode, in parts",
        "first visit",
        [
            Edit("vendor/split_stdlib.py", "early | {", "library | ours | {"),
            Edit("vendor/split_stdlib.py", "(codes, in_library)", "({}, [])"),
            Edit("vendor/sitecustomize.py", "sys.path.remove(AT_START)", ""),
        ],
    ),
    Patch("Indirect calls gathered", "first visit", [Edit("vendor/prepare.js", "gatherCalls(", "(")]),
    Patch(
        "Memory snapshot",
        "from disk",
        [Edit("site/lanterne_stage/boot/runtime.js", '"snapshot" in files', "false")],
    ),
    Patch("Snapshot squeezed", "from disk", [Edit("vendor/squeeze.js", ".filter(hasChanged)", "")]),
    Patch(
        "Exports linked late",
        "later visit",
        [Edit("vendor/prepare.js", "linkLate(", "(")],
        moment="line",
        least_gain=0.1,
    ),
    Patch(
        "PyScript's source cut, and micropip rehearsed",
        "later visit",
        [
            Edit("vendor/prepare.js", "withoutItsPackage(await", "(await"),
            Edit("vendor/rehearse.py", "    # What micropip", "    return gc.collect()\n    # What micropip"),
        ],
        moment="line",
    ),
]


def run() -> list[Figure]:
    with TemporaryDirectory() as work, sync_playwright() as driver:
        patched = build([], Path(work, "patched"))
        return [
            compare(driver.chromium, patch, patched, build(patch.removal, Path(work, str(number))))
            for number, patch in enumerate(PATCHES)
        ]


def build(edits: Sequence[Edit], checkout: Path) -> Path:
    """Makes a copy of the checkout with those edits, and gives the folder of its site."""
    for folder in ("lanterne", "pylogic", "site", "vendor"):
        shutil.copytree(kit.GAMES / folder, checkout / folder, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(kit.GAMES / "LICENSE", checkout)
    for file, old, new in edits:
        text = (checkout / file).read_text(encoding="utf-8")
        if text.count(old) != 1:
            sys.exit(f"{file} no longer holds {old!r} once: bring benchmarks/patches.py up to date.")
        (checkout / file).write_text(text.replace(old, new), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "lanterne", "build", "--only", GAME], cwd=checkout, check=True)
    return checkout / "dist"


def compare(browser: BrowserType, patch: Patch, patched: Path, unpatched: Path) -> Figure:
    def address(dist: Path) -> str:
        if patch.start == "from disk":
            return (dist / GAME / "index.html").as_uri()
        site: Site = {path.relative_to(dist).as_posix(): path.read_bytes() for path in files_under(dist)}
        for body in site.values():  # Now, so that no visit waits for it.
            gzipped(bytes(body))
        return servers.enter_context(serving(GitHubPages(site, local=False))) + f"{GAME}/index.html"

    def seconds_to_start(url: str) -> float:
        if patch.start != "later visit":
            return float(getattr(newcomer(browser, url), patch.moment))
        with TemporaryDirectory() as profile:
            visit(browser, profile, url, stay=True)
            return float(getattr(visit(browser, profile, url), patch.moment))

    with ExitStack() as servers:
        ours, without = address(patched), address(unpatched)
        rounds = max(2, int(os.environ.get("LANTERNE_ROUNDS", ROUNDS)))
        pairs = [(seconds_to_start(ours), seconds_to_start(without)) for _ in range(rounds)]
    gains = [1 - with_it / without_it for with_it, without_it in pairs]
    seconds = " / ".join(f"{median(side):.2f} s" for side in zip(*pairs, strict=True))
    value = f"{mean(gains):.1%} ± {2 * stdev(gains) / rounds**0.5:.1%} ({seconds})"
    measure = f"{patch.name}: {patch.start}, to {patch.moment}"
    return Figure(measure, value, f"≥ {patch.least_gain:.0%}", mean(gains) >= patch.least_gain)
