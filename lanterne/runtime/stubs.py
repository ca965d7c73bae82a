"""The stub that tells editors and type checkers what `THREE` holds. No page gets it.

It is made from @types/three, under Node: a checkout does that, and an installed copy carries the result.
`python -m lanterne.runtime.stubs` puts it in a checkout's stage.
"""

import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

from lanterne import kit
from lanterne.errors import BuildError, read_text
from lanterne.runtime import addons
from lanterne.runtime.prepare import derived, run_script

SOURCES = kit.VENDOR / "types"
PLACE = kit.STAGE / "three.pyi"


def made() -> Path:
    """Made again if a pin, a script or the add-ons' names have changed."""
    names = json.dumps(addons.load().names | _in_every_page(), sort_keys=True)

    def make(target: Path) -> None:
        (table := target.with_name("addons.json")).write_text(names, encoding="utf-8")
        _drop_outdated_packages()
        run_script("write the stub of THREE", SOURCES, "write-stubs.js", table, target)

    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(SOURCES.glob("*.*"))]
    # Beside the runtime, whose other changes do not concern it.
    return derived(kit.VENDOR / "runtime/types", PLACE.name, [names, *digests], make)


def _in_every_page() -> dict[str, tuple[str, str]]:
    """The few add-ons that vendor/three.js bundles with the library itself."""
    exports = re.findall(r'export \{(.+?)\} from "three/addons/(.+?)"', read_text(kit.VENDOR / "three.js"))
    return {name: (file, name) for names, file in exports for name in re.findall(r"\w+", names)}


def _drop_outdated_packages() -> None:
    """Running a script then fetches them again."""
    installed = SOURCES / "node_modules/.package-lock.json"
    if not installed.is_file() or installed.stat().st_mtime < (SOURCES / "package-lock.json").stat().st_mtime:
        shutil.rmtree(installed.parent, ignore_errors=True)


def put_in_place() -> None:
    stub = made().read_bytes()
    if not PLACE.is_file() or PLACE.read_bytes() != stub:
        PLACE.write_bytes(stub)


if __name__ == "__main__":
    try:
        put_in_place()
    except BuildError as error:
        sys.exit(str(error))
