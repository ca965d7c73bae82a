"""JSON to worlds. Worlds come from strangers, so every refusal names its cause, in French."""

import json
import math
import re
from collections.abc import Collection, Generator
from itertools import accumulate
from typing import Any

from robrawl.jobs import finished
from robrawl.world.kinds import KINDS, Field, Triple
from robrawl.world.model import (
    DROP,
    GRAVITY,
    MAX_COORDINATE,
    MAX_NAME,
    MAX_PARTS,
    MAX_SIZE,
    MAX_TEXT,
    MIN_SIZE,
    ROUNDS,
    UNTURNED,
    Part,
    World,
    clean_name,
    make_part,
)
from robrawl.world.modes import MODES
from robrawl.world.skies import SKIES
from robrawl.world.writing import FORMAT, VERSION

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 16
TOO_HEAVY = "Ce monde est trop lourd : il dépasse 2 Mo."

_WORLD_KEYS = ("format", "version", "name", "mode", "sky", "gravity", "rounds", "drop", "parts")
_PART_KEYS = ("kind", "position", "size", "rotation", "color")
# The closing quote is optional so that a text which is cut off is still scanned once only.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_COLOR = re.compile("#[0-9a-f]{6}")


class WorldError(ValueError):
    """Why a world cannot be opened, in words for the player."""


def read_world(source: bytes | str) -> World:
    """The world in a file or an unpacked link."""
    return world_from_data(_data_in(source))


def world_from_data(data: object) -> World:
    return finished(_building(data))


def reading(source: bytes | str) -> Generator[None, None, World]:
    """The same as `read_world`, with a pause after each part."""
    return _building(_data_in(source))


def _data_in(source: bytes | str) -> object:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise WorldError(TOO_HEAVY)
    try:
        text = data.decode().removeprefix("\ufeff")  # For "utf-8-sig", a page would fetch the whole library.
    except UnicodeDecodeError:
        raise WorldError("Ce fichier n’est pas du texte UTF-8 : enregistre-le en UTF-8.") from None
    if not text.strip():
        raise WorldError("Ce fichier est vide.")
    # Measured first, since a browser's stack would not survive the parser finding out.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in depths):
        raise WorldError(f"Ce monde est trop imbriqué : plus de {MAX_DEPTH} niveaux de crochets.")
    try:
        return json.loads(text, parse_int=float, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"ligne {error.lineno}, colonne {error.colno}"
        raise WorldError(f"Ce monde est incomplet ou mal écrit : JSON invalide, {place}.") from None


def _building(data: object) -> Generator[None, None, World]:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise WorldError("Ce n’est pas un monde ROBRAWL.")
    version = _number(_required(data, "version"), "version", 1, math.inf)
    if version > VERSION:
        raise WorldError(f"Ce monde vient d’une version plus récente de ROBRAWL (format {version:g}).")
    _refuse_other_keys(data, _WORLD_KEYS)
    entries = _required(data, "parts")
    if not isinstance(entries, list):
        raise _wrong_type("parts", "une liste")
    if len(entries) > MAX_PARTS:
        raise WorldError(f"Ce monde a trop de pièces : {len(entries)}, pour 5 000 au plus.")
    plain = World()
    name = _text(data.get("name", plain.name), "name")
    if len(name.strip()) > MAX_NAME:
        raise WorldError(f"Le nom de ce monde dépasse {MAX_NAME} caractères.")
    mode = _choice(data.get("mode", plain.mode), "mode", MODES, "Type de jeu inconnu")
    sky = _choice(data.get("sky", plain.sky), "sky", SKIES, "Ciel inconnu")
    parts = []
    for number, entry in enumerate(entries, 1):
        parts.append(_numbered_part(number, entry))
        yield
    return World(
        clean_name(name),
        mode,
        sky,
        tuple(parts),
        _field(data, GRAVITY),
        int(_field(data, ROUNDS)),
        _field(data, DROP),
    )


def part_from_data(data: object) -> Part:
    if not isinstance(data, dict):
        raise WorldError("Mauvais type : une pièce doit être un objet entre accolades.")
    kind = KINDS[_choice(_required(data, "kind"), "kind", KINDS, "Sorte de pièce inconnue")]
    own_keys = ["text"] if kind.key == "sign" else [field.key for field in kind.fields]
    _refuse_other_keys(data, (*_PART_KEYS, *own_keys))
    text = _text(data.get("text", ""), "text")
    if len(text.strip()) > MAX_TEXT:
        raise WorldError(f"Le texte de ce panneau dépasse {MAX_TEXT} caractères.")
    color = _text(data.get("color", kind.color), "color").strip().lower()
    if not _COLOR.fullmatch(color):
        raise WorldError(f"La couleur {_quoted(color)} doit s’écrire comme « #4f9dff ».")
    part = make_part(
        kind.key,
        _triple(_required(data, "position"), "position", -MAX_COORDINATE, MAX_COORDINATE),
        _triple(data["size"], "size", MIN_SIZE, MAX_SIZE) if "size" in data else None,
        _triple(data["rotation"], "rotation", -360, 360) if "rotation" in data else UNTURNED,
        color,
        **{field.key: _field(data, field) for field in kind.fields},
    )
    return part.saying(text) if text else part


def _numbered_part(number: int, data: object) -> Part:
    try:
        return part_from_data(data)
    except WorldError as error:
        raise WorldError(f"Pièce n° {number}. {error}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise WorldError(f"Le champ {_quoted(key)} est écrit deux fois.")
        data[key] = value
    return data


def _required(data: dict[str, Any], key: str) -> object:
    if key not in data:
        raise WorldError(f"Il manque le champ {_quoted(key)}.")
    return data[key]


def _refuse_other_keys(data: dict[str, Any], known: Collection[str]) -> None:
    for key in data:
        if key not in known:
            raise WorldError(f"Champ inconnu : {_quoted(key)}.")


def _text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise _wrong_type(key, "un texte")
    return value


def _choice(value: object, key: str, known: Collection[str], complaint: str) -> str:
    choice = _text(value, key).strip().lower()
    if choice not in known:
        raise WorldError(f"{complaint} : {_quoted(choice)}.")
    return choice


def _number(value: object, key: str, low: float, high: float) -> float:
    if type(value) is float and low <= value < high:  # Nearly all of a world's thousands.
        return value
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise _wrong_type(key, "un nombre")
    if isinstance(value, float) and not math.isfinite(value):
        raise WorldError(f"{_quoted(key)} n’est pas un nombre valable (NaN ou infini).")
    if not low <= value <= high:
        limits = f"au moins {low:g}" if high == math.inf else f"entre {low:g} et {high:g}"
        raise WorldError(f"{_quoted(key)} doit valoir {limits.replace('.', ',')}.")
    return value


def _triple(value: object, key: str, low: float, high: float) -> Triple:
    if not isinstance(value, list) or len(value) != 3:
        raise _wrong_type(key, "une liste de trois nombres")
    x, y, z = value
    return _number(x, key, low, high), _number(y, key, low, high), _number(z, key, low, high)


def _field(data: dict[str, Any], field: Field) -> float:
    value = _number(data.get(field.key, field.default), field.key, field.low, field.high)
    if field.step == 1 and value != int(value):
        raise _wrong_type(field.key, "un nombre entier")
    return field.fit(value)


def _wrong_type(key: str, expected: str) -> WorldError:
    return WorldError(f"Mauvais type : {_quoted(key)} doit être {expected}.")


def _quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:30])
    return f"« {shown}{'…' if len(text) > 30 else ''} »"
