"""The built-in games, and finding a game by words and by category."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from robrawl.french import quoted
from robrawl.hub.words import Words

MOST_QUERY_LETTERS = 80


class Category(Enum):
    ALL = "tous"
    TRENDING = "tendance"
    NEW = "nouveaux"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Source(Enum):
    BUILT_IN = "built-in"
    PROJECT = "project"
    RECEIVED = "received"


class Card(NamedTuple):
    id: str
    name: str
    blurb: str = ""
    source: Source = Source.BUILT_IN
    category: Category = Category.NEW


class Listing(NamedTuple):
    """A built-in game as the dashboard presents it."""

    slug: str
    name: str
    emoji: str
    category: Category
    genre: str
    meta: str
    blurb: str
    featured: bool = False

    @property
    def badge(self) -> str:
        return "Tendance" if self.category is Category.TRENDING else "Nouveau"

    @property
    def card(self) -> Card:
        words = " ".join((self.badge, self.genre, self.meta, self.blurb))
        return Card(self.slug, self.name, words, category=self.category)


# After a change, run `python -m tools.robrawl_cards`, which writes their cards into the page.
CATALOGUE = (
    Listing(
        slug="ile-des-blocs",
        name="Île des blocs",
        emoji="🏝️",
        category=Category.TRENDING,
        genre="Aventure",
        meta="Par Créateur_1 · 3D",
        blurb="Trouve les trois cristaux, puis file vers le portail bleu.",
        featured=True,
    ),
    Listing(
        slug="sky-parkour",
        name="Sky Parkour",
        emoji="🧗",
        category=Category.NEW,
        genre="Parkour",
        meta="Parkour · Points de contrôle",
        blurb="Grimpe de bloc en bloc jusqu’au-dessus des nuages.",
    ),
    Listing(
        slug="robot-arena",
        name="Robot Arena",
        emoji="🤖",
        category=Category.TRENDING,
        genre="Action",
        meta="Survie · Vagues de robots",
        blurb="Tiens bon face à des robots toujours plus nombreux.",
    ),
    Listing(
        slug="arene-rumble",
        name="Arène Rumble",
        emoji="⚔️",
        category=Category.TRENDING,
        genre="Combat",
        meta="Combat · 12 joueurs",
        blurb="Pousse les robots hors du ring sans tomber toi-même.",
        featured=True,
    ),
    Listing(
        slug="course-orbitale",
        name="Course Orbitale",
        emoji="🚀",
        category=Category.NEW,
        genre="Course",
        meta="Course · Nouveau",
        blurb="Enchaîne les anneaux en faible gravité, contre la montre.",
        featured=True,
    ),
    Listing(
        slug="tour-des-defis",
        name="La Tour des défis",
        emoji="🏰",
        category=Category.TRENDING,
        genre="Parkour",
        meta="Parcours · 30 étapes",
        blurb="Un nouveau défi à chaque drapeau, jusqu’au sommet.",
    ),
    Listing(
        slug="banquise-express",
        name="Banquise Express",
        emoji="🐧",
        category=Category.NEW,
        genre="Course",
        meta="Course · Glace et neige",
        blurb="Glisse entre les pingouins sans finir à l’eau.",
    ),
    Listing(
        slug="temple-des-cles",
        name="Le Temple des clés",
        emoji="🗝️",
        category=Category.NEW,
        genre="Aventure",
        meta="Énigmes · Désert",
        blurb="Trois clés, trois portes et trois cristaux gardent la pyramide.",
    ),
    Listing(
        slug="usine-du-volcan",
        name="L’Usine du volcan",
        emoji="🌋",
        category=Category.NEW,
        genre="Parkour",
        meta="Parcours · Tapis roulants",
        blurb="File de tapis en tapis au-dessus de la lave.",
    ),
)


def search(cards: Iterable[Card], query: str, category: Category = Category.ALL) -> list[Card]:
    """The cards of the category that answer to every word of the query."""
    kept = [card for card in cards if category in (Category.ALL, card.category)]
    return [card for card in kept if Words(card.name, card.blurb).answer(query)] if query.strip() else kept


def describe_results(count: int, query: str, category: Category) -> str:
    text = {0: "Aucun jeu", 1: "1 jeu"}.get(count, f"{count} jeux")
    if query.strip():
        text += f" pour {quoted(query.strip(), MOST_QUERY_LETTERS)}"
    return text if category is Category.ALL else f"{text} dans {category.label}"
