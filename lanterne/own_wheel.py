"""This very Lanterne as a wheel, so that a project's workflow can install it with no package index."""

from importlib.metadata import files
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from wheel.wheelfile import WheelFile

from lanterne import __version__, kit
from lanterne.building import archive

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
PACKED = (".gz", ".jpg", ".whl", ".woff2", ".zst")


class _UndatedWheel(WheelFile):  # type: ignore[misc]
    """WheelFile would put the time of day on each entry, even on the RECORD that it writes itself."""

    def writestr(self, name: str, data: bytes | str) -> None:
        super().writestr(archive.entry(name, deflated=not name.endswith(PACKED)), data)


def write(folder: Path) -> None:
    folder.mkdir()
    if not kit.INSTALLED:
        list(WheelBuilder(str(kit.GAMES)).build(directory=str(folder), versions=["standard"]))
        return
    with _UndatedWheel(folder / f"lanterne-{__version__}-py3-none-any.whl", "w") as wheel:
        for path in sorted(files("lanterne") or ()):
            if NOT_FROM_THE_WHEEL.isdisjoint(path.parts):
                wheel.writestr(path.as_posix(), path.read_binary())
