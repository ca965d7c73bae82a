"""Lets a bot play a whole game."""

from __future__ import annotations

from collections.abc import Sequence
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
    drive(session, style)
    return session


def drive(session: Session[Game], style: Style = Style.CAREFUL, most_steps: int = GIVES_UP) -> None:
    game, rng = session.game, Random(f"bot {session.seed}")
    bot = Bot(Senses(game, rng), style, rng)
    events: Sequence[Event] = []
    while not game.outcome and game.steps < most_steps:
        events = session.step(bot.act(events))
