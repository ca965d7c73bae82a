"""The landing's woodwork: its doorway, its window, the banister, and the stairs that two planks bar."""

from math import pi

from lanterne_stage.batch import Batch
from sisters_room import room
from sisters_room_view.joinery import FRAME_PAINT, TRIM, VENEER, plank, surround

RAIL_HEIGHT = 1.05
STAIR_HEAD = 4.2  # West of here the stairs go down, behind the banister.
TREAD, RISE = 0.3, 0.24


def woodwork() -> Batch:
    batch = Batch()
    _turn(batch)
    _window(batch)
    _banister(batch)
    middle, wide = (room.LANDING_SOUTH + room.WELL_SOUTH) / 2, room.WELL_SOUTH - room.LANDING_SOUTH
    top = room.LANDING_EAST - STAIR_HEAD
    batch.box((STAIR_HEAD + top / 2, -0.15, middle), (top, 0.3, wide), VENEER)
    for n in range(1, 9):
        batch.box(
            (STAIR_HEAD - (n - 0.5) * TREAD, -n * RISE - 0.15, middle), (TREAD, 0.3, wide), VENEER, foot=0
        )
    return batch


def _turn(batch: Batch) -> None:
    head, middle = room.DOOR_HEAD, (room.TURN + room.PASSAGE_END) / 2
    with batch.at((room.PASSAGE_SIDE + room.THICKNESS / 2, head / 2 - 0.1, middle), pi / 2):
        surround(batch, room.PASSAGE_END - room.TURN, head + 0.2, (0.14, room.THICKNESS + 0.08), TRIM)


def _window(batch: Batch) -> None:
    _, tall, wide = room.LANDING_WINDOW.size
    with batch.at(room.LANDING_WINDOW.centre, yaw=-pi / 2):
        surround(batch, wide - 0.08, tall - 0.08, (0.1, 0.12), FRAME_PAINT)
        plank(batch, (0, 0, 0), (0.06, tall, 0.08), FRAME_PAINT)
        plank(batch, (0, 0.2, 0), (wide, 0.06, 0.07), FRAME_PAINT)
        plank(batch, (0, -tall / 2, 0.12), (wide + 0.2, 0.07, 0.34), 0xA39A8C)


def _banister(batch: Batch) -> None:
    z, length = room.LANDING_SOUTH, STAIR_HEAD - room.LANDING_WEST
    plank(batch, (room.LANDING_WEST + length / 2, RAIL_HEIGHT, z), (length, 0.08, 0.11), VENEER)
    plank(batch, (STAIR_HEAD, 0.62, z), (0.15, 1.24, 0.15), VENEER)
    batch.add("ball", (STAIR_HEAD, 1.31, z), 0.18, VENEER)
    for n in range(1, 11):
        if n not in (4, 7):
            at = (room.LANDING_WEST + n * length / 11, RAIL_HEIGHT / 2, z)
            batch.add("rod", at, (0.05, RAIL_HEIGHT, 0.05), TRIM, roll=0.09 if n == 5 else 0)
    for y, lean in ((0.5, 0.2), (0.92, -0.13)):
        with batch.at(((STAIR_HEAD + room.LANDING_EAST) / 2, y, z - 0.09), roll=lean):
            plank(batch, (0, 0, 0), (1.4, 0.16, 0.03), 0xB8A488)
