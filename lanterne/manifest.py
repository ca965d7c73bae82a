"""Reads and checks a game's game.toml."""

import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lanterne import kit
from lanterne.errors import BuildError, read_text, shown, suggestion
from lanterne.file_names import composed, in_any_form
from lanterne.online import Online

TEXT, NUMBER, TEXTS, TABLES = (
    "text in quotes",
    "a whole number",
    'a list such as ["a", "b"]',
    "a list of tables",
)
TABLE = "a table of texts"
KEYS = {
    "title": TEXT,
    "language": TEXT,
    "blurb": TEXT,
    "controls": TEXT,
    "packages": TEXTS,
    "requires": TEXTS,
    "addons": TEXTS,
    "javascript": TEXTS,
    "publish": TEXTS,
    "fonts": TEXTS,
    "order": NUMBER,
    "links": TABLES,
    "words": TABLE,
    "online": TABLE,
}
ONLINE_KEYS = {"relays": TEXTS, "ice": TEXTS, "home": TEXT}
LINK_KEYS = {"label": TEXT, "query": TEXT}


@dataclass(frozen=True)
class Link:
    label: str
    query: str


@dataclass(frozen=True)
class Game:
    folder: Path
    title: str
    language: str = "en"
    blurb: str = ""
    controls: str = ""
    packages: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    addons: tuple[str, ...] = ()
    """Of Three.js, beyond those that its source names."""
    javascript: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    """Working files and links out of the project that it wants published all the same."""
    fonts: tuple[str, ...] = ()
    order: int = 0
    links: tuple[Link, ...] = ()
    words: tuple[tuple[str, str], ...] = ()
    """Its own for the loading and failure screens, by name."""
    online: Online | None = None
    """None keeps its page closed to every other origin."""

    @property
    def slug(self) -> str:
        return composed(self.folder.name)

    @property
    def manifest(self) -> Path:
        return self.folder / "game.toml"

    @property
    def screenshots(self) -> list[Path]:
        """Where its picture for the launcher may be."""
        return [self.folder / "screenshot.jpg", self.folder / "screenshot.png"]

    @property
    def view(self) -> Path:
        return in_any_form(self.folder, f"{self.slug.replace('-', '_').lower()}_view")


def read(path: Path) -> Game:
    try:
        table = _checked(tomllib.loads(read_text(path)), KEYS, required=["title"])
        table["links"] = tuple(
            Link(**_checked(link, LINK_KEYS, [*LINK_KEYS])) for link in table.get("links", ())
        )
        table["words"] = tuple(
            _checked(table.get("words", {}), dict.fromkeys(usual_words("en"), TEXT), []).items()
        )
        if "online" in table:
            table["online"] = Online(**_checked(table["online"], ONLINE_KEYS, []))
        table["language"] = checked_language(table.get("language", "en"))
        game = Game(path.parent, **table)
    except ValueError as error:
        raise BuildError(f"{shown(path)}: {error}") from None
    return game


def checked_for_one_file(table: dict[str, Any]) -> dict[str, Any]:
    """The keys that a one-file game may give under [tool.lanterne]."""
    return _checked(table, {key: KEYS[key] for key in ("addons", "javascript")}, [])


def checked_language(text: str) -> str:
    language = text.strip().lower()
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", language):
        raise ValueError(f'"language" must be a code such as "en" or "fr", not "{language}".')
    return language


def usual_words(language: str) -> dict[str, str]:
    spoken: dict[str, dict[str, str]] = json.loads(read_text(kit.WEB / "messages.json"))
    return spoken.get(language.split("-")[0], spoken["en"])


def _checked(table: dict[str, Any], keys: dict[str, str], required: list[str]) -> dict[str, Any]:
    for key, value in table.items():
        if key not in keys:
            hint = suggestion(key, keys) or f" The keys here are {', '.join(keys)}."
            raise ValueError(f'unknown key "{key}".{hint}')
        if _kind(value) != keys[key] and not (value == [] and keys[key] in (TEXTS, TABLES)):
            raise ValueError(f'"{key}" must be {keys[key]}, not {value!r}.')
    for key in required:
        if not table.get(key, "").strip():
            raise ValueError(f'the key "{key}" is missing or empty.')
    return {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}


def _kind(value: object) -> str | None:
    if isinstance(value, dict):
        return TABLE
    if isinstance(value, list):
        kinds = {type(item) for item in value}
        return TEXTS if kinds == {str} else TABLES if kinds == {dict} else None
    return TEXT if isinstance(value, str) else NUMBER if type(value) is int else None
