"""Where things stand, in metres. The hall is at the origin and the front door is to the south (+z)."""

from manoir.cast import PRESENT, ROOMS

TILE = 5.0
TILE_TOP = 0.2
SPACING = 6.3
SIDE, BACK, FRONT = 9.75, -9.75, 10.9  # the middle of each wall
BACK_HEIGHT = 3.9
PENDULUM_PIVOT = (0.0, TILE_TOP + 1.35, -1.32)

CENTRES = {room: ((n % 3 - 1) * SPACING, (n // 3 - 1) * SPACING) for n, room in enumerate(ROOMS)}

# Between the rooms, so that nobody hides one or seems to have been in it: x, z and where they face.
_CROSSING = SPACING / 2
STANDS = dict(
    zip(
        PRESENT,
        ((-_CROSSING, _CROSSING, 0.35), (_CROSSING, -_CROSSING, -0.1), (_CROSSING, _CROSSING, -0.25)),
        strict=True,
    )
)
FIGURE_HEIGHT = 3.9
