"""Draws the manor and its suspects, and turns pointing and clicking in the scene into commands."""

from typing import TYPE_CHECKING, Any

from lanterne_stage import Stage, View
from lanterne_stage.dom import reduced_motion
from lanterne_stage.page.modal import Modal
from manoir.cast import PRESENT
from manoir.events import AccusationDue, Event, Judged, Logged, Moved, Observed, TurnBegan
from manoir.visit import Visit
from manoir_view.hud.accusation import Accusation
from manoir_view.hud.labels import Labels
from manoir_view.hud.panel import Panel
from manoir_view.scene import exhibits
from manoir_view.scene.eye import Eye
from manoir_view.scene.figure import Figure
from manoir_view.scene.framing import Framing
from manoir_view.scene.lighting import Lighting
from manoir_view.scene.markers import Markers
from manoir_view.scene.matte import matte, stand_in
from manoir_view.scene.picking import Picker
from manoir_view.scene.scenery import scenery
from manoir_view.scene.stirring import Stirring

if TYPE_CHECKING:
    from manoir_view.scene.finale import Finale

ECHO = 0.3


class ManorView(View):
    def __init__(self, stage: Stage[Any], game: Visit) -> None:
        super().__init__(stage, near=30, far=110)
        self._game, self._calm = game, reduced_motion()
        self.eye = Eye(self.camera, self._calm)
        self._lighting = Lighting(self, game.turn)
        self._markers = Markers(self, game.location)
        self._cloth = matte()
        self.rehearse(stand_in())
        self._figures = {name: Figure(self, name, self._cloth) for name in PRESENT}
        self._stirring = Stirring(self, scenery())
        self._exhibits = {name: self.poses.add(mesh) for name, mesh in scenery().exhibits.items()}
        for name, pose in self._exhibits.items():
            self.poses.place(pose, exhibits.PLACES[name], pitch=exhibits.LEAN, scale=exhibits.SIZE)
        self.scene.add(scenery().group)
        self._picker = Picker(self.camera, {name: figure.group for name, figure in self._figures.items()})
        self._modal = Modal(self.scope)
        self._hovered: str | None = None
        self._labels, self._panel = Labels(game), Panel(stage, self.scope, game, self.write_entry)
        self._accusation = Accusation(stage, self.scope, game, self._look_at_the_end, self.eye.look_back)
        self._finale: Finale | None = None
        if game.over:
            self._stage_the_end()
        for kind in ("pointermove", "focusin"):
            self.scope.listen("body", kind, self._point)
        self.scope.listen("body", "pointerleave", lambda _: self._hover(None))
        self.scope.listen("body", "click", self.clicked)

    def write_entry(self, line: Any, entry: Logged) -> None:
        line.textContent = entry.text

    def resize(self, width: int, height: int) -> None:
        framing = Framing(self._labels.free_area())
        self.eye.resize(framing, width, height)
        self._labels.place(framing)

    def picture_is_still(self) -> bool:
        """Behind any dialog but the verdict, beside which the end is played."""
        dialog = self._modal.name
        return dialog is not None and not (self._finale and dialog == "accusation") and not self.eye.is_moving

    def draw(self, blend: float, seconds: float) -> None:
        game, calm = self._game, self._calm
        if self.picture_is_still():
            seconds = 0.0
        self.eye.draw(seconds)
        self._lighting.draw(seconds, calm, game.turn)
        if not calm:
            self._stirring.draw(seconds)
        if self._finale:
            self._finale.draw(seconds, calm)
            self._markers.draw(seconds, calm, None, None, None)
        elif self.eye.is_close:
            self._markers.draw(seconds, calm, game.location, None, None)
        else:
            self._markers.draw(seconds, calm, game.location, self._hovered, game.marked_room)
        for figure in self._figures.values():
            figure.draw(seconds, calm)

    def react(self, event: Event) -> None:
        from manoir_view import sounds  # Nothing sounds before the first click.

        self._labels.refresh()
        self._panel.react(event)
        play = self.stage.audio.play
        match event:
            case Moved():
                play(sounds.STEPS, echo=ECHO)
            case Observed(suspect):
                self._figures[suspect].hop()
                play(sounds.HOP)
            case TurnBegan():
                play(sounds.BELL, echo=ECHO)
            case Logged(_, tone) if tone in sounds.TONES:
                play(sounds.TONES[tone], echo=ECHO)
            case AccusationDue():
                self._accusation.open()
            case Judged():
                self._accusation.show_verdict(event)

    def clicked(self, event: Any) -> None:
        if target := self._target(event):
            self.stage.command("choose", target)

    def _stage_the_end(self) -> "Finale":
        from manoir_view.scene.finale import Finale

        if self._finale is None:
            suspect, _, weapon = answer = self._game.secret
            if suspect not in self._figures:
                self._figures[suspect] = Figure(self, suspect, self._cloth)
            self._finale = Finale(
                self, answer, self._lighting, self._figures[suspect], self._exhibits[weapon]
            )
            self._picker.move(suspect, *self._finale.stand[:2])
        return self._finale

    def _look_at_the_end(self) -> None:
        finale = self._stage_the_end()
        self.eye.look_at(finale.centre, finale.span, self._accusation.free_area)

    def _target(self, event: Any) -> str | None:
        """The room or suspect that an event is aimed at, in the scene or through its button."""
        pointed = event.type == "pointermove" or (event.type == "click" and event.detail > 0)
        if button := event.target.closest("[data-target]"):
            # A room's button is larger than its name looks, and can reach over a figure.
            over_scene = pointed and self.eye.is_at_rest and button.closest("#rooms")
            suspect = self._picker.figure_at(*self._shares(event)) if over_scene else None
            return suspect or str(button.dataset.target)
        if event.target != self.stage.display.canvas or event.type == "focusin" or not self.eye.is_at_rest:
            return None
        return self._picker.at(*self._shares(event))

    def _shares(self, event: Any) -> tuple[float, float]:
        display = self.stage.display
        x, y = display.point(event)
        return x / display.width, y / display.height

    def _point(self, event: Any) -> None:
        self._hover(self._target(event))

    def _hover(self, target: str | None) -> None:
        if target != self._hovered:
            self._hovered = target
            for name, figure in self._figures.items():
                figure.hovered = name == target
            self._labels.hover(target)
