"""Plays each game for a moment and saves its pictures."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from dungeon.bot.run import bot_steps
from dungeon.game import Game as Dungeon
from harness import chromium
from harness.playing import HAND_CRANK, SPARE_THE_GPU
from lanterne import kit
from lanterne.building import bundle
from lanterne.one_file.game import OneFileGame
from lanterne.project import Project
from lanterne.serving.server import Host, serving
from lanterne_core.replay import Session
from tools import posters

LAUNCHER = "launcher"
GAME_SIZE, LAUNCHER_SIZE = (1280, 720), (1440, 900)
GAME_SCALE = 0.75  # Laid out as on a desktop, and saved 960 pixels wide.
EXAMPLE_SIZE, EXAMPLE_SCALE, EXAMPLE_KILOBYTES = (640, 360), 1.5, 26  # The last two are its title's.
QUALITY = 84
PATIENCE_MS = 120_000


def wait_steps(page: Page, steps: int) -> None:
    until = page.evaluate("lanterne.stats().steps") + steps
    page.wait_for_function("until => lanterne.stats().steps >= until", arg=until)


def stand_still(page: Page) -> None:
    wait_steps(page, 30)


def meet_the_shadow(page: Page) -> None:
    """Lets the bot play until the Shadow screams in its beam, in a room, and shows that moment."""
    session = Session(Dungeon, page.evaluate("lanterne.recording().seed"), {"mode": "night"})
    game, monster = session.game, session.game.monsters[0]
    for _ in bot_steps(session):
        x, z = monster.body.x, monster.body.z
        distance = game.player.distance_to(x, z)
        framed = 2.5 < distance < 4.5 and game.player.ahead_of(x, z) > 0.93 * distance
        indoors = game.castle.floor[game.player.cell] and game.castle.floor[monster.body.cell]
        if framed and indoors and game.flashlight.on and monster.mood in ("screaming", "charging"):
            break
    else:
        raise SystemExit("With this seed the bot never meets the Shadow in a room: choose another.")
    page.evaluate("recording => lanterne.replay(recording)", session.recording())


def search_the_manor(page: Page) -> None:
    page.click("#intro button")
    for target in ("Bibliothèque", "Madame Roussel", "Cuisine", None, "Capitaine Lenoir", "Observatoire"):
        page.dispatch_event(f'[data-target="{target}"]' if target else "#end-turn", "click")
    wait_steps(page, 60)


def outlast_the_banner(page: Page) -> None:
    wait_steps(page, 30)
    page.wait_for_selector(".banner", state="hidden")


def playing(*moves: str | tuple[int, int] | int) -> Callable[[Page], None]:
    """For an example. Each move is a button's label, a place to click, or a number of frames to wait."""

    def play(page: Page) -> None:
        for move in (2, *moves):
            if isinstance(move, str):
                page.get_by_text(move).locator("visible=true").last.click(force=True, timeout=10_000)
            elif isinstance(move, tuple):
                page.mouse.click(*move)
            page.evaluate("(frames) => crank(frames, 50)", move if isinstance(move, int) else 2)
        page.add_style_tag(content=posters.ONLY_THE_SCENE)

    return play


class Shot(NamedTuple):
    seed: int = 1
    play: Callable[[Page], None] = stand_still
    route: str = ""


SHOTS = {
    "dungeon": Shot(2, meet_the_shadow),
    "manoir": Shot(1, search_the_manor),
    "robrawl": Shot(1, outlast_the_banner, "#/jouer/ile-des-blocs"),
    "blocks": Shot(1, playing(20)),
    "tictactoe": Shot(
        1, playing("Two players", (320, 170), (240, 120), (400, 235), (400, 120), (320, 120), 12)
    ),
    "pong": Shot(1, playing("1 player", 38)),
    "shooter": Shot(1, playing(95)),
    "crates": Shot(1, playing((335, 175), 11)),
    "towers": Shot(1, playing("Gun", (260, 150), (345, 205), (410, 150), "Send a wave", 80)),
    "sumo": Shot(1, playing("1 player", 40)),
}


def photograph_game(browser: Browser, project: Project, slug: str, only_titles: bool) -> Iterator[Path]:
    [game], shot = project.games(slug), SHOTS.get(slug, Shot())

    def play(page: Page) -> Page:
        page.goto(f"{address}&seed={shot.seed}{shot.route}")
        posters.wait_until_ready(page)
        page.add_style_tag(content=".stage-debug { display: none }")
        shot.play(page)
        return page

    with serving(Host(bundle.as_folder(project, slug))) as home:
        address, path = f"{home}{slug}/index.html?debug=sharp", game.screenshots[0]
        is_example = isinstance(game, OneFileGame)
        with _new_page(browser, EXAMPLE_SIZE, EXAMPLE_SCALE if is_example else 1) as page:
            page.add_init_script(f"{HAND_CRANK}{SPARE_THE_GPU}; window.spareTheGpu = {int(is_example)};")
            if is_example:
                scene = posters.scene_of(play(page))
                scene.resize(EXAMPLE_SIZE).save(path, quality=QUALITY, optimize=True)
                yield from (path, posters.save(scene, path.with_suffix(".webp"), EXAMPLE_KILOBYTES))
            else:
                yield from posters.take_all(page, address, game.folder)
        if not (is_example or only_titles):
            yield _save(play(_new_page(browser, GAME_SIZE, GAME_SCALE)), path)


def photograph_launcher(browser: Browser, project: Project) -> Path:
    with serving(Host(bundle.as_folder(project))) as home:
        page = _new_page(browser, LAUNCHER_SIZE, 1)
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{home}index.html")
        return _save(page, project.root / "docs/launcher.jpg")


def _new_page(browser: Browser, size: tuple[int, int], scale: float) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, device_scale_factor=scale)
    page.set_default_timeout(PATIENCE_MS)
    return page


def _save(page: Page, path: Path) -> Path:
    page.screenshot(path=path, quality=QUALITY)
    page.close()
    return path


def main() -> None:
    project = Project(kit.GAMES)
    known = [*(game.slug for game in project.games()), *(path.stem for path in project.examples()), LAUNCHER]
    parser = argparse.ArgumentParser(prog="build.py screenshots", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these, among {', '.join(known)}")
    parser.add_argument("--titles", action="store_true", help="only what pages show while Python loads")
    options = parser.parse_args()
    names = options.names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no {unknown[0]!r}: choose among {', '.join(known)}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options())
        for name in filter(names.__contains__, known):
            if name == LAUNCHER:
                paths = iter([] if options.titles else [photograph_launcher(browser, project)])
            else:
                paths = photograph_game(browser, project, name, options.titles)
            for path in paths:
                print(f"{path.relative_to(project.root)}  {path.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    main()
