"""The optional parts of the kit, which only the pages that use them carry."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from lanterne import BODY_NAMES, kit


@dataclass(frozen=True)
class Part:
    name: str
    packages: tuple[str, ...]
    also_for: tuple[str, ...] = ()
    """Other imports that bring it in."""
    needs: tuple["Part", ...] = ()
    at_start: bool = True
    """Whether its libraries come with the page's start, or wait until they are asked for."""

    @property
    def folders(self) -> list[Path]:
        return [kit.folder_of(package) for package in self.packages]

    def files(self, suffix: str) -> list[Path]:
        """Those directly in its folders. Each ".js" is a library; ".css" and ".html" go into the page."""
        return [path for folder in self.folders for path in sorted(folder.glob(f"*{suffix}"))]

    def is_among(self, imports: Iterable[str]) -> bool:
        starts = tuple(f"{name}." for name in (*self.packages, *self.also_for))
        return any(f"{name}.".startswith(starts) for name in imports)


ONLINE = Part("online", ("lanterne_core.online", "lanterne_stage.online"), at_start=False)
THINGS = Part("things", ("lanterne_things", "lanterne_stage.things"), also_for=("lanterne",))
BODIES = Part("bodies", ("lanterne_bodies",), tuple(f"lanterne.{name}" for name in BODY_NAMES), (THINGS,))
MODELS = Part("models", ("lanterne_stage.models",))
"""A game's files bring it in, not its imports."""
# No game uses these two. A page fetches the first when it fails, and only `dev` serves the second.
MISTAKES = Part("mistakes", ("lanterne_stage.mistakes",), at_start=False)
DEV = Part("dev", ("lanterne_stage.dev",), at_start=False)
ALL = (ONLINE, THINGS, BODIES, MODELS, MISTAKES, DEV)


def used_by(imports: frozenset[str]) -> tuple[Part, ...]:
    """`imports` are a game's own: what the kit imports from a part, inside a function, brings nothing in."""
    named = [part for part in ALL if part.is_among(imports)]
    return tuple(part for part in ALL if any(part == each or part in each.needs for each in named))
