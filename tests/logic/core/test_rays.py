"""A long ray walks the grid, and must give the answer of trying every solid."""

from random import Random

import pytest

from lanterne_core.solids import Solid
from lanterne_core.space import Space
from lanterne_core.sweep import sweep


def spot(rng, spread):
    return tuple(rng.uniform(-spread, spread) for _ in range(3))


def jumble(rng):
    solids = []
    for _ in range(400):
        size = [rng.choice((0, 0.1, 1, 3, 30)) * rng.random() for _ in range(3)]
        angles = [rng.choice((0, rng.uniform(-3, 3))) for _ in range(3)]
        travel = rng.choice(((0, 0, 0), (6, 0, 2)))
        solid = Solid(spot(rng, 30), size, *angles, wedge=min(size) > 0 and rng.random() < 0.3, travel=travel)
        solid.move_to([far * rng.uniform(-1, 1) for far in travel])
        solids.append(solid)
    return solids


def heaps(rng):
    return [Solid((x, rng.random(), 0), (9, 9, 9), rng.choice((0, 1))) for x in (-9, 9) for _ in range(90)]


def tiles(rng):
    """They overlap and are level, so the first to be added must win each tie."""
    solids = [Solid((x, 0, z), (7, 1, 7)) for x in range(-30, 30, 4) for z in range(-30, 30, 4)]
    return rng.sample(solids, len(solids))


@pytest.mark.parametrize("world", [jumble, heaps, tiles])
def test_it_meets_what_trying_every_solid_meets(world):
    rng = Random(world.__name__)
    space = Space(solids := world(rng))
    hits = 0
    for _ in range(150):
        start, goal, radius = spot(rng, 30), spot(rng, 10), rng.choice((0, 0, 0.4, 2))
        move = [rng.choice((0, 1, 1, 1, 1)) * 3 * (to - at) for at, to in zip(start, goal, strict=True)]
        hit = space.cast(start, move, radius)
        assert hit == sweep(solids, start, move, radius, radius)
        hits += hit is not None
    assert 30 < hits < 150


def test_it_leaves_alone_what_lies_beside_it_or_behind_the_hit():
    space = Space(Solid((x, y, z), (1, 1, 1)) for x in range(30) for y in range(10) for z in range(30))
    assert space.cast((-5, 12, -5), (40, -14, 40)).solid.centre == (2, 9, 2)
    assert sum("planes" in vars(solid) for solid in space) < 20


def test_a_ray_far_longer_than_the_world_is_wide_ends():
    space = Space([wall := Solid((1e9, 0, 0), (1, 9, 9))])
    assert space.cast((0, 0, 0), (2e9, 0, 0)).solid is wall
