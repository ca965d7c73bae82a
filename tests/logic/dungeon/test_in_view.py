from math import cos, floor, sin, tau
from random import Random

from dungeon.castle.in_view import in_view
from dungeon.game import Game
from dungeon.modes import NIGHT

REACH = 13
PLAN = """
@..+...
#.#####
#.#....
#...###
"""


def test_a_turn_and_a_shut_door_hide_what_is_past_them():
    cells = {(x, y) for y, row in enumerate(PLAN.split()) for x, mark in enumerate(row) if mark != "#"}
    seen = in_view(cells, set(), (0, 0), REACH)
    assert seen[0] == (0, 0) and (6, 0) in seen and (1, 2) in seen
    assert not {(3, 2), (6, 2)} & set(seen)
    assert max(x for x, _ in in_view(cells, {((2, 0), (3, 0))}, (0, 0), REACH)) == 3


def test_no_line_of_sight_in_a_castle_leaves_the_cells_in_view_which_are_few():
    rng = Random(1)
    cells = Game(rng, mode=NIGHT).castle.floor
    for source in rng.sample(sorted(cells), 40):
        seen = set(in_view(cells, set(), source, REACH))
        assert len(seen) < len(cells) / 3
        for _ in range(60):
            x, y, way = source[0] + rng.random(), source[1] + rng.random(), rng.uniform(0, tau)
            before = source
            for step in range(REACH * 20):
                cell = floor(x + cos(way) * step / 20), floor(y + sin(way) * step / 20)
                if not all(each in cells for each in (cell, (cell[0], before[1]), (before[0], cell[1]))):
                    break
                assert cell in seen
                before = cell
