"""Parts and worlds. Both are immutable, so an edit shares all that it does not change."""

import unicodedata
from functools import cache
from typing import NamedTuple

from robrawl.world.kinds import KINDS, Field, Triple

MAX_PARTS = 5000
MAX_NAME = 60
MAX_TEXT = 80
MAX_COORDINATE = 1000.0
MIN_SIZE, MAX_SIZE = 0.1, 200.0
UNNAMED = "Monde sans nom"
UNTURNED = (0.0, 0.0, 0.0)

GRAVITY = Field("gravity", "Gravité", 1, 0.2, 2, 0.05)
DROP = Field("drop", "Chute permise (0\u00a0: sans fin)", 0, 0, 100, 1, since=2)
ROUNDS = Field("rounds", "Manches", 3, 1, 9, 1)


class Part(NamedTuple):
    """Made by `make_part` and altered by `changed`, which keep it within what the format accepts."""

    kind: str
    position: Triple  # the centre of its box
    size: Triple
    rotation: Triple  # degrees about x, y and z, applied in Three.js's order "YXZ"
    color: str
    values: tuple[float, ...]  # one for each of its kind's fields
    text: str = ""  # what a sign says

    @property
    def fields(self) -> dict[str, float]:
        return {field.key: value for field, value in zip(KINDS[self.kind].fields, self.values, strict=True)}

    def changed(
        self,
        position: Triple | None = None,
        size: Triple | None = None,
        rotation: Triple | None = None,
        color: str | None = None,
        **fields: float,
    ) -> "Part":
        return make_part(
            self.kind,
            position or self.position,
            size or self.size,
            rotation or self.rotation,
            color or self.color,
            **(self.fields | fields),
        )._replace(text=self.text)

    def saying(self, text: str) -> "Part":
        """Only a sign says anything."""
        return self._replace(text=clean_text(text, MAX_TEXT)) if self.kind == "sign" else self


class World(NamedTuple):
    name: str = UNNAMED
    mode: str = "quest"
    sky: str = "day"
    parts: tuple[Part, ...] = ()
    gravity: float = GRAVITY.default  # a share of the usual pull
    rounds: int = int(ROUNDS.default)  # laps, bouts or waves
    drop: float = DROP.default  # this far below its last footing, an avatar has fallen; 0 for no limit

    def of_kind(self, kind: str) -> list[int]:
        """The indices of the parts of one kind."""
        return [index for index, part in enumerate(self.parts) if part.kind == kind]


def make_part(
    kind: str,
    position: Triple,
    size: Triple | None = None,
    rotation: Triple = UNTURNED,
    color: str | None = None,
    **fields: float,
) -> Part:
    """A part with its kind's defaults, its numbers rounded to a thousandth and held within the limits."""
    model = KINDS[kind]
    values = tuple(field.fit(fields.pop(field.key, field.default)) for field in model.fields)
    if fields:
        raise TypeError(f"a {kind} has no field {', '.join(fields)}")
    return Part(
        kind,
        _held(position, -MAX_COORDINATE, MAX_COORDINATE),
        _usual_size(kind) if size is None else _held(size, MIN_SIZE, MAX_SIZE),
        UNTURNED if rotation == UNTURNED else (_angle(rotation[0]), _angle(rotation[1]), _angle(rotation[2])),
        (color or model.color).lower(),
        values,
    )


def clean_name(name: str) -> str:
    return clean_text(name, MAX_NAME) or UNNAMED


def clean_text(text: str, most: int) -> str:
    """As it is kept: composed accents, single spaces, no control characters."""
    spaced = " ".join(text.split())
    if spaced.isprintable():
        return unicodedata.normalize("NFC", spaced)[:most].strip()
    visible = "".join(letter for letter in spaced if letter.isprintable() or letter == "\u200d")
    return unicodedata.normalize("NFC", " ".join(visible.split()))[:most].strip()


@cache
def _usual_size(kind: str) -> Triple:
    return _held(KINDS[kind].size, MIN_SIZE, MAX_SIZE)


def _held(numbers: Triple, low: float, high: float) -> Triple:
    # Adding 0.0 turns an int into a float and -0.0 into 0.0.
    x, y, z = numbers
    if not (low <= x <= high and low <= y <= high and low <= z <= high):
        x, y, z = (min(max(number, low), high) for number in numbers)
    return round(x, 3) + 0.0, round(y, 3) + 0.0, round(z, 3) + 0.0


def _angle(degrees: float) -> float:
    turned = round(degrees % 360, 3)
    return round(turned - 360 if turned > 180 else turned, 3) + 0.0
