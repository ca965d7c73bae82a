"""Builds the front page, with a card for each game."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from urllib.parse import quote

from lanterne import kit
from lanterne.building import html_tokens, icons, source_page
from lanterne.building.document import Document
from lanterne.building.html_tokens import Token
from lanterne.building.markup import FIELD, Markup
from lanterne.building.previews import Preview
from lanterne.errors import BuildError, read_text, shown, suggestion
from lanterne.files import Destination, File
from lanterne.manifest import Game
from lanterne.one_file.game import OneFileGame
from lanterne.project import EXAMPLE_CARD, Project
from lanterne.runtime import Runtime, scripts

Card = dict[str, str]
"""The markup for each field of a template."""

AT_START = ["wasm", "unpacker", "stdlib", "interpreter", "pyscript", "three"]
LANGUAGES = {
    "de": "Deutsch",
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pt": "Português",
}


def build(
    project: Project,
    games: list[Game],
    examples: list[Card],
    reference: list[Card],
    runtime: Runtime,
    destination: Destination,
) -> bytes:
    own = project.site / "index.html"
    source = own if own.is_file() else kit.WEB / "launcher.html"
    cards = {"data-game-card": [_card_of(game, destination) for game in games], EXAMPLE_CARD: examples}
    cards["data-reference-link"] = reference
    html = Markup(destination, runtime.icons).html(source)
    if source != own:
        html = html.replace("{{name}}", escape(name_of(project, games)))
    tokens = html_tokens.parse(html)
    page = Document(source, "".join(_with_cards(tokens, cards, source)))
    pictures = (path for game in games for path in game.screenshots if path.is_file())
    blurb = games[0].blurb if len(games) == 1 else ", ".join(game.title for game in games)
    page.preview = Preview(description="" if source == own else blurb, picture=next(pictures, None))
    for tag in tokens:
        if tag.opens("meta") and tag.keywords("name") == ["lanterne-fonts"]:
            page.add_fonts(tag.attributes.get("content", "").replace(",", " ").split(), runtime, destination)
    config: dict[str, object] = {
        "top": "./",
        "prefetch": [destination.offer([runtime.files[n]])[0] for n in AT_START],
    }
    return page.finish([scripts.load().launcher], config, icons.of_site(project.site), destination)


def example_cards(examples: list[OneFileGame], destination: Destination) -> list[Card]:
    """The shortest first."""
    cards = [
        _card_of(game, destination)
        | {"source": f"{quote(game.slug)}/{source_page.NAME}", "lines": str(_lines_of_code(game.file))}
        for game in examples
    ]
    return sorted(cards, key=lambda card: int(card["lines"]))


def _lines_of_code(path: Path) -> int:
    return sum(line.strip()[:1] not in ("", "#") for line in read_text(path).splitlines())


def name_of(project: Project, games: list[Game]) -> str:
    """What the site is called on a home screen."""
    if len(games) == 1:
        return games[0].title
    return "Lanterne" if project.root == kit.GAMES else project.root.name


def _with_cards(tokens: list[Token], cards: dict[str, list[Card]], source: Path) -> Iterator[str]:
    rest = iter(tokens)
    for token in rest:
        kind = next((kind for kind in cards if token.opens("template") and kind in token.attributes), None)
        if kind:
            card = _template_content(rest, kind, source)
            yield from (_filled(card, fields, source) for fields in cards[kind])
        else:
            yield token.source


def _template_content(rest: Iterator[Token], kind: str, source: Path) -> str:
    content, depth = "", 1
    for token in rest:
        depth += token.opens("template") - token.closes("template")
        if depth == 0:
            return content
        if token.kind == "start" and FIELD.search(token.source):
            token.rewrite(token.attributes)  # In quotes, so that a title with a space stays one value.
        content += token.source
    raise BuildError(f"{shown(source)}: <template {kind}> has no </template>.")


def _filled(card: str, fields: Card, source: Path) -> str:
    for name in FIELD.findall(card):
        if name not in fields:
            raise BuildError(f"{shown(source)}: a card has no {{{{{name}}}}}.{suggestion(name, fields)}")
    return FIELD.sub(lambda match: fields[match[1]], card)


def _card_of(game: Game, destination: Destination) -> Card:
    href = f"{quote(game.slug)}/index.html"
    picture = next(filter(Path.is_file, game.screenshots), kit.WEB / "no-screenshot.svg")
    texts = {
        "title": game.title,
        "blurb": game.blurb,
        "controls": game.controls,
        "language": LANGUAGES.get(game.language.split("-")[0], game.language),
        "lang": game.language,
        "href": href,
        "screenshot": destination.link(File(picture.name, picture.read_bytes())),
    }
    links = "".join(
        f'<a href="{escape(href + ("" if link.query.startswith(("?", "#")) else "?") + link.query)}">'
        f"{escape(link.label)}</a>"
        for link in game.links
    )
    return {name: escape(text) for name, text in texts.items()} | {"links": links}
