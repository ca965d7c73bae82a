"""Makes the runtime from the pins in vendor/. An installed copy carries the result instead."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from filelock import FileLock

from lanterne import notices
from lanterne.errors import BuildError
from lanterne.runtime import packing

OLDEST_NODE = 20
GZIPPED = ["three.mjs", "interpreter.mjs", "pyscript.mjs", "zstd-unpacker.wasm"]
PACKED = ["snapshot", "pyodide.asm.wasm", "stdlib.zip"]


def prepared(vendor: Path) -> Path:
    """The folder that holds the runtime for today's pins, made first if need be."""
    # What bundle-*.js make is derived, and kept apart.
    pins = sorted(path for path in vendor.glob("*.*") if path.is_file() and not path.match("bundle-*.js"))
    sources = [*pins, Path(__file__), Path(notices.__file__), Path(packing.__file__)]
    key = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    target = vendor / "runtime" / key
    if target.is_dir():
        return target
    target.parent.mkdir(exist_ok=True)
    with FileLock(target.parent / "lock"):
        if not target.is_dir():  # Another build may have made it while this one waited.
            with TemporaryDirectory(dir=target.parent) as work:
                _make(vendor, Path(work)).rename(target)
            for outdated in target.parent.iterdir():
                if outdated.is_dir() and outdated != target:
                    shutil.rmtree(outdated)
    return target


def derived(runtime: Path, name: str, inputs: Iterable[str], make: Callable[[Path], None]) -> Path:
    """A file beside the runtime, which `make` writes again whenever the runtime or the `inputs` change."""
    key = hashlib.sha256(" ".join([runtime.name, *inputs]).encode()).hexdigest()[:16]
    target = runtime.with_name(f"{key}-{name}")
    with FileLock(runtime.with_name("lock")):
        if not target.is_file():
            with TemporaryDirectory(dir=target.parent) as work:
                make(Path(work, name))
                for outdated in target.parent.glob(f"*-{name}"):
                    outdated.unlink()
                Path(work, name).rename(target)
    return target


def run(doing: str, *command: str | Path, folder: Path | None = None) -> str:
    """Runs a tool quietly, and quotes it only if it fails."""
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode == 0:
        return done.stdout
    said = (done.stderr or done.stdout).strip()
    if "EINTEGRITY" in said or "DO NOT MATCH THE HASHES" in said:
        doing += ": a download does not match the hash that vendor/ pins"
    raise BuildError(f"Could not {doing}.\n" + "\n".join(line[:300] for line in said.splitlines()[-12:]))


def run_script(doing: str, vendor: Path, script: str, *arguments: str | Path) -> None:
    """Runs one of vendor/'s scripts under Node."""
    if not (vendor / "node_modules").is_dir():
        _fetch_packages(vendor)
    run(doing, _find_node()[0], script, *arguments, folder=vendor)


def _make(vendor: Path, work: Path) -> Path:
    _find_node()  # Before anything is fetched.
    _say(1, "Fetching micropip and pyodide-build")
    tools = _fetch_wheels(vendor, work / "wheels")
    _say(2, "Fetching PyScript, Pyodide, Three.js, the libraries, fonts and icons")
    _fetch_packages(vendor)
    _say(3, "Bundling, compiling the standard library and taking the snapshot")
    _lay_out(vendor, tools, work)
    run_script("compile the runtime", vendor, "prepare.js", work, f"/work/wheels/{tools['mdurl'].name}")
    _say(4, "Packing")
    return _pack(vendor / "node_modules", tools["micropip"], work)


def _say(step: int, doing: str) -> None:
    print(f"Preparing the runtime, once [{step}/4] {doing}", file=sys.stderr, flush=True)


def _find_node() -> tuple[str, str]:
    node, npm = shutil.which("node"), shutil.which("npm")
    advice = f"Install Node.js {OLDEST_NODE} or later from https://nodejs.org and build again."
    if not node or not npm:
        raise BuildError(f"Building from a checkout needs Node.js and npm, which are not on PATH. {advice}")
    version = run("start Node.js", node, "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old. {advice}")
    return node, npm


def _fetch_packages(vendor: Path) -> None:
    npm = _find_node()[1]
    options = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    run("fetch the runtime", npm, "ci", *options, folder=vendor)


def _fetch_wheels(vendor: Path, folder: Path) -> dict[str, Path]:
    options = ["--no-deps", "--require-hashes", "--only-binary=:all:", "--ignore-requires-python"]
    pip = [sys.executable, "-m", "pip", "download", "--quiet"]
    run("fetch the Python tools", *pip, *options, "-r", vendor / "requirements.txt", "--dest", folder)
    return {wheel.name.split("-")[0]: wheel for wheel in folder.glob("*.whl")}


def _lay_out(vendor: Path, wheels: dict[str, Path], work: Path) -> None:
    """`ours` is compiled into the first download; `tools` only helps to do it."""
    for name, wheel in wheels.items():
        if name != "mdurl":  # The rehearsal installs that one with micropip.
            shutil.unpack_archive(wheel, work / ("ours" if name == "micropip" else "tools"), "zip")
    shutil.copytree(vendor / "node_modules/@pyscript/core/src/stdlib/pyscript", work / "ours/pyscript")
    shutil.copy(vendor / "sitecustomize.py", work / "ours")
    for script in ("rehearse.py", "split_stdlib.py"):
        shutil.copy(vendor / script, work / "tools")
    shutil.copy(vendor / "node_modules/pyodide/python_stdlib.zip", work / "library.zip")


def _pack(packages: Path, micropip: Path, work: Path) -> Path:
    out = work / "out"
    (out / "fonts").mkdir(parents=True)
    with ThreadPoolExecutor() as pool:
        results = pool.map(lambda name: packing.packed((work / name).read_bytes(), packing.HARDEST), PACKED)
    for name, data in zip(PACKED, results, strict=True):
        (out / (name + packing.SUFFIX)).write_bytes(data)
    for name in GZIPPED:
        (out / f"{name}.gz").write_bytes(gzip.compress((work / name).read_bytes(), mtime=0))
    for path in (work / "library.zip", work / "imports.json", micropip):
        shutil.copy(path, out)
    with ZipFile(work / "compiled.zip") as stored, ZipFile(out / "compiled.zip", "w") as deflated:
        for name in stored.namelist():
            deflated.writestr(ZipInfo(name), stored.read(name), ZIP_DEFLATED)
    for font in packages.glob("@fontsource/*/files/*-latin-[0-9]*.woff2"):
        shutil.copy(font, out / "fonts" / font.name.replace("-latin-", "-").replace("-normal", ""))
    families = {
        p.parent.name: json.loads(p.read_bytes())["family"]
        for p in packages.glob("@fontsource/*/metadata.json")
    }
    icons = {
        p.stem: _shapes(p.read_text(encoding="utf-8")) for p in packages.glob("lucide-static/icons/*.svg")
    }
    for name, table in (("families.json", families), ("icons.json", icons)):
        (out / name).write_text(json.dumps(table, sort_keys=True), encoding="utf-8")
    (out / "notices.txt").write_bytes(notices.of_runtime(packages, micropip).encode())
    return out


def _shapes(svg: str) -> str:
    return "".join(re.findall(r"<(?!svg|!|/)[^>]+>", svg))
