"""IA ROBRAWL: builds a world from a French sentence, by rules."""

from robrawl.generator.creation import Creation, generate

__all__ = ["Creation", "generate"]
