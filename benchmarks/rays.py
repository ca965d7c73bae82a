"""The first cast of a long diagonal ray, against the first release's core, which git gives back."""

import gc
import io
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from importlib import import_module
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from unittest.mock import patch

from harness.report import Figure
from lanterne import kit
from lanterne_core import space

RELEASE = "ffa9c1d"
ROUNDS, FEW, MANY = 3, 10_000, 100_000
TARGET, FLAT = 0.02, 1.5
Point = tuple[float, float, float]
Scene = tuple[list[tuple[Point, float]], Point, Point]
"""Where each cube is and its size; the ray's start; its move, of 50 m."""


def _cloud(count: int) -> Iterator[Point]:
    """The same `FEW` always fill the ray's own box, so that it goes as far. The rest fill boxes beside it."""
    rng = Random(1)
    for number in range(count):
        row, column = divmod(number // FEW, 3)
        x, y, z = (rng.uniform(0, 29) for _ in range(3))
        yield x + 29 * column, y, z + 29 * row


def _through_a_cloud(count: int) -> Scene:
    return [(place, 0.3) for place in _cloud(count)], (0.0, 0.0, 0.0), (28.9, 28.8, 28.9)


def _down_a_tunnel(count: int) -> Scene:
    """The worst for a walk: it is thick all along, and nothing is hit."""
    clear = [(x, y, z) for x, y, z in _cloud(count) if max(x, y, z) - min(x, y, z) > 0.5]
    return [(place, 0.3) for place in clear], (0.0, 0.0, 0.0), (28.9, 28.8, 28.9)


def _over_blocks(count: int) -> Scene:
    side = round((count / 8) ** 0.5)
    places = [(x + 0.5, y + 0.5, z + 0.5) for x in range(side) for y in range(8) for z in range(side)]
    return [(place, 1.0) for place in places], (0.0, 20.0, 0.0), (32.4, -20.0, 32.4)


SCENES: dict[str, Callable[[int], Scene]] = {
    "through a cloud of cubes": _through_a_cloud,
    "down to a ground of blocks": _over_blocks,
    "along a tunnel, hitting nothing": _down_a_tunnel,
}


def run() -> list[Figure]:
    cases = [(_released_space(), FEW), (space, FEW), (space, MANY)]
    figures = []
    for name, scene in SCENES.items():
        rounds = [[_milliseconds(module, scene(count)) for module, count in cases] for _ in range(ROUNDS)]
        then, now, many = map(median, zip(*rounds, strict=True))
        value = f"{now / then:.3f} ({now:.1f} ms / {then:.0f} ms)"
        figures += [
            Figure(f"50 m {name}, among {FEW:,}", value, f"≤ {TARGET}", now / then <= TARGET),
            Figure(f"The same among {MANY:,}", f"{many / now:.2f}× that", f"≤ {FLAT}×", many / now <= FLAT),
        ]
    return figures


def _released_space() -> Any:
    command = ["git", "archive", "--format=zip", f"{RELEASE}:pylogic", "lanterne_core"]
    with TemporaryDirectory() as folder, patch.dict(sys.modules), patch("sys.path", [folder, *sys.path]):
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=kit.GAMES))).extractall(folder)
        for name in [name for name in sys.modules if name.startswith("lanterne_core")]:
            del sys.modules[name]
        return import_module("lanterne_core.space")


def _milliseconds(module: Any, scene: Scene) -> float:
    cubes, start, move = scene
    world = module.Space(module.Solid(place, (size, size, size)) for place, size in cubes)
    gc.collect()  # Or the ray may pay for the building.
    began = process_time()
    world.cast(start, move)
    return (process_time() - began) * 1000
