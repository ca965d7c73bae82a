"""The one place that names the FFI, typed as `Any` so that no other line needs an exception."""

import sys
from importlib import import_module
from typing import Any


class _OnlyInPage:
    """Lets editors, type checkers and documentation tools import the stage natively."""

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"{name!r} exists only in the page: rules and their tests cannot use the stage")


js: Any = _OnlyInPage()
THREE: Any = js
ffi: Any = js
boot: Any = js
loops: Any = js

if sys.platform == "emscripten":
    js = import_module("js")
    ffi = import_module("pyodide.ffi")
    THREE = import_module("pyscript.js_modules").THREE
    boot = js.lanterneBoot
    loops = js.lanterneLoops(THREE)


def to_js(value: Any) -> Any:
    """Lists become arrays and dicts plain objects, at any depth. A call's keyword arguments need no help."""
    return ffi.to_js(value, dict_converter=js.Object.fromEntries, create_pyproxies=False)


def setter(thing: Any, name: str) -> Any:
    """A function that sets that property. It is quicker than assigning, which converts the name each time."""
    return js.Reflect.set.bind(None, thing, name)


def floats(values: Any) -> Any:
    """A Float32Array copied from an `array("f")` in one call."""
    copy = js.Float32Array.new(len(values))
    copy.assign(values)
    return copy
