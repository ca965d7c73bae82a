"""What preparing the runtime must not break: compiled extensions, and the lines that tracebacks quote."""

import pytest

from lanterne import kit
from lanterne.building import bundle
from lanterne.project import Project

PAGE = "tiny/index.html"
SYMBOLS = [
    ("GOT.mem", "_Py_NoneStruct"),
    ("GOT.func", "PyObject_GenericGetAttr"),
    ("GOT.func", "emscripten_glClear"),
]


def sized(data):
    assert len(data) < 128
    return bytes([len(data)]) + data


def section(number, items):
    return bytes([number]) + sized(bytes([len(items)]) + b"".join(items))


def side_module():
    """A shared library whose functions a0, a1... each give the address that it was linked to for a symbol."""
    places = range(len(SYMBOLS))
    imports = [sized(table.encode()) + sized(name.encode()) + b"\x03\x7f\x01" for table, name in SYMBOLS]
    return b"".join(
        [
            b"\0asm\x01\0\0\0",
            b"\0" + sized(sized(b"dylink.0") + b"\x01" + sized(bytes(4))),
            section(1, [b"\x60\x00\x01\x7f"]),
            section(2, imports),
            section(3, [b"\0" for _ in places]),
            section(7, [sized(b"a%d" % place) + bytes([0, place]) for place in places]),
            section(10, [sized(bytes([0, 0x23, place, 0x0B])) for place in places]),
        ]
    )


@pytest.fixture(scope="module")
def site(make_project):
    """Its package `sisters_room` is the kit's very own, so it comes as bytecode."""
    files = {
        f"pylogic/sisters_room/{p.name}": p.read_bytes() for p in kit.GAMES.glob("pylogic/sisters_room/*.py")
    }
    files["site/tiny/game.toml"] = 'title = "Tiny"\npackages = ["tiny_rules", "sisters_room"]'
    files["site/tiny/tiny_view/extra.py"] = "import ctypes"
    return bundle.as_folder(Project(make_project(files)))


@pytest.mark.parametrize("local", [False, True], ids=["afresh", "snapshot"])
def test_extensions_are_linked_and_folded_source_is_quoted(visitor, publish, site, run_python, local):
    page = visitor.open(publish(site, local=local)["http"], PAGE, service_workers="block")
    assert page.evaluate("lanterneBoot.useSnapshot") == local
    linking = f"""
        from contextlib import suppress
        from importlib import import_module, invalidate_caches
        from pathlib import Path
        library = Path("probe.so").resolve()
        library.write_bytes({side_module()!r})
        invalidate_caches()
        with suppress(ImportError):  # It is loaded, and only then found to be no module.
            import_module("probe")
        import ctypes
        probe, TP_GETATTRO = ctypes.CDLL(str(library)), 58
        get_attribute = ctypes.pythonapi.PyType_GetSlot(ctypes.py_object(object), TP_GETATTRO)
        [probe.a0() == id(None), probe.a1() == get_attribute, probe.a2() > 0]
    """
    assert run_python(page, linking) == [True, True, True]

    quoting = """
        import pathlib, traceback
        from sisters_room import game
        try:
            game.Game.step(None, None)
        except AttributeError as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
        [pathlib.Path(frame.filename).exists(), frame.lineno, frame.line]
    """
    is_a_file, number, line = run_python(page, quoting)
    source = (kit.GAMES / "pylogic/sisters_room/game.py").read_text(encoding="utf-8")
    assert not is_a_file and line == source.splitlines()[number - 1].strip()
