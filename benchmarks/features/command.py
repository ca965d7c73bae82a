"""`lanterne new`, `build` and `dev`, each as a process of its own."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.features.timing import Bench, Timing, visit, wait_until_ready
from lanterne import kit

FUNCTION = "def rule_{0}(value):\n    return [each * {0} for each in range(value) if each % 3]\n\n\n"
MARK = "\nimport js\njs.document.title = 'Edited'\n"


def measure(bench: Bench, scale: int) -> Iterator[Timing]:
    modules, assets = 15 * scale, 150 * scale
    size = f"{modules} modules and {assets:,} assets"
    with TemporaryDirectory() as temporary:
        folder, project = Path(temporary), Path(temporary, "wide")
        yield Timing("lanterne new", "", _taken(partial(run, folder, "new", "wide", "--project")))
        _fill(project, modules, assets)
        yield Timing("lanterne build", size, _taken(partial(run, project, "build")))
        yield Timing("lanterne build, again", size, _taken(partial(run, project, "build")))
        yield from _develop(bench, project, size)


def run(folder: Path, *arguments: str) -> None:
    with _started(folder, *arguments) as process:
        said, _ = process.communicate()
    if process.returncode:
        raise RuntimeError(f"lanterne {arguments[0]} failed: {said}")


def _started(folder: Path, *arguments: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-m", "lanterne", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(kit.GAMES)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
    )


def _develop(bench: Bench, project: Path, size: str) -> Iterator[Timing]:
    began = perf_counter()
    with _started(project, "dev", "--no-browser", "--port", "0") as dev:
        try:
            address = next(word for line in dev.stdout or () for word in line.split() if "//" in word)
            yield Timing("lanterne dev, until it serves", size, (perf_counter() - began) * 1000)
            yield Timing("lanterne dev, from a save to the game", size, _edit(bench, project, address))
        finally:
            dev.terminate()


def _fill(project: Path, modules: int, assets: int) -> None:
    for number in range(modules):
        source = "".join(map(FUNCTION.format, range(number, number + 50)))
        (project / f"pylogic/wide/part_{number}.py").write_text(source, encoding="utf-8")
    (project / "site/wide/assets").mkdir()
    for number in range(assets):
        (project / f"site/wide/assets/{number}.png").write_bytes(Random(number).randbytes(20_000))


def _edit(bench: Bench, project: Path, address: str) -> float:
    view = project / "site/wide/wide_view/main.py"
    with visit(bench.browser, address) as page:
        began = perf_counter()
        view.write_text(view.read_text(encoding="utf-8") + MARK, encoding="utf-8")
        page.wait_for_function("document.title === 'Edited'")
        wait_until_ready(page)
        return (perf_counter() - began) * 1000


def _taken(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000
