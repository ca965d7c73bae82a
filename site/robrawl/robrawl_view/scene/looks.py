"""What each kind of part looks like."""

from collections.abc import Callable, Iterator
from math import cos, sin, tau

from lanterne_core.maths import ZERO
from robrawl.world.model import Part
from robrawl.world.shapes import PIECES, travel_of
from robrawl_view.scene.colours import BLACK, WHITE, mix, number
from robrawl_view.scene.costumes import LOOKS
from robrawl_view.scene.device_looks import DEVICE_LOOKS
from robrawl_view.scene.glows import Glow
from robrawl_view.scene.marks import GOLD, NAVY, Mark, Subject
from robrawl_view.scene.motion import Act
from robrawl_view.scene.toy import Finish

BARK, EARTH, DUSK, REACHED = 0xA0683C, 0xC48E5C, 0x3A3270, 0x3FE07A
BEAM_HEIGHT = 26.0
VARIED = ("block", "island", "tree", "rock", "cone")


def marks_of(part: Part, lit: bool = False) -> Iterator[Mark]:
    colour = number(part.color)
    if part.kind in VARIED:
        x, y, z = part.position
        shade = 0.06 * sin(x * 12.9 + y * 4.1 + z * 7.8)
        colour = mix(colour, WHITE if shade > 0 else BLACK, abs(shade))
    return _LOOKS.get(part.kind, _solid)(Subject(part.kind, part.size, colour, lit, part))


def _solid(subject: Subject) -> Iterator[Mark]:
    """Exactly what collides."""
    width, height, depth = subject.size
    finish = {"block": Finish.TILED, "neon": Finish.GLOW, "ice": Finish.ICE}.get(subject.kind, Finish.PLAIN)
    for shape, level, (x, y, z) in PIECES[subject.kind]:
        yield Mark(shape, (0, level * height, 0), (x * width, y * height, z * depth), subject.colour, finish)


def _island(subject: Subject) -> Iterator[Mark]:
    top, *lower = _solid(subject)
    red, green, blue = subject.colour.to_bytes(3)
    earth = EARTH if green > blue + 30 and green > red else mix(subject.colour, DUSK, 0.3)
    width, height, depth = top.size
    turf, summit = min(0.45 * height, 0.8), subject.size[1] / 2
    yield Mark("box", (0, summit - turf / 2, 0), (width, turf, depth), subject.colour, Finish.TILED)
    inset = min(0.15, 0.05 * min(width, depth))
    yield Mark(
        "tub", (0, top.centre[1] - turf / 4, 0), (width - inset, height - turf / 2, depth - inset), earth
    )
    for depth_rank, mark in enumerate(lower, 1):
        yield mark._replace(model="tub", colour=mix(earth, DUSK, 0.14 * depth_rank))


def _tree(subject: Subject) -> Iterator[Mark]:
    trunk, crown = _solid(subject)
    yield trunk._replace(colour=BARK)
    yield crown
    (width, height, depth), middle = crown.size, crown.centre[1]
    light = mix(subject.colour, WHITE, 0.16)
    for x, y, z in ((-0.3, 0.3, 0.34), (0.35, -0.2, 0.33), (0.33, 0.34, -0.3), (-0.35, -0.24, -0.33)):
        yield Mark(
            "box",
            (x * width, middle + y * height, z * depth),
            (width * 0.42, height * 0.4, depth * 0.42),
            light,
        )


def _cloud(subject: Subject) -> Iterator[Mark]:
    """A flat top and a blue rim tell it from the clouds of the sky, which bear no weight."""
    width, height, depth = subject.size
    rim = mix(subject.colour, 0x58B8FF, 0.45)
    yield Mark("box", (0, height * 0.15, 0), (width * 0.94, height * 0.7, depth * 0.94), subject.colour)
    for n, (x, z) in enumerate(((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))):
        share = 0.42 + 0.06 * (n % 2)
        size = (width * share, height * 1.2, depth * share)
        yield Mark("ball", (x * width * 0.35, -height * 0.14, z * depth * 0.35), size, rim, Finish.SOFT)


def _flowers(subject: Subject) -> Iterator[Mark]:
    yield Mark("flowers", ZERO, subject.size, subject.colour)


def _platform(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    yield Mark("box", ZERO, subject.size, subject.colour, Finish.TILED, Act.TRAVELS)
    yield Mark("box", ZERO, (width + 0.08, height * 0.25, depth + 0.08), 0xBFF8FF, Finish.GLOW, Act.TRAVELS)
    engine = (width * 0.4, 0.3, depth * 0.4)
    yield Mark("box", (0, -height / 2, 0), engine, 0x6FF6FF, Finish.GLOW, Act.TRAVELS)


def _bounce(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    yield Mark("box", (0, -0.03, 0), (width, height - 0.06, depth), NAVY)
    for rank, (share, colour) in enumerate(((0.92, subject.colour), (0.62, WHITE), (0.34, subject.colour))):
        yield Mark(
            "disc",
            (0, height / 2 - 0.08 + 0.03 * rank, 0),
            (width * share, 0.2, depth * share),
            colour,
            Finish.SOFT,
        )


def _boost(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    yield Mark("box", ZERO, subject.size, NAVY)
    for z in (-0.2, 0.2):
        yield Mark(
            "arrow", (0, height / 2, z * depth), (width * 0.7, 0.06, depth * 0.5), subject.colour, Finish.GLOW
        )


def _hazard(subject: Subject) -> Iterator[Mark]:
    yield Mark("box", ZERO, subject.size, subject.colour, Finish.LAVA)


def _robot(subject: Subject) -> Iterator[Mark]:
    act = Act.PATROLS if any(travel_of(subject.part)) else Act.STILL
    yield Mark(LOOKS[int(subject.part.fields["look"])], ZERO, subject.size, subject.colour, act=act)


def _spawn(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    floor = -height / 2
    yield Mark("disc", (0, floor, 0), (width, 0.06, depth), subject.colour, Finish.SOFT)
    yield Mark("disc", (0, floor, 0), (width * 0.84, 0.1, depth * 0.84), 0x58A6FF)
    yield Mark("arrow", (0, floor, 0), (width * 0.55, 0.14, depth * 0.55), subject.colour, Finish.SOFT)


def _checkpoint(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    colour, x, floor = REACHED if subject.lit else subject.colour, width * 0.38, -height / 2
    yield Mark("disc", (0, floor, 0), (width * 0.66, 0.08, depth * 0.66), WHITE)
    yield Mark("disc", (0, floor, 0), (width * 0.52, 0.13, depth * 0.52), colour, Finish.SOFT)
    yield Mark("disc", (x, 0, 0), (0.14, height, 0.14), WHITE)
    yield Mark("ball", (x, -floor, 0), (0.34, 0.34, 0.34), GOLD, Finish.GLOW if subject.lit else Finish.PLAIN)
    hoist = height * (0.28 if subject.lit else 0.02)
    yield Mark("pennant", (x, hoist, 0), (height * 0.42, height * 0.3, 1.2), colour, Finish.WAVING)


def _crystal(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    yield Mark("gem", ZERO, (1.25 * width, 1.15 * height, 1.25 * depth), subject.colour, Finish.GEM)
    halo = 3 * height
    yield Mark("glow", ZERO, (halo, halo, halo), subject.colour, Glow.HALO)
    if subject.lit:
        yield _beam(subject, 0.9)


def _gate(subject: Subject) -> Iterator[Mark]:
    if subject.lit:
        yield Mark("ring", ZERO, subject.size, subject.colour, Finish.GLOW)
        yield Mark("glow", ZERO, (min(1.7 * subject.size[1], 9.0),) * 3, subject.colour, Glow.HALO)
        yield _beam(subject, 1.4)
    else:
        yield Mark("ring", ZERO, subject.size, mix(subject.colour, 0xA8B4E8, 0.7))


def _portal(subject: Subject) -> Iterator[Mark]:
    width, height, depth = subject.size
    colour = subject.colour
    yield Mark(
        "ring", ZERO, (width, height, depth * 1.5), colour, Finish.GLOW if subject.lit else Finish.SOFT
    )
    yield Mark(
        "ball",
        ZERO,
        (width * 0.9, height * 0.9, 0.1),
        colour if subject.lit else mix(colour, NAVY, 0.12),
        Finish.SWIRL,
    )
    yield Mark("box", (0, -height / 2 + 0.08, 0), (width * 0.7, 0.16, depth * 1.8), WHITE)
    yield Mark("glow", ZERO, ((2.6 if subject.lit else 1.9) * height,) * 3, colour, Glow.HALO)
    for n in range(1, 6):
        x, y = sin(tau * (n - 3) / 9), cos(tau * (n - 3) / 9)
        yield Mark("gem", (x * width * 0.66, y * height * 0.66, 0), (0.36, 0.56, 0.36), 0x9FE8FF, Finish.GEM)
    if subject.lit:
        yield _beam(subject, 2.4)


def _beam(subject: Subject, width: float) -> Mark:
    return Mark("glow", (0, BEAM_HEIGHT / 2, 0), (width, BEAM_HEIGHT, width), subject.colour, Glow.BEAM)


_LOOKS: dict[str, Callable[[Subject], Iterator[Mark]]] = {
    "island": _island,
    "tree": _tree,
    "cloud": _cloud,
    "flowers": _flowers,
    "platform": _platform,
    "bounce": _bounce,
    "boost": _boost,
    "hazard": _hazard,
    "robot": _robot,
    "spawn": _spawn,
    "checkpoint": _checkpoint,
    "crystal": _crystal,
    "gate": _gate,
    "portal": _portal,
    **DEVICE_LOOKS,
}
