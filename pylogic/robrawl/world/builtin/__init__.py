"""The worlds that come with the game, kept in the format that the Studio edits."""

import json
from functools import cache
from pathlib import Path

from robrawl.world.model import World
from robrawl.world.reading import world_from_data

BUILT_IN = (
    "ile-des-blocs",
    "arene-rumble",
    "course-orbitale",
    "sky-parkour",
    "robot-arena",
    "banquise-express",
    "temple-des-cles",
    "usine-du-volcan",
    "tour-des-defis",
)


@cache
def built_in_world(slug: str) -> World:
    return world_from_data(json.loads(source_of(slug)))  # Its text needs none of a stranger's checks.


def source_of(slug: str) -> bytes:
    return Path(__file__).with_name(f"{slug}.json").read_bytes()
