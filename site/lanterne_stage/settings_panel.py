"""The settings as a form, for a game's pause or options dialog."""

from collections.abc import Sequence
from typing import Any

from lanterne_stage.backup_panel import BackupPanel
from lanterne_stage.browser import js
from lanterne_stage.dom import clone, find
from lanterne_stage.input.rebinding import KeysForm
from lanterne_stage.page.settings import SHARED, Menu, Slider
from lanterne_stage.page.words import word
from lanterne_stage.stage import Stage


class SettingsPanel:
    """The `stage`'s settings as a form, with the key bindings and the backup, for a pause or options dialog.

    Make it once: it fills the element that `selector` names, and lives as long as the page. `show` picks and
    orders settings by name, "keys" and "backup". With none it shows them all, even those added later.
    """

    def __init__(self, stage: Stage[Any], selector: str, show: Sequence[str] | None = None) -> None:
        self._stage, self._settings, self._show = stage, stage.settings, show
        self._parts: dict[str, Any] = {}
        self._panel = find(selector)
        self._panel.classList.add("stage-settings")
        stage.settings.watch(stage.scope, self._add_missing_parts)

    def _wanted(self) -> list[str]:
        everything = [*SHARED, *self._settings.own, "keys", "backup"]
        names = [name for name in (everything if self._show is None else self._show) if name != "music"]
        if self._settings.has_music and "volume" in names:
            names.insert(names.index("volume") + 1, "music")
        return names

    def _add_missing_parts(self) -> None:
        previous = None
        for name in self._wanted():
            if name not in self._parts:
                part = self._parts[name] = self._part(name)
                (previous.after if previous else self._panel.append)(part)
            previous = self._parts[name]

    def _part(self, name: str) -> Any:
        if name == "keys":
            return KeysForm(self._stage.scope, self._stage.controls, self._stage.notice).element
        if name == "backup":
            return BackupPanel(self._stage).element
        field, own = self._settings.field(name), self._settings.own.get(name)
        label = own.label if own else word(name)
        if isinstance(field, Slider):
            return self._slider(name, label, field)
        if isinstance(field, Menu):
            row = clone("#stage-menu", label=label)
            menu = find("select", row)
            menu.append(*(js.Option.new(text, value) for value, text in field.options.items()))
            self._tie(name, menu, "value")
        else:
            row = clone("#stage-switch", label=label)
            self._tie(name, find("input", row), "checked")
        return row

    def _slider(self, name: str, label: str, slider: Slider) -> Any:
        settings, scope = self._settings, self._stage.scope
        row = clone("#stage-slider", label=label)
        field, shown, reset = find("input", row), find(".stage-value", row), find("button", row)
        field.min, field.max, field.step = slider.low, slider.high, slider.step
        reset.title = word("reset_setting", label=label)
        style = "percent" if slider.unit == "%" else "decimal"
        numbers = js.Intl.NumberFormat.new(js.document.documentElement.lang.replace("_", "-"), style=style)
        unit = "" if slider.unit in ("", "%") else f"\u00a0{slider.unit}"

        def show() -> None:
            value = settings.value(name)
            shown.textContent = numbers.format(value) + unit
            field.setAttribute("aria-valuetext", shown.textContent)
            # Not `disabled`, which would take the focus from whoever has just pressed it.
            reset.setAttribute("aria-disabled", value == slider.default)

        self._tie(name, field, "valueAsNumber")
        settings.watch(scope, show)
        scope.listen(reset, "click", lambda _: settings.change(name, slider.default))
        return row

    def _tie(self, name: str, field: Any, attribute: str) -> None:
        settings, scope = self._settings, self._stage.scope
        field.name = name
        settings.watch(scope, lambda: setattr(field, attribute, settings.value(name)))
        scope.listen(field, "input", lambda _: settings.change(name, getattr(field, attribute)))
