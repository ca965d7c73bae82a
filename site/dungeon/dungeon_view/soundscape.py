"""Plays the rules' events from where they happen, keeps the castle murmuring, and captions it all."""

from collections.abc import Callable
from math import cos, sin, tau

from dungeon.castle.model import Barrier, Door
from dungeon.events import (
    Caught,
    Cry,
    DoorMoved,
    Draught,
    Event,
    Examined,
    GateLocked,
    KeyTaken,
    LeverPulled,
    MonsterHeard,
    Signal,
)  # fmt: skip
from dungeon.game import Game
from dungeon.monster.mind import EARSHOT
from dungeon_view import sounds
from lanterne_stage import View
from lanterne_stage.synth import Sound

Place = tuple[float, float]

# Sound, gain and echo.
SIGNALS = {
    Signal.FOOTSTEP: (sounds.FOOTSTEP, 0.6, 0.7),
    Signal.SOFT_FOOTSTEP: (sounds.FOOTSTEP, 0.15, 0.3),
    Signal.LIGHT_SWITCHED: (sounds.CLICK, 0.6, 0.15),
    Signal.LIGHT_LURES: (sounds.BUZZ, 0.8, 0.0),
    Signal.BEAM_READY: (sounds.READY, 0.8, 0.2),
    Signal.EXIT_LOCKED: (sounds.LOCKED, 0.9, 0.5),
    Signal.ESCAPED: (sounds.DAWN, 1.0, 0.5),
}
CRIES = {
    Cry.BREATH: (sounds.BREATH, "Rasping breath"),
    Cry.GROWL: (sounds.GROWL, "A growl"),
    Cry.SCREAM: (sounds.SCREAM, "A scream"),
    Cry.WAIL: (sounds.WAIL, "It wails"),
    Cry.POUNDING: (sounds.POUNDING, "Pounding on a door"),
}
MURMURS = ((sounds.CHAINS, "Chains rattle"), (sounds.WIND, "Wind howls"))
MURMUR_SECONDS = (11.0, 24.0)
BELL_SECONDS = 7.0
MUFFLED = 0.6  # through stone
PRESENCE_REACH = 16.0
NEAR, FAR = 7.0, 15.0


class Soundscape:
    def __init__(self, view: View, game: Game, caption: Callable[[str, bool], None]) -> None:
        """`caption` takes a line, and whether it is about a monster."""
        self._audio, self._rng, self._game, self._caption = view.stage.audio, view.rng, game, caption
        self._presences = [
            self._audio.loop(view.scope, sounds.PRESENCE, 0.0, (0.0, 0.0, 0.0), 0.3) for _ in game.monsters
        ]
        self._until_murmur = MURMUR_SECONDS[0] / 2
        self._until_heartbeat = self._until_bell = 0.0

    def react(self, event: Event) -> None:
        play = self._audio.play
        match event:
            case Signal():
                sound, gain, echo = SIGNALS[event]
                play(sound, gain, echo=echo, rate=self._rng.uniform(0.93, 1.07))
            case MonsterHeard(cry, x, z):
                sound, words = CRIES[cry]
                self._play_from((x, z), sound, words, monstrous=True)
            case DoorMoved(door) if door.kind is not Barrier.GATE:
                self._play_from(door.wall.point(), *_sound_of(door))
            case Draught(door):
                self._play_from(door.wall.point(), sounds.DRAUGHT, "A draught whistles")
            case GateLocked():
                play(sounds.LOCKED, echo=0.5)
            case LeverPulled():
                play(sounds.LEVER, echo=0.8)
            case KeyTaken():
                play(sounds.CHIME, echo=0.6)
            case Examined():
                play(sounds.PAGE)
            case Caught():
                play(sounds.SCREECH, echo=0.4)

    def update(self, seconds: float, running: bool) -> None:
        game = self._game
        for voice, monster in zip(self._presences, game.monsters, strict=True):
            x, z = monster.body.x, monster.body.z
            voice.set(self._loudness((x, z), PRESENCE_REACH) ** 2 if running else 0.0, (x, 0.0, z))
        if running:
            self._murmur(seconds)
            self._beat(seconds)
            self._toll(seconds)

    def _murmur(self, seconds: float) -> None:
        self._until_murmur -= seconds
        if self._until_murmur < 0:
            self._until_murmur = self._rng.uniform(*MURMUR_SECONDS)
            player, turn = self._game.player, self._rng.uniform(0, tau)
            sound, words = self._rng.choice(MURMURS)
            self._audio.play(sound, 0.6, (player.x + sin(turn), 0.0, player.z + cos(turn)), echo=1.0)
            self._caption(f"{words} in the distance", False)

    def _beat(self, seconds: float) -> None:
        self._until_heartbeat -= seconds
        if self._until_heartbeat < 0 and (danger := self._game.danger):
            self._until_heartbeat = 1.1 - 0.65 * danger
            self._audio.play(sounds.HEARTBEAT, 0.25 + 0.6 * danger)

    def _toll(self, seconds: float) -> None:
        """With every key in hand, a bell calls the player back to the exit."""
        if self._game.lying:
            return
        self._until_bell -= seconds
        if self._until_bell < 0:
            self._until_bell = BELL_SECONDS
            x, z = self._game.castle.exit.point()
            self._audio.play(sounds.BELL, 0.6, (x, 0.0, z), echo=0.7)
            self._caption(f"A bell tolls, {self._whereabouts((x, z))}", False)

    def _play_from(self, place: Place, sound: Sound, words: str, monstrous: bool = False) -> None:
        if gain := self._loudness(place, EARSHOT + 4):
            self._audio.play(sound, gain, (place[0], 0.0, place[1]), echo=0.6)
            self._caption(f"{words}, {self._whereabouts(place)}", monstrous)

    def _loudness(self, place: Place, reach: float) -> float:
        player = self._game.player
        nearness = 1 - player.distance_to(*place) / reach
        if nearness <= 0:
            return 0.0
        return nearness * (1.0 if self._game.passages.in_sight(player.x, player.z, *place) else MUFFLED)

    def _whereabouts(self, place: Place) -> str:
        right, behind = self._audio.bearing((place[0], 0.0, place[1]))
        if abs(right) > abs(behind):
            side = "to your right" if right > 0 else "to your left"
        else:
            side = "behind you" if behind > 0 else "ahead"
        distance = self._game.player.distance_to(*place)
        return f"close {side}" if distance < NEAR else f"far {side}" if distance > FAR else side


def _sound_of(door: Door) -> tuple[Sound, str]:
    if door.kind is Barrier.HIDDEN:
        return sounds.GRINDING, "Stone grinds"
    return (sounds.CREAK, "A door creaks") if door.open else (sounds.SLAM, "A door slams")
