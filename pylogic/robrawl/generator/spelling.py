"""Cuts a French sentence into words, and recognises them however a child spells them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from lanterne_core.text import fold

# Shorter sounds are too close to one another for a slip to be told from another word.
SHORTEST_GUESS = 5
LIKENESS = 0.84

_WORD = re.compile(r"[23][dD]\b|\d{1,3}(?:\s\d{3})+\b|\d+|[^\W\d_]+|[.,;:!?]")
_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in [
        ("ph", "f"),
        ("s?ch|sh", "X"),
        ("h", ""),
        ("y", "i"),
        ("e?au", "o"),
        ("oo", "ou"),
        ("[ae]in(?![aeioun])", "in"),
        ("[ae]i", "e"),
        ("s?c(?=[ei])", "s"),
        ("qu?|ck?", "k"),
        ("ge(?=[ao])|g(?=[ei])", "j"),
        ("gu(?=[ei])", "g"),
        ("z", "s"),
        (r"(.)\1", r"\1"),
        ("[ae][nm](?![aeiou])", "an"),
        ("(?<=.{3})[sx]$", ""),
        ("(?<=.{4})er$", "e"),
        ("(?<=.{3})[tdp]$", ""),
        ("(?<=.{3})e$", ""),
    ]
]


class Word(NamedTuple):
    typed: str
    plain: str


def split(sentence: str) -> list[Word]:
    """The words, numbers and punctuation of a sentence."""
    composed = unicodedata.normalize("NFKC", sentence)
    return [Word(typed, fold(typed)) for typed in _WORD.findall(composed)]


def sound_of(plain: str) -> str:
    """A rough pronunciation: « cristaux » and « kristo » have the same."""
    for letters, sound in _SOUNDS:
        plain = letters.sub(sound, plain)
    return plain


class Speller:
    """Finds the known word that was meant. Of two that sound alike, the first given wins."""

    def __init__(self, known: Iterable[str], guessable: Iterable[str]) -> None:
        self._known = set(known)
        self._by_sound: dict[str, str] = {}
        for word in guessable:
            self._by_sound.setdefault(sound_of(word), word)

    def correct(self, plain: str) -> str:
        """The known spelling of a word, or the word itself if it is like none."""
        if plain in self._known or not plain.isalpha():
            return plain
        sound = sound_of(plain)
        if sound in self._by_sound:
            return self._by_sound[sound]
        if len(sound) < SHORTEST_GUESS:
            return plain
        rivals = [other for other in self._by_sound if other[0] == sound[0]]
        swapped = [other for other in rivals if _one_swap_apart(sound, other)]
        guesses = swapped or get_close_matches(sound, rivals, n=1, cutoff=LIKENESS)
        return self._by_sound[guesses[0]] if guesses else plain


def _one_swap_apart(word: str, other: str) -> bool:
    return any(word[:i] + word[i + 1] + word[i] + word[i + 2 :] == other for i in range(len(word) - 1))
