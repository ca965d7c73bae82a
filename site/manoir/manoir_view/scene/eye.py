"""Close-ups. The camera never moves: its lens narrows on a point, and opens again."""

from collections.abc import Callable

from lanterne_core.maths import Point, lerp
from lanterne_stage.browser import THREE
from manoir_view.scene.framing import Area, Framing, Lens

SECONDS = 0.7


class Eye:
    def __init__(self, camera: THREE.PerspectiveCamera, calm: bool) -> None:
        self._camera, self._calm = camera, calm
        self.framing = Framing(Area(0, 0, 1, 1))
        self._size = (1, 1)
        self._subject: tuple[Point, float, Callable[[], Area]] | None = None
        self._from = self._to = self._lens = self.framing.lens
        self._share = 1.0

    @property
    def is_close(self) -> bool:
        return self._subject is not None

    @property
    def is_moving(self) -> bool:
        return self._share < 1

    @property
    def is_at_rest(self) -> bool:
        """Whether the scene is where its labels say."""
        return not self.is_close and self._share == 1

    def resize(self, framing: Framing, width: int, height: int) -> None:
        self.framing, self._size = framing, (width, height)
        framing.place(self._camera)
        self._set_out(at_once=True)

    def look_at(self, point: Point, span: float, area: Callable[[], Area]) -> None:
        """So many metres around the point fill the area, which is measured again if the page is resized."""
        self._subject = (point, span, area)
        self._set_out(self._calm)

    def look_back(self) -> None:
        if self._subject:
            self._subject = None
            self._set_out(self._calm)

    def draw(self, seconds: float) -> None:
        if self._share < 1:
            self._share = min(self._share + seconds / SECONDS, 1)
            self._apply()

    def _set_out(self, at_once: bool) -> None:
        self._from, self._to, self._share = self._lens, self.framing.lens, float(at_once)
        if self._subject:
            point, span, area = self._subject
            self._to = self.framing.close_up(point, span, area())
        self._apply()

    def _apply(self) -> None:
        eased = self._share * self._share * (3 - 2 * self._share)
        self._lens = Lens._make(lerp(*pair, eased) for pair in zip(self._from, self._to, strict=True))
        self._lens.fit(self._camera, *self._size)
