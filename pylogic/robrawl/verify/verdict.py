"""The three answers, in French."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from lanterne_core.clock import STEPS_A_SECOND
from lanterne_core.intent import Intent
from lanterne_core.maths import Point
from robrawl.french import listed
from robrawl.world.model import World
from robrawl.world.modes import MODES

_NAMES = {
    "crystal": ("cristal", "cristaux"),
    "gate": ("anneau", "anneaux"),
    "portal": ("portail", "portails"),
    "robot": ("robot", "robots"),
}
_TRY_IT = "Teste ton monde\u00a0: si tu gagnes, c’est prouvé."


class Answer(Enum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


class Verdict(NamedTuple):
    answer: Answer
    message: str
    marked: tuple[int, ...] = ()
    """Indices of parts: for a no they cannot be reached, otherwise they were not."""
    route: tuple[Intent, ...] = ()
    trail: tuple[Point, ...] = ()


WON_BY_CREATOR = Verdict(
    Answer.YES, "Tu as gagné ta partie de test\u00a0: ton monde peut être terminé\u00a0!"
)
NOT_BEATEN = Verdict(
    Answer.UNKNOWN,
    f"Le départ est sûr et j’ai atteint les robots, mais je n’ai pas réussi à les battre. {_TRY_IT}",
)


def finished(world: World, route: Iterable[Intent], trail: Iterable[Point]) -> Verdict:
    intents = tuple(route)
    minutes, seconds = divmod(max(len(intents) // STEPS_A_SECOND, 1), 60)
    time = f"{minutes}\u00a0min\u00a0{seconds:02}" if minutes else f"{seconds}\u00a0s"
    if MODES[world.mode].arena:
        proof = f"Le départ est sûr, j’ai atteint les robots et gagné en {time}."
    else:
        proof = f"J’ai tout atteint et terminé la partie en {time}."
    return Verdict(Answer.YES, f"Ton monde est jouable\u00a0! {proof}", (), intents, tuple(trail))


def missing(kind: str) -> Verdict:
    return Verdict(Answer.NO, f"Il manque un {_NAMES[kind][0]}\u00a0: sans lui, on ne peut pas gagner.")


def unsafe_spawn(world: World) -> Verdict:
    message = "Le départ n’est pas sûr\u00a0: pose-le sur un sol, loin de la lave."
    return Verdict(Answer.NO, message, tuple(world.of_kind("spawn")[:1]))


def unreachable(world: World, too_far: Iterable[int], walled_in: Iterable[int]) -> Verdict:
    causes = {"trop loin ou trop haut": sorted(too_far), "des murs barrent le passage": sorted(walled_in)}
    sentences = [
        f"Impossible d’atteindre {_named(world, parts)}\u00a0: {cause}."
        for cause, parts in causes.items()
        if parts
    ]
    marked = sorted(index for parts in causes.values() for index in parts)
    return Verdict(Answer.NO, " ".join(sentences), tuple(marked))


def undecided(world: World, not_reached: Iterable[int]) -> Verdict:
    parts = sorted(not_reached)
    failure = f"trouvé de chemin vers {_named(world, parts)}" if parts else "réussi à gagner"
    message = f"Je ne peux pas le dire\u00a0: je n’ai pas {failure}, mais c’est peut-être possible. {_TRY_IT}"
    return Verdict(Answer.UNKNOWN, message, tuple(parts))


def _named(world: World, parts: list[int]) -> str:
    counts = Counter(world.parts[index].kind for index in parts)
    return listed(
        f"{count} {_NAMES[kind][1]}" if count > 1 else f"un {_NAMES[kind][0]}"
        for kind, count in counts.items()
    )
