"""Lets a bot play a whole game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from dungeon.bot.bot import Bot, Style
from dungeon.bot.senses import Senses
from dungeon.events import Event
from dungeon.game import Game
from lanterne_core.clock import STEPS_A_SECOND
from lanterne_core.replay import Session

GIVES_UP = 20 * 60 * STEPS_A_SECOND


def play(seed: int, style: Style = Style.CAREFUL, difficulty: str = "normal") -> Session[Game]:
    session = Session(Game, seed, {"difficulty": difficulty})
    for _ in islice(bot_steps(session, style), GIVES_UP):
        pass
    return session


def bot_steps(session: Session[Game], style: Style = Style.CAREFUL) -> Iterator[None]:
    """Plays one more step each time that it is asked, until the game ends."""
    game, rng = session.game, Random(f"bot {session.seed}")
    bot = Bot(Senses(game, rng), style, rng)
    events: Sequence[Event] = []
    while not game.outcome:
        events = session.step(bot.act(events))
        yield
