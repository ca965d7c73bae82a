"""« Vérifier » on screen. The route finder runs in slices between frames, so the page stays responsive."""

from collections.abc import Callable
from time import perf_counter

from lanterne_stage.dom import Readout
from lanterne_stage.scope import Scope
from robrawl.studio.proof import Proof
from robrawl.verify import Answer

SLICE_SECONDS = 0.008
_HEADINGS = {
    Answer.YES: ("yes", "Bravo\u00a0!"),
    Answer.NO: ("no", "Quelque chose bloque"),
    Answer.UNKNOWN: ("unknown", "À toi d’essayer"),
}


def run_in_slices(scope: Scope, proof: Proof, report: Callable[[], object]) -> None:
    """Starts a check, and reports after each slice until it ends, is stopped or is started again."""
    proof.start()
    check = proof.check

    def work() -> None:
        deadline = perf_counter() + SLICE_SECONDS
        while proof.check is check and perf_counter() < deadline:
            proof.advance()
        if proof.check is check:
            scope.later(0, work)
        report()

    scope.later(0, work)
    report()


class VerdictCard:
    def __init__(self) -> None:
        self._card = Readout("#studio-verdict")
        self._title, self._text = Readout("#studio-verdict-title"), Readout("#studio-verdict-text")
        self._progress, self._see = Readout("#studio-progress"), Readout("#studio-show-marked")

    def show(self, proof: Proof) -> None:
        self._card.show(bool(proof.check or proof.verdict))
        self._progress.show(bool(proof.check))
        self._see.show(bool(proof.marked))
        if proof.check:
            self._write("working", "Vérification…", "Je cherche un chemin dans ton monde.")
            self._progress.attribute("value", f"{proof.check.progress:.2f}")
        elif proof.verdict:
            self._write(*_HEADINGS[proof.verdict.answer], proof.verdict.message)

    def _write(self, answer: str, title: str, text: str) -> None:
        self._card.attribute("data-answer", answer)
        self._title.text(title)
        self._text.text(text)
