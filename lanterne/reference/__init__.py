"""The reference, which is made from the docstrings and published with Lanterne's own site.

That takes pdoc: a checkout does it, and an installed copy carries the result.
"""

import hashlib
import sys
from pathlib import Path

from lanterne import kit
from lanterne.files import files_under

FOLDER = Path(__file__).parent
NAME = "reference.json"


def made() -> Path:
    """Each page's HTML by its name. Made again if a source has changed."""
    if kit.INSTALLED:
        return kit.BUNDLED / NAME
    from lanterne.runtime.prepare import derived, run  # Needs tools that only a checkout has.

    def make(target: Path) -> None:
        # In a process of its own, since pdoc imports all that it reads.
        run("write the reference", sys.executable, "-m", "lanterne.reference.pages", target, folder=kit.GAMES)

    sources = [path for folder in kit.LIBRARY for path in files_under(folder) if path.suffix == ".py"]
    sources += [kit.FRONT, *files_under(FOLDER)]
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in sources]
    # Beside the runtime, whose changes do not concern it.
    return derived(kit.VENDOR / "runtime/reference", NAME, digests, make)
