from functools import cache
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from dungeon.castle.generator import generate
from dungeon.castle.model import Barrier, centre
from dungeon.castle.solver import solve
from dungeon.game import Game
from dungeon.passages import Passages
from lanterne_core.grid import flood


@cache
def castles():
    return [generate(Random(seed)) for seed in range(60)]


def of_kind(castle, kind):
    return [door for door in castle.doors if door.kind is kind]


def test_a_seed_is_a_castle():
    assert generate(Random(7)).pieces == castles()[7].pieces != castles()[8].pieces


def test_every_castle_has_its_rooms_locks_passages_and_stories():
    for castle in castles():
        assert len({room.name for room in castle.rooms}) == len(castle.rooms) >= 10
        assert len({note.story for note in castle.notes}) == len(castle.rooms)
        assert len(castle.levers) == 2
        assert len(of_kind(castle, Barrier.GATE)) == 4
        assert len(of_kind(castle, Barrier.HIDDEN)) == 2
        assert of_kind(castle, Barrier.DOOR)
        assert {"pillar", "painting", "chains"} <= {piece.kind for piece in castle.pieces}
        assert castle.exit.behind not in castle.floor


def test_the_six_keys_are_well_spread():
    for castle in castles():
        places = [centre(castle.start), *(centre(key.cell) for key in castle.keys)]
        assert len(places) == 7
        assert min(dist(a, b) for a, b in combinations(places, 2)) > 12


def test_every_castle_can_be_finished_by_a_walk_that_respects_the_locks():
    for castle in castles():
        walk = solve(castle)
        assert walk[0] == walk[-1] == castle.start
        assert all(key.cell in walk for key in castle.keys)
        assert all(b in castle.around(a) for a, b in pairwise(walk))
        for lever in castle.levers:
            vault = castle.floor[lever.gates[0].wall.cell]
            entered = next(index for index, cell in enumerate(walk) if castle.floor[cell] == vault)
            assert lever.wall.cell in walk[:entered]


def test_the_solver_refuses_a_lever_behind_its_own_gate(scene):
    assert solve(scene("#>LG.K#").castle)
    assert solve(scene("#>.GLK#").castle) is None


def test_there_is_a_second_way_round_any_corridor():
    for castle in castles()[:3]:
        ways = Passages(castle).ways
        reachable = flood([castle.start], ways.get)
        rooms = {castle.floor[cell] for cell in reachable}
        for blocked in (c for c in reachable if castle.floor[c] is None and len(ways[c]) == 2):
            left = flood([castle.start], lambda c, ways=ways, blocked=blocked: set(ways[c]) - {blocked})
            assert {castle.floor[cell] for cell in left} == rooms


def test_furniture_leaves_the_middle_of_every_cell_free():
    for castle in castles()[:20]:
        passages = Passages(castle)
        assert all(passages.keep_clear(*centre(cell), cell) == centre(cell) for cell in castle.floor)


@pytest.mark.parametrize(("difficulty", "count"), [("easy", 1), ("normal", 1), ("hard", 2)])
def test_no_monster_starts_near_the_player(difficulty, count):
    for seed, castle in enumerate(castles()[:20]):
        game = Game(Random(seed), difficulty, castle)
        assert len(game.monsters) == count
        assert all(game.player.distance_to(m.body.x, m.body.z) > 35 for m in game.monsters)
