"""The admin console's small language. A line is matched against a table, and never evaluated."""

import re
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from lanterne_core.text import fold
from robrawl.french import quoted, write_number
from robrawl.hub.refusal import RefusedError

MOST_LINE_LETTERS = 200
GRAVITY_RANGE = (0.1, 3.0)
SPEED_RANGE = (0.25, 4.0)
FARTHEST = 500.0

_NUMBER = re.compile(r"[-+]?([0-9]+([.,][0-9]+)?|[.,][0-9]+)")
_CLOCK = re.compile(r"([0-9]{1,2}) ?[h:] ?([0-5][0-9])?")
_HOURS = {"aube": 6, "matin": 9, "midi": 12, "jour": 12, "soir": 18, "nuit": 0, "minuit": 0}
_PLACES = {"depart": "au départ", "portail": "au portail", "cristal": "à un cristal"}
_YES_OR_NO = {"oui": True, "on": True, "non": False, "off": False}


class Verb(Enum):
    """Those that a game carries out are named after its commands."""

    GRAVITY = "set_gravity"
    SPEED = "set_speed"
    FLIGHT = "set_flight"
    HOUR = "set_hour"
    TELEPORT = "teleport"
    TELEPORT_TO = "teleport_to"
    ANNOUNCE = "announce"
    RESET = "reset"
    HELP = "help"


class Order(NamedTuple):
    verb: Verb
    arguments: tuple[float | bool | str | None, ...] = ()
    label: str = ""
    """What it does, in French."""


def flight(on: bool) -> Order:
    return Order(Verb.FLIGHT, (on,), "Vol activé" if on else "Vol désactivé")


def _gravity(text: str) -> Order:
    factor = _number(text, "La gravité", *GRAVITY_RANGE)
    return Order(Verb.GRAVITY, (factor,), f"Gravité ×{write_number(factor)}")


def _speed(text: str) -> Order:
    factor = _number(text, "La vitesse", *SPEED_RANGE)
    return Order(Verb.SPEED, (factor,), f"Vitesse ×{write_number(factor)}")


def _flight(text: str) -> Order:
    if not text:
        return Order(Verb.FLIGHT)  # The console turns it to the opposite of what is.
    if fold(text) not in _YES_OR_NO:
        raise RefusedError(f"Écris {quoted('vol oui')} ou {quoted('vol non')}.")
    return flight(_YES_OR_NO[fold(text)])


def _hour(text: str) -> Order:
    if clock := _CLOCK.fullmatch(fold(text)):
        text = str(int(clock[1]) + int(clock[2] or 0) / 60)
    hour = _number(str(_HOURS.get(fold(text), text)), "L’heure", 0, 24)
    hours, minutes = divmod(round(hour * 60), 60)
    return Order(Verb.HOUR, (hour,), f"Heure réglée sur {hours}\u00a0h\u00a0{minutes:02}")


def _teleport(text: str) -> Order:
    place = fold(text).replace("spawn", "depart")
    if place in _PLACES:
        return Order(Verb.TELEPORT_TO, (place,), f"Téléportation {_PLACES[place]}")
    if len(words := text.split()) != 3:
        raise RefusedError("Indique départ, portail, cristal, ou trois nombres x y z.")
    point = tuple(_number(word.rstrip(","), "Une coordonnée", -FARTHEST, FARTHEST) for word in words)
    return Order(Verb.TELEPORT, point, f"Téléportation en {' '.join(map(write_number, point))}")


def _announce(text: str) -> Order:
    if not text:
        raise RefusedError(f"Écris ton message après {quoted('annonce')}.")
    return Order(Verb.ANNOUNCE, (text,), f"Annonce {quoted(text, MOST_LINE_LETTERS)}")


def _number(text: str, what: str, least: float, most: float) -> float:
    digits = fold(text).strip("x× ").replace("−", "-")
    if _NUMBER.fullmatch(digits) and least <= (number := float(digits.replace(",", "."))) <= most:
        return number
    given = f", pas {quoted(text)}" if text else ""
    raise RefusedError(f"{what} est un nombre de {write_number(least)} à {write_number(most)}{given}.")


class _Command(NamedTuple):
    names: str
    read: Callable[[str], Order]
    help: str


_COMMANDS = (
    _Command("gravite gravity", _gravity, "gravité {} à {}".format(*map(write_number, GRAVITY_RANGE))),
    _Command("vitesse speed", _speed, "vitesse {} à {}".format(*map(write_number, SPEED_RANGE))),
    _Command("vol voler fly", _flight, "vol, vol oui, vol non"),
    _Command("tp teleporter teleportation teleport", _teleport, "tp départ, portail, cristal ou x y z"),
    _Command("heure time", _hour, "heure 0 à 24, matin, midi, soir ou nuit"),
    _Command("annonce announce", _announce, "annonce ton message"),
    _Command(
        "normal reset", lambda _: Order(Verb.RESET, (), "Tout est rétabli"), "normal, pour tout rétablir"
    ),
    _Command("aide help ?", lambda _: Order(Verb.HELP), "aide"),
)
_BY_NAME = {name: command for command in _COMMANDS for name in command.names.split()}
HELP = tuple(command.help for command in _COMMANDS)


def is_built_in(name: str) -> bool:
    return fold(name) in _BY_NAME


def tidy(line: str) -> str:
    """Without extra spaces, or the slash that players put before a command."""
    if len(line) > MOST_LINE_LETTERS:
        raise RefusedError(f"Une ligne compte au plus {MOST_LINE_LETTERS} caractères.")
    return " ".join(line.strip("\ufeff/ \t").split())


def read_order(line: str) -> Order:
    name, _, rest = tidy(line).partition(" ")
    if not is_built_in(name):
        raise RefusedError(f"Commande inconnue\u00a0: {quoted(name)}. Tape {quoted('aide')} pour la liste.")
    return _BY_NAME[fold(name)].read(rest)
