"""Small wheels, made on the spot for tests."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from zipfile import ZipFile

from lanterne.packages import page_platform

FOR_PYODIDE = f"{page_platform.CPYTHON}-{page_platform.CPYTHON}-{page_platform.PLATFORMS[0]}"


def _section(number: int, content: bytes) -> bytes:
    return bytes([number, len(content)]) + content


SHARED_LIBRARY = b"".join(
    [
        b"\0asm\1\0\0\0",
        _section(0, b"\x08dylink.0" + _section(1, bytes(4))),  # It needs no memory and no table.
        _section(1, b"\1\x60\0\1\x7f"),  # One type: int f(void).
        _section(3, b"\1\0"),
        _section(7, b"\1\6answer\0\0"),
        _section(10, b"\1\4\0\x41\x2a\x0b"),  # return 42
    ]
)
"""What Emscripten's dlopen takes, with one function: `int answer(void)`."""


def write(
    folder: Path,
    name: str,
    version: str = "1.0",
    about: Sequence[str] = (),
    files: Mapping[str, str | bytes] | None = None,
    tag: str = "py3-none-any",
) -> Path:
    """`about` holds further lines of its metadata."""
    info = f"{name}-{version}.dist-info"
    heading = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    folder.mkdir(parents=True, exist_ok=True)
    with ZipFile(path := folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        for place, content in (files or {f"{name}.py": ""}).items():
            wheel.writestr(place, content)
        wheel.writestr(f"{info}/METADATA", "\n".join([*heading, *about]))
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}")
        wheel.writestr(f"{info}/RECORD", "".join(f"{place},,\n" for place in wheel.namelist()))
    return path
