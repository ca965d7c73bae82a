"""Reads Python in the terminal, and has the game's page run it."""

import ast
import codeop
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread

from lanterne.serving.pages import Pages
from lanterne.serving.terminal import Terminal

WELCOME = "Type Python here to run it in the game: `game`, `view` and `stage` are at hand."
PATIENCE_SECONDS = 20.0

Read = Callable[[str], str]
"""As `input`."""


@contextmanager
def prompting(pages: Pages, terminal: Terminal) -> Iterator[None]:
    """In a thread of its own. At the end of the input, only the prompt stops."""
    with ExitStack() as cleanup:
        if read := _reader(terminal, cleanup):
            Thread(target=converse, args=(read, pages, terminal), daemon=True).start()
        yield


def converse(read: Read, pages: Pages, terminal: Terminal) -> None:
    for source in statements(read):
        if source.strip() in ("exit", "exit()", "quit", "quit()"):
            terminal.show("Ctrl+C stops.")
            continue
        if not (page := pages.front(1.0)):
            terminal.show("Waiting for a game's page to open…")
        while not page:
            page = pages.front(1.0)
        finished = pages.ask(page, source, PATIENCE_SECONDS)
        if finished is None:
            terminal.show("That is still running. Its result will be printed here.")
        elif not finished:
            terminal.show("The page closed before it answered.")


def statements(read: Read) -> Iterator[str]:
    """As at Python's own prompt, a block ends with an empty line."""
    lines: list[str] = []
    with suppress(EOFError, OSError):
        while True:
            lines.append(read("... " if lines else ">>> "))
            if _is_whole(source := "\n".join(lines)):
                lines = []
                if source.strip():
                    yield source
    if lines:
        yield "\n".join(lines)


def _is_whole(source: str) -> bool:
    compiler = codeop.CommandCompiler()
    compiler.compiler.flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    try:
        with warnings.catch_warnings(action="ignore"):
            return compiler(source) is not None
    except (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError):
        return True  # The page's Python, which may be newer, is the judge.


def _reader(terminal: Terminal, cleanup: ExitStack) -> Read | None:
    try:
        descriptor = sys.stdin.fileno()
        if not os.isatty(descriptor):
            return _from_pipe(descriptor, sys.stdin.encoding)
        if sys.platform != "win32" and os.tcgetpgrp(descriptor) != os.getpgrp():
            return None  # A job in the background is suspended if it reads.
    except (AttributeError, OSError, ValueError):
        return None
    terminal.show(WELCOME)
    if sys.platform == "win32" or not sys.stdout.isatty():
        return _from_pipe(descriptor, sys.stdin.encoding)
    return _with_editing(descriptor, terminal, cleanup)


def _from_pipe(descriptor: int, encoding: str) -> Read:
    # Unbuffered: at exit, Python aborts if a thread holds the lock of a buffered stdin.
    stream = os.fdopen(descriptor, "rb", buffering=0, closefd=False)

    def read(_: str) -> str:
        if not (line := stream.readline()):
            raise EOFError
        return line.decode(encoding, "replace").removeprefix("\ufeff").rstrip("\r\n")

    return read


def _with_editing(descriptor: int, terminal: Terminal, cleanup: ExitStack) -> Read:
    try:
        import readline
        import termios
    except ImportError:
        return _from_pipe(descriptor, sys.stdin.encoding)
    # Ctrl+C comes while the thread is reading, with the echo turned off.
    cleanup.callback(termios.tcsetattr, descriptor, termios.TCSANOW, termios.tcgetattr(descriptor))
    cleanup.callback(print)
    readline.parse_and_bind("tab: tab-insert")

    def read(prompt: str) -> str:
        terminal.typed = lambda: prompt + readline.get_line_buffer()
        try:
            return input(prompt)
        finally:
            terminal.typed = None

    return read
