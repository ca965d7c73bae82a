"""IA ROBRAWL: builds a world from a French sentence, by rules."""

from robrawl.generator.creation import EXAMPLES, Creation, generate

__all__ = ["EXAMPLES", "Creation", "generate"]
