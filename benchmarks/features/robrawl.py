"""ROBRAWL's dashboard, worlds, Studio and generator."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from playwright.sync_api import Page

from benchmarks.features.timing import Bench, Timing, clicked, timed, visit, wait_until_ready
from harness.worlds import town
from lanterne_core.records import MemoryStore
from robrawl.studio.projects import Projects
from robrawl.studio.sharing import pack
from robrawl.world.writing import readable_text

PAGES = {
    "Découvrir": ("#/decouvrir", "#search"),
    "Créer": ("#/creer", "#projects-list h3"),
    "Admin": ("#/admin", "#admin-title"),
    "Accueil": ("#/accueil", "#home-title"),
    "Vestiaire": ("#/vestiaire", "#wardrobe"),
}
KEEP = "(texts) => { for (const key in texts) localStorage.setItem(key, texts[key]) }"


def measure(bench: Bench, scale: int) -> Iterator[Timing]:
    for part in (_dashboard, _world, _studio, _generator):
        with visit(bench.browser, f"{bench.home}robrawl/index.html?seed=1") as page:
            yield from part(page, scale)


def _dashboard(page: Page, scale: int) -> Iterator[Timing]:
    projects, world = 30 * scale, town(120)
    store, size = MemoryStore(), f"{projects} projects"
    library = Projects(store, "lanterne:game:robrawl:studio/", count(1_700_000_000_000).__next__)
    for number in range(projects):
        library.create(world._replace(name=f"Ville {number}"))
    page.evaluate(KEEP, store.texts)
    page.reload()
    wait_until_ready(page)
    for name, (fragment, sign) in PAGES.items():
        yield Timing(f"ROBRAWL: to {name}", size, clicked(page, f"a[href='{fragment}']", sign))
        if name == "Découvrir":
            found = "document.querySelector('#search-count').textContent.includes('ville')"
            yield Timing("ROBRAWL: a search", size, timed(page, partial(page.fill, sign, "ville"), found))

    page.evaluate("location.hash = '#/creer'")
    with page.expect_download() as saving:
        download = page.locator("#backup").get_by_role("button", name="Télécharger").click
        yield Timing(
            "ROBRAWL: a backup", size, timed(page, download, "!shows('#backup-reminder:not(:empty)')")
        )
    page.evaluate("localStorage.clear()")
    page.reload()
    wait_until_ready(page)
    restore = partial(page.set_input_files, "#backup input", saving.value.path())
    yield Timing("ROBRAWL: restoring it", size, timed(page, restore, "shows('#projects-list h3')"))


def _world(page: Page, scale: int) -> Iterator[Timing]:
    parts = 450 * scale
    yield Timing("ROBRAWL: « Jouer »", "", clicked(page, "main [data-action=play]", "#hud"))
    clicked(page, "#hud [data-action=quit]", "#home-title")
    follow = partial(page.evaluate, "(code) => { location.hash = '#/monde/' + code }", pack(town(parts)))
    yield Timing("ROBRAWL: opening a world's link", f"{parts:,} parts", timed(page, follow, "shows('#hud')"))
    yield Timing("ROBRAWL: « Quitter »", f"{parts:,} parts", clicked(page, "#hud [data-action=quit]", "main"))
    daily = clicked(page, "a[href='#/parcours-du-jour']", "#hud")
    yield Timing("ROBRAWL: the course of the day", "", daily)


def _studio(page: Page, scale: int) -> Iterator[Timing]:
    parts = 450 * scale
    size, text = f"{parts:,} parts", readable_text(town(parts)).encode()
    clicked(page, "a[href='#/creer']", "#create-form")

    def upload() -> None:
        page.set_input_files("#projects-file", {"name": "a.json", "mimeType": "text/plain", "buffer": text})

    yield Timing("Studio: importing a file", size, timed(page, upload, "shows('#studio')"))
    page.wait_for_selector("#studio-kinds[data-pictured]", state="attached")
    yield Timing("Studio: « Partager »", size, clicked(page, "#studio [data-action=share]", "#share-dialog"))
    page.keyboard.press("Escape")
    yield Timing("Studio: « Tester »", size, clicked(page, "#studio [data-action=test]", "#hud"))
    yield Timing("Studio: back from the test", size, clicked(page, "#hud [data-action=quit]", "#studio"))
    yield Timing("Studio: saving and leaving", size, clicked(page, "#studio a[href='#/creer']", "#projects"))
    yield Timing("Studio: opening a project", size, clicked(page, "#projects [data-action=edit]", "#studio"))


def _generator(page: Page, scale: int) -> Iterator[Timing]:
    clicked(page, "a[href='#/ia']", "#ai-form")
    page.fill("#ai-prompt", f"une aventure avec {3 * scale} arbres et {2 * scale} cristaux")
    size = f"{5 * scale} things asked for"
    generate = page.locator("#ai-form").get_by_role("button", name="Générer").click
    yield Timing("IA ROBRAWL: a world", size, timed(page, generate, "shows('#ai-reply')"))
    clicked(page, "#ai-reply [data-action=edit]", "#studio")
    page.wait_for_selector("#studio-kinds[data-pictured]", state="attached")
    answered = "#studio-verdict:not([data-answer=working])"
    yield Timing(
        "Studio: « Vérifier » that world", size, clicked(page, "#studio [data-action=check]", answered)
    )
