"""Rings to push robots off, and strongholds to hold against them."""

from itertools import product

from lanterne_core.maths import ZERO, Vec3
from robrawl.generator.decks import add_deck, add_garden, add_landmark, add_spawn, offer_crystal
from robrawl.generator.draft import Claim, Deck, Draft, Frame
from robrawl.generator.looks import blend
from robrawl.generator.request import Genre, Theme, Thing

RAMPART = 1.3


def ring(draft: Draft) -> None:
    """A target, seen from above."""
    half = _half(draft)
    deck = add_deck(draft, Frame(ZERO), half, "round", draft.accent(0))
    for number, colour in enumerate((draft.look.path, draft.look.ground, draft.look.path)):
        width = 2 * (half - 0.9) * (1 - 0.3 * number)
        draft.add(deck.frame.part("disc", (0, -0.2, 0), (width, 0.22 + 0.02 * number, width), colour))
    _lanterns(draft, half + 3.5, 10)
    _open(draft, deck)


def chessboard(draft: Draft) -> None:
    """A square with a post at each corner."""
    half = 0.92 * _half(draft)
    deck = add_deck(draft, Frame(ZERO, draft.rng.choice((0, 45))), half, "pillar", draft.look.ground)
    _tiles(draft, deck, 5)
    for corner in range(4):
        frame = deck.frame.turned(90 * corner).moved(half - 0.6, 0, half - 0.6)
        draft.add(frame.part("disc", size=(1, 2.2, 1), colour=draft.accent(corner)))
        draft.add(frame.part("neon", (0, 2.3, 0), (0.6, 0.6, 0.6), draft.look.glow, (35, 0, 45)))
        deck.take(frame.origin, 1.0)
    _open(draft, deck)


def flower(draft: Draft) -> None:
    """A heart and its petals."""
    half, petals = 0.8 * _half(draft), draft.rng.choice((4, 5, 6))
    deck = add_deck(draft, Frame(ZERO), half, "round", draft.look.path)
    for petal in range(petals):
        frame = Frame(Vec3(0, -0.04 - 0.02 * petal, 0), 360 * petal / petals).moved(0, 0, -half)
        add_deck(draft, frame, 0.52 * half, "round", draft.accent(petal)).covers.append(deck)
    draft.add(deck.frame.part("disc", (0, -0.2, 0), (1.3 * half, 0.23, 1.3 * half), draft.look.ground))
    _open(draft, deck)


def fort(draft: Draft) -> None:
    """A yard within battlements and four turrets."""
    half, look = _half(draft), draft.look
    deck = add_deck(draft, Frame(ZERO), half + 1, "pillar")
    deck.half_width = deck.half_depth = half - 1.5
    _tiles(draft, deck, 5)
    for side in range(4):
        frame = deck.frame.turned(90 * side)
        draft.add(frame.part("block", (0, 0, -half), (2 * half, RAMPART, 1), look.stone))
        for merlon in range(-2, 3):
            draft.add(frame.part("block", (merlon * half / 3, RAMPART, -half), (1.6, 0.7, 1), look.stone))
        draft.add(frame.part("disc", (half, -1, -half), (3.6, 5, 3.6), look.stone))
        draft.add(frame.part("neon", (half, 2.6, -half), (3.7, 0.7, 0.6), look.glow, (0, -45, 0)))
        draft.add(frame.part("cone", (half, 4, -half), (4.6, 3, 4.6), draft.accent(side)))
    _open(draft, deck)


def colosseum(draft: Draft) -> None:
    """Tiers of seats all round, under a crown of columns."""
    half, look, bays = _half(draft), draft.look, 14
    deck = add_deck(draft, Frame(ZERO), half + 5, "round", look.path)
    deck.half_width = deck.half_depth = half - 1
    for share, colour, top in ((1.5, look.ground, 0.22), (0.7, look.path, 0.24)):
        draft.add(deck.frame.part("disc", (0, -0.2, 0), (share * half, top, share * half), colour))
    for bay in range(bays):
        frame = deck.frame.turned(360 * bay / bays)
        for tier, colour in enumerate((look.stone, draft.accent(bay))):
            out = half + 1 + 2 * tier
            size = (0.46 * (out + 1), RAMPART * (1 + tier) + 0.02 * (bay % 2), 2)
            draft.add(frame.part("block", (0, 0, -out), size, colour))
        column = frame.turned(180 / bays).moved(0, 0, -half - 4.2)
        draft.add(column.part("disc", size=(1, 5.4, 1), colour=look.stone))
        draft.add(column.part("neon", (0, 5.6, 0), (0.6, 0.6, 0.6), look.glow, (35, 0, 45)))
    _open(draft, deck)


def crossroads(draft: Draft) -> None:
    """A square with a gateway at the end of each of its four arms."""
    half, look = 0.75 * _half(draft), draft.look
    deck = add_deck(draft, Frame(ZERO), half, "tech")
    _tiles(draft, deck, 3)
    for arm in range(4):
        frame = Frame(Vec3(0, -0.04, 0), 90 * arm).moved(0, 0, -1.5 * half + 0.2)
        add_deck(draft, frame, half / 2, "tech", look.path)
        end = frame.moved(0, 0, 0.5 - half / 2)
        for side in (-1, 1):
            draft.add(end.part("block", (side * (half / 2 - 0.5), 0, 0), (1, 4.4, 1), look.stone))
        draft.add(end.part("neon", (0, 4.4, 0), (half, 0.5, 1.1), draft.accent(arm)))
        draft.decks[-1].taken.append(Claim(end.at(-half / 2, 0, 0), end.at(half / 2, 0, 0), 0.8))
    _open(draft, deck)


def _half(draft: Draft) -> float:
    order = draft.order
    return (10.0, 12.0, 14.5, 17.0)[order.size] + (2.5 if order.genre is Genre.WAVES else 1 - order.level)


def _tiles(draft: Draft, deck: Deck, count: int) -> None:
    side, colour = 2 * (deck.half_width - 0.5) / count, blend(draft.look.ground, draft.look.path, 0.7)
    for column, row in product(range(count), repeat=2):
        if (column + row) % 2 == 0:
            foot = ((column - count // 2) * side, -0.17, (row - count // 2) * side)
            draft.add(deck.frame.part("block", foot, (side, 0.2, side), colour))
            if draft.look.lit:
                line = (foot[0], -0.19, foot[2])
                draft.add(deck.frame.part("neon", line, (side + 0.16, 0.2, side + 0.16), draft.accent(row)))


def _lanterns(draft: Draft, radius: float, count: int) -> None:
    for number in range(count):
        frame = Frame(ZERO, 360 * (number + 0.5) / count)
        draft.add(frame.part("neon", (0, 1.5, -radius), (0.6, 0.6, 0.6), draft.accent(number), (35, 0, 45)))


def _open(draft: Draft, deck: Deck) -> None:
    """The spawn, the robots' entrances, and the landmark that looks on."""
    order, half = draft.order, deck.half_width
    draft.usual |= {
        Thing.ROBOT: 2 + (order.level + order.size) // 2,
        Thing.WAVE: 2 + min(order.level, 2),
        Thing.HAZARD: max(2 * order.level - 2, 2 * (order.theme is Theme.LAVA)),
        Thing.PAD: 2 * (order.genre is Genre.WAVES),
        Thing.TREE: 12,
    }
    add_spawn(draft, deck, Frame(deck.centre))
    robots = draft.wanted(Thing.ROBOT)
    for number in range(robots):
        frame = Frame(deck.centre, 360 * number / robots).moved(0, 0.06, -0.65 * half, 180)
        draft.add(frame.part("disc", (0, -0.15, 0), (2.4, 0.2, 2.4), draft.accent(number)))
        draft.add(frame.part("neon", (0, -0.13, 0), (1.1, 0.2, 1.1), draft.look.glow, (0, 45, 0)))
        draft.add(frame.part("robot", (0, 0.05, 0), colour=draft.accent(number), dx=0), Thing.ROBOT)
        deck.take(frame.origin, 1.5)
        offer_crystal(draft, Frame(deck.centre, 360 * (number + 0.5) / robots).at(0, 0, -0.45 * half))
    for floor in draft.decks:
        floor.lanes.append(Claim(floor.centre, floor.centre, 2 * floor.half_width))
    out = max(claim.radius + claim.start.length() for claim in draft.footprint[: len(draft.decks)])
    for which, yaw in enumerate((18, -32)):
        frame = Frame(ZERO, yaw).moved(0, 0, -out - 9 - 7 / order.gravity)
        garden = add_garden(draft, frame, 6)
        add_landmark(draft, garden, frame, which, 0.75)
