import pytest

from benchmarks.playing import HAND_CRANK, SPARE_THE_GPU, THE_STAGE
from tests.browser.stage.conftest import Yard


class Dungeon(Yard):
    """The real page, with frames handed out by the test."""

    def python(self, source):
        return self._run_python(self.page, THE_STAGE + source)

    def seconds(self, seconds):
        return self.run(round(seconds * 4), hertz=4)

    def hold(self, key, seconds):
        self.page.keyboard.down(key)
        self.seconds(seconds)
        self.page.keyboard.up(key)
        return self.seconds(0.25)

    def press(self, key):
        self.page.keyboard.press(key)
        return self.run(1)


@pytest.fixture
def open_dungeon(open_game, run_python):
    def open_dungeon(query="?debug&seed=1", **options):
        before = f"{HAND_CRANK};{SPARE_THE_GPU};window.spareTheGpu = true"
        dungeon = Dungeon(open_game("dungeon", query, before=before, **options), run_python)
        dungeon.run(1)
        return dungeon

    return open_dungeon
