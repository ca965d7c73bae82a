"""An arena's robots. Each mood has a posture, and each attack is drawn on the floor before it comes."""

from math import pi, sin, tau

from lanterne_core.look import direction
from lanterne_core.maths import ZERO, Vec3, turned_axes
from robrawl.play.arenas import Arena
from robrawl.play.fighter import Fighter
from robrawl.play.fighter_kinds import Hopper, Spinner
from robrawl.play.game import Game
from robrawl.play.outfit import RIVALS
from robrawl_view.scene.colours import WHITE, mix, number
from robrawl_view.scene.costumes import LOOKS
from robrawl_view.scene.layer import facing
from robrawl_view.scene.marks import Mark
from robrawl_view.scene.motion import Act
from robrawl_view.scene.palette import Palette, Placed
from robrawl_view.scene.toy import Finish

WARNING = 0xFF2A3C
LEANS = {"chase": -0.15, "windup": 0.35, "charge": -0.6, "rest": -0.05, "dazed": 0.5}
MODELS = {Fighter: "robot", Hopper: "hopper", Spinner: "top"}
SPIN = 0.42  # Radians a step.
FLAT_ON_THE_FLOOR = turned_axes(0.0, pi / 2)


class Fighters:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._marks: dict[str, list[Placed]] = {}
        self._used: dict[str, int] = {}
        for model in (*MODELS.values(), "arrow", "ring"):  # Now, rather than in the middle of a fight.
            self._marks[model] = [self._add(model)]

    def draw(self, game: Game, blend: float) -> None:
        before, self._used = self._used, dict.fromkeys(self._marks, 0)
        if isinstance(game.contest, Arena):
            for fighter in game.contest.fighters:
                self._draw(fighter, game.contest, number(fighter.color), blend, warns=True)
        for player in game.present:
            own = game.contest_of(player)
            if player.role == "rival" and player.ended_at is None and isinstance(own, Arena):
                for fighter in own.fighters:  # No danger to the player, so it never shows red.
                    self._draw(fighter, own, RIVALS[player.seat].outfit.colour, blend, warns=False)
        for model, count in before.items():
            for layer, slot, _ in self._marks[model][self._used[model] : count]:
                layer.hide(slot)

    def _add(self, model: str) -> Placed:
        """The act only files it with what moves, whose shadows are drawn at each frame."""
        return self._palette.add(Mark(model, ZERO, ZERO, WHITE, act=Act.TRAVELS))

    def _take(self, model: str) -> Placed:
        marks, rank = self._marks.setdefault(model, []), self._used.setdefault(model, 0)
        if rank == len(marks):
            marks.append(self._add(model))
        self._used[model] += 1
        return marks[rank]

    def _draw(self, fighter: Fighter, arena: Arena, colour: int, blend: float, warns: bool) -> None:
        feet, yaw, mood = fighter.shown(blend), fighter.shown_facing(blend), fighter.mood
        elapsed = fighter.durations[mood] - fighter.patience + blend
        progress = min(elapsed / fighter.durations[mood], 1.0)
        tall, lean, sway = 1.0, LEANS[mood] * min(elapsed / 6, 1.0), 0.08 * sin(elapsed * 0.25)
        if mood == "windup":
            tall = 1 - (0.45 if isinstance(fighter, Hopper) else 0.2) * progress
        elif mood == "dazed":
            colour = mix(colour, WHITE, round(0.8 * (1 - progress), 1))
            yaw += tau * (1 - (1 - progress) ** 2)
        if isinstance(fighter, Spinner):
            yaw, lean, sway = _spun(fighter, yaw, lean, elapsed, progress)
        elif isinstance(fighter, Hopper) and mood != "dazed":
            lean = 0.0
            tall = 1.15 if mood == "charge" else 0.6 + 0.4 * progress if mood == "rest" else tall
            feet = feet.plus((0.0, 0.25 * abs(sin(elapsed * 0.17)) if mood == "chase" else 0.0, 0.0))
        if warns and mood in ("windup", "charge"):
            colour = mix(colour, WARNING, round(progress, 1) if mood == "windup" else 0.9)
            self._warn(fighter, feet, progress)
        wide, height = 1.25 * fighter.scale * (2 - tall), fighter.height * tall
        look = int(arena.entrances[fighter.number % len(arena.entrances)].fields["look"])
        layer, slot, _ = self._take(LOOKS[look] if look else MODELS[type(fighter)])
        layer.place(
            slot, (feet.x, feet.y + height / 2, feet.z), (wide, height, wide), turned_axes(yaw, lean, sway)
        )
        layer.paint(slot, colour, Finish.SOFT if mood in ("windup", "charge") else Finish.PLAIN)

    def _warn(self, fighter: Fighter, feet: Vec3, progress: float) -> None:
        winding = fighter.mood == "windup"
        if isinstance(fighter, Hopper):
            self._ring(fighter.target, fighter.reach * (min(0.4 + progress, 1.0) if winding else 1.0))
        elif isinstance(fighter, Spinner):
            self._ring(feet, fighter.scale * (0.6 + 0.5 * progress if winding else 1.1))
        elif winding:
            layer, slot, _ = self._take("arrow")
            ahead = feet.plus(direction(fighter.facing).times(1.2 + 1.4 * progress)).plus((0, 0.15, 0))
            layer.place(slot, ahead, (1.5, 0.08, 1.5), facing(fighter.facing))
            layer.paint(slot, WARNING, Finish.GLOW)

    def _ring(self, centre: tuple[float, float, float], radius: float) -> None:
        layer, slot, _ = self._take("ring")
        x, y, z = centre
        layer.place(slot, (x, y + 0.16, z), (2 * radius, 2 * radius, 0.2), FLAT_ON_THE_FLOOR)
        layer.paint(slot, WARNING, Finish.GLOW)


def _spun(
    fighter: Spinner, yaw: float, lean: float, elapsed: float, progress: float
) -> tuple[float, float, float]:
    """It winds up, whirls, then reels like a top that is running down."""
    if fighter.mood == "windup":
        return yaw + SPIN * elapsed * progress / 2, 0.0, 0.0
    if fighter.mood == "charge":
        return SPIN * elapsed, 0.1, 0.0
    reel = 0.45 * (1 - progress) if fighter.mood == "rest" else 0.08
    return yaw, lean + reel * sin(elapsed * 0.2), reel * sin(elapsed * 0.2 + pi / 2)
