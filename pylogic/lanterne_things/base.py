"""How a one-file game keeps the contract of `Rules`: starting, stepping, saving and loading."""

from collections.abc import Mapping, Sequence
from os import PathLike
from random import Random
from typing import Any, ClassVar

from lanterne_core import model_formats, saves
from lanterne_core.actions import Stick
from lanterne_core.intent import Actions
from lanterne_core.maths import ZERO, Vec3
from lanterne_core.rules import Rules, Saved
from lanterne_core.saves.fields import random_state, set_random_state
from lanterne_core.seats import Bot, Seat
from lanterne_core.session import Session, copied
from lanterne_things import files, intents, stepping
from lanterne_things.actions import lean_of
from lanterne_things.camera import Camera
from lanterne_things.placed import Placed
from lanterne_things.pointer import Pointer
from lanterne_things.saving import Dumper, Loader
from lanterne_things.thing import made
from lanterne_things.world import World


class _Run:
    """What is about this run of the game, and so is in no save."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        self.needs: set[str] = set()
        self.intents: Sequence[Actions] = ()
        self.events: list[Any] = []
        self.steps = 0
        self.busy = True
        """During `setup` and steps, whose end a save, a load or a restart waits for."""
        self.wishes: list[tuple[str, Any]] = []
        self.kept: dict[str, Any] | None = None
        self.to_store: dict[str, Any] | None = None
        """A save that the page has yet to keep."""
        self.guessed: dict[int, Vec3] = {}
        self.corrections: dict[int, Vec3] = {}
        """Online, how far from the truth each thing was last shown. The view takes them."""


class Base(Rules):
    rng: Random
    """The game's only source of chance, so that replays, saves and online play give the same game."""
    world: World
    seat = 0
    """In the handler of a click or a button, the number of the player who pressed it."""
    _run: _Run
    _NOT_SAVED: ClassVar = ("rng", "_run", "intent_type", "seat")

    def __init__(self, rng: Random | None = None, **options: Any) -> None:
        run = _Run(copied(options))
        vars(self).update(rng=rng or Random(0), _run=run)
        self._begin(options, None)
        vars(self)["intent_type"] = intents.intent_type(type(self), frozenset(run.needs))
        run.intents = [self.intent_type()] * self.seat_count
        self._grant_wishes()
        run.to_store = None  # Every visit begins so: it must not replace the save that the player left.

    def setup(self) -> None:
        """Write it to build the world, in place of `__init__`. Keep what you like on `self`."""

    def update(self) -> None:
        """Write it for what happens sixty times a second.

        Each step runs clicks, this, each thing's `update`, timers, motion, touches and tweens, in that order.
        """

    def bot(self, seat: int) -> Mapping[str, object]:
        """Write it to have the computer play the `seat` that nobody takes. It must change nothing.

        It returns the controls by name, as in `{"move": (0, 1), "fire": True}`. A stick may be given a `Vec3`
        to go along.
        """
        return {}

    def restart(self, **options: Any) -> None:
        """Forgets everything, and calls `setup(**options)` again. During a step it waits for the
        step's end.
        """
        self._wish("restart", options)

    def save(self) -> dict[str, Any]:
        """All of the game, as JSON values. A page keeps it, and offers to continue at the next visit.

        During a step it waits for the step's end, and fills the dict then.
        """
        data: dict[str, Any] = {}
        self._wish("save", data)
        return data

    def load(self, save: Mapping[str, Any] | str | PathLike[str] | None = None) -> None:
        """Goes back to a `save` or its file: with none, to the last `save()`, or else to the start."""
        self._wish("load", save)

    def emit(self, event: object) -> None:
        """Sends any `event` to the `react` method of the game's own `view`."""
        self._run.events.append(event)

    def step(self, *intents: Any, **_: Any) -> Sequence[Any]:
        run = self._run
        given = intents or [self.intent_type()] * self.seat_count
        run.intents, run.busy = given, True
        run.steps += 1
        stepping.step(self, self.world, given)
        self._grant_wishes()
        happened, run.events = run.events, []
        return happened

    def state(self) -> dict[str, Any]:
        world, hud = self.world, self.world.hud
        return {name: _plain(value) for name, value in self._attributes().items() if name != "world"} | {
            "things": [_described(thing) for thing in world.things.values() if thing is not world.camera],
            "camera": _described(world.camera),
            "texts": {place: text for place, (text, _) in hud.texts.items()},
            "menu": hud.menu and hud.menu.title,
            "seconds": world.timers.now / 60,
        }

    def seat_for_bot(self) -> Seat:
        chance = Random(0)

        def decide(game: "Base", seat: int) -> Actions:
            # A replay has no bots, so their chance must not come out of the game's.
            own, vars(game)["rng"] = game.rng, chance
            try:
                return game.intent_of({} if game.world.hud.menu else game.bot(seat), seat)
            finally:
                vars(game)["rng"] = own

        return Bot(decide)

    def before_correction(self) -> None:
        self._run.guessed = {number: thing.at for number, thing in self.world.things.items()}

    def after_correction(self) -> None:
        run, things = self._run, self.world.things
        for number, guess in run.guessed.items():
            if number in things and (error := guess - things[number].at) != ZERO:
                run.corrections[number] = error + run.corrections.get(number, ZERO)

    def intent_of(self, actions: Mapping[str, object], seat: int) -> Actions:
        if not isinstance(actions, Mapping):
            raise TypeError(f'A bot returns its actions, as in {{"move": (0, 1)}}, not {actions!r}.')
        declared, yaw = self.intent_type.declared, self.world.camera.look_of(seat).yaw
        leans = {
            name: lean_of(value, yaw)
            for name, value in actions.items()
            if isinstance(value, Vec3) and isinstance(declared.get(name), Stick)
        }
        return self.intent_type(**{**actions, **leans})

    @property
    def everything(self) -> Saved[Any]:
        return {**Dumper(self).dump(self._attributes()), "kept": self._run.kept}

    @everything.setter
    def everything(self, data: Any) -> None:
        attributes = Loader(self).load(data)
        if not isinstance(attributes.get("world"), World) or not all(map(self._may_keep, attributes)):
            raise saves.SaveError("This save is damaged: its attributes are not a game's.")
        self._forget()
        vars(self).update(attributes)
        # The last save is in each later one. In itself, it is only the state of the generator.
        kept = data.get("kept")
        self._run.kept = {"random": kept, "everything": data} if isinstance(kept, str) else kept
        self._run.events = []
        self._run.intents = [self.intent_type()] * self.seat_count

    def _may_keep(self, name: str) -> bool:
        return name not in self._NOT_SAVED

    def _attributes(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in self._NOT_SAVED}

    def _forget(self) -> None:
        if "world" in vars(self) and self.world.physics:
            self.world.physics.close()
        for name in self._attributes():
            del vars(self)[name]

    def _begin(self, options: dict[str, Any], before: World | None) -> None:
        self._forget()
        for kind in reversed(type(self).__mro__):
            # A list in the class's body would be shared by every game, and be in no save.
            holders = {name: each for name, each in vars(kind).items() if type(each) in (list, dict, set)}
            vars(self).update({name: copied(each) for name, each in holders.items() if name[:2] != "__"})
        world = vars(self)["world"] = World(self, before)
        world.camera = made(Camera, world, {})
        world.camera.fixed((0, 9, 14))
        files.require(self, getattr(self, "music", "") or "")
        if str(sky := getattr(self, "sky", "")).lower().endswith(model_formats.SKIES):
            files.require(self, sky)
        self.setup(**options)

    def _wish(self, kind: str, detail: Any) -> None:
        self._run.wishes.append((kind, detail))
        if not self._run.busy:
            self._grant_wishes()

    def _grant_wishes(self) -> None:
        run, granted = self._run, 0
        run.busy = True
        try:
            while run.wishes:
                kind, detail = run.wishes.pop(0)
                if (granted := granted + 1) > 100:
                    raise RecursionError("setup() restarts or loads the game, which calls setup() again.")
                if kind == "save":
                    self._save_into(detail)
                elif kind == "load" and (detail is not None or run.kept):
                    self._load(detail)
                else:
                    self._begin(copied(detail or run.options), self.world)
        finally:
            run.busy = False
            run.wishes.clear()

    def _save_into(self, data: dict[str, Any]) -> None:
        run = self._run
        session = Session(lambda *_, **__: self, 0, run.options, record=False)
        session.rng, session.steps, session.intents = self.rng, run.steps, list(run.intents)
        save = saves.save(session)
        everything = save["fields"]["everything"]
        everything["kept"] = save["random"]
        run.kept = {"random": save["random"], "everything": everything}
        run.to_store = save
        data.update(copied(save))

    def _load(self, save: Any) -> None:
        run = self._run
        happened, kept = run.events, run.kept
        if save is not None:
            trial = saves.restore(save, type(self), record=False).game  # It refuses what does not fit.
            self.everything, chance = trial.everything, random_state(trial.rng)
            trial._forget()
        elif kept:
            self.everything, chance = kept["everything"], kept["random"]
        set_random_state(self.rng, chance)
        run.events, run.kept = happened, run.kept or kept

    def _need(self, action: str, who: str) -> None:
        """Adds one of the ready-made actions. They are fixed once the game has begun."""
        if action not in self._run.needs and "intent_type" in vars(self):
            raise RuntimeError(
                f"{who} adds controls, so it must first be used in the first setup(). For a title screen, "
                "build the level there and then open a menu."
            )
        self._run.needs.add(action)

    def _intent_of(self, seat: int) -> Any:
        if not (isinstance(seat, int) and 0 <= seat < self.seat_count):
            raise IndexError(
                f"This game has no seat {seat!r}. They count from 0, and `seat_count` says how many."
            )
        if not self._run.intents:
            return intents.intent_type(type(self), frozenset())()
        return self._run.intents[seat]

    def _pointer_of(self, seat: int) -> Pointer:
        return Pointer(self, seat)


def _described(thing: Any) -> dict[str, Any]:
    looks = {"id": thing.id, "shape": thing.shape, "tag": thing.tag, "colour": thing.colour}
    at, size = [*map(float, thing.at)], [*map(float, thing.size)]  # JSON lacks numpy's float32.
    return looks | {"at": at, "yaw": float(thing.yaw), "size": size}


def _plain(value: Any, depth: int = 4) -> Any:
    """A value as far as JSON can show it. A thing is its id."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Placed):
        return {"id": value.id}
    if depth and isinstance(value, dict):
        return {
            str(key): _plain(each, depth - 1) for key, each in value.items() if isinstance(key, str | int)
        }
    return [_plain(each, depth - 1) for each in value] if depth and isinstance(value, list | tuple) else None
