"""Colours as 0xRRGGBB numbers."""

from functools import lru_cache

WHITE, BLACK = 0xFFFFFF, 0x000000


def number(css: str) -> int:
    return int(css[1:], 16)


def mix(one: int, other: int, share: float) -> int:
    pairs = zip(one.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in pairs))


@lru_cache(maxsize=1024)
def linear(colour: int) -> tuple[float, ...]:
    """As shaders want it."""
    return tuple(c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour.to_bytes(3))
