"""The kinds of game that a world can be."""

from typing import NamedTuple


class Mode(NamedTuple):
    key: str
    label: str
    emoji: str
    help: str
    needs: tuple[str, ...]  # kinds of part without which it cannot be won
    rounds_label: str = ""  # what `World.rounds` counts, where it counts
    arena: bool = False  # robots chase and fight, rather than patrol


# fmt: off
MODES = {mode.key: mode for mode in (
    Mode("quest", "Aventure", "🏝️", "Trouve tous les cristaux, puis atteins le portail.", ("portal",)),
    Mode("climb", "Parcours", "☁️", "Atteins le portail. Les cristaux sont en bonus.", ("portal",)),
    Mode("race", "Course", "🚀", "Traverse les anneaux dans l’ordre, à chaque tour.", ("gate",), "Tours"),
    Mode("rumble", "Bagarre", "⚔️", "Pousse tous les robots hors du ring.", ("robot",), "Manches", True),
    Mode("survival", "Survie", "🤖", "Résiste à toutes les vagues de robots.", ("robot",), "Vagues", True),
)}
# fmt: on
