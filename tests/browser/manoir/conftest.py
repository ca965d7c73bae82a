import pytest

# Drawn in software, the diorama would starve the page. A turn-based game needs few frames.
FEW_FRAMES = """
window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 1000);
window.cancelAnimationFrame = (timer) => clearTimeout(timer);
"""


@pytest.fixture
def open_manor(open_game):
    return lambda query="?debug&seed=1", **options: open_game("manoir", query, before=FEW_FRAMES, **options)
