"""How long each game takes to start on a slow line and from disk, against stock PyScript."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.startup import hosted_beside_stock, share
from benchmarks.visits import newcomer, on_stock
from harness.report import Figure
from lanterne.building import output

ROUNDS = 3


def run() -> list[Figure]:
    figures = []
    with hosted_beside_stock() as (site, slugs, home, browser), TemporaryDirectory() as dist:
        output.write(site, Path(dist))
        for slug in slugs:
            rounds = [
                (
                    on_stock(browser, f"{home}{slug}/stock.html", slow=True).ready,
                    newcomer(browser, f"{home}{slug}/index.html", slow=True).ready,
                    on_stock(browser, f"{home}{slug}/stock.html", whole=False).line,
                    newcomer(browser, Path(dist, slug, "index.html").as_uri()).line,
                )
                for _ in range(int(os.environ.get("LANTERNE_ROUNDS", ROUNDS)))
            ]
            slow_stock, slow, stock, disk = map(median, zip(*rounds, strict=True))
            figures.append(share(f"{slug}: first visit at 20 Mbit/s, to ready", slow, slow_stock, 0.65))
            figures.append(share(f"{slug}: from disk, to the first line", disk, stock, 0.33))
    return figures
