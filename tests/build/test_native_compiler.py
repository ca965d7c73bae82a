"""Compiling a game's own code on the building machine. This Python stands in for the page's version."""

import marshal
import shutil
import sys

from lanterne.runtime import native_compiler, page_python


def test_each_source_is_compiled_under_its_path_and_a_broken_one_is_left_to_the_page(monkeypatch):
    monkeypatch.setattr(native_compiler, "find", lambda: sys.executable)
    codes = native_compiler.compiled({"/lib/é.py": b"\xef\xbb\xbfANSWER = 6 * 7\r\n", "/lib/b.py": b"def"})
    assert codes.keys() == {"/lib/é.py"}
    exec(code := marshal.loads(codes["/lib/é.py"]), names := {})
    assert (names["ANSWER"], code.co_filename) == (42, "/lib/é.py")


def test_only_the_pages_version_will_do(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: sys.executable)
    monkeypatch.setattr(page_python, "version", lambda: "3.99")
    assert native_compiler.find.__wrapped__() is None
    monkeypatch.setattr(page_python, "version", lambda: f"3.{sys.version_info.minor}")
    assert native_compiler.find.__wrapped__() == sys.executable
