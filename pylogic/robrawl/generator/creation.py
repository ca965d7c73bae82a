"""From a sentence to a world and a reply."""

from random import Random
from typing import NamedTuple

from robrawl.generator.draft import Draft
from robrawl.generator.furnishing import furnish
from robrawl.generator.layouts import choose_layout
from robrawl.generator.order import Order
from robrawl.generator.parser import parse
from robrawl.generator.reply import write_reply
from robrawl.generator.request import Genre, Hour, Thing
from robrawl.generator.scenery import decorate
from robrawl.world.model import ROUNDS, World, clean_name

_MODES = {
    Genre.HUNT: "quest",
    Genre.PARKOUR: "climb",
    Genre.RACE: "race",
    Genre.RUMBLE: "rumble",
    Genre.WAVES: "survival",
}
_HOURS = {Hour.DAY: "day", Hour.SUNSET: "sunset", Hour.NIGHT: "night"}
_DAYLIT = ("snow", "desert", "candy")


class Creation(NamedTuple):
    world: World
    reply: str


def generate(sentence: str, rng: Random) -> Creation:
    order = Order(parse(sentence), rng)
    layout, draft = choose_layout(order, rng), Draft(order, rng)
    layout.build(draft)
    furnish(draft)
    decorate(draft)
    for thing in (Thing.LAP, Thing.WAVE):
        draft.made[thing] = draft.wanted(thing)
    world = World(
        clean_name(order.request.title or f"{layout.name} {draft.look.place}"),
        _MODES[order.genre],
        _sky(draft),
        tuple(draft.parts),
        order.gravity,
        draft.made[Thing.LAP] or draft.made[Thing.WAVE] or int(ROUNDS.default),
    )
    return Creation(world, write_reply(draft, layout, world))


def _sky(draft: Draft) -> str:
    order, skies = draft.order, draft.look.skies
    hour = order.request.hour
    if hour is None:
        refused = [sky for each, sky in _HOURS.items() if each in order.request.refused]
        allowed = [sky for sky in skies if sky not in refused]
        return draft.rng.choice(allowed) if allowed else _HOURS[order.allowed(list(Hour))[0]]
    return skies[0] if hour is Hour.DAY and skies[0] in _DAYLIT else _HOURS[hour]
