from random import Random

import pytest

from lanterne_core.replay import Session, play
from manoir.cast import OBJECTS, ROOMS, SUSPECTS, Trio
from manoir.classic import Classic
from manoir.events import AccusationDue, Judged, Logged, Observed


@pytest.fixture
def game():
    game = Classic(Random(0))
    game.secret = Trio("Monsieur Dumas", "Serre", "Flacon violet")
    return game


def said(events):
    return [event.text for event in events if isinstance(event, Logged)]


def test_the_night_starts_in_the_hall_with_two_moves(game):
    assert (game.turn, game.moves, game.location) == (1, 2, "Hall")


def test_any_suspect_room_and_object_can_be_the_secret():
    secrets = [Classic(Random(seed)).secret for seed in range(200)]
    assert [set(part) for part in zip(*secrets, strict=True)] == [set(SUSPECTS), set(ROOMS), set(OBJECTS)]


def test_only_the_secret_room_denies_it(game):
    assert said(game.command("inspect", "Cave")) == ["Indice : Cave"]
    assert said(game.command("inspect", "Serre")) == ["Indice : Ce n’est pas Serre"]
    assert (game.location, game.moves) == ("Serre", 0)


def test_a_second_look_costs_a_move_and_finds_nothing(game):
    game.command("inspect", "Hall")
    assert said(game.command("inspect", "Hall")) == ["Rien de nouveau dans cette pièce."]
    assert game.moves == 0


def test_a_click_with_no_move_left_changes_nothing_and_says_so(game):
    game.command("inspect", "Cave")
    game.command("inspect", "Bureau")
    before = game.state()
    assert said(game.command("inspect", "Serre")) == ["Plus aucun déplacement\xa0: termine le tour."]
    assert game.state() == before


def test_observing_is_free_and_tells_nothing(game):
    before = game.state()
    events = game.command("observe", "Docteur Varenne")
    assert events == [Observed("Docteur Varenne"), Logged("Docteur Varenne te fixe sans parler.")]
    assert game.state() == before


def test_ending_a_turn_restores_the_moves_until_the_eighth(game):
    game.command("inspect", "Cave")
    assert said(game.command("end_turn")) == ["Tour 2 : les ombres bougent dans le manoir."]
    assert game.moves == 2
    for _ in range(6):
        game.command("end_turn")
    game.command("inspect", "Serre")
    assert game.command("end_turn") == [AccusationDue()]
    assert (game.turn, game.moves) == (8, 1)


@pytest.mark.parametrize(
    "slip", [{"suspect": "Madame Roussel"}, {"room": "Cave"}, {"object": "Clé ancienne"}]
)
def test_a_wrong_accusation_leaves_the_game_open(game, slip):
    events = game.command("accuse", *game.secret._replace(**slip))
    assert events == [Logged("Ton accusation échoue.", "failure"), Judged(False, "Accusation incorrecte.")]
    assert not game.over


def test_the_right_accusation_ends_the_game(game):
    events = game.command("accuse", *game.secret)
    assert said(events) == ["Victoire : le trio secret est découvert."]
    assert Judged(True, "Affaire résolue !") in events
    before = game.state()
    assert game.command("inspect", "Cave") == game.command("end_turn") == []
    assert game.state() == before


@pytest.mark.parametrize(
    "order", [("inspect", "Grenier"), ("observe", "Monsieur Dumas"), ("accuse", "", "", "")]
)
def test_an_unknown_name_is_refused(game, order):
    before = game.state()
    with pytest.raises(ValueError, match="is none of"):
        game.command(*order)
    assert game.state() == before


def test_a_recorded_game_plays_again():
    session = Session(Classic, 7)
    session.command("inspect", "Galerie")
    session.command("end_turn")
    session.command("accuse", *session.game.secret)
    again = play(session.recording(), Classic)
    assert again.won
    assert again.log == session.game.log
