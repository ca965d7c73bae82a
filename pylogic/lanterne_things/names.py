"""What comes ready-made, by name. The rules check a name, so that a slip shows under pytest too."""

from collections.abc import Collection

from lanterne_core import model_formats
from lanterne_core.text import suggestion

# fmt: off
SHAPES = (
    "box", "ball", "cylinder", "cone", "capsule", "ring", "ramp", "pyramid", "gem", "rock", "figure",
    "tile", "panel", "text", "sprite", "nothing",
)
"""The ready-made shapes. A "figure" is a little character, and a "ramp" rises northwards. A "tile" faces up,
and a "panel" south. A "text" faces south, and a "sprite" the camera. "nothing" is a parent for others.
"""
SOUNDS = (
    "click", "pop", "blip", "bounce", "jump", "land", "place", "break", "shoot", "hit", "hurt", "explode",
    "whoosh", "fall", "coin", "power", "alarm", "wrong", "win", "lose",
)
"""The ready-made sounds, for `Game.sound`."""
# fmt: on
SKIES = ("day", "dawn", "sunset", "dusk", "night", "space")
"""The ready-made skies, for `Game.sky`."""
MUSIC = ("calm", "lively", "tense")
"""The ready-made pieces, for `Game.music`."""
PLACES = ("top left", "top", "top right", "middle", "bottom left", "bottom", "bottom right")
"""Where on the screen a text or a button can go."""
MODEL_FILES, SKY_FILES = model_formats.MODELS, model_formats.SKIES
IMAGE_FILES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif")
SOUND_FILES = (".wav", ".mp3", ".ogg", ".m4a", ".opus", ".flac")
_OTHER_WORDS = {"cube": "box", "sphere": "ball", "plane": "tile", "quad": "panel", "torus": "ring"}
_OTHER_WORDS |= {"center": "middle", "centre": "middle", "group": "nothing", "empty": "nothing"}


def checked(kind: str, name: str, known: Collection[str], files: tuple[str, ...] = ()) -> str:
    """The name as `known` spells it, or that of a file with one of those endings."""
    if isinstance(name, str):
        plain = " ".join(name.lower().replace("_", " ").replace("-", " ").split())
        if plain in known:
            return plain
        if is_file(name, files):
            return name
    if MODEL_FILES[0] in files and "." in str(name):
        raise ValueError(model_formats.not_a_model(name))
    other = _OTHER_WORDS.get(str(name).lower(), "")
    hint = f"Write {other!r}." if other in known else suggestion(str(name), known) if known else ""
    choices = [*known, *([f"a file that ends in {' or '.join(files)}"] if files else [])]
    raise ValueError(f"{name!r} is not {kind}. {hint} Choose among: {', '.join(choices)}.")


def is_file(name: str, endings: tuple[str, ...]) -> bool:
    return name.lower().endswith(endings)
