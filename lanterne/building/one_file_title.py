"""A one-file game's title, written from its source: the ways to start, the controls and a sky."""

import ast
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

from lanterne import kit
from lanterne.building import poster
from lanterne.building.markup import FIELD
from lanterne.errors import read_text
from lanterne.one_file import controls
from lanterne.one_file.game import OneFileGame
from lanterne_core.actions import Action, Choice, Control, Looking, Pointer, Stick
from lanterne_core.actions.layout import controls_of
from lanterne_core.colours import number_of
from lanterne_core.keys import KEY_SETS, MOUSE_BUTTONS, PUNCTUATION

SIGNS = PUNCTUATION | {"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→"}
DARK = 0x60  # A sky with no brighter channel overhead has stars.
MOST_CAPS = 4  # A longer row of keys is shown by its ends.


def page(game: OneFileGame) -> str:
    words = _Words(game.language)
    fields = {
        "title": escape(game.title),
        "blurb": escape(game.blurb),
        "landscape": " data-landscape" if game.attributes.get("landscape") is True else "",
        "invited": words("invited") if game.online else "",
        "choices": "".join(_choices(game, words)),
        "controls": "".join(_rows(game, words)),
    }
    return FIELD.sub(lambda match: fields[match[1]], read_text(kit.WEB / "one-file.html"))


def backdrop(game: OneFileGame) -> str:
    """For a game with no screenshot."""
    weathers = _table("things/sky.py", "WEATHERS")
    sky = game.attributes.get("sky", "day")
    try:
        weather = weathers.get(sky)
        colours = map(ast.literal_eval, weather.args[:3]) if weather else [number_of(sky)] * 3
    except ValueError:  # Only the running game knows, or it is a picture.
        colours = map(ast.literal_eval, weathers["day"].args[:3])
    zenith, horizon, nadir = colours
    return poster.sky(f"#{zenith:06x}", f"#{horizon:06x}", f"#{nadir:06x}", max(zenith.to_bytes(3)) < DARK)


@cache
def _table(module: str, name: str) -> dict[Any, Any]:
    """The syntax of each value in one of the stage's tables. The stage can be imported only in a page."""
    for node in ast.parse(read_text(kit.STAGE / module)).body:
        match node:
            case ast.Assign([ast.Name(found)], ast.Dict(keys, values)) if found == name:
                return {ast.literal_eval(key): each for key, each in zip(keys, values, strict=True) if key}
    raise LookupError(f"{module} has no {name}")


class _Words:
    """The stage's own, as HTML."""

    def __init__(self, language: str) -> None:
        self._known = _table("page/words.py", "_WORDS") | _table("things/words.py", "WORDS")
        self._in_french = language.startswith("fr")

    def __call__(self, name: str) -> str:
        known = self._known.get(name)
        return escape(ast.literal_eval(known)[self._in_french] if known else name)

    def label(self, action: Action[Any]) -> str:
        plain = self(action.name).replace("_", " ")
        return escape(action.label) or plain[:1].upper() + plain[1:]

    def key(self, code: str) -> str:
        name = SIGNS.get(code) or ("Shift" if code == "ShiftLeft" else code)
        return self(name).removeprefix("Key").removeprefix("Digit").replace("Numpad", self("Numpad") + " ")


def _choices(game: OneFileGame, words: _Words) -> Iterator[str]:
    """Those that the stage's dialog is likely to offer. It has the last word."""

    def button(value: object, label: str, when: str = "") -> str:
        return f'<button class="things-button" data-action="choose" value="{value}" {when}>{label}</button>'

    most = min(controls.seat_count(game), len(KEY_SETS)) if controls.has_bot(game) else 1
    alone = "" if game.online else 'data-if-stored="save" hidden'  # With no choice, the game just starts.
    yield button("continue", words("continue"), 'data-if-stored="save" hidden')
    yield button(1, words("new_game"), f'data-by="touch" {alone}' if most > 1 else alone)
    for people in range(1, most + 1) if most > 1 else ():
        label = words("players").format(count=people) if people > 1 else words("one_player")
        yield button(people, label, 'data-by="keys"')
    if game.online:
        yield button("online", words("play_online"))


def _rows(game: OneFileGame, words: _Words) -> Iterator[str]:
    actions = controls.actions_of(game)
    bound = controls_of(actions.values())
    sticks = [action for action in actions.values() if isinstance(action, Stick)]
    for name, action in actions.items():
        own = [control for control in bound if control.action is action and control.keys]
        label = words.label(action)
        if isinstance(action, Looking):
            keys, finger = f"<kbd>{words('mouse')}</kbd>", "right_thumb" if sticks else "drag"
        elif isinstance(action, Pointer) or not own or (name == "click" and not controls.points(game)):
            continue
        elif isinstance(action, Stick):
            keys, finger = _caps(own, words), "left_thumb" if action is sticks[0] else "right_thumb"
        else:
            keys = _caps([each for each in own if each.role.isdecimal()] or own, words)
            finger = "tap" if own[0].keys[0][0] == MOUSE_BUTTONS[0] else "button"
            finger = "buttons" if isinstance(action, Choice) else finger
            label = words("point") if name == "click" else label
        by = "" if action.touch else ' data-by="keys"'
        yield (
            f'<div{by}><dt>{label}</dt><dd data-by="keys">{keys}</dd>'
            f'<dd data-by="touch"><kbd>{words(finger)}</kbd></dd></div>'
        )


def _caps(own: list[Control], words: _Words) -> str:
    caps = [f'<kbd data-control="{escape(each.name)}">{words.key(each.keys[0][0])}</kbd>' for each in own]
    return "".join(caps) if len(caps) <= MOST_CAPS else f"{caps[0]}–{caps[-1]}"
