"""Tries all 9,072,000 nights against some clues. It shares no reasoning with the game's solver.

A night is a culprit, a deal of the objects and a placing of the suspects. The 15,120 placings are the bits
of one integer, so that they are tried together.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations, product

from manoir.cast import OBJECTS, ROOMS, SUSPECTS, Trio
from manoir.puzzle.clues import Clue, Neighbours
from manoir.puzzle.things import NAME

PLACINGS = list(permutations(range(9), 5))
ALL = (1 << len(PLACINGS)) - 1


def placings(chosen: Iterable[bool]) -> int:
    return int("".join("01"[choice] for choice in chosen), 2)


def share_a_side(one: int, other: int) -> bool:
    return abs(one // 3 - other // 3) + abs(one % 3 - other % 3) == 1


IN_ROOM = [{ROOMS[room]: placings(p[who] == room for p in PLACINGS) for room in range(9)} for who in range(5)]
NEXT_DOOR = [[placings(share_a_side(p[a], p[b]) for p in PLACINGS) for b in range(5)] for a in range(5)]

# For each deal and culprit: whose each thing is, and the culprit's name and object.
DEALS = [
    ({name: who for names in (SUSPECTS, deal) for who, name in enumerate(names)} | {"Crime": culprit}, deal)
    for deal, culprit in product(permutations(OBJECTS), range(5))
]


class Sentence:
    def __init__(self, clue: Clue) -> None:
        self.source = NAME[clue.source]
        self.subject = NAME[clue.claim[0]]
        self.others = [name for thing, name in NAME.items() if thing & clue.claim[1]]
        self.neighbours = isinstance(clue.claim, Neighbours)
        self.negative = not isinstance(clue.claim, Neighbours) and not clue.claim.holds
        self.about_rooms = self.neighbours or self.subject in ROOMS or self.others[0] in ROOMS

    def placings(self, owner: dict[str, int], lie: bool) -> int:
        true = 0
        for other in self.others:
            if self.neighbours:
                true |= NEXT_DOOR[owner[self.subject]][owner[other]]
            elif self.subject not in owner:
                true |= IN_ROOM[owner[other]][self.subject]
            elif other not in owner:
                true |= IN_ROOM[owner[self.subject]][other]
            elif owner[other] == owner[self.subject]:
                true = ALL
        return ALL ^ true if self.negative != lie else true


def answers(clues: Iterable[Clue], liars: bool) -> Iterator[Trio]:
    """The answer of every night that fits the clues; the same one may come many times."""
    sentences = sorted(map(Sentence, clues), key=lambda sentence: sentence.about_rooms)
    for owner, deal in DEALS:
        culprit, left = owner["Crime"], ALL
        for sentence in sentences:
            left &= sentence.placings(owner, lie=liars and sentence.source == SUSPECTS[culprit])
            if not left:
                break
        else:
            rooms = (room for room in ROOMS if left & IN_ROOM[culprit][room])
            yield from (Trio(SUSPECTS[culprit], room, deal[culprit]) for room in rooms)


def gives_something_away(clue: Clue, liars: bool) -> bool:
    """Whether this clue alone fixes the suspect, the room or the object."""
    seen: list[set[str]] = [set(), set(), set()]
    for answer in answers([clue], liars):
        for values, value in zip(seen, answer, strict=True):
            values.add(value)
        if all(len(values) > 1 for values in seen):
            return False
    return True
