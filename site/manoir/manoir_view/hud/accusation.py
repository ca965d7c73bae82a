"""The accusation dialog and its verdict."""

from typing import Any

from lanterne_stage import Scope, Stage, js
from lanterne_stage.dom import find, find_all, on_actions
from manoir.cast import OBJECTS, ROOMS, SUSPECTS
from manoir.events import Judged
from manoir.visit import Visit


class Accusation:
    def __init__(self, stage: Stage[Any], scope: Scope, game: Visit) -> None:
        self._stage, self._game = stage, game
        self._dialog, self._feedback = find("#accusation"), find("#feedback")
        self._choices = find_all("select", self._dialog)
        for choice, names in zip(self._choices, (SUSPECTS, ROOMS, OBJECTS), strict=True):
            choice.replaceChildren(*(js.Option.new(name) for name in names))
        on_actions(scope, ".actions", {"accuse": lambda _: self.open()})
        scope.listen("#accusation form", "submit", self._submit)
        scope.listen("#accusation form", "change", lambda _: self._feedback.replaceChildren())
        scope.listen(self._dialog, "close", self._keep_focus)

    def open(self) -> None:
        game = self._game
        self._feedback.replaceChildren()
        for choice in self._choices:
            choice.disabled = False
        self._dialog.showModal()
        if game.over and game.accused:
            for choice, name in zip(self._choices, game.accused, strict=True):
                choice.value = name
            self.show_verdict(game.verdict)

    def show_verdict(self, verdict: Judged) -> None:
        self._feedback.textContent = verdict.feedback
        self._feedback.className = "success" if verdict.correct else "failure"
        if self._game.over:
            for choice in self._choices:
                choice.disabled = True
            self._feedback.focus()

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        self._stage.command("accuse", *(choice.value for choice in self._choices))

    def _keep_focus(self, _: Any) -> None:
        # The button that opened the dialog may have been disabled or hidden by the verdict.
        if self._game.over and not js.document.querySelector("dialog[open]"):
            find(".actions [data-action=new-case]").focus()
