"""Builds a whole project before anything is written, so that no error can leave half a build on disk."""

from pathlib import Path

from lanterne import kit, notices, parts, runtime
from lanterne.building import (
    contents,
    game_page,
    icons,
    launcher,
    offline,
    reference_pages,
    requirements,
    source_page,
    three_page,
)
from lanterne.errors import BuildError, read_text, shown
from lanterne.files import Embedded, Folder, Site
from lanterne.manifest import Game
from lanterne.one_file import game as one_file
from lanterne.project import Project
from lanterne.runtime import libraries
from lanterne.three import attributions


def as_folder(project: Project, only: str | None = None, precompiled: bool | Path = True) -> Site:
    return _behind_a_launcher(project, only, precompiled=precompiled)


def as_upload(project: Project, only: str | None = None) -> Site:
    """What `--zip` packs: for a host only. A lone game is the front page, which is what itch.io frames."""
    games = project.games(only)
    if len(games) > 1:
        return _behind_a_launcher(project, only, for_disk=False)
    site: Site = {}
    site["index.html"] = game_page.build(project, games[0], runtime.load(), Folder(site, "", for_disk=False))
    site["licenses.txt"] = _licences(project, games).encode()
    return _completed(site, {}, project, games)


def as_single_files(project: Project, only: str | None = None) -> Site:
    site: Site = {}
    for game in project.games(only):
        page = game_page.build(project, game, runtime.load(), inside := Embedded())
        licences = _licences(project, [game]).replace("-->", "- ->").replace("--!>", "- -!>")
        site[f"{game.slug}.html"] = inside.filled(page + f"\n<!--\n{licences}-->\n".encode())
    return site


def _behind_a_launcher(
    project: Project, only: str | None, *, precompiled: bool | Path = True, for_disk: bool = True
) -> Site:
    games = project.games(only)
    examples = [] if only else list(map(one_file.read, project.examples()))
    site: Site = {}
    extras: Site = {}

    def add_page(game: Game, files: Site) -> None:
        destination = Folder(files, "../", for_disk)
        if f"{game.slug}/index.html" in site:
            raise BuildError(f"Rename {shown(game.manifest)}: a game in site/ has that name.")
        files[f"{game.slug}/index.html"] = game_page.build(
            project, game, runtime.load(), destination, precompiled
        )

    for game in games:
        add_page(game, site)
    for example in examples:
        add_page(example, extras)
        source = source_page.build(example, icons.of_site(project.site), Folder(extras, "../"))
        extras[f"{example.slug}/{source_page.NAME}"] = source
    cards = launcher.example_cards(examples, Folder(extras, ""))
    # Not under `dev`, where each save in the kit would make it again.
    if project.site == kit.GAMES / "site" and not only and precompiled is True:
        reference_pages.add_to(extras, icons.of_site(project.site))
    links = [{"href": reference_pages.FRONT}] if reference_pages.FRONT in extras else []
    site["index.html"] = launcher.build(
        project, games, cards, links, runtime.load(), Folder(site, "", for_disk)
    )
    site["licenses.txt"] = _licences(project, [*games, *examples]).encode()
    return _completed(site, extras, project, games)


def _completed(site: Site, extras: Site, project: Project, games: list[Game]) -> Site:
    offline.add_app(site, extras, launcher.name_of(project, games), icons.of_site(project.site))
    site[".nojekyll"] = b""  # Or GitHub Pages drops every file whose name starts with "_".
    return site


def _licences(project: Project, games: list[Game]) -> str:
    fetched = {wheel.name: wheel for game in games for wheel in requirements.fetch(game, project.downloads)}
    parts_of = [(game, game_page.parts_of(project, game)) for game in games]
    used = {part for _, its_parts in parts_of for part in its_parts}
    needs = [three_page.needs_of(project, game, contents.of(project, game), its) for game, its in parts_of]
    return "".join(
        [
            "This site is made with the works below, each under its own licence.\n\n",
            notices.section("Lanterne (MIT)", read_text(kit.GAMES / "LICENSE")),
            runtime.load().notices,
            attributions.notices_of(needs),
            *(libraries.notices_of(part) for part in parts.ALL if part in used),
            *(notices.of_wheel(fetched[name]) for name in sorted(fetched)),
        ]
    )
