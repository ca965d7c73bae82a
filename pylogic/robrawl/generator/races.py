"""Closed circuits with gates."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate, pairwise
from math import fsum, pi, tau

from lanterne_core.maths import ZERO, Vec3, cos, sin
from robrawl.generator.crossings import choose_crossings, join, slab, stepping_stones
from robrawl.generator.decks import (
    add_deck,
    add_landmark,
    add_spawn,
    offer_crystal,
    offer_flag,
    offer_hazard,
    offer_patrol,
)
from robrawl.generator.draft import Claim, Deck, Draft, Frame, facing
from robrawl.generator.looks import blend
from robrawl.generator.request import Thing

ROADS = (8.0, 7.0, 6.0, 5.0)
STRETCH = 7.5
SAMPLES = 360

Curve = Callable[[float], Vec3]


def loop(draft: Draft) -> None:
    """A ring road with two or three bulges and hills, round the landmark."""
    rng, radius = draft.rng, _radius(draft)
    bulges, side, shift = rng.choice((2, 3)), rng.choice((-1, 1)), rng.uniform(0, tau)

    def curve(angle: float) -> Vec3:
        out = radius * (1 + 0.4 / bulges * cos(bulges * angle + shift))
        return Vec3(side * out * cos(angle), 0.06 * radius * (1 - cos(2 * angle)), -out * sin(angle))

    _road(draft, curve)
    _infield(draft, ZERO, 0.8 * radius - 10, 0)


def figure_of_eight(draft: Draft) -> None:
    """The road passes over itself."""
    radius, side = 1.25 * _radius(draft), draft.rng.choice((-1, 1))

    def curve(angle: float) -> Vec3:
        angle -= 0.6
        return Vec3(side * 0.5 * radius * sin(2 * angle), 4.5 * (1 - cos(angle)), -radius * sin(angle))

    _road(draft, curve)
    for which, z in enumerate((-0.64 * radius, 0.64 * radius)):
        _infield(draft, Vec3(0, 2, z), 0.34 * radius - 7.5, which)


def island_circuit(draft: Draft) -> None:
    """From island to island, with a gate on each."""
    count, half, side = _set_usual_counts(draft), 4.6, draft.rng.choice((-1, 1))
    draft.usual |= {Thing.PAD: 2, Thing.RAMP: 2, Thing.MOVER: int(draft.order.level > 1)}
    crossings = [*choose_crossings(draft, max(count, 7) - 1), stepping_stones(13.0)]
    spans = [crossing.length + 2 * half for crossing in crossings]
    radius = fsum(spans) / (2 * len(spans) * sin(pi / len(spans)))
    decks, height = [], 0.0
    for crossing, before in zip(crossings, accumulate(spans, initial=0.0), strict=False):
        ray = Frame(Vec3(0, height, 0), side * 360 * before / fsum(spans))
        floor = "atoll" if "atoll" in draft.look.floors else "round"
        decks.append(add_deck(draft, Frame(ray.at(side * radius, 0, 0), ray.yaw), half, floor))
        height += crossing.rise if height <= 0 else -crossing.rise
    for (deck, following), crossing in zip(pairwise([*decks, decks[0]]), crossings, strict=True):
        join(draft, deck, following, crossing)
    add_spawn(draft, decks[0], facing(decks[0].frame.at(0, 0, 2), decks[1].centre))
    for deck in decks[1:]:
        offer_flag(draft, deck.frame.moved(0, 0, -1.5))
        deck.take(deck.centre, 2.6)
    _gates(draft, [deck.frame for deck in decks[1:]], decks[0].frame.moved(0, 0, -1.5), 5.0)
    _infield(draft, Vec3(0, -1, 0), radius - 14, 0)


def _radius(draft: Draft) -> float:
    return max((24, 30, 37, 45)[draft.order.size], 2.2 * _set_usual_counts(draft))


def _set_usual_counts(draft: Draft) -> int:
    """Returns the number of gates."""
    order = draft.order
    draft.usual |= {
        Thing.GATE: 5 + 2 * order.size,
        Thing.LAP: 3 if order.size < 2 else 2,
        Thing.CRYSTAL: 3,
        Thing.ROBOT: order.level + order.size // 2,
        Thing.HAZARD: order.level * (2 + order.size) // 2,
        Thing.CHECKPOINT: 3 + order.size,
        Thing.TREE: 14 + 4 * order.size,
    }
    return draft.wanted(Thing.GATE)


def _road(draft: Draft, curve: Curve) -> None:
    look, level, width = draft.look, draft.order.level, ROADS[draft.order.level]
    points = _evenly_along(curve)
    frames = []
    for number, (start, end) in enumerate(pairwise([*points, points[0]])):
        middle = Frame(start.lerp(end, 0.5), facing(start, end).yaw)
        draft.footprint.append(Claim(start, end, width / 2))
        # Each stretch runs on into the next to fill the outside of a bend, a hair higher or lower.
        lift = (0.0, 0.02 * (number % 2) + 0.04 * (number == 0), 0.0)
        start, end = start.lerp(end, -0.12).plus(lift), start.lerp(end, 1.12).plus(lift)
        if level and number % (11 - 2 * level) == 4 and number < len(points) - 2:
            _break(draft, start, end, width)
            continue
        draft.add(slab(start, end, width, blend(look.path, look.ground, 0.3 * (number % 2)), 0.7))
        for side in (-1, 1):
            shift = middle.at(side * width / 2, 0.18, 0).minus(middle.origin)
            kerb = draft.accent(0) if number % 2 else "#ffffff"
            draft.add(slab(start.plus(shift), end.plus(shift), 0.5, kerb, 1.0))
        frames.append((middle, start, end))
    first = frames[0][0].moved(0, 0.2, 0)
    grid = Deck(first, width / 2, STRETCH / 2)
    add_spawn(draft, grid, first.moved(0, 0, 2))
    line = frames[1][0]
    _gantry(draft, line, width)
    _gates(draft, [frame for frame, _, _ in frames[3:]], line, min(width, 6.0))
    _offer_features(draft, frames[2:], width)


def _break(draft: Draft, start: Vec3, end: Vec3, width: float) -> None:
    """A gap to jump, with bright lips."""
    share = (1 - (1.4 + 0.4 * draft.order.level) / start.distance(end)) / 2
    for near, far in ((start, start.lerp(end, share)), (end.lerp(start, share), end)):
        draft.add(slab(near, far, width, draft.accent(1), 0.7))


def _offer_features(draft: Draft, stretches: list[tuple[Frame, Vec3, Vec3]], width: float) -> None:
    for number, (frame, start, end) in enumerate(stretches):
        side = 1 if number % 4 < 2 else -1
        offer_crystal(draft, frame.at(-side * (width / 2 - 1.2), 0, 0), 0.7)
        if number % 6 == 0:
            draft.add(
                slab(
                    start.lerp(end, 0.33).plus((0, 0.1, 0)),
                    start.lerp(end, 0.67).plus((0, 0.1, 0)),
                    2.6,
                    "#ffd21f",
                    0.1,
                    "boost",
                )
            )
        if number % 3 == 0:
            offer_flag(draft, frame.moved(0, 0.25, 0))
        elif number % 3 == 1:
            offer_patrol(draft, frame.at(1.1 - width / 2, 0, 0), frame.at(width / 2 - 1.1, 0, 0))
        else:
            offer_hazard(draft, frame.moved(side * width / 4, 0.05, 0), width / 2 - 0.4, 1.4)


def _gates(draft: Draft, places: list[Frame], line: Frame, size: float) -> None:
    """The last is the finishing line."""
    count = min(draft.wanted(Thing.GATE) - 1, len(places))
    frames = [*(places[(2 * number + 1) * len(places) // (2 * count)] for number in range(count)), line]
    for number, frame in enumerate(frames, 1):
        colour = "#ffffff" if frame is line else None
        draft.add(frame.part("gate", size=(size, size, 1), colour=colour, order=number), Thing.GATE)


def _gantry(draft: Draft, line: Frame, width: float) -> None:
    for side in (-1, 1):
        draft.add(line.part("block", (side * (width / 2 + 0.6), -1, 0), (0.7, 8, 0.7), draft.accent(0)))
    square = (width + 1.9) / 8
    for column in range(8):
        for row in range(2):
            colour = "#ffffff" if (column + row) % 2 else "#2f3140"
            foot = ((column - 3.5) * square, 6.4 + 0.6 * row, 0)
            draft.add(line.part("block", foot, (square, 0.6, 0.8), colour))


def _infield(draft: Draft, centre: Vec3, half: float, which: int) -> None:
    """Scenery, so nothing that must be reached is put on it."""
    floor = "atoll" if "atoll" in draft.look.floors else "round"
    deck = add_deck(draft, Frame(centre, 60), max(half, 4.0), floor)
    add_landmark(draft, deck, deck.frame, which, min(max(half, 4.0) / 6.5, 1.4))
    draft.gardens.append(draft.decks.pop())


def _evenly_along(curve: Curve) -> list[Vec3]:
    samples = [curve(tau * number / SAMPLES) for number in range(SAMPLES + 1)]
    distances = list(accumulate((one.distance(other) for one, other in pairwise(samples)), initial=0.0))
    count = round(distances[-1] / STRETCH)
    marks = (distances[-1] * number / count for number in range(count))
    return [samples[bisect_left(distances, mark)] for mark in marks]
