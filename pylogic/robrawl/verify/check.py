"""Tells whether a world can be finished, a slice of work at a time."""

from random import Random

from robrawl.play.arenas import Arena
from robrawl.play.game import Game
from robrawl.play.level import Level
from robrawl.verify import verdict
from robrawl.verify.driver import Driver, Mark
from robrawl.verify.fight import Fight
from robrawl.verify.refutation import refute
from robrawl.verify.tour import Tour
from robrawl.verify.verdict import Verdict
from robrawl.verify.work import Work
from robrawl.world.model import World
from robrawl.world.modes import MODES

SLICE = 24
MOST_WORK = 100_000  # The search gives up after this much with no new goal reached.
SEARCH_SHARE = 0.7


class Check:
    def __init__(self, world: World) -> None:
        self.world = world
        self.work = 0
        self.progress = 0.0
        self._verdict: Verdict | None = None
        self._job = self._decide()

    def advance(self) -> Verdict | None:
        """Works for a millisecond or two. Gives the verdict once there is one."""
        until = self.work + SLICE
        try:
            while self._verdict is None and self.work < until:
                self.work += next(self._job)
        except StopIteration as done:
            self._verdict, self.progress = done.value, 1.0
        return self._verdict

    def finish(self) -> Verdict:
        while (found := self.advance()) is None:
            pass
        return found

    def _decide(self) -> Work[Verdict]:
        world, mode = self.world, MODES[self.world.mode]
        for kind in mode.needs:
            if not world.of_kind(kind):
                return verdict.missing(kind)
        level = Level(world)
        for _ in level.build():
            yield 1
        driver = Driver(Game(Random(0), level))
        start = driver.mark()
        found = yield from (self._fight(driver) if mode.arena else self._tour(driver))
        if found is not None:
            return found
        route, trail = driver.route.copy(), driver.trail.copy()
        if driver.rewound:
            yield from self._replay(driver, start)
        return verdict.finished(world, route, trail) if driver.game.won else verdict.undecided(world, ())

    def _tour(self, driver: Driver) -> Work[Verdict | None]:
        """None when the driver holds a winning route."""
        tour = Tour(driver)
        if _burns_at_once(driver.game):
            return verdict.unsafe_spawn(self.world)
        unreachable = yield from refute(driver.game.level, list(tour.goals.values()))
        if any(unreachable):
            return verdict.unreachable(self.world, *unreachable)
        if (yield from self._search(tour)):
            return None
        return verdict.undecided(self.world, tour.not_reached)

    def _fight(self, driver: Driver) -> Work[Verdict | None]:
        fight = Fight(driver)
        if not (yield from fight.spawn_is_safe()):
            return verdict.unsafe_spawn(self.world)
        if (yield from self._search(fight)):
            return None
        # A robot may leave a place that the player cannot get to, so only those that never came are judged.
        unreachable = yield from refute(driver.game.level, fight.landings())
        if any(unreachable):
            return verdict.unreachable(self.world, *unreachable)
        return verdict.undecided(self.world, fight.not_reached) if fight.not_reached else verdict.NOT_BEATEN

    def _search(self, search: Tour | Fight) -> Work[bool]:
        job, best, spent = search.finish(), 0.0, 0
        try:
            while spent < MOST_WORK:
                work = next(job)
                if search.progress > best:
                    best, spent = search.progress, 0
                spent += work
                share = best + (1 - best) * spent / MOST_WORK
                self.progress = max(self.progress, SEARCH_SHARE * share)
                yield work
        except StopIteration as done:
            return bool(done.value)
        return False

    def _replay(self, driver: Driver, start: Mark) -> Work[None]:
        """The search went back and forth: only its route played straight through is proof."""
        game, before = driver.game, self.progress
        game.restore(start.snapshot)
        for done, intent in enumerate(driver.route):
            game.step(intent)
            self.progress = before + (1 - before) * done / len(driver.route)
            yield 1 + (len(game.contest.fighters) if isinstance(game.contest, Arena) else 0)


def _burns_at_once(game: Game) -> bool:
    return any(game.world.parts[index].kind == "hazard" for index in game.level.touched_by(game.avatar, 0))
