"""What really happened at midnight."""

from random import Random

from manoir.cast import Trio
from manoir.puzzle.clues import Claim, Fact, Neighbours, nobody_in
from manoir.puzzle.things import CRIME, KIND, KINDS, NAME, OBJECTS, ROOMS, SUSPECTS, WINGS, each, next_to


class Night:
    def __init__(self, rng: Random, culprit: int) -> None:
        self.rng, self.culprit = rng, culprit
        groups = [sum(group) for group in zip(*(rng.sample(each(kind), 5) for kind in KINDS), strict=True)]
        groups = [group | CRIME if group & culprit else group for group in groups]
        self.group = {room: room for room in each(ROOMS)}
        self.group |= {thing: group for group in groups for thing in each(group)}
        self.occupied = sum(groups) & ROOMS
        self.answer = Trio(*(NAME[self.partner(CRIME, kind)] for kind in (SUSPECTS, ROOMS, OBJECTS)))

    def partner(self, thing: int, kind: int) -> int:
        """The thing of that kind that was together with this one; 0 for an empty room."""
        return self.group[thing] & kind

    def pick(self, things: int, count: int = 1) -> int:
        return sum(self.rng.sample(each(things), count))

    def strangers(self, thing: int, kind: int, count: int = 1) -> int:
        """Some things of that kind that were not together with this one."""
        return self.pick(kind & ~self.group[thing], count)

    def wing_of(self, room: int) -> int:
        """A wing that holds the room; 0 for the hall."""
        wings = [wing for wing in WINGS if wing & room]
        return self.rng.choice(wings) if wings else 0

    def neighbours_of(self, thing: int) -> int:
        """The suspects and objects that were next door."""
        rooms = each(next_to(self.partner(thing, ROOMS)))
        return sum(self.group[room] for room in rooms) & (SUSPECTS | OBJECTS)

    def gossip(self, subject: int, next_door: bool) -> Claim:
        """Anything true about a suspect or an object."""
        kind = self.rng.choice((ROOMS, (SUSPECTS | OBJECTS) & ~KIND[subject]))
        truth, shape = self.partner(subject, kind), self.rng.randrange(7)
        if shape == 0:
            return Fact(subject, truth)
        if shape == 1:
            return Fact(subject, truth | self.strangers(subject, kind))
        if shape == 2 and (wing := self.wing_of(self.partner(subject, ROOMS))):
            return Fact(subject, wing)
        if shape == 3 and next_door and (neighbours := self.neighbours_of(subject)):
            return Neighbours(subject, self.pick(neighbours))
        if shape == 4:
            return nobody_in(self.pick(ROOMS & ~self.occupied))
        return Fact(subject, self.strangers(subject, kind, self.rng.randint(1, 2)), False)
