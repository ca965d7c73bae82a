"""What is only there to be looked at: islets all round, trees and props."""

from lanterne_core.maths import Vec3
from robrawl.generator.decks import add_deck, add_landmark
from robrawl.generator.draft import Claim, Deck, Draft, Frame, facing
from robrawl.generator.models import PROP_RADIUS, build
from robrawl.generator.request import Theme, Thing

MOAT = 7.0  # Between an islet and the play, so that nobody lands on one by mistake.
AREA_A_PROP = 42
MOST_PROPS = 60
SEA = 200.0


def decorate(draft: Draft) -> None:
    course = list(draft.footprint)
    trees = draft.wanted(Thing.TREE)
    for number in range(max(8 + len(course) // 6, trees // 3)):
        _islet(draft, course, landmark=number in (0, 4))
    for _ in range(trees):
        _plant(draft, course)
    decks = draft.decks + draft.gardens
    for _ in range(min(sum(round(deck.area) for deck in decks) // AREA_A_PROP, MOST_PROPS)):
        _set_down(draft, draft.rng.choice(draft.look.props), decks)
    if draft.order.theme is Theme.LAVA and not draft.order.is_exact(Thing.HAZARD):
        _lava_sea(draft)


def _islet(draft: Draft, course: list[Claim], landmark: bool = False) -> Deck:
    """Beside the play and a little below it, where the camera looks."""
    rng = draft.rng
    half = 7.5 if landmark else round(rng.uniform(2.6, 5.0), 1)
    beside = rng.choice(course)
    ray = Frame(beside.end.plus((0, rng.uniform(-5, -1), 0)), rng.uniform(-150, 150))
    out = beside.radius + half
    while any(
        claim.clearance(ray.at(0, 0, -out)) < half + MOAT * (claim in course) for claim in draft.footprint
    ):
        out += 2.5
    frame = facing(ray.at(0, 0, -out), beside.end).turned(180)
    deck = add_deck(draft, frame, half)
    draft.gardens.append(draft.decks.pop())
    if landmark:
        add_landmark(draft, deck, frame, 1)
    return deck


def _plant(draft: Draft, course: list[Claim]) -> None:
    """Trees that were counted are the editor's own, which can be counted there too."""
    name = "tree" if draft.order.is_exact(Thing.TREE) else draft.look.plant
    decks = draft.decks + draft.gardens
    while not _set_down(draft, name, decks):
        decks = [_islet(draft, course)]
    draft.made[Thing.TREE] += 1


def _set_down(draft: Draft, name: str, decks: list[Deck]) -> bool:
    scale = draft.rng.uniform(0.8, 1.15)
    room = draft.find_room(PROP_RADIUS * scale, decks=decks, tries=25)
    if room:
        deck, point = room
        build(draft, name, Frame(point, draft.rng.uniform(-50, 50)), scale)
        deck.take(point, PROP_RADIUS * scale)
    return room is not None


def _lava_sea(draft: Draft) -> None:
    """Squares of lava under the whole play."""
    lowest = min(deck.centre.y for deck in draft.decks + draft.gardens) - 2.5
    squares = {
        (round((claim.end.x + x) / SEA), round((claim.end.z + z) / SEA))
        for claim in draft.footprint
        for x in (-60, 60)
        for z in (-60, 60)
    }
    for column, row in sorted(squares):
        frame = Frame(Vec3(column * SEA, lowest, row * SEA))
        draft.add(frame.part("hazard", size=(SEA, 0.4, SEA), colour=draft.look.hazard))
