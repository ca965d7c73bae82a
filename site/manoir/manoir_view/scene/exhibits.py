"""The five objects. They stand in a row on the back wall, so that none seems to belong to a room."""

from math import pi

from lanterne_stage.batch import Batch
from manoir.cast import OBJECTS
from manoir_view.scene.builder import SceneryBuilder
from manoir_view.scene.layout import BACK, BACK_HEIGHT
from manoir_view.scene.palette import BLACK, BURGUNDY, CREAM, CRIMSON, EMBER, FLAME, GOLD, PINE, SILVER, WHITE

PLINTH = 0.85
SIZE = 1.25
LEAN = -0.45  # back, to face the camera
PLACES = {name: ((n - 2) * 3.15, BACK_HEIGHT + PLINTH + 1.05, BACK - 0.2) for n, name in enumerate(OBJECTS)}


def key(batch: Batch) -> None:
    with batch.at(roll=-0.45):
        batch.add("ring", (0, 0.5, 0), (0.75, 0.7, 0.16), GOLD)
        batch.add("cylinder", (0, -0.3, 0), (0.15, 1.05, 0.15), GOLD)
        batch.add("ball", (0, 0.08, 0), (0.3, 0.18, 0.3), GOLD)
        for y in (-0.45, -0.72):
            batch.box((0.2, y, 0), (0.38, 0.15, 0.1), GOLD)


def candlestick(batch: Batch) -> None:
    batch.add("cone", (0, -0.62, 0), (0.85, 0.35, 0.85), SILVER)
    batch.add("cylinder", (0, -0.25, 0), (0.16, 0.7, 0.16), SILVER)
    batch.add("ball", (0, -0.25, 0), 0.32, SILVER)
    batch.add("cylinder", (0, 0.1, 0), (0.55, 0.08, 0.55), SILVER)
    batch.add("cylinder", (0, 0.38, 0), (0.2, 0.5, 0.2), WHITE)
    batch.add("gem", (0, 0.78, 0), (0.2, 0.36, 0.2), FLAME, foot=EMBER)


def letter(batch: Batch) -> None:
    with batch.at((0, -0.1, 0), roll=0.15):
        batch.box((0, 0, 0), (1.4, 0.95, 0.06), CREAM)
        for side in (-1, 1):
            batch.box((side * 0.34, 0.2, 0.03), (0.85, 0.04, 0.03), PINE, roll=side * 0.6)
        batch.add("cylinder", (0, -0.03, 0.05), (0.3, 0.06, 0.3), CRIMSON, pitch=pi / 2)
        for x, y, width in ((0.58, -0.36, 0.55), (0.3, -0.44, 0.34), (0.66, -0.02, 0.3)):
            batch.add("rock", (x - 0.03, y + 0.03, 0), (width * 1.2, width * 1.2, 0.12), EMBER)
            batch.add("rock", (x, y, 0), (width, width, 0.2), BLACK)


def dagger(batch: Batch) -> None:
    with batch.at(roll=0.45):
        batch.add("pyramid", (0, 0.35, 0), (0.36, 1.25, 0.1), WHITE, foot=SILVER)
        batch.box((0, -0.3, 0), (0.8, 0.13, 0.18), GOLD)
        batch.add("cylinder", (0, -0.55, 0), (0.17, 0.42, 0.17), CRIMSON)
        batch.add("rock", (0, -0.82, 0), 0.28, GOLD)


def flask(batch: Batch) -> None:
    batch.add("ball", (0, -0.3, 0), (1.0, 1.0, 0.75), 0xC77DFF, foot=0x6A24B8)
    batch.add("cylinder", (0, 0.3, 0), (0.28, 0.45, 0.28), 0xDDB0FF)
    batch.add("cylinder", (0, 0.5, 0), (0.4, 0.08, 0.4), GOLD)
    batch.add("gem", (0, 0.7, 0), (0.32, 0.4, 0.32), WHITE)


def models() -> dict[str, Batch]:
    """Each is about its middle, and faces +z."""
    batches = {name: Batch() for name in OBJECTS}
    for batch, model in zip(batches.values(), (key, candlestick, letter, dagger, flask), strict=True):
        model(batch)
    return batches


def plinths(builder: SceneryBuilder) -> None:
    for x, y, z in PLACES.values():
        builder.box((x, BACK_HEIGHT, BACK), (1.6, PLINTH, 1.2), BURGUNDY)
        builder.box((x, BACK_HEIGHT + PLINTH - 0.2, BACK), (1.7, 0.1, 1.3), GOLD)
        builder.halo((x, y - 0.5, z - 0.9), 3.6, 0x4A3A6A)
