"""Starts the classic game, or « Enquête logique » when the address asks for it."""

from collections.abc import Callable
from typing import Any

from lanterne_core.text import bare
from lanterne_stage import Picture, Stage
from lanterne_stage.dom import find, find_all, on_actions
from lanterne_stage.page.start import parameter
from manoir.classic import Classic
from manoir_view.view import ManorView

PICTURE = Picture(exposure=1.1)


def main() -> None:
    logical = bare(parameter("mode") or "") == "logique"
    for element in find_all(".classic" if logical else ".logic"):
        element.remove()
    stage, new_case = start_inquiry() if logical else start_classic()
    stage.audio.when_open(stage.scope, lambda _: start_music(stage))

    def close(button: Any) -> None:
        if dialog := button.closest("dialog"):
            dialog.close()

    def begin_again(button: Any) -> None:
        close(button)
        new_case()

    actions = {"close": close, "new-case": begin_again, "settings": lambda _: open_settings(stage)}
    on_actions(stage.scope, "body", actions)


def start_music(stage: Stage[Any]) -> None:
    from lanterne_stage.music import Music
    from manoir_view.music import NIGHT

    Music(stage, stage.scope).play(NIGHT, seconds=3)


def open_settings(stage: Stage[Any]) -> None:
    if not find("#settings-fields").childElementCount:
        from lanterne_stage.settings_panel import SettingsPanel

        SettingsPanel(stage, "#settings-fields", show=("volume", "brightness", "backup"))
    find("#settings").showModal()


def start_classic() -> tuple[Stage[Any], Callable[[], None]]:
    stage = Stage(Classic, ManorView, None, PICTURE)
    stage.play()
    stage.scope.listen("#intro", "close", lambda _: stage.command("enter"))
    if not find("#intro").open:  # It opens with the page.
        find("#intro").showModal()

    def new_case() -> None:
        stage.play(stage.another_seed())
        stage.command("enter")
        find("#end-turn").focus()

    return stage, new_case


def start_inquiry() -> tuple[Stage[Any], Callable[[], None]]:
    from manoir.inquiry import Inquiry
    from manoir_view.hud.case_picker import CasePicker
    from manoir_view.inquiry_view import InquiryView

    stage = Stage(Inquiry, InquiryView, None, PICTURE)
    return stage, CasePicker(stage).open
