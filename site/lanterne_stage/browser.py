"""The one place that names the FFI. `THREE` has the types in three.pyi, and the rest is `Any`."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["THREE", "boot", "ffi", "floats", "js", "loops", "setter", "to_js"]


class _OnlyInPage:
    """Lets editors, type checkers and documentation tools import the stage natively."""

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"{name!r} exists only in the page: rules and their tests cannot use the stage")


class _Name(type):
    """Stands natively for a class of THREE in an annotation, which Python evaluates there before 3.14."""

    def __getattr__(cls, name: str) -> Any:
        return getattr(js, f"THREE.{cls.__name__}.{name}")

    def refuse(cls) -> Any:
        return getattr(js, f"THREE.{cls.__name__}")

    def __getitem__(cls, _: object) -> type:
        return cls


class _Names:
    def __getattr__(self, name: str) -> Any:
        return _Name(name, (), {"__module__": "THREE"}) if name[0].isupper() else getattr(js, name)


js: Any = _OnlyInPage()
"""The page's `window`: `js.document`, `js.console` and all the rest of JavaScript."""
ffi: Any = js
boot: Any = js
loops: Any = js

if sys.platform == "emscripten":
    js = import_module("js")
    ffi = import_module("pyodide.ffi")
    boot = js.lanterneBoot

if TYPE_CHECKING:
    import lanterne_stage.three as THREE
elif sys.platform == "emscripten":
    THREE = import_module("pyscript.js_modules").THREE
    loops = js.lanterneLoops(THREE)
    THREE = js.lanterneWithContainers(THREE)
else:
    THREE = _Names()
    import_module("copyreg").pickle(_Name, _Name.refuse)  # Or @baked would say only that it cannot pickle.


def to_js(value: Any) -> Any:
    """The `value` as JavaScript's own: lists become arrays and dicts plain objects, at any depth.

    Keyword arguments become an object by themselves, and `.new` converts what it is given for THREE.
    """
    return ffi.to_js(value, dict_converter=js.Object.fromEntries, create_pyproxies=False)


def setter(thing: Any, name: str) -> Any:
    """A function that sets that property. It is quicker than assigning, which converts the name each time."""
    return js.Reflect.set.bind(None, thing, name)


def floats(values: Any) -> Any:
    """A Float32Array copied from an `array("f")` in one call."""
    copy = js.Float32Array.new(len(values))
    copy.assign(values)
    return copy
