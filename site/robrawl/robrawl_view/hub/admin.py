"""The creator's panel: command buttons, console and saved commands."""

from typing import Any

from lanterne_stage.dom import clone, find, find_all, on_actions
from robrawl.french import quoted
from robrawl.hub.console import Console
from robrawl.hub.orders import Order, Verb
from robrawl.hub.refusal import RefusedError
from robrawl_view.hub.actions import add_to_log, on_submit
from robrawl_view.hub.flashes import flash
from robrawl_view.hub.host import Host


class AdminPanel:
    def __init__(self, host: Host, console: Console) -> None:
        self._host, self._console = host, console
        self._log = find("#console-log")
        scope = host.stage.scope
        on_actions(scope, "#admin-tools", {"command": self._press, "forget-command": self._forget})
        on_submit(scope, "#console-form", self._type)
        on_submit(scope, "#command-form", self._add)

    def user_changed(self) -> None:
        is_open = self._console.is_open
        for element in find_all("[data-creator-only]"):
            element.hidden = not is_open
        find("#admin-gate").hidden = is_open
        if not is_open:
            find("#admin-dialog").close()
            self._log.replaceChildren()
            self._give(self._console.reset())
        self.refresh()

    def refresh(self) -> None:
        self._show_effects()
        rows = []
        for command in self._console.saved:
            row = clone("#saved-command-template", name=command.name, steps=" → ".join(command.steps))
            run, forget = find_all("button", row)
            run.value = forget.value = command.name
            forget.setAttribute("aria-label", f"Supprimer {command.name}")
            rows.append(row)
        find("#saved-commands").replaceChildren(*rows)

    def game_started(self) -> None:
        self._give(self._console.orders_for_new_game())

    def run(self, line: str) -> list[str]:
        """Returns the console's answer, which its log shows too."""
        self._write(line, "typed")
        try:
            reply = self._console.run(line, playing=self._host.stage.session is not None)
        except RefusedError as refusal:
            self._write(str(refusal), "error")
            return [str(refusal)]
        self._write("\n".join(reply.lines), "answer")
        self._give(reply.orders)
        self._show_effects()
        return reply.lines

    def _show_effects(self) -> None:
        find("#admin-effects").textContent = " · ".join(self._console.in_force) or "Aucun effet en cours."

    def _give(self, orders: list[Order]) -> None:
        stage = self._host.stage
        if stage.session is None:
            return
        for verb, arguments, _ in orders:
            if verb is Verb.ANNOUNCE:
                flash(stage, f"📣 {arguments[0]}", announcement=True)
            else:
                stage.command(verb.value, *arguments)

    def _write(self, text: str, kind: str) -> None:
        line = clone("#console-line-template", text=text)
        line.dataset.kind = kind
        add_to_log(self._log, line)

    def _press(self, button: Any) -> None:
        answer = self.run(button.value)
        if len(answer) == 1:
            self._host.toast(answer[0])
        else:
            self._log.scrollIntoView(block="nearest")

    def _type(self) -> None:
        field = find("#console-line")
        if field.value.strip():
            self.run(field.value)
        field.value = ""

    def _add(self) -> None:
        if self._save(find("#command-name").value, find("#command-steps").value):
            find("#command-form").reset()

    def _save(self, name: str, steps: str) -> bool:
        error = find("#command-error")
        try:
            command = self._console.save(name, steps)
        except RefusedError as refusal:
            error.textContent = str(refusal)
            return False
        error.textContent = ""
        self._write(f"Commande {quoted(command.name)} ajoutée.", "answer")
        self._host.toast(f"Commande {quoted(command.name)} ajoutée.", "ok")
        self.refresh()
        return True

    def _forget(self, button: Any) -> None:
        if self._console.is_open and (command := self._console.forget(button.value)):
            undo = ("Annuler", lambda: self._save(command.name, "\n".join(command.steps)))
            self._host.toast(f"Commande {quoted(command.name)} supprimée.", action=undo)
        self.refresh()
        find("#saved-title").focus()
