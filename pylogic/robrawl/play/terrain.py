"""A world's solids at one step. A platform is put in place when it is asked about, and no sooner."""

from lanterne_core.solids import Bounds, Solid
from lanterne_core.space import Space
from robrawl.world.model import Part
from robrawl.world.shapes import offset_at


class Terrain(Space):
    """Solids are tagged with their part's index. Answers depend on `steps` alone, whoever asked before."""

    def __init__(self, parts: tuple[Part, ...]) -> None:
        self.steps = 0
        self._parts = parts
        self._placed_at: dict[Solid, int] = {}
        super().__init__()

    def add(self, solid: Solid) -> None:
        super().add(solid)
        if self._parts[solid.tag].kind == "platform":
            self._placed_at[solid] = -1

    def near(self, bounds: Bounds) -> list[Solid]:
        solids = super().near(bounds)
        for solid in solids:
            if solid in self._placed_at:
                self.place(solid)
        return solids

    def place(self, solid: Solid) -> None:
        if self._placed_at.get(solid, steps := self.steps) != steps:
            self._placed_at[solid], part = steps, self._parts[solid.tag]
            solid.move_to(offset_at(part, steps), offset_at(part, steps - 1))
