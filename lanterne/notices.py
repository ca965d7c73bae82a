"""The licence notices that travel with every build."""

import json
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

# Installed beside the runtime, but never sent to a player.
TOOLS_ONLY = ("esbuild", "@esbuild/", "@types/", "axe-core", "undici-types", "wasmparser", "ws")
# Only sent with the libraries that bundle them.
IN_LIBRARIES = ("@dimforge/", "@noble/", "@trystero-p2p/", "trystero", "uqr")
WITHOUT_A_FILE = {
    "pyodide": "Under the Mozilla Public License 2.0, whose text stands under micropip below.\n"
    "Its source, with that of the libraries compiled into it: https://github.com/pyodide/pyodide\n"
    "Its compiled WebAssembly is rewritten here so that indirect calls go through shared functions.",
}


def section(title: str, text: str) -> str:
    return f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n\n"


def of_wheel(wheel: Path) -> str:
    name, version, *_ = wheel.name.split("-")
    with ZipFile(wheel) as archive:
        files = [
            f for f in archive.namelist() if f.rpartition("/")[2].upper().startswith(("LICEN", "COPYING"))
        ]
        texts = [archive.read(file).decode(errors="replace") for file in sorted(files)]
    return section(f"{name} {version}", "\n\n".join(texts) or "Its wheel holds no licence file.")


def of_runtime(packages: Path, micropip: Path) -> str:
    installed = sorted([*packages.glob("*/package.json"), *packages.glob("@*/*/package.json")])
    manifests = [path for path in installed if not _name_in(path).startswith(TOOLS_ONLY + IN_LIBRARIES)]
    python = (packages.parent / "python-license.txt").read_text(encoding="utf-8")
    return "".join([*map(_of_npm_package, manifests), of_wheel(micropip), section("CPython", python)])


def of_libraries(folders: Iterable[Path]) -> str:
    """Of those npm packages, less the ones that every page has."""
    manifests = [folder / "package.json" for folder in folders]
    return "".join(_of_npm_package(path) for path in manifests if _name_in(path).startswith(IN_LIBRARIES))


def _name_in(manifest: Path) -> str:
    return str(json.loads(manifest.read_bytes())["name"])


def _of_npm_package(manifest: Path) -> str:
    package = json.loads(manifest.read_bytes())
    files = "\n".join(file.read_text(encoding="utf-8") for file in sorted(manifest.parent.glob("LICENSE*")))
    stated = f"By {package.get('author', 'its authors')}, under the {package['license']} licence."
    title = f"{package['name']} {package['version']} ({package['license']})"
    return section(title, files or WITHOUT_A_FILE.get(package["name"], stated))
