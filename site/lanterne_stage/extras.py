"""Fetches a package of the stage that a working, published page never needs."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from lanterne_stage.browser import boot


async def load(name: str, address: str) -> Any:
    """Gives `lanterne_stage.NAME`, from the archive that lanterne/building/extras.py makes of it."""
    archive = Path(f"/tmp/{name}.zip")
    if not archive.exists():
        archive.write_bytes((await boot.read(address)).to_bytes())
        sys.modules["lanterne_stage"].__path__.append(f"{archive}/lanterne_stage")
    return import_module(f"lanterne_stage.{name}")
