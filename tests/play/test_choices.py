"""What the engine chooses for the player: where a tap goes, and the routine end of a game."""

import pytest

from edderkopp import Game, IllegalMoveError
from edderkopp.page.view import view
from edderkopp.play.finish import routine_finish
from edderkopp.play.gestures import steps_of
from edderkopp.play.tap import places
from edderkopp.rules.moves import Shift
from tests.positions import game, run

TABLE = f"5S AS | | 2H | 2S | 3S 2S | {run('S', low='2')} | KS | KS | KH | KH"


def test_a_tap_prefers_completing_then_the_longest_run_then_another_suit_then_an_empty_column():
    assert places(game("spider2", TABLE), 0, 1) == [5, 4, 3, 2, 1]


def test_tapping_again_tries_each_place_in_turn():
    played, at, visited = game("spider2", "3H 2S | | 3S | 4S 3S | 3H | KS | KS | KS | KH | KH"), 0, []
    for _ in range(6):
        target = places(played, at, 1)[0]
        played.step(Shift(at, target, 1))
        visited.append(at := target)
    assert visited == [3, 2, 4, 1, 0, 3]


@pytest.mark.parametrize("variant", ["spider2", "scorpion"])
def test_a_tap_leaves_a_whole_column_where_it_is_but_a_drag_may_move_it(variant):
    played = game(variant, "KS QS | | <2S> KH")
    (alone, _), _, (_, covering), *_ = view(played)["columns"]
    assert ("tap" in alone, alone["to"][0], covering["tap"]) == (False, 1, 1)
    with pytest.raises(IllegalMoveError, match="column of their own"):
        steps_of(played, {"op": "tap", "card": alone["id"]})


@pytest.mark.parametrize(("variant", "takers"), [("spider2", ["", "T", "2"]), ("scorpion", ["", "TH", "2S"])])
def test_a_view_says_which_cards_each_card_fits(variant, takers):
    assert [card["fitsOn"] for card in view(game(variant, "KS 9H AS"))["columns"][0]] == takers


@pytest.mark.parametrize(
    ("variant", "table"),
    [
        ("spider2", f"{run('S', low='5')} {run('H', '6')} | {run('H', low='7')} | {run('S', '4')}"),
        ("spider2", f"{run('S', '6')} {run('H', low='7')} | {run('H', '6')} {run('S', low='7')}"),
        ("spider1", f"{run('S', low='5')} | {run('S', '8')} | {run('S', low='9')} | {run('S', '4')}"),
    ],
)
def test_a_routine_ending_is_played_out(variant, table):
    played = game(variant, table)
    for move in routine_finish(played.position):
        played.step(move)
    assert played.won


def test_nothing_is_routine_while_cards_are_hidden_or_undealt_or_in_a_muddle():
    assert not routine_finish(game("spider1", f"<AS> {run('S', low='2')} |").position)
    assert not routine_finish(game("spider1", run("S", low="2"), stock="AS").position)
    assert not routine_finish(Game.deal("simon", 1).position)
