"""Runs a game's rules under its view."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random, SystemRandom
from time import perf_counter
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from lanterne_core.records import Records
from lanterne_core.rules import Rules
from lanterne_core.runner import LONGEST_FRAME, Runner
from lanterne_core.seats import Seat
from lanterne_core.session import Session
from lanterne_stage.browser import js, loops
from lanterne_stage.drawing.display import Display, Picture
from lanterne_stage.drawing.drawable import Drawable
from lanterne_stage.drawing.loop import Loop
from lanterne_stage.input.controls import Controls
from lanterne_stage.input.keymap import MOST_PEOPLE
from lanterne_stage.input.person import Person
from lanterne_stage.input.scheme import Scheme
from lanterne_stage.page.notice import Notice
from lanterne_stage.page.presses import guard_presses
from lanterne_stage.page.settings import Settings
from lanterne_stage.page.start import in_gesture, mark, parameter
from lanterne_stage.page.storage import Storage
from lanterne_stage.page.words import word
from lanterne_stage.scope import Scope
from lanterne_stage.sound.audio import Audio

if TYPE_CHECKING:
    from lanterne_stage.debug import Debug

G = TypeVar("G", bound=Rules)
FRESH_SEEDS = 1_000_000  # Short enough to read out to a friend.
_SCHEME, _PICTURE = Scheme(), Picture()


class Sharing(Protocol):
    """An online room, which has the say over what is played while the page is in it."""

    def play(self, seed: int, options: dict[str, Any]) -> None: ...

    def leave(self) -> None:
        """The page is about to play something of its own."""

    def excuses(self, error: Exception) -> bool:
        """Whether a frame that raised is the fault of another page, and has been dealt with."""


class Stage(Generic[G]):
    """Runs a game in the page. Make one, in `main()`: `Stage(Game, GameView).play()`.

    `rules(rng, **options)` makes a game, and `view(stage, game)` what shows it. `scheme` says how the page
    offers the actions, and is None for a game of clicks alone. `picture` sets up the renderer.
    """

    def __init__(
        self,
        rules: Callable[..., G],
        view: Callable[["Stage[G]", G], Drawable],
        scheme: Scheme | None = _SCHEME,
        picture: Picture = _PICTURE,
    ) -> None:
        self.rules, self._make_view, self._takes_input = rules, view, scheme is not None
        self.runner: Runner[G] | None = None
        self.view: Drawable | None = None
        """The view that is being shown, or None."""
        self.seating: Callable[[G], Sequence[Seat]] = _people_first
        """A function that is given a game as it begins, and returns who fills each seat. By default, people
        do.
        """
        self.on_pause: Callable[[], object] | None = None
        """Set it to a function: Esc, a gamepad's Start, a lost mouse lock or a hidden tab then pause and call
        it.
        """
        self.page_state: Callable[[], dict[str, Any]] = dict
        """A function that gives what the page adds to `window.lanterne.state()`, under `?debug`."""
        self.sharing: Sharing | None = None
        self.scope: Scope = Scope()
        """Lives as long as the page."""
        guard_presses(self.scope)
        self.notice: Notice = Notice(self.scope)
        """A line of text over the game and its dialogs."""
        self.on_trouble: Callable[[str], object] = self.notice.show
        """Is told why something could not be saved or read. By default it shows a notice."""
        self.storage: Storage = Storage(lambda text: self.on_trouble(text))
        """All that the page keeps between visits, and its backups."""
        self.records: Records = self.storage.records
        """What this game keeps between visits."""
        self.settings: Settings = Settings(self.scope, self.storage)
        """The player's settings."""
        self.fixed_seed: int | None = self._read_seed()
        """The `?seed` in the page's address, or None."""
        self.seed: int = self._next_seed()
        """The seed of the game that is being played."""
        self.rng = Random(self.seed)
        """For the page's own choices outside any game; `?seed` fixes it too."""
        debug = parameter("debug")
        self.display: Display = Display(self.scope, picture, self.settings, debug != "sharp", self._resized)
        """The renderer and its canvas."""
        self._resting = False
        """Whether the screen holds the view's still picture."""
        self.settings.watch(self.scope, self.redraw)
        self.audio: Audio = Audio(self.scope, self.settings)
        """Plays sounds."""
        self.controls: Controls = Controls(
            self.scope,
            scheme or _SCHEME,
            self.display,
            self.settings,
            self.storage,
            self.ask_pause,
            self._camera,
        )
        """The keyboard, mouse, touch screen and gamepads."""
        self.controls.gamepads.on_press = self.audio.wake
        declaring = rules.func if isinstance(rules, partial) else rules
        if self._takes_input and isinstance(declaring, type) and issubclass(declaring, Rules):
            # So that a title screen can show the keys.
            people = range(min(declaring.seat_count, MOST_PEOPLE))
            self.controls.seat([(Person(), declaring.intent_type()) for _ in people], declaring.intent_type)
        self._loop = Loop(self.scope, self.display.canvas, self._frame, self._interrupted)
        self._was_lost = False
        self._debug: Debug | None = None
        if debug is not None:
            import lanterne_stage.debug as debugging

            self._debug = debugging.Debug(
                self.scope,
                self.display,
                self.notice,
                lambda: self.runner,
                lambda: self.page_state(),
                self.replay,
            )

    @property
    def session(self) -> Session[G] | None:
        """The game with its seed and its recording, or None while none is being played."""
        return self.runner.session if self.runner else None

    @property
    def game(self) -> G:
        """The rules that are being played. Before `play`, it raises LookupError."""
        return self._running().game

    @property
    def seats(self) -> list[Seat]:
        """Who fills each seat of the game that is being played."""
        return self._running().seats

    @property
    def paused(self) -> bool:
        """Whether the rules are stopped."""
        return self.runner is not None and self.runner.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        if self.runner:
            self.runner.paused = paused
        self._activate()

    def play(self, seed: int | None = None, paused: bool = False, **options: Any) -> None:
        """Starts a game with those `options`, perhaps `paused`, and frees the one before.

        With no `seed` it takes `?seed`, or else a fresh one.
        """
        seed = self._next_seed() if seed is None else seed
        if self.sharing:
            self.sharing.play(seed, options)
        else:
            self._begin(Session(self.rules, seed, options, record=self._debug is not None), paused)

    def another_seed(self) -> int:
        """A seed for a different game even under `?seed`, which then fixes the whole series."""
        return self.rng.randrange(FRESH_SEEDS)

    def save(self) -> dict[str, Any]:
        """The game as it stands, as JSON values."""
        from lanterne_core import saves

        return saves.save(self._running().session)

    def restore(self, save: Mapping[str, Any], paused: bool = False) -> None:
        """Goes on from a `save`, perhaps `paused`. One that does not fit raises SaveError, and changes
        nothing.
        """
        from lanterne_core import saves

        self._begin(saves.restore(save, self.rules, record=self._debug is not None), paused)

    def replay(self, recording: Any) -> None:
        """Plays a `recording` without drawing it, then shows its end, held still until the player acts."""
        from lanterne_core import replay

        session = replay.resume(recording, self.rules, differs=self.notice.show)
        self._begin(session, paused=False, waiting=session.steps > 0)

    def show(self, view: Callable[[], Drawable] | None) -> None:
        """Ends the game, and shows the scene that `view()` makes, such as an editor's. None shows nothing."""
        self._run(None)
        self._replace_view(view)

    def command(self, name: str, *arguments: Any) -> Sequence[Any]:
        """Calls the rules' `@command` of that `name` with those `arguments`, which are JSON values.

        The view reacts to its events, which are returned too.
        """
        return self._running().command(name, *arguments)

    def pause(self) -> None:
        """Stops the rules and frees the mouse. The view is still drawn."""
        self.paused = True

    def resume(self) -> None:
        """Lets the rules go on. Called from a click, it captures the mouse again in a game that does so."""
        self.paused = False
        if in_gesture() and not self.controls.touch.in_use:
            self.controls.mouse.capture()

    def redraw(self) -> None:
        """Has a still picture drawn once more, as a resize, a setting and an event of the rules do."""
        self._resting = False

    def ask_pause(self) -> bool:
        """Pauses and calls `on_pause`, as Esc does. False when the game has no pause, or is not running."""
        if self.on_pause is None or self.runner is None or self.paused:
            return False
        self.pause()
        self.on_pause()
        return True

    def _running(self) -> Runner[G]:
        if self.runner is None:
            raise LookupError("No game is being played: call play() first")
        return self.runner

    def _begin(self, session: Session[G], paused: bool, waiting: bool = False) -> None:
        if not callable(self.seating):
            raise TypeError("stage.seating is a function, such as lambda game: [Person(), Bot(decide)].")
        if self.sharing:
            self.sharing.leave()
        runner = Runner(session, self.seating(session.game), self.react, js.Date.now)
        runner.paused, runner.waiting = paused, waiting
        self.run(runner)

    def run(self, runner: Runner[G]) -> None:
        """Puts a game that is ready on the stage, with a new view. Its events should go to `react`."""
        session = runner.session
        self.seed = session.seed
        if self._takes_input:
            seats = zip(runner.seats, session.intents, strict=True)
            people = [(seat, latest) for seat, latest in seats if isinstance(seat, Person)]
            self.controls.seat(people, session.game.intent_type)
        self._run(runner)
        self._replace_view(lambda: self._make_view(self, runner.game))

    def _run(self, runner: Runner[G] | None) -> None:
        if self.runner and not self.sharing:  # A room goes on for the others.
            self.runner.stop()
        self.runner = runner
        self._activate()

    def _activate(self) -> None:
        self.controls.activate(self._takes_input and self.runner is not None and not self.paused)

    def _replace_view(self, make: Callable[[], Drawable] | None) -> None:
        old, self.view = self.view, None
        if old:
            old.scope.close_all_but_gpu()
        if make:
            self.view = view = make()
            mark("built")
            view.compile_for_stage()
            self.display.invalidate()
            self.display.fit()
            view.draw(1.0, 0.0)
            view.flush()
            warming = Scope()
            loops.warm(self.display.renderer, view.scene, warming.proxy(view.render))
            warming.close()
            self._render(view)
        if old:
            old.scope.close()  # Only now, so that the shaders that both views use stay compiled.
        self._loop.run(self.view is not None)

    def _frame(self, seconds: float) -> None:
        try:
            self._play_frame(seconds)
        except Exception as error:
            if not (self.sharing and self.sharing.excuses(error)):
                raise

    def _play_frame(self, seconds: float) -> None:
        started = perf_counter() if self._debug else 0.0  # The clock is across the FFI.
        if not self._resting:  # A frame that draws nothing says nothing about the GPU.
            self.display.adapt(seconds)
        self.display.fit()
        played = seconds if seconds < LONGEST_FRAME else LONGEST_FRAME
        self.controls.poll(played)
        steps = self.runner.advance(played) if self.runner else 0
        if (view := self.view) is None:
            return
        view.draw(self.runner.blend if self.runner else 0.0, played)
        if view is not self.view:
            return  # It started another game. Drawing it now would put back on the GPU all that it freed.
        view.flush()
        spent = perf_counter() - started if self._debug else 0.0
        still = view.picture_is_still()
        if not (still and self._resting):
            self._render(view)
        self._resting = still
        if self._debug:
            self._debug.count(seconds, spent, steps)

    def react(self, event: Any) -> None:
        self.redraw()
        if self.view:
            self.view.react(event)

    def _render(self, view: Drawable) -> None:
        if self._debug:
            self._debug.begin_picture()
        view.render()

    def _camera(self) -> Any:
        return self.view.camera if self.view else None

    def _resized(self) -> None:
        self.redraw()
        if self.view:
            self.view.resize(self.display.width, self.display.height)

    def _interrupted(self) -> None:
        loop = self._loop
        self.redraw()
        self.audio.set_muted(loop.hidden)
        self.controls.let_go()
        if loop.hidden or loop.lost:
            self.ask_pause()
        if loop.lost:
            self.notice.show(word("lost"), None)
        elif self._was_lost:
            self.notice.hide()
            if self.view:
                loops.redrawShadows(self.display.renderer, self.view.scene)
        self._was_lost = loop.lost

    def _read_seed(self) -> int | None:
        text = (parameter("seed") or "").strip().rstrip(" .,;:!?)»\"'")  # A link may end a sentence.
        digits = text.removeprefix("-")
        if digits.isdecimal() and len(digits) <= 15:
            return int(text)
        if text:
            self.notice.show(word("seed"))
        return None

    def _next_seed(self) -> int:
        return SystemRandom().randrange(FRESH_SEEDS) if self.fixed_seed is None else self.fixed_seed


def _people_first(game: Rules) -> list[Seat]:
    return [Person() if number < MOST_PEOPLE else Seat() for number in range(game.seat_count)]
