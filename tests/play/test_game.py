import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import Game, IllegalMoveError, InputError, from_record, to_record
from edderkopp.play.game import MAX_MOVES
from edderkopp.rules.moves import Shift, play
from edderkopp.rules.variants import VARIANTS
from tests.positions import game, run
from tests.strategies import openings, played_games, walk
from tests.sweeps import EVERY_VARIANT, sweep


def cards(position):
    piles = [position.stock, *position.runs, *(down + up for down, up in position.columns)]
    return Counter((card.id, str(card)) for pile in piles for card in pile)


def test_every_step_costs_a_point_and_a_run_gives_a_hundred():
    played = game("spider1", f"{run('S', low='2')} | AS | 5S | 6S")
    base = 500 + 100 * len(played.opening.runs)
    scores = []
    for step in ["3-4", "2-1", "u", "r"]:
        played.play(step)
        scores.append(played.score - base)
    assert scores == [-1, 98, -3, 96]


def test_the_score_has_no_floor():
    played = Game.deal("spider4", 1)
    played.play("d u " * 300)
    assert played.score == -100


def test_a_new_move_forgets_what_could_be_redone():
    played = game("spider1", "5S | 6S | 6S", moves="1-2 u 1-3")
    assert not played.can_redo


def test_a_game_stops_growing_at_what_a_record_may_hold():
    played = Game.deal("spider4", 1)
    played.play("d" + " u r" * (MAX_MOVES // 2 - 1) + " u")
    with pytest.raises(IllegalMoveError, match="limit"):
        played.play("r")
    assert from_record(to_record(played)).move_count == MAX_MOVES


@pytest.mark.parametrize("variant", sweep(VARIANTS))
def test_the_drawn_games_collect_runs(variant):
    collected = []

    @settings(max_examples=50)
    @given(st.data())
    def play_one(data):
        played = data.draw(openings(variant))
        collected.append(any(len(each.position.runs) > len(each.opening.runs) for each in walk(data, played, 15)))

    play_one()
    assert any(collected)


@pytest.mark.parametrize("variant", EVERY_VARIANT)
@given(data=st.data())
def test_no_card_is_ever_lost_or_doubled(variant, data):
    for played in walk(data, data.draw(openings(variant)), 15):
        assert cards(played.position) == cards(played.opening)


@pytest.mark.parametrize("variant", EVERY_VARIANT)
@given(data=st.data())
def test_undo_and_redo_restore_exactly(variant, data):
    played = data.draw(openings(variant))
    exactly = [cards_and_ids(each.position) for each in walk(data, played, 10, undoing=False)]
    for step, positions in (("u", exactly[-2::-1]), ("r", exactly[1:])):
        for position in positions:
            played.play(step)
            assert cards_and_ids(played.position) == position


def cards_and_ids(position):
    return repr(position[1:])


@pytest.mark.parametrize("variant", EVERY_VARIANT)
@given(data=st.data())
def test_a_record_replays_to_the_same_game(variant, data):
    played = data.draw(played_games(variant))
    again = from_record(json.loads(json.dumps(to_record(played))))
    assert repr(vars(again)) == repr(vars(played))


@pytest.mark.parametrize("variant", ["spider2", "spiderette4", "scorpion", "simon"])
@given(data=st.data())
def test_the_listed_moves_are_exactly_those_that_can_be_played(variant, data):
    played = data.draw(played_games(variant))
    columns = range(len(played.position.columns))
    accepted = set()
    for move in ["d", *(Shift(a, b, size) for a in columns for b in columns for size in range(1, 30))]:
        try:
            play(played.position, move)
        except IllegalMoveError:
            continue
        accepted.add(str(move))
    assert accepted == set(played.legal_moves)


def test_a_step_may_be_text_and_nothing_else_passes_for_a_deal():
    played = Game.deal("spider2", "617")
    played.step(" 6–10 ")
    assert [*map(str, played.log)] == ["6-10x1"]
    for wrong in ("x", "", "d d", None, 3, ["d"]):
        with pytest.raises(InputError, match="is not a move"):
            played.step(wrong)
    with pytest.raises(InputError, match="is not a move"):
        played.play(["d"])
    assert played.move_count == 1


@pytest.mark.parametrize(
    ("variant", "number", "cause"),
    [("spider2", True, "not a deal number"), ("spider2", 1.0, "not a deal number"), (None, 1, "unknown variant")],
)
def test_a_deal_that_is_asked_for_wrongly_is_refused_clearly(variant, number, cause):
    with pytest.raises(InputError, match=cause):
        Game.deal(variant, number)
