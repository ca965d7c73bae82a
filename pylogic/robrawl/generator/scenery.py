"""What is only there to be looked at: islets all round, trees and props."""

from lanterne_core.maths import Vec3
from robrawl.generator.decks import add_garden, add_landmark
from robrawl.generator.draft import Claim, Deck, Draft, Frame, facing
from robrawl.generator.landmarks import LANDMARKS
from robrawl.generator.models import LANDMARK_RADIUS, PROP_RADIUS, build
from robrawl.generator.request import DECOR, Theme, Thing

MOAT = 7.0  # Between an islet and the play, so that nobody lands on one by mistake.
AREA_A_PROP = 42
USUAL_PROPS, MOST_PROPS = 10, 60
SEA = 200.0


def decorate(draft: Draft) -> None:
    course = list(draft.footprint)
    trees = draft.wanted(Thing.TREE)
    if not draft.order.arena:
        islet = _islet(draft, course, 7.5)
        add_landmark(draft, islet, islet.frame, 1)
    for _ in range(max(8 + len(course) // 6, trees // 3)):
        _islet(draft, course, round(draft.rng.uniform(2.6, 5.0), 1))
    _add_requested(draft, course)
    # Trees that were counted are the editor's own, which can be counted there too.
    plant = "tree" if draft.order.is_exact(Thing.TREE) else draft.look.plant
    for _ in range(trees):
        _insist(draft, course, plant)
    draft.made[Thing.TREE] = trees
    decks = draft.decks + draft.gardens
    for _ in range(min(sum(round(deck.area) for deck in decks) // AREA_A_PROP, MOST_PROPS)):
        _set_down(draft, draft.rng.choice(draft.look.props), decks)
    if draft.order.theme is Theme.LAVA and not draft.order.is_exact(Thing.HAZARD):
        _lava_sea(draft)


def _islet(draft: Draft, course: list[Claim], half: float) -> Deck:
    """Beside the play and a little below it, where the camera looks."""
    rng = draft.rng
    beside = rng.choice(course)
    # Whoever is pushed off a ring must fall, so there nothing lies lower than the floor.
    drop = rng.uniform(0, 1.5) if draft.order.arena else rng.uniform(-5, -1)
    moat = MOAT / draft.order.gravity + 3 * draft.order.arena
    ray = Frame(beside.end.plus((0, drop, 0)), rng.uniform(-150, 150))
    out = beside.radius + half
    keep_off = [
        (claim, half + (moat if number < len(course) else 1.0))
        for number, claim in enumerate(draft.footprint)
    ]
    while (short := max(room - claim.clearance(ray.at(0, 0, -out)) for claim, room in keep_off)) > 0:
        out += short + 0.5
    return add_garden(draft, facing(ray.at(0, 0, -out), beside.end).turned(180), half)


def _add_requested(draft: Draft, course: list[Claim]) -> None:
    for thing, decor in DECOR.items():
        if thing in draft.order.request.counts:
            draft.usual[thing] = 0 if decor.large else USUAL_PROPS
            for _ in range(draft.wanted(thing) - draft.made[thing]):
                _insist(draft, course, decor.model)


def _insist(draft: Draft, course: list[Claim], name: str) -> None:
    """Where no deck has room, a new islet has."""
    decks = draft.decks + draft.gardens
    while not _set_down(draft, name, decks):
        decks = [_islet(draft, course, 7.5 if name in LANDMARKS else 4.5)]


def _set_down(draft: Draft, name: str, decks: list[Deck]) -> bool:
    large = name in LANDMARKS
    scale = 0.75 if large else draft.rng.uniform(0.8, 1.15)
    radius = scale * (LANDMARK_RADIUS if large else PROP_RADIUS)
    room = draft.find_room(radius, decks=decks, tries=25)
    if room:
        deck, point = room
        build(draft, name, Frame(point, draft.rng.uniform(-50, 50)), scale)
        deck.take(point, radius)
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
