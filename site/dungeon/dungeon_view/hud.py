"""What is written over the picture during a run."""

from math import atan2, ceil, degrees, sin

from dungeon.castle.model import Note
from dungeon.events import Appeared, Cry, Event, Examined, KeyTaken, MonsterHeard, RoomEntered, Signal
from dungeon.flashlight import Flashlight
from dungeon.game import Game
from dungeon.reach import Thing
from dungeon_view.ambience import AMBIENCES
from dungeon_view.words import LORE, action_on, news_of
from lanterne_stage import View
from lanterne_stage.dom import Readout, reduced_motion

MESSAGE_SECONDS, STORY_SECONDS, CAPTION_SECONDS, ROOM_SECONDS = 5.0, 12.0, 2.6, 3.5
CRY_SECONDS, OMEN_SECONDS, LESSON_SECONDS = 2.5, 8.0, 11.0
DARK_SECONDS = 0.4
READING_DISTANCE = 3.5


class TimedText:
    """Text that goes away by itself."""

    def __init__(self, selector: str) -> None:
        self._readout = Readout(selector)
        self.left = 0.0
        self.say("", 0.0)

    def say(self, text: str, seconds: float) -> None:
        self.left = seconds
        self._readout.text(text)

    def wait(self, seconds: float) -> None:
        self.left -= seconds
        if self.left <= 0:
            self._readout.text("")


class Hud:
    def __init__(self, view: View, game: Game) -> None:
        self._stage, self._game, self._still = view.stage, game, reduced_motion()
        self._root, self._keys, self._veil = Readout("#hud"), Readout("#keys"), Readout("#veil")
        self._compass, self._grave = Readout("#compass"), Readout("#to-grave")
        self._use, self._action = Readout("#use"), Readout("#action")
        self._light, self._status = Readout("#flashlight"), Readout("#light-status")
        self._sprint, self._throw, self._bottles = Readout("#sprint"), Readout("#throw"), Readout("#bottles")
        self._lines = [TimedText(name) for name in ("#message", "#story", "#caption", "#room")]
        self._message, self._story, self._caption, self._room = self._lines
        self._reading: Note | None = None
        self._light_shown: object = None
        self._caption_is_monstrous = False
        self._offering = True  # The last run may have left its prompt.
        self._danger = 0.0
        self._dark: float | None = None
        view.scope.on_close(self._lift_veil)
        if not game.steps:
            self.say("Find six keys. The way out is behind you.", OMEN_SECONDS)

    def say(self, text: str, seconds: float) -> None:
        self._message.say(text, seconds)

    def caption(self, text: str, monstrous: bool) -> None:
        """No other sound's caption takes the place of a monster's."""
        taken = self._caption_is_monstrous and self._caption.left > 0
        if self._stage.settings.captions and (monstrous or not taken):
            self._caption_is_monstrous = monstrous
            self._caption.say(f"[{text}]", CAPTION_SECONDS)

    def react(self, event: Event) -> None:
        game = self._game
        gust = isinstance(event, KeyTaken) and AMBIENCES[game.mode].gusts
        if gust or event is Signal.FLICKER or isinstance(event, Appeared):
            self._dark = DARK_SECONDS
        if isinstance(event, RoomEntered):
            self._room.say(event.room.name, ROOM_SECONDS)
        elif isinstance(event, Appeared):
            self._room.say(LORE[event.kind].name, LESSON_SECONDS / 2)
            self.say(LORE[event.kind].lesson, LESSON_SECONDS)
        elif isinstance(event, Examined):
            self._reading = event.note
            self._story.say(event.note.story if event.note.signs else f"“{event.note.story}”", STORY_SECONDS)
        elif not any(monster.lesson for monster in game.monsters) or isinstance(event, KeyTaken):
            self._tell(event)

    def draw(self, danger: float, seconds: float, time: float, running: bool) -> None:
        """What must not lag."""
        game = self._game
        thing = None if game.outcome else game.reach.nearest(game.player)
        if thing is not None or self._offering:
            self._offering = thing is not None
            self._offer(thing)
        if danger or self._danger:
            self._danger = danger
            pulse = 0.75 + 0.25 * sin(time * 7) if running and not self._still else 0.8
            self._veil.style("--danger", 0 if game.outcome == "escaped" else round(danger * pulse * 25) / 25)
        if self._dark is not None:
            self._veil.attribute("data-dark", self._dark > 0)
            self._dark = self._dark - seconds if self._dark > 0 else None
        if not game.lying:
            self._point(self._compass, game.way_out.place)
            for grave in game.castle.graves:
                self._point(self._grave, (grave.x, grave.z))

    def update(self, seconds: float) -> None:
        game, sprint = self._game, self._game.player.sprint
        self._keys.text(f"Keys: {game.keys}/{len(game.castle.keys)}")
        if self._reading and game.player.distance_to(*self._reading.wall.point()) > READING_DISTANCE:
            self._story.left = 0.0
        for line in self._lines:
            line.wait(seconds)
        self._draw_light(game.flashlight)
        self._sprint.style("--charge", round(sprint.breath * 20) / 20)
        self._sprint.attribute("data-winded", sprint.winded)
        self._throw.show(game.satchel.bottles > 0)
        self._bottles.text(str(game.satchel.bottles))
        self._compass.show(not game.lying)
        self._grave.show(game.can_lay_to_rest)
        self._veil.attribute("data-hiding", game.player.hideout is not None and not game.outcome)
        self._root.attribute("data-over", game.outcome is not None)

    def draw_the_curtain(self) -> None:
        self._veil.attribute("data-outcome", str(self._game.outcome))

    def _tell(self, event: Event) -> None:
        if not (text := news_of(event, self._game)):
            return
        if isinstance(event, KeyTaken) or event is Signal.LAID_TO_REST:
            self.say(text, OMEN_SECONDS)
        elif isinstance(event, MonsterHeard):
            self._story.left = 0.0  # Nobody reads on through that.
            self.say(text, OMEN_SECONDS if event.cry is Cry.COUNTING else CRY_SECONDS)
        else:
            self.say(text, MESSAGE_SECONDS)

    def _point(self, compass: Readout, place: tuple[float, float]) -> None:
        right, behind = self._stage.audio.bearing((place[0], 0.0, place[1]))
        compass.style("--bearing", f"{round(degrees(atan2(right, -behind)) / 5) * 5}deg")

    def _offer(self, thing: Thing | None) -> None:
        self._use.show(thing is not None and not (thing is self._reading and self._story.left > 0))
        if thing is not None:
            self._action.text(action_on(thing, self._game))

    def _lift_veil(self) -> None:
        self._veil.style("--danger", 0)
        for name in ("data-outcome", "data-dark", "data-hiding"):
            self._veil.attribute(name, False)

    def _draw_light(self, light: Flashlight) -> None:
        state = light.on, light.cooldown, light.glare, light.lures
        if state == self._light_shown:
            return
        self._light_shown = state
        self._light.attribute("aria-pressed", "true" if light.on else "false")
        self._light.style("--charge", round(1 - light.cooldown / light.difficulty.cooldown, 2))
        self._status.style("--glare", round(light.glare * 20) / 20)
        self._status.attribute("data-lures", light.lures)
        if light.cooldown:
            self._status.text(f"Stun in {ceil(light.cooldown)} s")
        else:
            self._status.text("Too bright!" if light.lures else "Stun ready")
