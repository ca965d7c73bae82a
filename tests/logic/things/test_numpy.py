"""A game may give numpy's numbers to its things, and keep its arrays in a save."""

import json

import pytest

from lanterne import Game, Play
from lanterne_core.saves import SaveError

np = pytest.importorskip("numpy")


class Field(Game):
    def setup(self):
        self.heights = self.same = np.arange(6, dtype=np.float32).reshape(2, 3).T
        self.count, self.mean, self.any = np.int64(2), np.float64(0.1), np.True_
        self.box = self.add("box", at=self.heights[:, 1], size=self.count, scale=self.count)
        self.box.tween(self.count, y=self.count, size=self.count)

    def update(self):
        self.heights += 1


def test_arrays_and_numbers_come_back_as_they_were():
    play = Play(Field)
    play.wait(0.1)
    game = Play(Field, save=json.loads(json.dumps(play.game.save()))).game
    assert game.heights is game.same and game.heights.flags.writeable
    assert game.heights.dtype == np.float32 and np.array_equal(game.heights, play.game.heights)
    assert repr([game.count, game.mean, game.any]) == repr([np.int64(2), np.float64(0.1), np.True_])
    assert json.dumps(game.state()) == json.dumps(play.game.state())


@pytest.mark.parametrize("value", [np.array([None]), np.random.default_rng(1)], ids=["objects", "generator"])
def test_the_rest_of_numpy_is_refused_by_name(value):
    game = Field()
    game.odd = value
    with pytest.raises(SaveError, match=r"self\.odd holds"):
        game.save()


@pytest.mark.parametrize("damage", [["|O", [1], "AAAAAAAAAAA="], ["<f8", [10**9], "AAAAAAAAAAA="]])
def test_a_damaged_array_is_refused(damage):
    save = Play(Field).game.save()
    next(each for each in save["fields"]["everything"]["objects"] if each[0] == "array")[1:] = damage
    with pytest.raises(SaveError):
        Play(Field, save=save)
