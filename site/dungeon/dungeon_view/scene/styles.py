"""How each kind of room is finished, so that it can be told from the others at a glance."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from dungeon.castle.model import Room
from dungeon_view.art.surfaces import ashlar, brick, chequer, flags, panelling, planks, rubble
from lanterne_stage.painter import Painter

Surface = Callable[[Random], Painter]


class Style(NamedTuple):
    wall: Surface
    tint: int
    floor: Surface
    gloom: str  # the light that has no source


CORRIDOR = Style(rubble, 0xF0ECE4, flags, "#000000")
ROOMS = {
    "gatehouse": Style(ashlar, 0xE8E0D0, flags, "#14141c"),
    "treasury": Style(ashlar, 0xF4D8A0, chequer, "#1c160a"),
    "crypt": Style(rubble, 0xA8C0B0, flags, "#10241e"),
    "oratory": Style(brick, 0xA08890, flags, "#200808"),
    "hall": Style(ashlar, 0xF0D8B8, planks, "#1a140e"),
    "chapel": Style(ashlar, 0xD8D4F0, chequer, "#141020"),
    "library": Style(panelling, 0x98C098, planks, "#10180e"),
    "armoury": Style(ashlar, 0xA0B0C4, flags, "#1c2430"),
    "torture": Style(rubble, 0xD09888, flags, "#200c08"),
    "kitchen": Style(brick, 0xFFF0D0, chequer, "#1a120a"),
    "cellar": Style(brick, 0xC0A8C0, flags, "#24142a"),
    "gallery": Style(panelling, 0xE07068, chequer, "#160e12"),
    "throne": Style(ashlar, 0xB8989C, chequer, "#1a0c10"),
    "cistern": Style(rubble, 0x90B8C8, flags, "#0a1820"),
    "nursery": Style(panelling, 0xB8C8F8, planks, "#121626"),
    "laboratory": Style(brick, 0xB8D0A8, planks, "#0c1a0c"),
}


def style_of(room: Room | None) -> Style:
    return ROOMS[room.kind] if room else CORRIDOR
