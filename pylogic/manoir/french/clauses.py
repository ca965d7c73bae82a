"""Says a claim as a clause, which the caller puts in a sentence and typesets."""

from random import Random

from manoir.french.grammar import NOUN, innocent, listed, of
from manoir.puzzle.clues import Claim, Fact, Neighbours
from manoir.puzzle.things import BACK, CRIME, EAST, FRONT, KIND, OBJECTS, ROOMS, SUSPECTS, WEST, each

WING = {WEST: "dans l’aile ouest", EAST: "dans l’aile est", BACK: "au fond du manoir", FRONT: "côté façade"}

# Each verb is a pair: what comes before « pas », and after it. The first of a list is the plainest.
VERBS = {
    (SUSPECTS, ROOMS): [("était", ""), ("se trouvait", ""), ("se tenait", "")],
    (SUSPECTS, OBJECTS): [("avait", ""), ("détenait", ""), ("tenait", "")],
    (OBJECTS, ROOMS): [("se trouvait", ""), ("était", "")],
    (OBJECTS, SUSPECTS): [("était", "entre les mains"), ("était", "en possession")],
    (CRIME, ROOMS): [("a", "eu lieu"), ("a", "été commis"), ("s’est", "produit")],
    (CRIME, OBJECTS): [("est", "")],
    (CRIME, SUSPECTS): [("est", "")],
}
CRIME_AS = {ROOMS: "le crime", OBJECTS: "l’objet du crime", SUSPECTS: "le coupable"}
FIRST_PERSON = {
    "était": "étais",
    "se trouvait": "me trouvais",
    "se tenait": "me tenais",
    "avait": "avais",
    "détenait": "détenais",
    "tenait": "tenais",
}
SUBJECT_ORDER = (CRIME, SUSPECTS, OBJECTS, ROOMS)


def clause(claim: Claim, speaker: int = 0, rng: Random | None = None) -> str:
    """With `rng` the verb varies; without, it is the plainest."""
    if isinstance(claim, Neighbours):
        return next_door(claim)
    subject, options, holds = simplest(claim)
    if subject & ROOMS:
        return absent_from(subject, options)
    kind = KIND[each(options)[0]]
    if subject == CRIME and kind == SUSPECTS and (options in KIND or not holds):
        return verdict(options, holds)
    verbs = VERBS[KIND[subject], kind]
    verb, rest = rng.choice(verbs) if rng else verbs[0]
    who = CRIME_AS[kind] if subject == CRIME else NOUN[subject]
    if subject == speaker:
        who, verb = "je", FIRST_PERSON[verb]
    parts = complements(subject, options)
    if holds:
        either = f"soit {parts[0]}, soit {parts[1]}" if len(parts) == 2 else listed(parts, "ou")
        words = [who, verb, rest, either]
    elif len(parts) == 1:
        words = [who, "ne", verb, "pas", rest, parts[0]]
    else:
        words = [who, "ne", verb, rest, neither(parts)]
    return " ".join(filter(None, words))


def simplest(fact: Fact) -> Fact:
    """The same fact, with the natural subject and the shorter list."""
    subject, options, holds = fact
    if options in KIND and SUBJECT_ORDER.index(KIND[options]) < SUBJECT_ORDER.index(KIND[subject]):
        return Fact(options, subject, holds)
    others = KIND[each(options)[0]] & ~options
    if not subject & ROOMS and options.bit_count() > 3 and 0 < others.bit_count() < options.bit_count():
        return simplest(Fact(subject, others, not holds))
    return fact


def complements(subject: int, options: int) -> list[str]:
    if options in WING:
        rooms = [NOUN[room].removeprefix("l’").split(" ", 1)[-1] for room in each(options)]
        return [f"{WING[options]} ({listed(rooms, 'ou')})"]
    if options & ROOMS:
        return [f"dans {NOUN[room]}" for room in each(options)]
    return [of(thing) if subject & OBJECTS else NOUN[thing] for thing in each(options)]


def neither(parts: list[str]) -> str:
    return (", " if len(parts) > 2 else " ").join(f"ni {part}" for part in parts)


def absent_from(room: int, things: int) -> str:
    if things & SUSPECTS == SUSPECTS:
        return f"aucun suspect ne se trouvait dans {NOUN[room]}"
    if things == OBJECTS:
        return f"aucun des cinq objets ne se trouvait dans {NOUN[room]}"
    return f"{neither([NOUN[thing] for thing in each(things)])} ne se trouvaient dans {NOUN[room]}"


def verdict(suspects: int, guilty: bool) -> str:
    who = listed([NOUN[suspect] for suspect in each(suspects)], "et")
    verb = "est" if suspects in KIND else "sont"
    return f"{who} {verb} {'coupable' if guilty else innocent(suspects)}"


def next_door(claim: Neighbours) -> str:
    one, other = NOUN[claim.subject], NOUN[claim.other]
    if claim.subject == CRIME:
        return f"le crime a eu lieu dans une pièce voisine de celle où se trouvait {other}"
    return f"{one} et {other} se trouvaient dans deux pièces voisines"
