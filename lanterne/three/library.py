"""Packs what a game needs of Three.js's add-ons as one library of its page."""

import json

from lanterne.files import Destination
from lanterne.runtime import addons
from lanterne.runtime.libraries import Library
from lanterne.three.needs import Needs


def of(needs: Needs, destination: Destination) -> list[Library]:
    """None at all for a page that needs nothing. vendor/addons/linker.js is the other side."""
    if not (needs.files or needs.own.pieces or needs.nearest or needs.problems):
        return []
    known = addons.load()
    functions = ",".join(f'"{file}":{known.modules[file]["code"]}' for file in needs.files)
    plan = {
        "names": {name: known.names[name] for name in needs.names},
        "addresses": {path: destination.offer([addons.fetched(path)])[0] for path in needs.fetched},
        "own": [{"name": name, "pieces": pieces} for name, pieces in needs.own.pieces.items()],
        "notes": {"nearest": needs.nearest, "problems": needs.problems},
    }
    call = f"const library=await linker.link({{{functions}}},{json.dumps(plan, separators=(',', ':'))});"
    return [Library("addons", (known.linker + call).encode(), None)]
