#!/usr/bin/env python3
"""Sets up .venv on first use, then hands over to the `lanterne` command.

  python3 build.py         write dist/
  python3 build.py play    the same, then serve it and open the browser
  python3 build.py dev     serve the games, and reload them at each save
  python3 build.py test    run every test; further arguments go to pytest
  python3 build.py check   run ruff, Biome, mypy and import-linter
  python3 build.py bench   run the benchmarks, each beside its baseline

  python3 build.py screenshots   take the pictures for the launcher and the manual
  python3 build.py soak          let a seeded monkey play each game
  python3 build.py engines       start each game in Firefox and in WebKit

Add --help after a command for its options.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
BUILDING = ("build", "play", "dev")
# The commands that drive a browser, and the module behind each.
BROWSING = {"test": "pytest", "bench": "benchmarks"}
BROWSING.update({tool: f"tools.{tool}" for tool in ("screenshots", "soak", "engines")})
# For the whole suite. A file's tests stay together, since they share what it builds.
SIDE_BY_SIDE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def call(*command: object, failure: str = "") -> None:
    status = subprocess.call([str(part) for part in command])
    if status:
        sys.exit(failure or status)


def hand_over(*arguments: str) -> None:
    """Becomes the environment's Python where it can, so that stopping this stops a server too."""
    if os.name == "posix":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    call(PYTHON, *arguments)


def set_up(needs: str) -> None:
    """Installs requirements/<needs>.txt, unless these very pins are already in."""
    pins = "".join(path.read_text() for path in sorted(ROOT.glob("requirements/*.txt")))
    stamp = VENV / f"{needs}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == pins:
        return
    if not (PYTHON.exists() and any(TOOLS.glob("pip*"))):
        print("Making .venv", flush=True)
        advice = "Could not make .venv. On Debian and Ubuntu, install python3-venv first."
        call(sys.executable, "-m", "venv", VENV, failure=advice)
    print(f"Installing the {needs} tools", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    call(*pip, "-r", ROOT / f"requirements/{needs}.txt", failure="Could not install them. Check the network.")
    stamp.write_text(pins)


def check_javascript() -> None:
    npm = shutil.which("npm") or sys.exit(
        "Checking the JavaScript needs Node.js and npm, which are not on PATH."
    )
    quietly = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    call(npm, "install", "--prefix", ROOT / "vendor", *quietly, failure="Could not install Biome.")
    call("node", ROOT / "vendor/node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")


def check() -> None:
    call(TOOLS / "ruff", "check")
    call(TOOLS / "ruff", "format", "--check")
    check_javascript()
    call(PYTHON, "-m", "lanterne.runtime.stubs")
    call(TOOLS / "mypy")
    template = [ROOT / "lanterne/template" / part for part in ("project/pylogic", "project/site/starter")]
    os.environ["MYPYPATH"] = os.pathsep.join(map(str, template))
    call(TOOLS / "mypy", *(path for folder in template for path in folder.rglob("*.py")))
    call(TOOLS / "mypy", "lanterne/template/one_file/starter.py")
    views = [manifest.parent for manifest in ROOT.glob("site/*/game.toml")]
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, [ROOT / "pylogic", ROOT / "site", *views]))
    call(TOOLS / "lint-imports")


def main(command: str = "build", *options: str) -> None:
    if command.startswith("-") and command not in ("-h", "--help"):
        command, options = "build", (command, *options)
    if command not in (*BUILDING, *BROWSING, "check"):
        print(__doc__)
        sys.exit(None if command in ("-h", "--help") else f"There is no command {command!r}.")
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Lanterne needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    os.chdir(ROOT)
    set_up("build" if command in BUILDING else "test")
    if command == "check":
        check()
    elif command in BROWSING:
        call(PYTHON, "-m", "harness.chromium")
        if command == "test" and not options:
            options = SIDE_BY_SIDE
        hand_over("-m", BROWSING[command], *options)
    else:
        if command == "play" and "--help" not in options:
            call(PYTHON, "-m", "lanterne", "build")
        hand_over("-m", "lanterne", command, *options)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
