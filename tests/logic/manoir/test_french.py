import re

import pytest

from manoir.case_code import LEVELS
from manoir.french.clauses import clause
from manoir.french.explanation import conclusion, explain
from manoir.french.grammar import typeset
from manoir.puzzle.clues import Fact, Neighbours, nobody_in
from manoir.puzzle.things import CRIME, ROOMS, WEST, named
from tests.logic.manoir.players import opened

ROUSSEL, SOREL = named("Madame Roussel"), named("Mademoiselle Sorel")
VARENNE, DUMAS = named("Docteur Varenne"), named("Monsieur Dumas")
CAVE, DOME, KEY = named("Cave"), named("Observatoire"), named("Clé ancienne")

SLIPS = re.compile(
    r"\b(de|à) le\b|\b(je|ne|que|puisque|le|la|de) [aàeéiou]|’ |\s\s| [:;!?»]|« |['{}]",
    re.IGNORECASE,
)


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        (Fact(VARENNE, DOME), "le docteur Varenne était dans l’observatoire"),
        (Fact(KEY, ROUSSEL, False), "Madame Roussel n’avait pas la clé ancienne"),
        (Fact(CRIME, CAVE | DOME, False), "le crime n’a eu lieu ni dans la cave ni dans l’observatoire"),
        (Fact(CRIME, CAVE, False), "le crime n’a pas eu lieu dans la cave"),
        (Fact(CRIME, ROUSSEL | SOREL, False), "Madame Roussel et Mademoiselle Sorel sont innocentes"),
        (Fact(CRIME, ROUSSEL | DUMAS, False), "Madame Roussel et Monsieur Dumas sont innocents"),
        (Fact(SOREL, CRIME, False), "Mademoiselle Sorel est innocente"),
        (Fact(DUMAS, WEST), "Monsieur Dumas était dans l’aile ouest (cave, bibliothèque ou bureau)"),
        (Fact(KEY, ROOMS & ~CAVE, False), "la clé ancienne se trouvait dans la cave"),
        (
            Fact(KEY, VARENNE | DUMAS),
            "la clé ancienne était entre les mains soit du docteur Varenne, soit de Monsieur Dumas",
        ),
        (nobody_in(CAVE), "aucun suspect ne se trouvait dans la cave"),
        (Neighbours(DUMAS, KEY), "Monsieur Dumas et la clé ancienne se trouvaient dans deux pièces voisines"),
    ],
)
def test_a_claim_is_said_as_it_is_meant(claim, text):
    assert typeset(clause(claim)) == text


def test_a_witness_speaks_in_the_first_person():
    assert typeset(clause(Fact(ROUSSEL, CAVE), speaker=ROUSSEL)) == "j’étais dans la cave"
    assert typeset(clause(Fact(KEY, ROUSSEL, False), speaker=ROUSSEL)) == "je n’avais pas la clé ancienne"


@pytest.mark.parametrize("level", LEVELS)
def test_every_text_is_elided_contracted_and_spaced_and_cites_only_earlier_steps(level):
    for number in range(100):
        game = opened(level, number)
        steps = explain(game.case)
        for text in (
            *game.texts.values(),
            *game.leads,
            *(step.text for step in steps),
            conclusion(game.case),
        ):
            assert not SLIPS.search(text), text
            assert text[0] in "«À" or text[0].isupper(), text
        for place, step in enumerate(steps, 1):
            assert all(int(cited) < place for cited in re.findall(r"\d+", step.cites))
        assert any(step.supposed for step in steps) == (level == "difficile")
        assert len(set(game.texts.values())) == len(game.case.clues())
