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

from benchmarks.visits import newcomer
from harness.hosts import GitHubPages, gzipped
from harness.report import Figure
from lanterne import kit
from lanterne.files import Site, files_under
from lanterne.serving.server import serving

GAME = "sisters-room"
ROUNDS = 15
LEAST_GAIN = 0.05


class Edit(NamedTuple):
    file: str
    old: str
    new: str


class Patch(NamedTuple):
    name: str
    start: str
    """The start that it is there for: "first visit" or "from disk"."""
    removal: Sequence[Edit]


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

    with ExitStack() as servers:
        ours, without = address(patched), address(unpatched)
        rounds = max(2, int(os.environ.get("LANTERNE_ROUNDS", ROUNDS)))
        pairs = [(newcomer(browser, ours).ready, newcomer(browser, without).ready) for _ in range(rounds)]
    gains = [1 - with_it / without_it for with_it, without_it in pairs]
    seconds = " / ".join(f"{median(side):.2f} s" for side in zip(*pairs, strict=True))
    value = f"{mean(gains):.1%} ± {2 * stdev(gains) / rounds**0.5:.1%} ({seconds})"
    return Figure(
        f"{patch.name}: {patch.start}, to ready", value, f"≥ {LEAST_GAIN:.0%}", mean(gains) >= LEAST_GAIN
    )
