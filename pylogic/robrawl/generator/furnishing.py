"""Brings each thing up to the number wanted: first where the layout offers, then wherever there is room."""

from collections.abc import Callable

from robrawl.generator.decks import offer_crystal, offer_flag, offer_hazard, offer_patrol
from robrawl.generator.draft import Claim, Draft, Frame, spread
from robrawl.generator.looks import blend
from robrawl.generator.request import Thing
from robrawl.world.model import Part, make_part

TRIES = 150
PATROLS = (7.0, 4.0, 2.5)
CRYSTAL_COLOURS = ("#ff5fe0", "#22e0ff", "#ffb81f", "#7dffb0")


def furnish(draft: Draft) -> None:
    draft.offers[Thing.CRYSTAL] = _crystal_places(draft)
    for thing, make_offer in _MAKERS.items():
        missing, offers = draft.wanted(thing) - draft.made[thing], draft.offers[thing]
        while draft.decks and len(offers) < missing and make_offer(draft):
            pass
        for number, part in enumerate(spread(offers, missing)):
            if thing is Thing.CRYSTAL:
                part = part.changed(color=CRYSTAL_COLOURS[number % len(CRYSTAL_COLOURS)])
            draft.add(part, thing)
            if thing is Thing.HAZARD:
                draft.add(_basin(draft, part))


def _basin(draft: Draft, hazard: Part) -> Part:
    (x, y, z), (width, _, depth) = hazard.position, hazard.size
    size = (width + 0.4, 0.25, depth + 0.4)
    return make_part("block", (x, y - 0.06, z), size, hazard.rotation, blend(draft.look.soil, "#1c1830", 0.4))


def _crystal_places(draft: Draft) -> list[Part]:
    wanted = draft.wanted(Thing.CRYSTAL)
    return spread(draft.prizes, wanted) + spread(draft.offers[Thing.CRYSTAL], wanted - len(draft.prizes))


def _place(draft: Draft, radius: float, off_lanes: bool) -> Frame | None:
    room = draft.find_room(radius, off_lanes, tries=TRIES)
    if room is None:
        return None
    deck, point = room
    deck.take(point, radius)
    return Frame(point, deck.frame.yaw)


def _run(draft: Draft, radius: float) -> Claim | None:
    """A free straight line on a deck, as long as will fit."""
    for length in PATROLS:
        for _ in range(TRIES // 10):
            if room := draft.find_room(radius, off_lanes=False, tries=10):
                deck, start = room
                end = Frame(start, deck.frame.yaw + 90 * draft.rng.randrange(4)).at(0, 0, length)
                if all(deck.has_room(start.lerp(end, n / 4), radius, False) for n in range(1, 5)):
                    deck.taken.append(Claim(start, end, radius))
                    return deck.taken[-1]
    return None


def _crystal(draft: Draft) -> bool:
    if frame := _place(draft, 0.9, off_lanes=False):
        offer_crystal(draft, frame.origin)
    return frame is not None


def _flag(draft: Draft) -> bool:
    if frame := _place(draft, 1.6, off_lanes=False):
        offer_flag(draft, frame.moved(0, 0.06, 0))
    return frame is not None


def _hazard(draft: Draft) -> bool:
    for side in (2.8, 1.6):
        if frame := _place(draft, 0.75 * side + 0.3, off_lanes=not draft.order.arena and side > 2):
            offer_hazard(draft, frame, side, side)
            return True
    return False


def _robot(draft: Draft) -> bool:
    if run := _run(draft, 0.9):
        offer_patrol(draft, run.start, run.end)
    return run is not None


def _trampoline(draft: Draft) -> bool:
    if frame := _place(draft, 1.5, off_lanes=not draft.order.arena):
        draft.offers[Thing.PAD].append(frame.part("bounce", size=(2.2, 0.4, 2.2), height=4.5))
    return frame is not None


def _ramp(draft: Draft) -> bool:
    if frame := _place(draft, 1.9, off_lanes=not draft.order.arena):
        draft.offers[Thing.RAMP].append(frame.part("ramp", size=(2.2, 1.1, 3), colour=draft.accent()))
    return frame is not None


def _shuttle(draft: Draft) -> bool:
    if run := _run(draft, 1.6):
        way = run.end.minus(run.start)
        shuttle = Frame(run.start).part(
            "platform", (0, 0.08, 0), (2.2, 0.3, 2.2), draft.accent(), dx=way.x, dz=way.z
        )
        draft.offers[Thing.MOVER].append(shuttle)
    return run is not None


_MAKERS: dict[Thing, Callable[[Draft], bool]] = {
    Thing.MOVER: _shuttle,
    Thing.RAMP: _ramp,
    Thing.PAD: _trampoline,
    Thing.CHECKPOINT: _flag,
    Thing.ROBOT: _robot,
    Thing.HAZARD: _hazard,
    Thing.CRYSTAL: _crystal,
}
