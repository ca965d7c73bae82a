"""The floor, the rug and the nine tiles, with the textures of the scenery."""

from itertools import pairwise, product
from math import pi
from random import Random

from lanterne_stage import THREE
from lanterne_stage.batch import Batch
from lanterne_stage.painter import Painter
from manoir.cast import HALL
from manoir_view.scene.builder import SceneryBuilder
from manoir_view.scene.layout import CENTRES, SPACING, TILE, TILE_TOP
from manoir_view.scene.matte import matte
from manoir_view.scene.palette import BURGUNDY, GOLD

FLOOR = 31.0
OVERLAP = 0.02  # So that nothing shows between two pieces.
GREY_PURPLE, BLUE_GREY, HALL_GOLD = 0x686482, 0xA3B9CE, 0xFFBE4A


def stonework(rows: int, columns: int, stagger: float) -> THREE.Texture:
    """Grey blocks, for vertex colours to tint."""
    rng, painter = Random(rows), Painter(256, 256, "#8e8a92")
    width, height = 256 / columns, 256 / rows
    for row in range(rows):
        shades = [rng.randint(205, 250) for _ in range(columns)]
        for column in range(-1, columns):
            x, grey = (column + stagger * (row % 2)) * width, shades[column]
            painter.rect(x + 1.5, row * height + 1.5, width - 3, height - 3, f"rgb({grey} {grey} {grey})")
            painter.rect(x + 1.5, row * height + 1.5, width - 3, 2, "#fff")
    painter.grain(rng, 0.14, 6, 6)
    texture = painter.texture(repeat=True)
    texture.anisotropy = 4
    return texture


def blank() -> THREE.Texture:
    """With this as their map, plain things that shine share the shader of the halos."""
    return Painter(1, 1, "#fff").texture()


def floor() -> THREE.Mesh:
    """It goes round the tiles, since a pixel that is hidden may cost as much as one that is seen."""
    slab, edge, hole = Batch(), FLOOR / 2, TILE / 2 - OVERLAP
    for yaw in (0, pi / 2, -pi / 2):
        with slab.at(yaw=yaw):
            slab.add("panel", (0, -0.6, edge), (FLOOR, 1.2, 1), GREY_PURPLE, foot=0x0C0C1C)
    ends = [-edge, *(n * SPACING + side * hole for n in (-1, 0, 1) for side in (-1, 1)), edge]
    spans = [((start + end) / 2, end - start) for start, end in pairwise(ends)]
    for (row, (z, deep)), (column, (x, wide)) in product(enumerate(spans), repeat=2):
        if not (row % 2 and column % 2):
            slab.add("tile", (x, 0, z), (wide + OVERLAP, 1, deep + OVERLAP), GREY_PURPLE)
    return slab.mesh(matte(stonework(4, 4, 0.5)), texture_size=4.2)


def tiles() -> THREE.Mesh:
    painter = Painter(256, 256, "#fff")
    painter.rect(7, 7, 242, 242, "#8c8c98")
    for n in range(36):
        ink = "#dcdce0" if (n + n // 6) % 2 else "#c9c9d0"
        painter.rect(11 + n % 6 * 39, 11 + n // 6 * 39, 39, 39, ink)
    painter.grain(Random(0), 0.08, 5, 5)
    slabs = Batch()
    for room, (x, z) in CENTRES.items():
        slabs.box((x, TILE_TOP / 2, z), (TILE, TILE_TOP, TILE), HALL_GOLD if room == HALL else BLUE_GREY)
    return slabs.mesh(matte(painter.texture()))


def rug(builder: SceneryBuilder) -> None:
    side = 2 * SPACING - TILE - 0.1
    widths = (side, side - 0.2, side - 0.32, TILE)
    for layer, ((outer, inner), colour) in enumerate(
        zip(pairwise(widths), (BURGUNDY, GOLD, BURGUNDY), strict=True), 1
    ):
        band = (outer - inner) / 2 + OVERLAP
        for quarter in range(4):  # Only what the next layer leaves in sight.
            with builder.at(0, 0, quarter * pi / 2):
                builder.box((band / 2, 0, (outer - band) / 2), (outer - band, layer * 0.015, band), colour)
    for along in (-2, -1, 0, 1, 2):
        for edge in (-SPACING / 2 + 0.05, SPACING / 2 - 0.05):
            for x, z in ((along, edge), (edge, along)):
                builder.add("gem", (x, 0.02, z), (0.4, 0.05, 0.4), 0xC98A3A)
