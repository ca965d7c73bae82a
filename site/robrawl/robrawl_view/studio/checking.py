"""« Vérifier » on screen. The route finder runs in slices between frames, so the page stays responsive."""

from collections.abc import Callable
from time import perf_counter

from lanterne_stage.dom import Readout
from lanterne_stage.scope import Scope
from robrawl.studio.verification import Verification
from robrawl.verify import Answer

SLICE_SECONDS = 0.012  # With the 4 ms that a timer waits, one frame. A wait with no timer starves the frames.
_HEADINGS = {
    Answer.YES: ("yes", "Bravo\u00a0!"),
    Answer.NO: ("no", "Quelque chose bloque"),
    Answer.UNKNOWN: ("unknown", "À toi d’essayer"),
}
_WARNING = ("warning", "Bravo, à un détail près")


def run_in_slices(scope: Scope, verification: Verification, report: Callable[[], object]) -> None:
    """Starts a check, and reports after each slice until it ends, is stopped or is started again."""
    verification.start()
    check = verification.check

    def work() -> None:
        deadline = perf_counter() + SLICE_SECONDS
        while verification.check is check and perf_counter() < deadline:
            verification.advance()
        if verification.check is check:
            scope.later(0, work)
        report()

    scope.later(0, work)
    report()


class VerdictCard:
    def __init__(self) -> None:
        self._card = Readout("#studio-verdict")
        self._title, self._text = Readout("#studio-verdict-title"), Readout("#studio-verdict-text")
        self._progress, self._see = Readout("#studio-progress"), Readout("#studio-show-marked")

    def show(self, verification: Verification) -> None:
        self._card.show(bool(verification.check or verification.verdict))
        self._progress.show(bool(verification.check))
        self._see.show(bool(verification.marked))
        if verification.check:
            self._write("working", "Vérification…", "Je cherche un chemin dans ton monde.")
            self._progress.attribute("value", f"{verification.check.progress:.2f}")
        elif verification.verdict:
            verdict = verification.verdict
            self._write(*(_WARNING if verdict.warning else _HEADINGS[verdict.answer]), verdict.message)

    def _write(self, answer: str, title: str, text: str) -> None:
        self._card.attribute("data-answer", answer)
        self._title.text(title)
        self._text.text(text)
