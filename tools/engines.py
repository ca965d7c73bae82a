"""Starts games in Firefox and WebKit, hosted, from disk and as single files; plays, and saves screenshots."""

import io
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageStat
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from harness import keep_builds_offline, playing
from harness.report import Figure, table
from lanterne import kit
from lanterne.building import bundle, output
from lanterne.project import OneFileGames, Project
from lanterne.serving.server import Host, serving

PATIENCE_SECONDS = 120
ORIGINS = ("hosted", "disk", "single")
HAS_FAILED = "document.documentElement.dataset.state === 'error'"
LEAST_CONTRAST = 4  # Of the middle of the screen, out of 255. A blank canvas has none.


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.set_preference("webgl.force-enabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> Any:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    )


ENGINES = {"firefox": firefox, "webkit": webkit}


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not on PATH: see docs/testing.md.")


def play(browser: Any, address: str, slug: str, picture: Path) -> str | None:
    """Gives what went wrong, if anything."""

    def until(condition: str) -> None:
        wait = WebDriverWait(browser, PATIENCE_SECONDS)
        wait.until(lambda _: browser.execute_script(f"return {HAS_FAILED} || {condition}"), condition)

    entrance = playing.entrance(slug)
    browser.get("about:blank")  # Firefox's driver does not wait for an address that has a fragment.
    browser.get(f"{address}?debug=sharp&seed=1{entrance.route}")
    until("document.documentElement.dataset.state === 'ready'")
    for button in browser.find_elements("css selector", entrance.button or "dialog[open] button")[:1]:
        button.click()
    if entrance.moves:
        room = browser.find_element("css selector", entrance.moves)
        webdriver.ActionChains(browser).move_to_element(room).click().perform()
        until("lanterne.state().moves === 1")
    elif slug in playing.GAMES:
        x, z = browser.execute_script("const { x, z } = lanterne.state().player; return [x, z]")
        webdriver.ActionChains(browser).key_down("w").perform()
        until(f"Math.hypot(lanterne.state().player.x - {x}, lanterne.state().player.z - {z}) > 0.3")
        webdriver.ActionChains(browser).key_up("w").perform()
    else:
        webdriver.ActionChains(browser).key_down("w").perform()
        until("lanterne.stats().steps > 30")
        webdriver.ActionChains(browser).key_up("w").perform()
    picture.write_bytes(png := browser.get_screenshot_as_png())
    if browser.execute_script(f"return {HAS_FAILED}"):
        return _failure(browser)
    image = Image.open(io.BytesIO(png)).convert("L")
    middle = image.crop((image.width // 3, image.height // 3, image.width * 2 // 3, image.height * 2 // 3))
    return None if ImageStat.Stat(middle).stddev[0] > LEAST_CONTRAST else "nothing is drawn"


def _failure(browser: Any) -> str:
    return str(browser.execute_script("return document.querySelector('#boot-failure pre').textContent"))


def _addresses(project: Project, only: str | None, origins: list[str]) -> Iterator[tuple[str, str, str]]:
    """Each game's name, where it comes from and its address, for as long as this runs."""
    site = bundle.as_folder(project, only)
    with TemporaryDirectory() as folder, serving(Host(site, local=False, prefix="/games/")) as hosted:
        dist, single = Path(folder, "dist"), Path(folder, "single")
        output.write(site, dist)
        if "single" in origins:
            output.write(bundle.as_single_files(project, only), single)
        for slug in (game.slug for game in project.games(only)):
            addresses = {
                "hosted": f"{hosted}{slug}/index.html",
                "disk": (dist / slug / "index.html").as_uri(),
                "single": (single / f"{slug}.html").as_uri(),
            }
            yield from ((slug, origin, addresses[origin]) for origin in origins)


def main() -> int:
    parser = ArgumentParser(prog="build.py engines", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="one-file games, in place of the four")
    parser.add_argument("--engine", choices=ENGINES)
    parser.add_argument("--origins", nargs="+", choices=ORIGINS, default=[*ORIGINS])
    parser.add_argument("--only", metavar="GAME")
    parser.add_argument("--out", type=Path, default=Path("screenshots"), help="default: %(default)s")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    keep_builds_offline()
    project, figures = OneFileGames.of(options.files) if options.files else Project(kit.GAMES), []
    for engine in [options.engine] if options.engine else ENGINES:
        with ENGINES[engine]() as browser:
            browser.set_window_size(1000, 680)
            version = browser.capabilities["browserVersion"]
            for slug, origin, address in _addresses(project, options.only, options.origins):
                try:
                    fault = play(browser, address, slug, options.out / f"{engine}-{origin}-{slug}.png")
                except WebDriverException as error:
                    fault = _failure(browser) or error.msg
                figures.append(
                    Figure(f"{engine} {version}, {origin}: {slug}", fault or "plays", "", not fault)
                )
    print(table(figures))
    return int(not all(figure.met for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
