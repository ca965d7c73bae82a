"""Text as people type and read it."""

from collections.abc import Iterable
from unicodedata import combining, normalize

_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})


def fold(text: str) -> str:
    """The `text` without case, accents, ligatures, curly apostrophes or extra spaces, for comparing."""
    letters = normalize("NFKD", text).casefold().translate(_PLAIN)
    return " ".join("".join(letter for letter in letters if not combining(letter)).split())


def bare(text: str) -> str:
    """The `text` of a word from a link, folded, without the punctuation that a sentence put around it."""
    folded = fold(text)
    kept = [place for place, letter in enumerate(folded) if letter.isalnum()]
    return folded[kept[0] : kept[-1] + 1] if kept else ""


def clock_text(seconds: float) -> str:
    """So many `seconds` as minutes and whole seconds: 7:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def suggestion(name: str, known: Iterable[str]) -> str:
    """For an error about a name that is not among those known: the nearest of them."""
    from difflib import get_close_matches  # Only a mistake pays for it.

    nearest = get_close_matches(name, list(known), n=1, cutoff=0)
    return f"Did you mean {nearest[0]!r}?" if nearest else "There is none."
