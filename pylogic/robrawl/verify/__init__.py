"""« Vérifier »: can this world be finished?"""

from robrawl.verify.check import Check
from robrawl.verify.verdict import WON_BY_CREATOR, Answer, Verdict

__all__ = ["WON_BY_CREATOR", "Answer", "Check", "Verdict"]
