"""Créer and Découvrir open on a few projects, and every other can be reached."""

from itertools import count

from playwright.sync_api import expect

from lanterne_core.records import MemoryStore
from robrawl.studio.projects import Projects
from robrawl.studio.starter import starter_world

PREFIX = "lanterne:game:robrawl:studio/"
NAMES = [f"Île {number:02}" for number in range(40)]


def test_every_project_is_reached_by_keyboard_or_by_its_name(open_game):
    store = MemoryStore()
    projects = Projects(store, PREFIX, count(1_800_000_000_000).__next__)
    for name in reversed(NAMES):
        projects.create(starter_world(name))
    cut_off = next(iter(store.texts.values()))[:-40]
    page = open_game("robrawl", "", size=(1000, 700))
    page.evaluate(
        "texts => Object.assign(localStorage, texts)", store.texts | {f"{PREFIX}project/1": cut_off}
    )
    page.get_by_role("link", name="Créer", exact=True).click()
    names, more = page.locator("#projects-list h3"), page.locator("#projects-more")
    expect(names).to_have_text(NAMES[:6])
    expect(page.locator("#projects-problem")).to_contain_text("abîmé")

    page.get_by_label("Supprimer\u00a0: Île 05").focus()
    page.keyboard.press("Tab")
    expect(more).to_be_focused()
    expect(more).to_contain_text("34")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Modifier\u00a0: Île 06")).to_be_focused()
    more.click()
    expect(names).to_have_text(NAMES)
    expect(more).to_be_hidden()
    page.get_by_label("Supprimer\u00a0: Île 38").click()
    expect(names).to_have_text([*NAMES[:38], NAMES[39]])

    page.get_by_label("Rechercher un projet").fill(" ILE 39")
    expect(names).to_have_text(["Île 39"])
    page.get_by_label("Rechercher un projet").fill("dragon")
    expect(page.locator("#projects-none")).to_be_visible()

    page.get_by_role("link", name="Découvrir", exact=True).click()
    cards = page.locator("#catalogue [data-project] h2")
    expect(cards).to_have_text(NAMES[:6])
    expect(page.locator("#search-count")).to_have_text("48 jeux")
    page.locator("#catalogue-more").click()
    expect(cards).to_have_text(NAMES[:30])
    page.get_by_label("Rechercher un jeu").fill("île 37")
    expect(cards).to_have_text(["Île 37"])
