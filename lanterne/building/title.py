"""What a game's page shows while Python loads: a title, a picture and the progress."""

from html import escape

from lanterne import kit
from lanterne.building import html_tokens, one_file_title, poster
from lanterne.building.document import Document
from lanterne.building.markup import FIELD
from lanterne.building.previews import Preview
from lanterne.errors import BuildError, read_text, shown
from lanterne.files import Destination, Embedded
from lanterne.manifest import Game, usual_words
from lanterne.one_file.game import OneFileGame
from lanterne.runtime import scripts

CARD = """{poster}<div class="boot-card">
<p class="boot-title">{title}</p><p class="boot-blurb">{blurb}</p><p class="boot-controls">{controls}</p>
</div>"""
THEME = ("var(--back)", "color-mix(in srgb, var(--accent) 55%, var(--back))", "var(--back)")
KINDS = ("", "page", "bar")


def add(page: Document, game: Game, destination: Destination) -> dict[str, object]:
    """Call it when the rest of the markup is there. Gives what the page's scripts need to know."""
    tokens = html_tokens.parse(page.html)
    kind = next((tag.attributes.get("data-loading", "") for tag in tokens if tag.opens("html")), "")
    if kind not in KINDS:
        raise BuildError(f'{shown(page.source)}: data-loading is "page" or "bar", not "{kind}".')
    picture = poster.Poster() if kind == "bar" else poster.of(game, destination, or_screenshot=not kind)
    words = {name: escape(text) for name, text in (usual_words(game.language) | dict(game.words)).items()}
    words["card"] = ""
    if kind == "page":
        backdrop = one_file_title.backdrop(game) if isinstance(game, OneFileGame) else ""
        _put_behind(tokens, picture.html or backdrop)
        page.html = html_tokens.render(tokens)
    elif not kind:
        texts = {"title": game.title, "blurb": game.blurb, "controls": game.controls}
        behind = picture.html or poster.sky(*THEME, starry=True)
        words["card"] = CARD.format(poster=behind, **{key: escape(text) for key, text in texts.items()})
    page.ending.append(FIELD.sub(lambda match: words[match[1]], read_text(kit.STAGE / "boot/boot.html")))
    page.add_script(scripts.load().title)
    page.preview = Preview.of(game, destination)
    return {} if isinstance(destination, Embedded) else {"posters": picture.sources}


def _put_behind(tokens: list[html_tokens.Token], picture: str) -> None:
    tags = [token for token in tokens if token.kind == "start"]
    places = [tag for tag in tags if "data-poster" in tag.attributes]
    places += [tag for tag in tags if tag.attributes.get("id") == "stage"]
    if places:
        places[0].source += picture
