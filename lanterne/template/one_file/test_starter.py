import pytest
from starter import LANTERNS, StarterGame

from lanterne import Play


def test_it_starts_with_no_lantern_collected():
    play = Play(StarterGame)
    play.wait(1)
    assert play.text == f"0 / {LANTERNS}"


@pytest.mark.parametrize("seed", range(5))
def test_every_lantern_can_be_reached(seed):
    play = Play(StarterGame, seed)
    player = play.game.player
    for lantern in play.game.all("lantern"):
        for _ in range(300):
            way = lantern.at - player.at
            play.hold(move=way * 3, jump=way.length() < 4 and player.velocity.y >= 0)
            play.wait(1 / 60)
            if not lantern.alive and (player.ground or play.menu):
                break
    assert play.menu and play.menu.startswith("You did it")
