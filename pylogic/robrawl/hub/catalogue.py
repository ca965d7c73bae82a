"""Finding games by words and by category."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from lanterne_core.text import fold
from robrawl.french import quoted

MOST_QUERY_LETTERS = 80
_SEPARATORS = str.maketrans(dict.fromkeys("-'_,.!?·«»\"", " "))


class Category(Enum):
    ALL = "tous"
    TRENDING = "tendance"
    NEW = "nouveaux"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Card(NamedTuple):
    id: str
    name: str
    blurb: str = ""
    thumbnail: str = ""
    project: bool = False
    category: Category = Category.NEW


def search(cards: Iterable[Card], query: str, category: Category = Category.ALL) -> list[Card]:
    """The cards of the category in which every word of the query begins a word, or is part of the name."""
    wanted = _plain(query).split()

    def matches(card: Card) -> bool:
        name, blurb = _plain(card.name), " " + _plain(card.blurb)
        return all(word in name or f" {word}" in blurb for word in wanted)

    return [card for card in cards if category in (Category.ALL, card.category) and matches(card)]


def describe_results(count: int, query: str, category: Category) -> str:
    text = {0: "Aucun jeu", 1: "1 jeu"}.get(count, f"{count} jeux")
    if query.strip():
        text += f" pour {quoted(query.strip(), MOST_QUERY_LETTERS)}"
    return text if category is Category.ALL else f"{text} dans {category.label}"


def _plain(text: str) -> str:
    return fold(text).translate(_SEPARATORS)
