"""Fetches a package of the stage that a working, published page never needs."""

import json
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from lanterne_stage.browser import boot

FOLDER = "/tmp/lanterne_stage"


async def load(name: str, address: str) -> Any:
    """Gives `lanterne_stage.NAME`, from the file that lanterne/building/extras.py makes of it."""
    if not Path(FOLDER, name).exists():
        for place, text in json.loads((await boot.read(address)).to_bytes()).items():
            (path := Path(FOLDER, place)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        sys.modules["lanterne_stage"].__path__.append(FOLDER)
        invalidate_caches()
    return import_module(f"lanterne_stage.{name}")
