"""Turns an exception into the author's own lines, and what to write. A page fetches this when it fails."""

from contextlib import suppress
from traceback import FrameSummary, StackSummary, TracebackException

from lanterne_stage.mistakes import contract, desktop, javascript
from lanterne_stage.mistakes.mistake import Advice, Mistake
from lanterne_stage.mistakes.sources import is_authors, is_foreign, is_kits, shown

_ADVISERS = (*desktop.ADVISERS, *contract.ADVISERS, *javascript.ADVISERS)


def report(error: BaseException) -> str:
    mistake = Mistake(error)
    advice = _advice_on(mistake)
    trace = TracebackException.from_exception(error)
    trace.stack = StackSummary.from_list([*_worth_showing(trace.stack, advice), *advice.places])
    vars(trace)["__notes__"] = [note for note in getattr(error, "__notes__", ()) if "yodide" not in note]
    if advice.headline:
        opening = "Traceback (most recent call last):\n" if trace.stack else ""
        text = f"{opening}{''.join(trace.stack.format())}{advice.headline}\n"
    else:
        text = "".join(trace.format()).replace("pyodide.ffi.JsException: ", "JavaScript's ")
    return shown(f"{text}\n{advice.text}\n" if advice.text else text)


def _advice_on(mistake: Mistake) -> Advice:
    for adviser in _ADVISERS:
        with suppress(Exception):  # They look into objects that are broken, or half made.
            if advice := adviser(mistake):
                return advice
    return Advice("")


def _worth_showing(frames: list[FrameSummary], advice: Advice) -> list[FrameSummary]:
    """A dozen of the kit's frames would hide the one that matters. Unexplained, the last one stays."""
    if advice.text:
        return [frame for frame in frames if is_authors(frame.filename)]
    frames = [frame for frame in frames if not is_foreign(frame.filename)]
    if not any(is_authors(frame.filename) for frame in frames):
        return frames[1:]
    return [frame for frame in frames if not is_kits(frame.filename) or frame is frames[-1]]
