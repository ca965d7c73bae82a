"""A figure for each seat that is taken, in its holder's name and outfit."""

from collections.abc import Callable
from math import dist

from lanterne_core.maths import Point
from lanterne_core.space import Space
from robrawl.play.avatar import Avatar
from robrawl.play.game import Game
from robrawl.play.outfit import RIVALS, Outfit, usual_outfit
from robrawl_view.scene.figure import NAMED, NO_FLOOR, UNDERFOOT, UNNAMED, Figure, Figures, Floor

FLAT = ("block", "island", "disc", "cloud", "platform", "tile", "ice", "conveyor", "bridge")
FAR, FAR_FRAMES = 12.0, 3  # From this far off, limbs that move at every third frame look the same.
CROWD, CROWD_FRAMES = 6, 2  # Among more than so many, so do near ones at every other frame.
SPOT_DEPTHS = (10.0, 40.0)  # The floor is mostly near, and a short cast is much cheaper.
PROBE_LIFT, PROBE_RADIUS = 0.2, 0.1


class Cast:
    def __init__(self, game: Game, figures: Figures, seats_name: Callable[[int], str]) -> None:
        self._game, self._figures, self._seats_name = game, figures, seats_name
        self._names: dict[int, str] = {}
        self._outfits: dict[int, Outfit] = {}
        self.by_seat: dict[int, Figure] = {}
        self._local, self._frames = -1, 0

    def dress(self, seat: int, name: str | None = None, outfit: Outfit | None = None) -> None:
        """For when a person has that seat. None leaves it as it is."""
        if name is not None:
            self._names[seat] = name
        if outfit is not None:
            self._outfits[seat] = outfit
        self.recast()

    def name_of(self, seat: int) -> str:
        if self._game.players[seat].role == "rival":
            return RIVALS[seat].name
        return self._names.get(seat) or self._seats_name(seat) or f"Joueur {seat + 1}"

    def outfit_of(self, seat: int) -> Outfit:
        if self._game.players[seat].role == "rival":
            return RIVALS[seat].outfit
        return self._outfits.get(seat) or usual_outfit(seat)

    def recast(self) -> None:
        """Call it when a seat may have changed hands."""
        self._local = -1

    def draw(self, blend: float, seconds: float) -> None:
        game, figures = self._game, self.by_seat
        if self._local != game.local or len(figures) != len(game.present):
            self._seat_figures()
        self._frames += 1
        own, near_frames = game.avatar, CROWD_FRAMES if len(figures) > CROWD else 1
        for player in game.present:
            seat, avatar = player.seat, player.avatar
            if seat not in figures:
                self._seat_figures()
            if avatar is own:
                figures[seat].draw(
                    avatar, blend, seconds, player.outcome == "won", self._floor_under(own, blend)
                )
                continue
            apart = near_frames if dist(avatar.before, own.before) < FAR else FAR_FRAMES
            if seconds and (self._frames + seat) % apart:
                figures[seat].glide(avatar, blend)
            else:
                figures[seat].draw(avatar, blend, seconds * apart, player.outcome == "won")

    def _seat_figures(self) -> None:
        self._local, taken = self._game.local, [player.seat for player in self._game.present]
        for seat in self.by_seat.keys() - taken:
            self._figures.remove(self.by_seat.pop(seat))
        for seat in taken:
            name, outfit = self.name_of(seat), self.outfit_of(seat)
            figure = self.by_seat[seat] = self.by_seat.get(seat) or self._figures.add(name, outfit)
            self._figures.dress(figure, name, outfit)
            figure.shown = UNNAMED if seat == self._local else NAMED

    def _floor_under(self, avatar: Avatar, blend: float) -> Floor:
        level, ground = self._game.level, avatar.ground
        if ground is not None and level.parts[ground.tag].kind in FLAT and not (ground.pitch or ground.roll):
            return UNDERFOOT
        return _probe(level.space, avatar.shown(blend))


def _probe(space: Space, feet: Point) -> Floor:
    x, y, z = feet
    for depth in SPOT_DEPTHS:
        if hit := space.cast((x, y + PROBE_LIFT, z), (0.0, -depth, 0.0), PROBE_RADIUS):
            east, up, south = hit.normal
            up = max(up, 0.6)
            return max(hit.share * depth + PROBE_RADIUS - PROBE_LIFT, 0.0), east / up, south / up
    return NO_FLOOR
