"""Floors, in the manner of each theme, and what marks a start or a finish."""

from lanterne_core.maths import Vec3
from robrawl.generator.draft import Claim, Deck, Draft, Frame
from robrawl.generator.looks import blend
from robrawl.generator.models import LANDMARK_RADIUS, build
from robrawl.generator.request import Thing

WATER = "#35c6e8"
UPSIDE_DOWN = (0.0, 0.0, 180.0)
CAMERA_ROOM = 9.0
LANE = 1.1


def lay_floor(draft: Draft, frame: Frame, width: float, floor: str, colour: str) -> None:
    """An island, a cloud, a pillar, a tech or a round floor, whose top is at the frame."""
    look, thick = draft.look, min(1.2 + 0.3 * width, 6.0)

    def layer(kind: str, top: float, share: float, height: float, colour: str, flip: bool = False) -> None:
        size = (width * share, height, width * share)
        draft.add(frame.part(kind, (0, -top - height, 0), size, colour, UPSIDE_DOWN if flip else (0, 0, 0)))

    if floor == "island":
        layer("island", 0, 1, thick, colour)
    elif floor == "cloud":
        layer("cloud", 0, 1, min(thick / 2, 1.6), colour)
    elif floor == "pillar":
        layer("block", 0, 1, 0.7, colour)
        layer("block", 0.3, 1 + 0.3 / width, 0.45, look.rim)
        layer("block", 0.7, 0.88, thick * 0.5, look.soil)
        layer("block", 0.7 + thick * 0.5, 0.62, thick * 0.6, blend(look.soil, look.stone, 0.4))
    elif floor == "tech":
        layer("block", 0, 1, 0.5, colour)
        layer("neon", 0.08, 1 + 0.4 / width, 0.2, look.glow)
        layer("block", 0.5, 0.8, thick * 0.4, look.soil)
    else:
        layer("disc", 0, 1, 0.6, colour)
        if width > 5:
            layer("disc", 0.15, 1 + 0.7 / width, 0.6, look.rim)
        layer("cone", 0.6, 0.94, thick if width > 5 else width / 2, look.soil, flip=True)


def add_deck(
    draft: Draft,
    frame: Frame,
    half: float,
    floor: str | None = None,
    colour: str | None = None,
    inlaid: bool = False,
) -> Deck:
    floor = floor or draft.rng.choice(draft.look.floors)
    lay_floor(draft, frame, 2 * half, floor, colour or draft.look.ground)
    if inlaid:
        size = (1.15 * half, 0.2, 1.15 * half)
        draft.add(frame.part("disc" if floor != "tech" else "block", (0, -0.18, 0), size, draft.look.path))
    deck = Deck(frame, half, half, floor == "round")
    draft.decks.append(deck)
    draft.footprint.append(Claim(frame.origin, frame.origin, half * (1.0 if deck.round else 1.35)))
    return deck


def add_garden(draft: Draft, frame: Frame, half: float, floor: str | None = None) -> Deck:
    add_deck(draft, frame, half, floor)
    draft.gardens.append(draft.decks.pop())
    return draft.gardens[-1]


def add_path(draft: Draft, deck: Deck, frame: Frame, length: float, width: float = 2.6) -> None:
    """A paved way ahead of the frame. Its height varies, so that two which cross do not flicker."""
    top = 0.02 + 0.01 * (len(deck.lanes) % 4)
    draft.add(frame.part("block", (0, top - 0.2, -length / 2), (width, 0.2, length), draft.look.path))
    deck.lanes.append(Claim(frame.origin, frame.at(0, 0, -length), width / 2))


def add_spawn(draft: Draft, deck: Deck, frame: Frame) -> None:
    draft.add(frame.part("disc", (0, -0.2, 0), (3.0, 0.3, 3.0), draft.accent(1)))
    draft.add(frame.part("spawn", (0, 0.1, 0)))
    deck.take(frame.origin, 3.2)
    view = Claim(frame.at(0, 0, -5), frame.at(0, 0, CAMERA_ROOM), 2.8)
    deck.lanes.append(view)
    draft.footprint.append(view)


def add_portal(draft: Draft, deck: Deck, frame: Frame) -> None:
    draft.add(frame.part("disc", (0, -0.1, 0), (5.4, 0.3, 5.4), draft.look.path))
    draft.add(frame.part("portal", (0, 0.2, 0)))
    deck.take(frame.origin, 3.2)
    deck.lanes.append(Claim(frame.origin, frame.at(0, 0, 5), 2.0))


def add_landmark(draft: Draft, deck: Deck, frame: Frame, which: int = 0, scale: float = 1.0) -> None:
    build(draft, draft.look.landmarks[which], frame, scale)
    deck.take(frame.origin, LANDMARK_RADIUS * scale)


def add_finish(draft: Draft, deck: Deck) -> None:
    """A portal with the theme's landmark behind it, on a deck of at least 9 m each way from its centre."""
    add_portal(draft, deck, deck.frame.moved(-2.8, 0, 4))
    add_landmark(draft, deck, deck.frame.moved(1.5, 0, -2.6), scale=0.95)


def offer_crystal(draft: Draft, floor: Vec3, height: float = 0.5, first: bool = False) -> None:
    """The `first` places are those that the layout was made to lead to."""
    crystal = Frame(floor).part("crystal", (0, height, 0))
    (draft.prizes if first else draft.offers[Thing.CRYSTAL]).append(crystal)


def offer_flag(draft: Draft, frame: Frame) -> None:
    draft.offers[Thing.CHECKPOINT].append(frame.part("checkpoint"))


def offer_patrol(draft: Draft, start: Vec3, end: Vec3) -> None:
    way = end.minus(start)
    period = max(2 * way.length() / (1.8 + 0.5 * draft.order.level), 2.5)
    phase = draft.rng.randrange(20) / 20
    robot = Frame(start).part("robot", dx=way.x, dz=way.z, period=round(period * 2) / 2, phase=phase)
    draft.offers[Thing.ROBOT].append(robot)


def offer_hazard(draft: Draft, frame: Frame, width: float, depth: float) -> None:
    hazard = frame.part("hazard", (0, -0.05, 0), (width, 0.25, depth), draft.look.hazard)
    draft.offers[Thing.HAZARD].append(hazard)
