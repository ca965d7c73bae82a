"""What a step of the dungeon's rules costs in the usual castle, and in one with ten times the cells."""

from itertools import islice
from random import Random
from time import process_time

from benchmarks.report import Figure
from dungeon.bot.run import bot_steps
from dungeon.castle.generator import PLOTS, generate
from dungeon.game import Game
from lanterne_core.replay import Session, play

LARGE = (16, 13)
SEEDS = range(6)
STEPS = 18_000
FLAT = 1.25


def measure(seed: int, plots: tuple[int, int]) -> tuple[float, int, int]:
    """Seconds, steps and cells. A bot plays first and its replay is timed, which leaves the bot out."""

    def build(rng: Random) -> Game:
        return Game(rng, castle=generate(rng, plots))

    session = Session(build, seed)
    list(islice(bot_steps(session), STEPS))
    recording, rng = session.recording(), Random(seed)
    game = build(rng)
    start = process_time()
    play(recording, lambda _: game)
    return process_time() - start, game.steps, len(game.castle.floor)


def run() -> list[Figure]:
    pairs = [(measure(seed, PLOTS), measure(seed, LARGE)) for seed in SEEDS]
    totals = [[sum(column) for column in zip(*runs, strict=True)] for runs in zip(*pairs, strict=True)]
    (usual, few), (large, many) = ((seconds / steps * 1e6, cells) for seconds, steps, cells in totals)
    return [
        Figure(
            f"Dungeon: cost of a step with {many / few:.1f} times the cells, against the usual castle",
            f"{large / usual:.2f}× ({large:.1f} µs against {usual:.1f} µs)",
            f"≤ {FLAT}×",
            large / usual <= FLAT,
        )
    ]
