"""Open worlds with crystals to find and a portal."""

from lanterne_core.maths import ZERO, Vec3
from robrawl.generator.crossings import choose_crossings
from robrawl.generator.decks import (
    WATER,
    add_deck,
    add_finish,
    add_landmark,
    add_path,
    add_portal,
    add_spawn,
    offer_crystal,
)
from robrawl.generator.draft import Claim, Deck, Draft, Frame, facing
from robrawl.generator.looks import blend
from robrawl.generator.request import Theme, Thing
from robrawl.generator.trails import FINISH, add_outposts, lay_trail, wander

STOREY = 2.4
STAIR = 2.4


def archipelago(draft: Draft) -> None:
    """Trails leave a middle island in every direction."""
    order = draft.order
    count = order.count(Thing.PLATFORM, (5, 8, 11, 15)[order.size]) - 1
    set_usual_counts(draft, count)
    home = add_deck(draft, Frame(ZERO), 9.5, "round")
    draft.made[Thing.PLATFORM] += 1
    add_spawn(draft, home, home.frame.moved(0, 0, 3))
    crossings = choose_crossings(draft, count, grow=not order.is_exact(Thing.PLATFORM))
    add_finish(draft, lay_trail(draft, home, crossings[:1], wander(draft, 0, 0), (0, 0), FINISH)[-1])
    yaws = [62.0, -62.0, 125.0, -125.0, 180.0][: 3 + (count > 6) + (count > 12)]
    add_outposts(draft, home, yaws, crossings[1:])
    for yaw in [0.0, *yaws[: len(crossings) - 1]]:
        add_path(draft, home, home.frame.turned(yaw), 9.2, 2.2)


def valley(draft: Draft) -> None:
    """One great island with paths, buildings, a pond and hills to climb."""
    order, rng = draft.order, draft.rng
    half = (17, 21, 26, 31)[order.size]
    set_usual_counts(draft, 2 + order.size)
    land = add_deck(draft, Frame(ZERO), half, _land(draft))
    frame, side = land.frame, rng.choice((-1, 1))
    add_path(draft, land, frame.moved(0, 0, half - 7), 2 * half - 18, 3.2)
    add_path(draft, land, frame.moved(half - 0.5, 0, 0, 90), 2 * half - 1)
    add_spawn(draft, land, frame.moved(0, 0, half - 7))
    add_portal(draft, land, frame.moved(0, 0, 12 - half))
    add_landmark(draft, land, frame.moved(side * 5, 0, 7 - half, -side * 15))
    add_landmark(draft, land, frame.moved(side * 0.68 * half, 0, -0.33 * half, -side * 45), 1, 0.75)
    _pond(draft, land, frame.moved(side * 0.45 * half, 0, 0.42 * half), 0.17 * half)
    _hill(draft, land, frame.moved(-side * 0.5 * half, 0, -0.45 * half), 0.2 * half + 1, 2)
    for _ in range(1 + order.size):
        if room := draft.find_room(6.0, decks=[land]):
            _hill(draft, land, Frame(room[1], rng.uniform(0, 360)), 3.0, 1)
    add_outposts(draft, land, [90.0, -90.0], choose_crossings(draft, 2 + order.size))


def mountain(draft: Draft) -> None:
    """Terraces, with steps on a different side each time, up to the portal."""
    order, rng = draft.order, draft.rng
    storeys = (2, 3, 4, 5)[order.size]
    half = 9.0 + 5.5 * storeys
    set_usual_counts(draft, 2)
    land = below = add_deck(draft, Frame(ZERO), half, _land(draft))
    shore = add_deck(draft, Frame(Vec3(0, 0.03, half + 5)), 7, _land(draft))
    add_spawn(draft, shore, shore.frame)
    add_path(draft, land, shore.frame, 9)
    turn, yaw = rng.choice((-90, 90)), 0.0
    for storey in range(1, storeys + 1):
        terrace = _terrace(draft, below, Frame(Vec3(0, below.centre.y, 0), yaw), half - 5.5 * storey, storey)
        spot = below.frame.turned(yaw + 180 - below.frame.yaw).at(0, 0, below.half_width - 2.8)
        offer_crystal(draft, spot, first=True)
        below.take(spot, 1.2)
        below, yaw = terrace, yaw + turn
    below.frame = Frame(below.centre)
    add_portal(draft, below, below.frame.moved(0, 0, 3.6))
    add_landmark(draft, below, below.frame.moved(0, 0, -3.2), scale=0.8)
    add_outposts(draft, land, [90.0, -90.0], choose_crossings(draft, 2))


def set_usual_counts(draft: Draft, crossings: int) -> None:
    order = draft.order
    draft.usual |= {
        Thing.CRYSTAL: (3, 5, 7, 9)[order.size],
        Thing.ROBOT: order.level * (2 + order.size) // 2,
        Thing.HAZARD: order.level * (1 + order.size) + 3 * (order.theme is Theme.LAVA),
        Thing.MOVER: (crossings + order.level) // 4,
        Thing.PAD: (crossings + 2) // 5,
        Thing.RAMP: crossings // 5,
        Thing.TREE: (10, 16, 24, 32)[order.size] * (3 if order.theme is Theme.FOREST else 2) // 2,
    }


def _land(draft: Draft) -> str:
    """A cloud's lumps do not suit a floor so wide."""
    return draft.rng.choice([floor for floor in draft.look.floors if floor != "cloud"])


def _pond(draft: Draft, land: Deck, frame: Frame, radius: float) -> None:
    water = draft.look.glow if draft.order.theme in (Theme.LAVA, Theme.CANDY) else WATER
    draft.add(frame.part("disc", (0, -0.1, 0), (2 * radius + 1, 0.16, 2 * radius + 1), draft.look.stone))
    draft.add(frame.part("disc", (0, -0.1, 0), (2 * radius, 0.2, 2 * radius), water))
    draft.add(frame.part("disc", size=(2, 0.9, 2), colour=draft.look.stone))
    offer_crystal(draft, frame.at(0, 0.9, 0))
    land.take(frame.origin, radius + 0.5)


def _hill(draft: Draft, land: Deck, frame: Frame, half: float, storeys: int) -> None:
    top = _terrace(draft, land, frame, half, 1)
    if storeys > 1 and half > 5:
        top = _terrace(draft, top, top.frame.moved(0, 0, -half + 2.6), 2.4, 2)
    offer_crystal(draft, top.centre, first=True)
    top.take(top.centre, 1.2)


def _terrace(draft: Draft, below: Deck, frame: Frame, half: float, storey: int) -> Deck:
    """A storey standing at the frame, with a step up to it on its near side."""
    look, kind = draft.look, "disc" if below.round else "block"
    turf = blend(look.ground, look.path, min(0.13 * storey, 0.6))
    draft.add(frame.part(kind, size=(2 * half - 0.3, STOREY - 0.5, 2 * half - 0.3), colour=look.soil))
    draft.add(frame.part(kind, (0, STOREY - 0.5, 0), (2 * half, 0.5, 2 * half), turf))
    step = frame.moved(0, 0, half + STAIR / 2 - 0.3)
    draft.add(step.part(kind, size=(STAIR, STOREY / 2, STAIR), colour=draft.accent(storey)))
    deck = Deck(frame.moved(0, STOREY, 0), half, half, below.round)
    deck.take(deck.frame.at(0, 0, half), 2.2)
    below.covers.append(deck)
    below.take(step.origin, STAIR)
    below.lanes.append(Claim(step.origin, facing(step.origin, frame.origin).at(0, 0, 3), 1.5))
    draft.decks.append(deck)
    return deck
