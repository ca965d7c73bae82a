"""Text as people type and read it."""

from unicodedata import combining, normalize

_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})


def fold(text: str) -> str:
    """For comparing: without case, accents, ligatures, curly apostrophes or extra spaces."""
    letters = normalize("NFKD", text).casefold().translate(_PLAIN)
    return " ".join("".join(letter for letter in letters if not combining(letter)).split())


def clock_text(seconds: float) -> str:
    """Minutes and whole seconds, as in 7:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
