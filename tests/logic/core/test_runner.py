import pytest

from lanterne_core import replay
from lanterne_core.intent import Intent
from lanterne_core.rules import Rules, command
from lanterne_core.runner import BUDGET_MILLISECONDS, LONGEST_FRAME, Runner
from lanterne_core.seats import Bot, Script, Seat
from lanterne_core.session import Session


class Tug(Rules):
    seat_count = 2

    def __init__(self, rng):
        self.rope, self.steps = 0.0, 0

    def step(self, red, blue):
        self.rope += red.forward - blue.forward
        self.steps += 1
        return ["third", "third again"] if self.steps == 3 else []

    @command
    def cheer(self):
        return ["cheered"]

    def state(self):
        return {"rope": self.rope}


def tug(*seats, **options):
    return Runner(Session(Tug, 1), seats or [Seat(), Seat()], **options)


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_every_display_gets_sixty_steps_a_second(hertz):
    runner = tug()
    played = sum(runner.advance(1 / hertz) for _ in range(10 * hertz))
    assert played == runner.session.game.steps
    assert played + runner.blend == pytest.approx(600)


def test_a_long_frame_is_mostly_dropped():
    assert tug().advance(10) == LONGEST_FRAME * 60


@pytest.mark.parametrize(("cost", "played"), [(1, 15), (BUDGET_MILLISECONDS / 2.5, 3), (200, 1)])
def test_slow_steps_are_not_caught_up_on_then_or_later(cost, played):
    runner = tug(milliseconds=lambda: runner.session.steps * cost)
    assert runner.advance(1) == played
    assert runner.advance(1 / 60) == 1


def test_a_pause_stops_time_even_in_the_middle_of_a_frame():
    runner = tug(react=lambda event: setattr(runner, "paused", True))
    assert [runner.advance(0.2), runner.advance(0.2)] == [3, 0]
    runner.paused = False
    assert runner.advance(1 / 60) == 1


def test_a_runner_that_is_stopped_tells_no_more_events():
    told = []
    runner = tug(react=lambda event: (told.append(event), runner.stop()))
    assert [runner.advance(0.2), runner.advance(0.2), told] == [3, 0, ["third"]]


def test_waiting_ends_when_a_person_presses_something():
    runner = tug()
    runner.waiting = True
    assert runner.advance(0.1) == 0
    runner.seats[1].active = True
    assert runner.advance(0.1) == 6


def test_a_delay_runs_out_before_the_next_step_and_stands_still_in_a_pause():
    runner = tug()
    runner.delay, runner.paused = 0.5, True
    runner.advance(0.25)
    runner.paused = False
    assert [runner.advance(0.25) for _ in range(3)] == [0, 0, 15]


def test_bots_and_replays_fill_seats_alike_and_all_is_recorded():
    class Listener(Seat):
        heard = ()

        def hear(self, events):
            self.heard = (*self.heard, *events)

        def intent(self, game, number):
            return Intent(forward=len(self.heard) / 4)

    first = tug(Bot(lambda game, number: Intent(forward=1 - game.rope / 9)), Listener())
    first.command("cheer")
    first.advance(0.25)
    assert first.seats[1].heard == ("cheered", "third", "third again")
    recording, end = first.session.recording(), first.session.game.state()
    assert replay.play(recording, Tug).state() == end != {"rope": 0}
    second = tug(*(Script(replay.intents_of(recording, Intent, seat)) for seat in (0, 1)))
    second.advance(0.25)
    second.advance(0.25)
    assert second.session.game.state() == end


def test_every_seat_must_be_filled():
    with pytest.raises(ValueError, match="2 seats"):
        tug(Seat())
    with pytest.raises(TypeError, match="2 seats"):
        Session(Tug, 1).step(Intent())


def test_a_step_and_a_command_need_not_return_anything():
    class Silent(Rules):
        def __init__(self, rng):
            self.count = 0

        def step(self, intent):
            self.count += 1

        @command
        def add(self, more):
            self.count += more

    runner = Runner(Session(Silent, 1), [Seat()])
    assert list(runner.step()) == list(runner.command("add", 10)) == []
    assert runner.game.count == 11
