"""Behind a menu, each game leaves the GPU alone."""

import pytest

from benchmarks.resting import BEFORE, MOST_SHARE, PAUSES, calls_a_second
from harness import playing


@pytest.mark.parametrize("slug", PAUSES)
def test_a_menu_stops_the_drawing_and_closing_it_starts_it_again(open_game, slug):
    page = open_game(slug, before=BEFORE)
    playing.enter(page, slug)
    in_play = calls_a_second(page)
    PAUSES[slug](page)
    assert calls_a_second(page) <= MOST_SHARE * in_play
    page.evaluate("document.querySelector('dialog:modal').close()")
    assert calls_a_second(page) > in_play / 2 > 0
