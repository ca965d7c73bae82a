"""A world in play."""

from math import cos, dist, sin

from lanterne_stage.chase import ChaseCamera
from lanterne_stage.dom import Readout, find
from lanterne_stage.stage import Stage
from lanterne_stage.view import View
from robrawl.play.events import Cue, Ended, Event
from robrawl.play.game import Game
from robrawl.play.trailing import WINDING, Trailing
from robrawl_view.scene.cast import Cast
from robrawl_view.scene.devices import Devices
from robrawl_view.scene.drawer import WorldDrawer
from robrawl_view.scene.fighters import Fighters
from robrawl_view.scene.figure import Figures
from robrawl_view.scene.sounds import DEFEAT, SOUNDS, VICTORY
from robrawl_view.scene.sparks import Sparks
from robrawl_view.scene.trails import Trails

FOV, PORTRAIT_FOV = 58.0, 74.0
ARENA_WIDENING, BOOST_WIDENING = 8.0, 9.0
SETTLED = 0.05  # Degrees from the field of view that is wanted.
HEAD_HEIGHT = 1.45
SHADOWS_AHEAD = 12.0
GAZE_LIFT = 0.1  # Looking a little above the avatar shows more of where it is going.
PORTRAIT_LIFT = 0.19  # There the HUD lies across the top, and the way ahead must show under it.
EARSHOT, OTHERS_GAIN = 16.0, 0.35
ECHO_STEPS = 6  # A heap of crystals, or a spawn in lava, would start a sound hundreds of times a second.
SQUASHES = {"jump": -0.22, "land": 0.26, "bounce": -0.35, "knocked": 0.3, "respawn": 0.5}
SEEN_IN_OTHERS = (*SQUASHES, "boost", "burnt", "teleport", "swing", "hit", "robot-in", "robot-out")


class PlayView(View):
    """It follows `game.local`, and holds no player or contest: the game may replace them at any step."""

    def __init__(self, stage: Stage[Game], game: Game) -> None:
        super().__init__(stage, FOV, 0.15, 400.0)
        self.game = game
        self.drawer = WorldDrawer(self, game.world.sky)
        self.chase = ChaseCamera(game.level.space)
        self._trailing = Trailing(game)
        self._trails_behind = game.world.mode in WINDING and not self.drawer.calm
        self.figures = Figures(self, Trails(self.drawer))
        self._cast = cast = Cast(game, self.figures, lambda seat: stage.seats[seat].name)
        self.dress, self.name_of, self.outfit_of = cast.dress, cast.name_of, cast.outfit_of
        self._sparks = Sparks(self.drawer)
        self._fighters = Fighters(self.drawer.palette) if game.level.arena else None
        self._hour: float | None = None
        self._portals = game.world.of_kind("portal")
        self._lit: set[int] = set()
        self._collected: frozenset[int] = frozenset()
        self._fov, self._rush, self._lift = FOV, 0.0, GAZE_LIFT
        self._quiet_until: dict[tuple[str, bool], int] = {}
        # Floors come first in a world. Drawn last, their hidden pixels are skipped.
        for index, part in reversed(list(enumerate(game.world.parts))):
            if not (game.level.arena and part.kind == "robot"):
                self._put(index)
        self._devices = Devices(game.level, self.drawer, stage.audio)
        self._progressed, self._local = True, game.local
        self._flying: bool | None = None
        self._resting = False
        self._sink_button = Readout(find('[data-button="crouch"]'))
        Readout(find('[data-button="attack"]')).show(game.level.arena)

    def draw(self, blend: float, seconds: float) -> None:
        game, avatar = self.game, self.game.avatar
        self._resting = self.stage.paused and not self.stage.sharing
        if self._resting:
            seconds = 0.0
        if game.hour != self._hour:
            self._hour = game.hour
            self.stage.redraw()
            self.drawer.set_sky(game.world.sky, game.hour)
        if self._progressed or game.local != self._local:
            self._show_progress()
        if avatar.flying is not self._flying:
            self._flying = avatar.flying
            self._sink_button.show(avatar.flying)
        person = self.stage.controls.person
        if self._trails_behind and person.active:
            person.look(self._trailing.turn(game.look.yaw + person.turn, seconds), 0.0)
        feet = avatar.shown(blend)
        self._devices.draw(avatar, feet, game.steps)
        yaw, pitch = self.stage.controls.aim(game.look)
        eye = self.chase.eye((feet.x, feet.y + HEAD_HEIGHT, feet.z), yaw, pitch, seconds)
        self.look_from(eye, yaw, pitch + self._lift)
        if avatar.boost or self._rush > SETTLED:
            self._widen(bool(avatar.boost) and not self.drawer.calm, seconds)
        self._cast.draw(blend, seconds)
        if self._fighters:
            self._fighters.draw(game, blend)
        ahead = (feet.x - SHADOWS_AHEAD * sin(yaw), feet.y, feet.z - SHADOWS_AHEAD * cos(yaw))
        self.drawer.draw(seconds, ahead, steps=game.steps - 1 + blend)

    def picture_is_still(self) -> bool:
        return self._resting

    def flush(self) -> None:
        super().flush()
        self.figures.flush()

    def concerns_me(self, event: Event) -> bool:
        """Whether its notice is for this page's player."""
        if event.seat is None or event.seat == self.game.local:
            return True
        is_shared = isinstance(event, Cue) and event.name == "crystal"
        return is_shared and self.game.players[event.seat].role == "person"

    def react(self, event: Event) -> None:
        self._resting = False  # It may come after this frame's `draw`.
        if isinstance(event, Ended):
            self._progressed = True
            if event.seat == self.game.local:
                self.stage.audio.play(VICTORY if event.won else DEFEAT)
            if event.won:
                self._sparks.confetti(self.game.players[event.seat].avatar.centre)
            return
        if event.name == "seated":
            self._progressed = True
            self._cast.recast()
        elif self.concerns_me(event):
            self._progressed |= event.name in ("crystal", "checkpoint", "gate", "lap")
            self._play(event, 1.0, event.name.startswith("robot"))
        elif event.name in SEEN_IN_OTHERS:
            self._play(event, OTHERS_GAIN * (1 - dist(event.at, self.game.avatar.before) / EARSHOT), True)

    def resize(self, width: int, height: int) -> None:
        self._fov = FOV if width > height else PORTRAIT_FOV
        self._lift = GAZE_LIFT if width > height else PORTRAIT_LIFT
        if self.game.level.arena:
            self._fov += ARENA_WIDENING
        self.camera.fov = self._fov + self._rush
        super().resize(width, height)

    def _play(self, cue: Cue, gain: float, has_a_place: bool) -> None:
        strength = min(cue.strength, 1.3)
        if cue.name == "land" and strength < 0.4:
            return
        echo = cue.name, gain < 1  # Or another's jump would silence one's own.
        if gain > 0 and self.game.steps >= self._quiet_until.get(echo, 0):
            self._quiet_until[echo] = self.game.steps + ECHO_STEPS
            self.stage.audio.play(SOUNDS[cue.name], gain * strength, cue.at if has_a_place else None)
        self._sparks.play(cue)
        if cue.seat is not None and (figure := self._cast.by_seat.get(cue.seat)):
            if cue.name in SQUASHES:
                figure.squash = SQUASHES[cue.name] * strength
            elif cue.name in ("swing", "parried"):
                figure.punch()

    def _put(self, index: int) -> None:
        part = self.game.world.parts[index]
        self.drawer.put(index, part, lit=part.kind == "crystal" and self.game.world.mode == "quest")

    def _show_progress(self) -> None:
        contest, player, self._progressed = self.game.contest, self.game.player, False
        self._local = self.game.local
        for index in contest.collected - self._collected:
            self.drawer.remove(index)
        for index in self._collected - contest.collected:  # A guest's guess was wrong.
            self._put(index)
        lit = {*player.flags, *(self._portals if contest.portal_open else ())}
        if (next_gate := contest.next_gate(player)) is not None:
            lit.add(next_gate)
        for index in lit ^ self._lit:
            self.drawer.put(index, self.game.world.parts[index], index in lit)
        self._lit, self._collected = lit, frozenset(contest.collected)

    def _widen(self, boosted: bool, seconds: float) -> None:
        gap = (BOOST_WIDENING if boosted else 0.0) - self._rush
        if abs(gap) > SETTLED:
            self._rush += gap * min(6 * seconds, 1.0)
            self.camera.fov = self._fov + self._rush
            self.camera.updateProjectionMatrix()
