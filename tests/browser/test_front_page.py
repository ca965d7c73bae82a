import pytest

from lanterne import kit
from lanterne.project import Project

SIZES = [(320, 568), (844, 390), (768, 1024), (1280, 720), (1920, 1080)]
SPILLING = """() => [...document.querySelectorAll("h1, h2, p, img, a")].filter((each) => {
  const box = each.getBoundingClientRect();
  const frame = (each.closest(".card") ?? document.body).getBoundingClientRect();
  return box.width && (box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom);
}).map((each) => each.outerHTML)"""


@pytest.mark.parametrize("origin", ["http", "file"])
def test_each_game_has_a_card_that_leads_to_it(open_launcher, site, origin):
    page = open_launcher(origin, size=(1280, 720))
    games = [game for game in Project(kit.GAMES).games() if f"{game.slug}/index.html" in site]
    cards = page.locator(".card").all()
    for game, card in zip(games, cards, strict=True):
        words = card.text_content()
        assert all(each in words for each in (game.title, game.blurb, game.controls))
        assert {"en": "English", "fr": "Français"}[game.language] in words
        assert card.locator("h2 a").get_attribute("href") == f"{game.slug}/index.html"
        assert card.locator("img").evaluate("image => image.naturalWidth") == 960
    assert "python" not in page.inner_text("html").lower()

    picture = cards[0].locator("img").bounding_box()
    page.mouse.click(picture["x"] + 40, picture["y"] + 40)
    page.wait_for_url(f"**/{games[0].slug}/index.html", wait_until="commit")


def test_it_fits_every_screen_and_is_accessible(open_launcher, axe):
    page = open_launcher()
    assert axe(page) == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(SPILLING) == []
