"""An exception with all that is known of where it came from, and the advice that answers it."""

import ast
import re
from collections.abc import Sequence
from traceback import FrameSummary, extract_tb, walk_tb
from typing import Any, NamedTuple

from lanterne_stage.mistakes.sources import is_authors, is_foreign, nodes_in


class Advice(NamedTuple):
    text: str
    """What to write."""
    headline: str = ""
    """In place of the exception's own words, where those are Pyodide's or JavaScript's."""
    places: Sequence[FrameSummary] = ()
    """The lines to blame, where the traceback holds none."""


class Mistake:
    def __init__(self, error: BaseException) -> None:
        self.error = error
        self.message = str(error)
        frames = [
            frame for frame, _ in walk_tb(error.__traceback__) if not is_foreign(frame.f_code.co_filename)
        ]
        own = [frame for frame in frames if is_authors(frame.f_code.co_filename)]
        self.frame = own[-1] if own else None
        """The author's innermost."""
        inner = frames[frames.index(own[-1]) + 1 :] if own else frames
        self.modules = {frame.f_globals.get("__name__", "").partition(".")[0] for frame in inner}
        """The packages that it went through from there."""
        self.variables = [value for frame in reversed(frames) for value in frame.f_locals.values()]
        """Of every frame, from the innermost."""
        self.last_function = frames[-1].f_code.co_qualname if frames else ""

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.message)

    def nodes(self, kind: Any) -> list[Any]:
        """Those of that kind in the author's expression that failed, or else its line. Outermost first."""
        own = [line for line in extract_tb(self.error.__traceback__) if is_authors(line.filename)]
        if not own:
            return []
        place = own[-1]
        first, last = place.lineno or 0, place.end_lineno or place.lineno or 0
        found: list[Any] = [node for node in nodes_in(place.filename) if isinstance(node, kind)]
        near = [node for node in found if node.lineno <= last and first <= node.end_lineno]
        return [
            node for node in near if (node.end_lineno, node.end_col_offset) == (last, place.end_colno)
        ] or near

    def value_of(self, node: ast.expr) -> Any:
        """Of an expression on the author's line. None if it calls anything, which may not be done twice."""
        if not self.frame or any(isinstance(each, ast.Call | ast.Await) for each in ast.walk(node)):
            return None
        return eval(ast.unparse(node), self.frame.f_globals, dict(self.frame.f_locals))


def nearest(name: str, known: Sequence[str], cutoff: float = 0.7) -> str:
    """Whatever the case and the underscores. "" if none is near."""
    from difflib import get_close_matches  # `dev` imports this module at each start.

    plain = {each.lower().replace("_", ""): each for each in known if not each.startswith("_")}
    found = get_close_matches(name.lower().replace("_", ""), plain, n=1, cutoff=cutoff)
    return plain[found[0]] if found else ""
