"""Things, time, handlers and the screen."""

from math import pi

import pytest
from pytest import approx

from lanterne import Button, Choice, Game, Play, Stick, Thing, Trigger, Wheel
from lanterne_core import actions


class Coin(Thing):
    shape, colour, size = "gem", "gold", 0.5
    turns = 0

    def update(self):
        self.turns += 1


class Rare(Coin):
    colour = "Sky Blue"


def test_things_are_found_by_tag_class_and_distance(game):
    box, coin, rare = game.add("box", tag="big red"), game.add(Coin, x=3), game.add(Rare, x=-2, tag="red")
    assert (game.all("red"), game.all(Coin), game.all()) == ([box, rare], [coin, rare], [box, coin, rare])
    assert (rare.shape, rare.colour, rare.size) == ("gem", "Sky Blue", (0.5, 0.5, 0.5))
    assert game.nearest(Coin, box) is rare
    assert game.nearest(Coin, rare, within=4) is None
    box.tag = "blue"
    rare.remove()
    rare.remove()
    assert (game.all("red"), game.all("blue"), rare.alive) == ([], [box], False)


def test_children_follow_and_leave_with_their_parent(game):
    tank = game.add("box", at=(1, 0, 0), yaw=pi / 2, scale=2, size=(9, 1, 1))
    gun = game.add("box", parent=tank, z=-1)
    assert gun.world_at == approx((-1, 0, 0))
    gun.face((-1, 0, 5))
    assert gun.forward == approx((0, 0, 1))
    with pytest.raises(ValueError, match="inside"):
        tank.parent = gun
    tank.remove()
    assert game.all() == []


def test_motion_timers_and_updates_count_steps(play, game):
    ball, coin, calls = game.add("ball", velocity=(2, 0, 0), spin=1, lifetime=2), game.add(Coin), []
    game.after(0.5, calls.append, "once")
    ticking = game.every(0.25, calls.append, "tick")
    ball.every(1.5, calls.append, "ball")
    play.wait(1)
    assert (ball.x, ball.yaw, coin.turns, game.seconds) == approx((2, 1, 60, 1))
    assert calls == ["tick", "once", "tick", "tick", "tick"]
    ticking.cancel()
    play.wait(3)
    assert (calls[5:], ball.alive) == (["ball"], False)


def test_tweens_end_exactly_and_take_over_from_one_another(play, game):
    box, calls = game.add("box", colour="black"), []
    box.tween(1, "linear", y=4, size=3, colour="white", then=lambda: calls.append(box.y))
    play.wait(0.5)
    assert (box.y, box.size.x, box.colour) == (2, 2, 0x808080)
    box.tween(0.1, y=-1)
    play.wait(0.5)
    assert (calls, box.size, box.colour) == ([-1], (3, 3, 3), "white")
    for _ in range(5):
        box.tween(0.2, "pulse", scale=2)
        play.wait(0.1)
    assert box.scale == 2
    play.wait(0.1)
    assert box.scale == 1
    box.tween(1, x=5, loop=True)
    play.wait(3)
    assert box.x == 5


def test_a_touch_is_heard_once_as_it_begins(play, game):
    heard, bullet = [], game.add("ball", x=-3, size=0.2, velocity=(3, 0, 0))
    targets = [game.add("box", x=x * 2, tag="target", ghost=x == 1) for x in range(20)]
    game.add("box", parent=bullet, tag="target", size=0.1)
    game.on_touch(bullet, "target", lambda _, target: heard.append(target))
    play.wait(2.4)
    assert heard == [targets[0], targets[2]]
    assert bullet.touching("target") == [targets[2]]


def test_a_click_goes_to_what_is_in_front_and_climbs_to_its_parent(play, game):
    clicked, far = [], game.add("box", tag="crate")
    near = game.add("nothing", at=game.camera.at / 2, tag="crate")
    lid = game.add("ball", parent=near)
    game.on_click("crate", clicked.append)
    play.click(far)
    assert (game.pointer.hit.thing, game.pointer.hit.part) == (near, lid)
    near.visible = False
    play.click(far)
    assert clicked == [near, far]


def test_a_menu_stops_the_game_and_buttons_travel_in_the_intent(play, game):
    ball, calls = game.add("ball", velocity=(1, 0, 0)), []
    button = game.button("Buy", calls.append, "bought")
    game.show("Gold: 3", "Top-Left")
    play.click("buy")
    game.menu("Shop", {"Leave": None}, text="Closed")
    play.wait(1)
    assert (calls, ball.x) == (["bought"], approx(1 / 60))
    assert play.text.split("\n") == ["Gold: 3", "Buy", "Shop", "Closed", "Leave"]
    play.click("Leave")
    button.enabled = False
    with pytest.raises(LookupError, match="no 'Buy'"):
        play.click("Buy")
    assert (play.menu, play.recording()["commands"]) == (None, [])


class Duel(Game):
    seat_count = 2
    move, fire, gun, gas, zoom = Stick(), Button(), Choice("bow", "axe"), Trigger(), Wheel()
    shots = []  # noqa: RUF012

    def setup(self, level=1):
        self.level = level
        self.camera.fixed((10, 5, 0))

    def update(self):
        self.shots += [(seat, self.gun[seat].value) for seat in (0, 1) if self.fire[seat].pressed]

    def bot(self, seat):
        return {"fire": self.rng.random() < 0.5}


def test_each_seat_has_its_actions():
    play = Play(Duel)
    play.hold(seat=1, gun="axe", fire=True, move=(0, 1), gas=0.5, zoom=-1)
    play.wait(1)
    play.press("fire")
    game = play.game
    assert game.shots == [(1, "axe"), (0, "bow")]
    assert game.move[1].direction == approx((-1, 0, 0))
    assert (game.gas[1].value, game.zoom[1].value, bool(game.move)) == (0.5, -1, False)
    game.restart(level=2)
    assert (game.level, game.shots, Duel.shots) == (2, [], [])


def test_a_bots_chance_is_not_the_games():
    with_bot, alone = Play(Duel, bots=[1]), Play(Duel)
    with_bot.wait(1)
    assert with_bot.game.shots
    assert with_bot.game.rng.random() == alone.game.rng.random()


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ('game.add("cube")', "Write 'box'"),
        ('game.add("box", color="red")', "Write 'colour'"),
        ('game.add("box", position=(0, 1, 0))', "Write 'at'"),
        ('game.add("box", sise=2)', "Did you mean 'size'"),
        ('game.add("box", colour="tomatoe")', "Did you mean 'tomato'"),
        ('game.add("box", colour=(1, 0, 0))', "Write a name"),
        ('game.add("box", at=(1, 2))', r"at=\(0, 1, 0\)"),
        ('game.add("box", scale=(1, 2, 1))', r"write size=\(1, 2, 1\)"),
        ('game.add("box").color = "red"', "write `colour`"),
        ('game.add("box").tween(1, hight=2)', "cannot change 'hight'"),
        ('game.add("box").tween(1, "bouncy", y=2)', "Did you mean 'bounce'"),
        ('game.add("box").alive = False', r"write thing\.remove\(\)"),
        ('Thing("box")', "write self.add"),
        ("game.after(1, game.setup())", "Leave out its brackets"),
        ("game.after(-1, game.setup)", "seconds from 0 up"),
        ('game.on_click("box", game.update)', r"write update\(self, thing\)"),
        ('game.sound("explosion")', "Did you mean 'explode'"),
        ('game.show("Hi", "center")', "Write 'middle'"),
        ('game.state = "playing"', "choose another name"),
        ('game.sky = "nite"', "Choose day"),
        ("game.scor += 1", "Set it in setup"),
        ("game.fire = Button()", "in the class's body"),
        ('game.camera.follow(game.add("box"))', r"chase\(thing\)"),
        ("game.walker()", "first setup"),
        ("game.pointer[1]", "seat_count"),
        ("class G(Game): fire = Button", r"write Button\(\)"),
        ("class G(Game): fire = actions.Button()", "import Button from lanterne"),
        ("class G(Game): online = True", "seat_count = 2"),
        ("class G(Game):\n def __init__(self): pass", "name it setup"),
        ("class G(Game):\n def add(self): pass", "choose another name"),
        ("class T(Thing): color = 'red'", "write `colour`"),
        ("Play(game)", "no brackets"),
        ('Duel().gun == "bow"', r"self\.gun\.value"),
    ],
)
def test_a_mistake_says_what_to_write(game, mistake, advice):
    names = {
        "game": game,
        "actions": actions,
        **{kind.__name__: kind for kind in (Button, Duel, Game, Play, Thing)},
    }
    with pytest.raises(Exception, match=advice):
        exec(mistake, names)


def test_python_is_left_no_name_to_make_a_second_suggestion_from(game):
    with pytest.raises(AttributeError, match="Did you mean 'seconds'") as raised:
        print(game.secnods)
    assert raised.value.name is None


def test_a_drag_presses_once_moves_and_lets_go():
    class Sling(Game):
        seat_count = 2

        def setup(self):
            self.ends, self.held = [], 0

        def update(self):
            pointer = self.pointer[1]
            self.held += pointer.held
            if pointer.pressed or pointer.released:
                self.ends.append(round(pointer.at_height(0).x, 1))

    play = Play(Sling)
    play.drag((1, 0, 0), (-3, 0, 2), seconds=0.5, seat=1)
    assert (play.game.ends, play.game.held) == ([1, -3], 31)
