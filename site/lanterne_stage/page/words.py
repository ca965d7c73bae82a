"""The stage's own words, in French on a French page, otherwise in English, or as the game gives them."""

from collections.abc import Iterable, Mapping
from functools import cache

from lanterne_core.text import suggestion
from lanterne_stage.browser import js

_WORDS = {
    "blocked": (
        "This browser blocks saving: the game plays, but nothing will be kept.",
        "Ce navigateur bloque la sauvegarde\u00a0: tu peux jouer, mais rien ne sera conservé.",
    ),
    "full": (
        "Storage is full, so this could not be saved. Earlier saves are safe.",
        "Le stockage est plein\u00a0: impossible d’enregistrer. Tes anciennes sauvegardes sont intactes.",
    ),
    "damaged": (
        "A save could not be read. It has been set aside, untouched.",
        "Une sauvegarde est illisible. Elle a été mise de côté, sans être modifiée.",
    ),
    "newer": (
        "A save comes from a newer version. It has been set aside, untouched.",
        "Une sauvegarde vient d’une version plus récente. Elle a été mise de côté, sans être modifiée.",
    ),
    "lost": (
        "The picture was interrupted. The game is paused until it returns.",
        "L’affichage a été interrompu. Le jeu est en pause jusqu’à son retour.",
    ),
    "seed": (
        "The seed in the address is not a whole number of at most 15 digits, so this game is a random one.",
        "La graine de l’adresse doit être un entier de 15 chiffres au plus. La partie est tirée au hasard.",
    ),
    "backup": ("Backup of all the games", "Sauvegarde de tous les jeux"),
    "backup_make": ("Download", "Télécharger"),
    "backup_restore": ("Restore…", "Restaurer…"),
    "backup_file": ("games-backup", "sauvegarde-des-jeux"),
    "backup_made": (
        "Look for {name} in your downloads, and keep it safe.",
        "Cherche {name} dans tes téléchargements, et garde-le en lieu sûr.",
    ),
    "backup_added": ("Saves restored: {count}.", "Éléments restaurés\u00a0: {count}."),
    "backup_copied": (
        "Added as copies, since they differ here: {count}.",
        "Ajoutés en copie, car différents ici\u00a0: {count}.",
    ),
    "backup_same": ("Already here: {count}.", "Déjà présents\u00a0: {count}."),
    "backup_kept": (
        "Different here, and left as they are: {count}.",
        "Différents ici, et laissés tels quels\u00a0: {count}.",
    ),
    "backup_full": (
        "Not restored, as storage is full: {count}. Make room, then restore the file again.",
        "Non restaurés, car le stockage est plein\u00a0: {count}. Fais de la place, puis recommence.",
    ),
    "backup_blocked": (
        "Not restored, as this browser blocks saving: {count}.",
        "Non restaurés, car ce navigateur bloque le stockage\u00a0: {count}.",
    ),
    "backup_elsewhere": (
        "Restore the file in these games too, which may add theirs as copies: {games}.",
        "Restaure aussi le fichier dans ces jeux, qui pourront peut-être en faire des copies\u00a0: {games}.",
    ),
    "backup_empty": ("This backup is empty.", "Cette sauvegarde est vide."),
    "backup_huge": (
        "This file is too large to be a backup ({detail} MB at most). Nothing was changed.",
        "Ce fichier est trop gros pour une sauvegarde ({detail}\u00a0Mo au plus). Rien n’a changé.",
    ),
    "backup_foreign": (
        "This file is not a backup of these games. Nothing was changed.",
        "Ce fichier n’est pas une sauvegarde de ces jeux. Rien n’a changé.",
    ),
    "backup_damaged": (
        "This backup is cut short or damaged. Nothing was changed.",
        "Cette sauvegarde est incomplète ou abîmée. Rien n’a changé.",
    ),
    "backup_newer": (
        "This backup comes from a newer version: reload the page. Nothing was changed.",
        "Cette sauvegarde vient d’une version plus récente\u00a0: recharge la page. Rien n’a changé.",
    ),
    "backup_unreadable": (
        "This file could not be opened. Nothing was changed.",
        "Ce fichier n’a pas pu être ouvert. Rien n’a changé.",
    ),
    "music": ("Music", "Musique"),
    "reset_setting": ("Reset: {label}", "Rétablir\u00a0: {label}"),
    "sensitivity": ("Look sensitivity", "Sensibilité de la caméra"),
    "invert": ("Invert up and down", "Inverser le haut et le bas"),
    "volume": ("Volume", "Volume"),
    "captions": ("Captions", "Sous-titres"),
    "brightness": ("Brightness", "Luminosité"),
    "keys": ("Keys", "Touches"),
    "reset": ("Reset keys", "Rétablir les touches"),
    "press": ("Press a key…", "Appuie sur une touche…"),
    "forward": ("Forward", "Avancer"),
    "back": ("Back", "Reculer"),
    "left": ("Left", "Gauche"),
    "right": ("Right", "Droite"),
    "jump": ("Jump", "Sauter"),
    "run": ("Run", "Courir"),
    "crouch": ("Crouch", "Se baisser"),
    "use": ("Use", "Utiliser"),
    "attack": ("Attack", "Attaquer"),
    "move": ("Move", "Bouger"),
    "look": ("Look", "Regarder"),
    "Space": ("Space", "Espace"),
    "Shift": ("Shift", "Maj"),
    "Enter": ("Enter", "Entrée"),
    "ShiftRight": ("Right Shift", "Maj droite"),
    "Backspace": ("Backspace", "Retour arrière"),
    "Delete": ("Delete", "Suppr"),
    "Insert": ("Insert", "Inser"),
    "Home": ("Home", "Début"),
    "End": ("End", "Fin"),
    "PageUp": ("Page Up", "Page préc."),
    "PageDown": ("Page Down", "Page suiv."),
    "CapsLock": ("Caps Lock", "Verr. maj"),
    "Numpad": ("Num", "Pavé"),
    "MouseLeft": ("Click", "Clic"),
    "MouseMiddle": ("Middle click", "Clic molette"),
    "MouseRight": ("Right click", "Clic droit"),
    "MouseBack": ("Mouse 4", "Souris 4"),
    "MouseForward": ("Mouse 5", "Souris 5"),
    "WheelUp": ("Wheel ↑", "Molette ↑"),
    "WheelDown": ("Wheel ↓", "Molette ↓"),
    "no_key": ("none", "aucune"),
    "wheel": ("Wheel", "Molette"),
    "mouse": ("Mouse", "Souris"),
    "left stick": ("Left stick", "Stick gauche"),
    "right stick": ("Right stick", "Stick droit"),
    "pad left stick press": ("L3", "L3"),
    "pad right stick press": ("R3", "R3"),
    "pad back": ("Select", "Select"),
    "up": ("More", "Plus"),
    "down": ("Less", "Moins"),
    "next": ("Next", "Suivant"),
    "previous": ("Previous", "Précédent"),
    "player": ("Player", "Joueur"),
    "shortcut_key": (
        "That key closes the tab when it is held with another. Choose a different one.",
        "Tenue avec une autre, cette touche ferme l’onglet. Choisis-en une différente.",
    ),
    "replay": ("Save replay", "Télécharger le replay"),
}
# The failure screen is written by the build, in English or in French.
_own: dict[str, str] = {}


@cache
def _in_french() -> bool:
    return str(js.document.documentElement.lang).lower().startswith("fr")


def add_words(words: Mapping[str, tuple[str, str]]) -> None:
    """For a part of the stage that not every page has: its words, in English and in French."""
    _WORDS.update(words)


def use_words(words: Mapping[str, str]) -> None:
    """Replaces any of the stage's `words`, by name. Call it before making the stage."""
    for name, text in words.items():
        if name not in _WORDS:
            raise unknown("word", name, _WORDS)
        _own[name] = text


def word(name: str, /, **values: object) -> str:
    """An unknown name stands for itself. Each value takes the place of its `{name}`."""
    text = _own.get(name) or _WORDS.get(name, (name, name))[_in_french()]
    for slot, value in values.items():
        text = text.replace(f"{{{slot}}}", str(value))
    return text


def unknown(kind: str, name: str, known: Iterable[str]) -> LookupError:
    return LookupError(f"There is no {kind} named {name!r}. {suggestion(name, known)}")
