"""The title that the build writes, its picture, and the previews of shared links."""

import io
import re
from html import unescape
from random import Random

import pytest
from PIL import Image

from lanterne.building import bundle, html_tokens, one_file_title, previews
from lanterne.errors import BuildError
from lanterne.one_file import game as one_file
from lanterne.project import Project

GAME = '''"""Vise <b>juste</b> & {{title}}."""
from lanterne import Button, Choice, Game, Stick
TOOLS = {"pelle": 1, "pioche": 2}
class Mine(Game):
    language, sky = "fr", SKY
    fire, dig = Button("mouse left", label="Tirer"), Button()
    tool = Choice(*TOOLS, labels=[name.title() for name in TOOLS])
    unknown = Button(input())
    def setup(self):
        self.walker(camera="top down", jump_height=0)
'''
MANIFEST = 'title = "Tom & \\"Léa\\""\nblurb = "<i>Hop</i>"\ncontrols = "Arrows"\npackages = ["tiny_rules"]'


def read_game(folder, sky='"night"'):
    (folder / "mine.py").write_text(GAME.replace("SKY", sky), encoding="utf-8")
    return one_file.read(folder / "mine.py")


def tags_of(page):
    metas = [tag.attributes for tag in html_tokens.parse(page.decode()) if tag.opens("meta")]
    return [(meta["property"], meta["content"]) for meta in metas if "property" in meta]


def noise(size):
    Image.frombytes("RGB", size, Random(1).randbytes(size[0] * size[1] * 3)).save(
        saved := io.BytesIO(), "PNG"
    )
    return saved.getvalue()


def test_controls_are_read_from_the_source_without_running_it(tmp_path):
    page = one_file_title.page(read_game(tmp_path))
    rows = re.findall(r"<dt>(.*?)</dt><dd[^>]*>(.*?)</dd><dd[^>]*>(.*?)</dd>", page)
    assert [tuple(re.sub("<.*?>", "", cell) for cell in row) for row in rows] == [
        ("Bouger", "WASD", "Pouce gauche"),
        ("Tirer", "Clic", "Toucher"),
        ("Dig", "Espace", "Bouton"),
        ("Tool", "12", "Boutons"),
    ]
    assert "<b>" not in page and "Vise <b>juste</b> & {{title}}." in unescape(page)


@pytest.mark.parametrize(
    ("sky", "colour"), [('"night"', "#050920"), ('"Sky Blue"', "#87ceeb"), ("chosen()", "#3583ea")]
)
def test_with_no_screenshot_the_backdrop_is_the_games_sky(tmp_path, sky, colour):
    assert f'<stop style="stop-color:{colour}"/>' in one_file_title.backdrop(read_game(tmp_path, sky))


def test_a_project_gets_a_title_a_light_picture_and_previews(make_project, monkeypatch):
    monkeypatch.setenv(previews.SETTING, "https://example.org/mes jeux")
    files = {"site/tiny/game.toml": MANIFEST, "site/tiny/screenshot.png": noise((500, 300))}
    project = Project(make_project(files))
    site = bundle.as_folder(project)
    page = site["tiny/index.html"].decode()
    assert '"boot-blurb">&lt;i&gt;Hop&lt;/i&gt;<' in page and '"boot-controls">Arrows<' in page
    assert len(site[re.search(r'<img src="\.\./(.*?)"', page)[1]]) <= 40_000
    for path, address in (("tiny/index.html", "tiny/"), ("index.html", "")):
        tags = dict(tags_of(site[path]))
        assert (tags["og:title"], tags["og:description"]) == ('Tom & "Léa"', "<i>Hop</i>")
        assert tags["og:url"] == f"https://example.org/mes%20jeux/{address}"
        picture = tags["og:image"].removeprefix("https://example.org/mes%20jeux/")
        assert site[picture] == files["site/tiny/screenshot.png"]
    upload = bundle.as_upload(project)
    assert dict(tags_of(upload["index.html"]))["og:url"] == "https://example.org/mes%20jeux/"


def test_an_authors_own_tag_wins_and_the_icon_stands_in_for_a_screenshot(make_project, monkeypatch):
    monkeypatch.setenv(previews.SETTING, " example.org/index.html ")
    own = '<html><head><meta property="og:title" content="Mine"></head><body></body></html>'
    site = bundle.as_folder(Project(make_project({"site/tiny/index.html": own})))
    tags = tags_of(site["tiny/index.html"])
    assert [content for name, content in tags if name == "og:title"] == ["Mine"]
    assert dict(tags)["og:image"].removeprefix("https://example.org/") in site


@pytest.mark.parametrize("address", ["ftp://example.org", "https://", "/games", "https://example.org/?a=1"])
def test_a_wrong_address_is_refused(monkeypatch, address):
    monkeypatch.setenv(previews.SETTING, address)
    with pytest.raises(BuildError, match="LANTERNE_ADDRESS must be like"):
        previews.site_address()


def test_a_damaged_picture_is_named(make_project):
    with pytest.raises(BuildError, match=r"poster\.png is not a picture"):
        bundle.as_folder(Project(make_project({"site/tiny/poster.png": noise((40, 40))[:200]})))
