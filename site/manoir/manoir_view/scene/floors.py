"""The floor, the rug and the nine tiles, with the textures of the scenery."""

from random import Random

from lanterne_stage import THREE
from lanterne_stage.batch import Batch
from lanterne_stage.painter import Painter
from manoir.cast import HALL
from manoir_view.scene.builder import SceneryBuilder
from manoir_view.scene.layout import CENTRES, SPACING, TILE, TILE_TOP
from manoir_view.scene.palette import BURGUNDY, GOLD

FLOOR = 31.0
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


def textured(texture: THREE.Texture) -> THREE.MeshLambertMaterial:
    return THREE.MeshLambertMaterial.new(vertexColors=True, map=texture)


def blank() -> THREE.Texture:
    """With this as their map, plain things share the shaders of textured ones, which halves their number."""
    return Painter(1, 1, "#fff").texture()


def floor() -> THREE.Mesh:
    slab = Batch()
    slab.box((0, -0.6, 0), (FLOOR, 1.2, FLOOR), GREY_PURPLE, foot=0x0C0C1C)
    mesh = slab.mesh(textured(stonework(4, 4, 0.5)), texture_size=4.2)
    mesh.castShadow = False
    return mesh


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
    return slabs.mesh(textured(painter.texture()))


def rug(builder: SceneryBuilder) -> None:
    side = 2 * SPACING - TILE - 0.1
    for layer, (inset, colour) in enumerate(((0, BURGUNDY), (0.2, GOLD), (0.32, BURGUNDY)), 1):
        builder.box((0, 0, 0), (side - inset, layer * 0.015, side - inset), colour)
    for along in (-2, -1, 0, 1, 2):
        for edge in (-SPACING / 2 + 0.05, SPACING / 2 - 0.05):
            for x, z in ((along, edge), (edge, along)):
                builder.add("gem", (x, 0.02, z), (0.4, 0.05, 0.4), 0xC98A3A)
