import json

import pytest
from playwright.sync_api import expect


@pytest.fixture(autouse=True)
def in_the_whole_site(site):
    if "reference/index.html" not in site:
        pytest.skip("A site of one game has no reference.")


def test_a_phone_finds_a_method_from_the_launcher(open_launcher, axe):
    page = open_launcher("file", size=(320, 568), phone=True)
    page.get_by_role("link", name="Reference").tap()
    page.get_by_role("link", name="Thing", exact=True).first.tap()
    page.locator('[id="lanterne.Thing"]').get_by_role("link", name="tween", exact=True).tap()
    expect(page.get_by_role("heading", name="tween(")).to_be_in_viewport()
    for title in ("One-file games", "The core", "The stage", "Index"):
        page.locator("header").get_by_role("link", name=title).tap()
        expect(page.locator("header [aria-current]")).to_have_text(title)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe(page) == []


def test_the_offline_copy_waits_until_it_is_asked_for(site):
    release = json.loads(site["service-worker.js"].decode().partition(" = ")[2].partition(";\n")[0])
    assert "reference/stage.html" in release["onDemand"]
    assert not [path for path in (*release["pages"], *release["hashed"]) if "reference" in path]
