"""A one-file game's restart and saves."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.features.command import run
from benchmarks.features.timing import Bench, Timing, clicked, timed, visit, wait_until_ready

SOURCE = """
from lanterne import Button, Game


class Field(Game):
    keep = Button("k")

    def setup(self):
        self.walker(y=3)
        for number in range({count}):
            x, z = divmod(number, 120)
            self.add("box", at=(x - 5, self.rng.random(), z - 60), colour="olivedrab", solid=True)

    def update(self):
        if self.keep.pressed:
            self.save()
"""


def measure(bench: Bench, scale: int) -> Iterator[Timing]:
    count = 1500 * scale
    size = f"{count:,} things"
    with TemporaryDirectory() as folder:
        Path(folder, "field.py").write_text(SOURCE.format(count=count), encoding="utf-8")
        run(Path(folder), "build", "field.py")
        with visit(bench.browser, Path(folder, "dist/field/index.html").as_uri()) as page:
            timed(page, partial(page.keyboard.press, "Escape"), "shows('#things-pause')")
            restart = clicked(page, "#things-pause [data-action=restart]", "#things-pause-button")
            yield Timing("One file: starting again", size, restart)
            saved = "document.querySelector('#things-saved span')"
            yield Timing("One file: a save", size, timed(page, partial(page.keyboard.press, "k"), saved))
            page.reload()
            wait_until_ready(page)
            yield Timing(
                "One file: Continue", size, clicked(page, "#things-start button", "#things-pause-button")
            )
