"""The kit's own JavaScript as pages carry it: bundled and minified, so that readable source costs no bytes.

That takes Node: a checkout does it, and an installed copy carries the result.
"""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from lanterne import kit, runtime


class Scripts(NamedTuple):
    """vendor/bundle-scripts.js names the source of each."""

    browser_check: str
    game: str
    title: str
    launcher: str
    service_worker: str


def load() -> Scripts:
    return Scripts(**json.loads(bundled().read_bytes()))


def bundled() -> Path:
    """Made again if a source has changed."""
    if kit.INSTALLED:
        return kit.BUNDLED / "scripts.json"
    from lanterne.runtime.prepare import derived, run_script  # Needs tools that only a checkout has.

    def make(target: Path) -> None:
        run_script("bundle the page's scripts", kit.VENDOR, "bundle-scripts.js", target)

    folders = [kit.STAGE / "boot", kit.STAGE / "drawing", kit.STAGE / "sound", kit.WEB]
    sources = [
        kit.VENDOR / "bundle-scripts.js",
        *sorted(path for top in folders for path in top.glob("*.js")),
    ]
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in sources]
    return derived(runtime.load().folder, "scripts.json", digests, make)
