"""Runs the benchmarks that are named, or all: every module here that defines `run()`."""

import os
import re
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from harness.report import table

HERE = Path(__file__).parent


def main() -> int:
    known = [p.stem for p in sorted(HERE.glob("*.py")) if re.search(rb"^def run\(", p.read_bytes(), re.M)]
    parser = ArgumentParser(
        prog="python3 build.py bench", description="Measure Lanterne against its targets."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)} (default: all)")
    parser.add_argument("--rounds", type=int, help="how many times to repeat the start-up measurements")
    parser.add_argument("--only", metavar="GAME", help="measure start-up or frames for one game")
    parser.add_argument("--size", type=int, help="for `robrawl_rivals`: how many worlds")
    parser.add_argument("--against", metavar="DIST", help="a site built by another version, to compare with")
    parser.add_argument("--pairs", metavar="FOLDER", help="for `picture`: save both versions' pictures there")
    parser.add_argument("--strict", action="store_true", help="exit with 1 if a target is missed")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(known)}")
    given = {
        "LANTERNE_ROUNDS": options.rounds,
        "LANTERNE_ONLY": options.only,
        "LANTERNE_SIZE": options.size,
        "LANTERNE_AGAINST": options.against,
        "LANTERNE_PAIRS": options.pairs,
    }
    for name, value in given.items():
        if value:
            os.environ[name] = str(value)

    sys.path.append(str(HERE.parent / "pylogic"))
    missed = 0
    for name in options.names or known:
        print(f"## {name}\n", flush=True)
        figures = import_module(f"benchmarks.{name}").run()
        print(table(figures), end="\n\n", flush=True)
        missed += sum(figure.met is False for figure in figures)
    print(f"Targets missed: {missed}")
    return int(options.strict and missed > 0)


raise SystemExit(main())
