"""Compiles a game's own code with a CPython of the page's version, where this machine has one.

Bytecode depends on that version alone, and not on the system. With none, the page compiles the source.
"""

import marshal
import shutil
import subprocess
import sys
from functools import cache

from lanterne.runtime import page_python

# As in vendor/compile_kit.py, columns are left out: they only underline tracebacks.
COMPILE = """
import marshal, sys
codes = {}
for path, source in marshal.load(sys.stdin.buffer).items():
    try:
        codes[path] = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
    except SyntaxError:
        pass  # The page will say so.
marshal.dump(codes, sys.stdout.buffer, 2)
"""
IDENTIFY = "import sys; print(sys.implementation.cache_tag, sys.version_info.releaselevel)"


@cache
def find() -> str | None:
    version = page_python.version()
    is_this_one = version == f"{sys.version_info.major}.{sys.version_info.minor}"
    python = sys.executable if is_this_one else shutil.which(f"python{version}")
    if not python:
        return None
    # It may be another implementation, or a version manager's shim for a Python that is not there.
    said = subprocess.run([python, "-I", "-S", "-c", IDENTIFY], capture_output=True).stdout
    return python if said.split() == [f"cpython-{version.replace('.', '')}".encode(), b"final"] else None


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The marshalled code of each source, by its path in the page."""
    python = find() if sources else None
    if not python:
        return {}
    command = [python, "-I", "-S", "-W", "ignore", "-X", "no_debug_ranges", "-c", COMPILE]
    done = subprocess.run(command, input=marshal.dumps(sources, 2), capture_output=True, check=True)
    return dict(marshal.loads(done.stdout))
