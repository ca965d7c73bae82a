"""The settings that only this game has, saved beside those of the stage."""

from typing import Any

from lanterne_core.records import Format
from lanterne_stage.dom import find
from lanterne_stage.stage import Stage
from robrawl_view.scene.view import PlayView

_FORMAT = Format(1, lambda data: (int(data["distance"]), bool(data["shadows"])))


class Options:
    """The fields hold the values, and so their defaults and their limits."""

    def __init__(self, stage: Stage[Any]) -> None:
        self._stage = stage
        self._distance, self._shadows = find("#option-distance"), find("#option-shadows")
        if stored := stage.records.read("options", _FORMAT):
            self._distance.value, self._shadows.checked = stored
        for field in (self._distance, self._shadows):
            stage.scope.listen(field, "input", lambda _: self._changed())

    def apply(self, view: PlayView) -> None:
        view.chase.distance = self._distance.valueAsNumber
        view.drawer.atmosphere.cast_shadows(self._shadows.checked)

    def _changed(self) -> None:
        data = {"distance": self._distance.valueAsNumber, "shadows": self._shadows.checked}
        self._stage.records.write("options", _FORMAT, data)
        if isinstance(self._stage.view, PlayView):
            self.apply(self._stage.view)
