"""What the page's Python is, in the terms by which packages choose their wheels and their dependencies."""

from packaging import tags
from packaging.requirements import Requirement

# From `info` in the pinned Pyodide's pyodide-lock.json. A test compares them.
PYTHON = "3.14.2"
ABI = "2026_0"
EMSCRIPTEN = "5.0.3"

_MAJOR, _MINOR = map(int, PYTHON.split(".")[:2])
CPYTHON = f"cp{_MAJOR}{_MINOR}"
PLATFORMS = [
    f"pyemscripten_{ABI}_wasm32",
    f"pyodide_{ABI}_wasm32",
    f"emscripten_{EMSCRIPTEN.replace('.', '_')}_wasm32",
]
MARKERS = {
    "implementation_name": "cpython",
    "implementation_version": PYTHON,
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "platform_release": EMSCRIPTEN,
    "platform_system": "Emscripten",
    "platform_version": "#1",
    "python_full_version": PYTHON,
    "python_version": f"{_MAJOR}.{_MINOR}",
    "sys_platform": "emscripten",
}


def runs(wheel_tags: frozenset[tags.Tag]) -> bool:
    compiled = tags.cpython_tags((_MAJOR, _MINOR), [CPYTHON], PLATFORMS)
    return not wheel_tags.isdisjoint([*compiled, *tags.compatible_tags((_MAJOR, _MINOR), CPYTHON, PLATFORMS)])


def needs(requirement: Requirement, extras: frozenset[str] = frozenset()) -> bool:
    marker = requirement.marker
    return marker is None or any(marker.evaluate(MARKERS | {"extra": extra}) for extra in {"", *extras})
