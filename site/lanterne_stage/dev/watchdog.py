"""Breaks into Python that never gives the page a turn, and so shows the line where it loops."""

import signal
from typing import NoReturn

from lanterne_stage.browser import js
from lanterne_stage.page.desktop import WouldFreeze

MOST_SECONDS = 15


def start() -> None:
    signal.signal(signal.SIGINT, _interrupt)
    js.lanterneDev.interruptAfter(MOST_SECONDS)


def _interrupt(*_: object) -> NoReturn:
    raise WouldFreeze(
        f"this ran for {MOST_SECONDS} s on end, and a page cannot draw meanwhile. Does a loop never end?"
    )
