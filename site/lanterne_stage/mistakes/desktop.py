"""Advice on ordinary desktop Python that a page cannot run."""

import errno
import sys
from unicodedata import normalize

from lanterne_stage.browser import boot, js
from lanterne_stage.mistakes.mistake import Advice, Mistake, nearest
from lanterne_stage.mistakes.sources import is_one_file
from lanterne_stage.page.desktop import WouldFreeze

_WINDOWS = {"tkinter", "_tkinter", "turtle", "pygame", "pyglet", "arcade", "ursina", "panda3d", "direct"}
_WINDOWS |= {"curses", "_curses", "kivy", "wx", "PyQt5", "PyQt6", "PySide6", "pgzrun", "pynput", "keyboard"}
_THREADS = {"threading", "_thread", "concurrent", "multiprocessing", "_multiprocessing"}
_NETWORK = {"socket", "socketserver", "ssl", "http", "urllib", "urllib3", "requests", "httpx", "aiohttp"}
_NETWORK_ERRORS = {errno.EHOSTUNREACH, errno.EINPROGRESS, errno.EAGAIN, errno.ENOTCONN, errno.EOPNOTSUPP}
_SOUND = {"winsound", "playsound", "pyaudio", "simpleaudio"}
_FROM_THE_STAGE = "Write `from lanterne_stage import THREE, js, to_js`."


def _either(in_one_file: str, in_project: str) -> str:
    return in_one_file if is_one_file() else in_project


def how_to_wait() -> str:
    return _either(
        "To do something later, write `self.after(2, self.method)`. To repeat it, write "
        "`self.every(2, self.method)`, or put it in update(), which runs sixty times a second.",
        "In the rules, count steps: step() runs sixty times a second. In a view, write "
        "`self.scope.later(2, function)`, or `await asyncio.sleep(2)` in an `async def` "
        "started by `self.scope.task(work())`.",
    )


def _how_to_require(package: str) -> str:
    return _either(
        f'Put these lines at the top of the game:\n\n    # /// script\n    # dependencies = ["{package}"]\n'
        "    # ///",
        f'Add `requires = ["{package}"]` to game.toml.',
    )


def _how_to_read(name: str) -> str:
    return _either(
        f'Put the file beside the game, and write its whole name in the code: `open("{name}")`.',
        f"Put the file in assets/. {_how_to_fetch(name)}",
    )


def _how_to_fetch(name: str) -> str:
    return (
        f'In an `async def main`, write `data = await assets.read("{name}")`, after '
        "`from lanterne_stage import assets`. Or move the file into your package, and open "
        f'`Path(__file__).with_name("{name.rpartition("/")[2]}")`.'
    )


def _involved(mistake: Mistake) -> set[str]:
    """The packages that it came through, and the one that is missing."""
    missing = mistake.error.name if isinstance(mistake.error, ModuleNotFoundError) else None
    return mistake.modules | {(missing or "").partition(".")[0]}


def leaving(mistake: Mistake) -> Advice | None:
    if not isinstance(mistake.error, SystemExit):
        return None
    ending = _either(
        'write `self.menu("Game over")`, or `self.restart()`', "call `stage.pause()` and show a dialog"
    )
    said = f" ({mistake.message})" if mistake.message else ""
    return Advice(f"To end a game, {ending}.", f"SystemExit{said}: a page has no program to exit from.")


def waiting(mistake: Mistake) -> Advice | None:
    frozen = isinstance(mistake.error, WouldFreeze)
    if frozen and not mistake.says(r"^asyncio\.run"):
        return Advice(how_to_wait(), f"RuntimeError: {mistake.message}")
    if not (frozen or mistake.says("stack switching|JavaScript Promise Integration")):
        return None
    instead = _either(
        f"A game in one file needs no `async`. {how_to_wait()}",
        "Lanterne calls main() itself, and its event loop is already running. Write `async def main():` and "
        "`await work()` in it. From a view, write `self.scope.task(work())`.",
    )
    return Advice(instead, "RuntimeError: asyncio.run() and run_until_complete() cannot wait in a page.")


def threads(mistake: Mistake) -> Advice | None:
    refused = mistake.says("can't start new thread|_multiprocessing|lacks multiprocessing")
    if not (refused or (isinstance(mistake.error, OSError) and _involved(mistake) & _THREADS)):
        return None
    return Advice(
        f"Call the function directly, or do a little of the work at each step. {how_to_wait()}",
        "RuntimeError: a page has one thread, and cannot start other threads or processes.",
    )


def programs(mistake: Mistake) -> Advice | None:
    if not isinstance(mistake.error, OSError):
        return None
    if "subprocess" not in mistake.modules and mistake.error.errno != errno.ENOSYS:
        return None
    return Advice(
        f"Run it before you build, and ship what it writes. {_how_to_read('result.txt')}",
        "OSError: a page cannot run other programs.",
    )


def network(mistake: Mistake) -> Advice | None:
    error = mistake.error
    of_a_socket = isinstance(error, ConnectionError) or getattr(error, "errno", 0) in _NETWORK_ERRORS
    cannot_connect = isinstance(error, OSError | ImportError) or mistake.modules & {"ssl", "urllib3"}
    if not (of_a_socket or (cannot_connect and _involved(mistake) & _NETWORK)):
        return None
    online = _either("`online = True` in the game's class", "`[online]` in game.toml")
    return Advice(
        f"Ship the data with the game. {_how_to_read('data.json')} To play with friends, write {online}.",
        f"{type(error).__name__}: a page has no sockets, and may not ask other sites for anything.",
    )


def time_zones(mistake: Mistake) -> Advice | None:
    if type(mistake.error).__name__ != "ZoneInfoNotFoundError" or "tzdata" in sys.modules:
        return None
    return Advice(_how_to_require("tzdata"), "ZoneInfoNotFoundError: a page has no time zones of its own.")


def missing_module(mistake: Mistake) -> Advice | None:
    error = mistake.error
    if isinstance(error, NameError) and error.name in ("THREE", "js", "to_js"):
        return Advice(_FROM_THE_STAGE)
    if isinstance(error, ImportError) and mistake.says(r"(?i)named 'three'|'THREE' from"):
        return Advice(_FROM_THE_STAGE, "ImportError: Three.js comes from the stage.")
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return None
    name, headline = error.name, f"ModuleNotFoundError: {mistake.message.splitlines()[0]}"
    if name in _WINDOWS:
        instead = _either(
            'Draw with `self.add("box")`, write with `self.show("Hi")`, read keys with `Button("space")`.',
            "Draw in a View, with THREE or a Painter. Put menus in index.html. step(intent) gets the keys.",
        )
        return Advice(f"{name} needs a desktop, which a page lacks. {instead}", headline)
    if name in _SOUND:
        instead = _either('`self.sound("coin")`', '`stage.audio.play(await assets.sound("coin.ogg"))`')
        return Advice(f"To play a sound, write {instead}.", headline)
    if name in ("dbm", "_dbm"):
        instead = _either("`self.save()`", "`stage.records.write`")
        return Advice(f"A page's files last only until it closes. Keep data with {instead}.", headline)
    if name in sys.stdlib_module_names:
        return Advice(f"{name} needs an operating system, so a page's Python leaves it out.", headline)
    if spelt := nearest(name, [*sys.stdlib_module_names, *sys.modules], cutoff=0.85):
        return Advice(f"Did you mean `{spelt}`?", headline)
    return Advice(f"If pip installs it, name it as pip does. {_how_to_require(name)}", headline)


def missing_hash(mistake: Mistake) -> Advice | None:
    if not mistake.says(r"'hashlib'.*'(pbkdf2_hmac|scrypt)'|'(pbkdf2_hmac|scrypt)' from 'hashlib'"):
        return None
    return Advice("A page's hashlib lacks this, but has sha256 and blake2b. `js.crypto.subtle` has PBKDF2.")


def missing_file(mistake: Mistake) -> Advice | None:
    error = mistake.error
    if not isinstance(error, FileNotFoundError) or error.filename is None:
        return None
    path = normalize("NFC", str(error.filename)).replace("\\", "/")
    name, assets = path.rpartition("assets/")[2], list(js.Object.keys(boot.assets))
    if name in assets and not is_one_file():
        return Advice(f"Files in assets/ are downloaded, so open() cannot read them. {_how_to_fetch(name)}")
    return Advice(
        f"A page has only the files that were built into it. {_how_to_read(name.rpartition('/')[2])}"
    )


ADVISERS = (
    leaving,
    waiting,
    threads,
    programs,
    network,
    time_zones,
    missing_module,
    missing_hash,
    missing_file,
)
