"""This very Lanterne as a wheel, so that a project's workflow can install it with no package index."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.wheel import WheelBuilder

from lanterne import __version__, kit

# What an installer adds. direct_url.json would also tell where this copy came from.
NOT_FROM_THE_WHEEL = {
    "..",
    "__pycache__",
    "INSTALLER",
    "RECORD",
    "REQUESTED",
    "direct_url.json",
    "uv_cache.json",
}


def write(folder: Path) -> None:
    folder.mkdir()
    if not kit.INSTALLED:
        list(WheelBuilder(str(kit.GAMES)).build(directory=str(folder), versions=["standard"]))
        return
    record = f"lanterne-{__version__}.dist-info/RECORD"
    rows = [f"{record},,"]
    with ZipFile(folder / f"lanterne-{__version__}-py3-none-any.whl", "w", ZIP_DEFLATED) as wheel:
        for path in files("lanterne") or ():
            if NOT_FROM_THE_WHEEL.isdisjoint(path.parts):
                data = path.read_binary()
                digest = urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
                wheel.writestr(path.as_posix(), data)
                rows.append(f"{path.as_posix()},sha256={digest},{len(data)}")
        wheel.writestr(record, "\n".join(rows) + "\n")
