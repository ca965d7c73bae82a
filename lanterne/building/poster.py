"""The picture that stands in for a game's scene while Python loads."""

import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from lanterne import kit
from lanterne.building.markup import FIELD
from lanterne.errors import BuildError, read_text, shown
from lanterne.files import Destination, File
from lanterne.manifest import Game
from lanterne.one_file.game import OneFileGame

MOST_BYTES = 40_000
MOST_SIDE = 1280
QUALITIES = (80, 68, 56, 44, 32)
ROUGH_SIDE = 32
SUFFIXES = (".webp", ".jpg", ".png")
UPRIGHT = "(orientation: portrait)"


@dataclass(frozen=True)
class Poster:
    html: str = ""
    sources: tuple[dict[str, str], ...] = ()
    """Each file's address and the media query that chooses it. The first that fits is shown."""


def of(game: Game, destination: Destination, or_screenshot: bool) -> Poster:
    stem = game.screenshots[0].with_suffix("") if isinstance(game, OneFileGame) else game.folder / "poster"
    wide = _found(stem) or next(filter(Path.is_file, game.screenshots if or_screenshot else ()), None)
    if not wide:
        return Poster()
    paths = {UPRIGHT: _found(stem.with_name(f"{stem.name}-upright")), "all": wide}
    files = {media: _light(path, path.read_bytes()) for media, path in paths.items() if path}
    urls = {media: destination.link(file) for media, (file, _) in files.items()}
    roughs = ";".join(
        f"--rough{'-upright' if media == UPRIGHT else ''}:url({rough.data_url})"
        for media, (_, rough) in files.items()
    )
    upright = f'<source media="{UPRIGHT}" srcset="{urls[UPRIGHT]}">' if UPRIGHT in urls else ""
    return Poster(
        f'<picture id="boot-poster" style="{roughs}">{upright}'
        f'<img src="{urls["all"]}" alt="" fetchpriority="high" draggable="false"></picture>',
        tuple({"media": media, "url": url} for media, url in urls.items()),
    )


def sky(zenith: str, horizon: str, nadir: str, starry: bool) -> str:
    """A drawing in those CSS colours, for a game that has no picture."""
    fields = {"zenith": zenith, "horizon": horizon, "nadir": nadir}
    fields |= {"stars": "0.9", "clouds": "0.08"} if starry else {"stars": "0", "clouds": "0.55"}
    return FIELD.sub(lambda match: fields[match[1]], read_text(kit.WEB / "backdrop.html"))


def as_webp(picture: Image.Image, most_bytes: int = MOST_BYTES, effort: int = 3) -> bytes:
    """The best that fits: first coarser, then smaller."""
    while True:
        for quality in QUALITIES:
            picture.save(saved := io.BytesIO(), "WEBP", quality=quality, method=effort)
            if saved.tell() <= most_bytes:
                return saved.getvalue()
        picture = ImageOps.scale(picture, min(0.9 * (most_bytes / saved.tell()) ** 0.5, 0.8))


def _found(stem: Path) -> Path | None:
    return next(filter(Path.is_file, (stem.with_name(stem.name + suffix) for suffix in SUFFIXES)), None)


@lru_cache(maxsize=32)
def _light(path: Path, data: bytes) -> tuple[File, File]:
    """The picture within its budget, and a rough copy that goes inside the page."""
    try:
        opened = Image.open(io.BytesIO(data))
        is_light = opened.format == "WEBP" and len(data) <= MOST_BYTES
        opened.draft("RGB", (MOST_SIDE, MOST_SIDE))
        picture = ImageOps.exif_transpose(opened).convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BuildError(f"{shown(path)} is not a picture, or is damaged or too large.") from None
    picture.info.clear()
    picture.thumbnail((MOST_SIDE, MOST_SIDE))
    light = data if is_light else as_webp(picture)
    picture.thumbnail((ROUGH_SIDE, ROUGH_SIDE))
    return File("poster.webp", light), File("rough.webp", as_webp(picture))
