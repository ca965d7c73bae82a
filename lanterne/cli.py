"""The command line."""

import sys
import time
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Thread
from urllib.parse import quote

from lanterne import __version__, kit
from lanterne.building import bundle, launcher, output, remarks
from lanterne.errors import BuildError, explained, shown
from lanterne.files import Site
from lanterne.one_file import game as one_file
from lanterne.project import OneFileGames, Project
from lanterne.runtime import page_python
from lanterne.serving import watching
from lanterne.serving.dev import DevHost
from lanterne.serving.prompt import prompting
from lanterne.serving.server import Host, serving

# Fixed, because a browser keeps saves for each port apart.
PORT = 8417


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if "run" not in options:
        parser.print_help()
        return 0
    try:
        options.run(options)
    except (BuildError, OSError) as error:
        print(f"lanterne: {explained(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if "port" in options else 130
    return 0


def build(options: Namespace) -> None:
    project = _project(options)
    out = options.out or _default_out(project)
    if kit.INSTALLED and any(out.resolve().is_relative_to(part) for part in (kit.PACKAGE, *kit.LIBRARY)):
        raise BuildError(f"{out} lies inside the installed package. Choose another folder with --out.")
    if options.zip:
        path = out if out.suffix.lower() == ".zip" else out / _archive_name(project, options.only)
        output.write_archive(bundle.as_upload(project, options.only), path)
        print(f"Built {shown(path.absolute())}")
    else:
        site = (bundle.as_single_files if options.single_file else bundle.as_folder)(project, options.only)
        output.write(site, out)
        pages = _game_pages(site) if isinstance(project, OneFileGames) else ["index.html"]
        for page in sorted(site) if options.single_file else pages:
            print(f"Built {shown(out.absolute() / page)}")
    for game in project.games(options.only):
        for remark in remarks.on(project, game):
            print(remark)


def play(options: Namespace) -> None:
    project = _project(options)
    site = bundle.as_folder(project, options.only)
    with serving(Host(site), options.port) as address:
        _show(address + (_lone_page(site) if isinstance(project, OneFileGames) else "index.html"), options)
        while True:
            time.sleep(1)


def dev(options: Namespace) -> None:
    host = DevHost(_project(options), options.only)
    saves = watching.saves(host.project)
    next(saves)
    host.rebuild()
    with serving(host, options.port) as address:
        _show(address + _lone_page(host.site), options)
        with prompting(host.pages, host.terminal):
            for _ in saves:
                host.rebuild()


def new(options: Namespace) -> None:
    from lanterne.new import create

    folder = create(options.name, Path.cwd(), options.project)
    print(
        f"Made {shown(folder)}. To play it while you change it:\n\n    cd {shown(folder)}\n    lanterne dev"
    )


def _project(options: Namespace) -> Project:
    here = Path.cwd()
    if options.files:
        return OneFileGames.of(options.files)
    if not Project(here).manifests() and (files := one_file.found_in(here)):
        return OneFileGames.of(files)
    return Project.around(here)


def _game_pages(site: Site) -> list[str]:
    return [name for name in site if name.endswith("/index.html") and not name.startswith("static/")]


def _lone_page(site: Site) -> str:
    """The game's, or the launcher if there are several."""
    pages = _game_pages(site)
    return quote(pages[0]) if len(pages) == 1 else "index.html"


def _default_out(project: Project) -> Path:
    root = Path.cwd() if isinstance(project, OneFileGames) else project.root
    return (root if Path.cwd().is_relative_to(root) and root != kit.BUNDLED else Path.cwd()) / "dist"


def _archive_name(project: Project, only: str | None) -> str:
    games = project.games(only)
    return f"{games[0].slug if len(games) == 1 else launcher.name_of(project, games).lower()}.zip"


def _show(address: str, options: Namespace) -> None:
    print(f"Playing at {address} (Ctrl+C stops)", flush=True)
    if not options.no_browser:
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # Some browsers never return.


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a number from 0 to 65535")
    return int(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="lanterne",
        description="Build 3D browser games written in Python into static pages.",
        epilog="With no FILE.py, commands work on the games in the current folder, or else on "
        "Lanterne's own. "
        f"Pages run Python {page_python.version()}.",
    )
    parser.add_argument("-V", "--version", action="version", version=f"lanterne {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        subparser = commands.add_parser(
            run.__name__, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        subparser.set_defaults(run=run)
        return subparser

    making = command(new, "make a folder with a small, complete game in one file, its test and its workflow")
    making.add_argument("name", metavar="NAME", help="the game's name, and its new folder's")
    making.add_argument("--project", action="store_true", help="with its own view, page and style instead")
    developing = command(dev, "serve the games, and rebuild and reload them at each save")
    playing = command(play, "serve the games on this machine and open the browser")
    building = command(build, "write the games as static files, for a host or a double click")
    building.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: dist); with --zip, may be NAME.zip"
    )
    form = building.add_mutually_exclusive_group()
    form.add_argument("--single-file", action="store_true", help="write one HTML file for each game")
    form.add_argument("--zip", action="store_true", help="write one archive, for itch.io and other hosts")
    for subparser in (developing, playing):
        subparser.add_argument("--port", type=_port, default=PORT, help="default: %(default)s")
        subparser.add_argument("--no-browser", action="store_true", help="only print the address")
    for subparser in (developing, playing, building):
        subparser.add_argument(
            "files", nargs="*", type=Path, metavar="FILE.py", help="a game that is one file"
        )
        subparser.add_argument("--only", metavar="GAME", help="one game, by the name of its folder or file")
    return parser
