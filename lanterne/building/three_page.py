"""Hands a game's Python and files to `lanterne.three`, which says what its page needs of Three.js."""

from lanterne.building import wheels
from lanterne.building.contents import Contents
from lanterne.manifest import Game
from lanterne.one_file.game import OneFileGame
from lanterne.parts import Part
from lanterne.project import Project
from lanterne.three import needs, source


def needs_of(project: Project, game: Game, own: Contents, used: tuple[Part, ...]) -> needs.Needs:
    code = needs.Code({}, [], [wheel.file for wheel in wheels.of_kit(used)], isinstance(game, OneFileGame))
    if isinstance(game, OneFileGame):
        code.own.update({path: path.read_bytes() for path in game.neighbours.modules})
    for wheel in own.wheels:
        for place, text in source.modules_in(wheel.file).items():
            package, _, rest = place.partition("/")
            if package in own.sources:
                code.own[project.root / own.sources[package] / rest] = text
            elif b"THREE" in text:
                code.required.append(text)
    return needs.of(game, code, own.assets, used)
