"""The solver's verdicts and lines, held against the rules."""

from functools import reduce
from itertools import accumulate, islice

import pytest

from edderkopp.rules.dealing import deal
from edderkopp.rules.moves import DEAL, Shift, play
from edderkopp.rules.notation import format_items
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import Solution, exhaustive, solve, solving, verdict
from edderkopp.search.solver.cost import Weights
from edderkopp.search.solver.shorten import shortening
from tests.positions import game, run

AMPLE_SLICES = 2000
WINNABLE_DEALS = dict.fromkeys(VARIANTS, 1002) | {"scorpion": 1011}


def answers(position, slices=AMPLE_SLICES):
    return list(islice(solving(position), slices))


def answer(variant, table, stock=""):
    return answers(game(variant, table, stock).position)[-1]


@pytest.mark.parametrize(("variant", "number"), WINNABLE_DEALS.items())
def test_a_deal_is_won_by_a_line_that_the_rules_accept(variant, number):
    position = deal(VARIANTS[variant], number)
    best = answers(position)[-1]
    assert best.verdict == "winnable"
    assert reduce(play, best.moves, position).won


def test_answers_begin_unknown_and_only_get_shorter():
    found = answers(deal(VARIANTS["spider2"], 1002))
    lengths = [len(each.moves) for each in found if each.verdict == "winnable"]
    assert found[0] == Solution("unknown", ())
    assert all(each.verdict == "winnable" for each in found[-len(lengths) :])
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[-1] < lengths[0]
    assert len(found) < AMPLE_SLICES


def test_the_same_position_gets_the_same_answers():
    position = deal(VARIANTS["spiderette4"], 1002)
    assert answers(position) == answers(position)


def test_a_won_game_needs_no_moves():
    assert answers(game("spider1", "").position) == [Solution("winnable", ())]


def test_with_no_time_the_answer_is_unknown():
    assert solve(deal(VARIANTS["spider4"], 1002), seconds=0) == Solution("unknown", ())


def test_solve_gives_the_last_answer():
    position = deal(VARIANTS["simon"], 1002)
    assert solve(position, seconds=600) == answers(position)[-1]


def test_a_position_with_no_move_is_lost():
    assert answer("spiderette4", "AS | AH | AD | AC | KS | KH | KD") == Solution("lost", ())


@pytest.mark.parametrize("variant", ["spider1", "spiderette1"])
def test_it_deals_on_empty_columns_when_the_cards_are_too_few_to_fill_them(variant):
    best = answer(variant, run("S", "K", "J"), stock=run("S", "T", "A"))
    assert best.verdict == "winnable"


def test_it_breaks_up_a_run_to_fill_the_columns_for_a_deal():
    best = answer("spider1", run("S", "K", "2"), stock="AS")
    assert best.moves.index(DEAL) == 9


def test_relaxed_rules_need_no_filling():
    assert answer("relaxed1", run("S", "K", "2"), stock="AS").moves == (DEAL,)


def test_a_card_on_its_face_down_parent_loses_scorpion_without_search():
    position = game("scorpion", f"<5S> 4S | {run('S', 'K', '6')} | {run('S', '3', 'A')}").position
    proof = exhaustive.Exhaustive(position, Weights())
    assert list(proof.run(1)) == [1]
    assert proof.lost


def test_a_proof_that_runs_out_of_memory_ends_as_unknown(monkeypatch):
    position = deal(VARIANTS["scorpion"], 1111)
    monkeypatch.setattr(exhaustive, "ROOM", 10_000)
    found = answers(position)
    assert {each.verdict for each in found} == {"unknown"}
    assert len(found) < AMPLE_SLICES


def test_a_line_that_does_not_win_is_never_given_out():
    with pytest.raises(AssertionError, match="does not win"):
        verdict.winning(deal(VARIANTS["spider1"], 1), [DEAL])


@pytest.mark.parametrize(("variant", "number"), WINNABLE_DEALS.items())
def test_no_position_on_a_winning_line_is_called_lost(variant, number):
    opening = deal(VARIANTS[variant], number)
    line = next(each.moves for each in solving(opening) if each.moves)
    for position in accumulate(line, play, initial=opening):
        proof = exhaustive.Exhaustive(position, Weights())
        list(proof.run(15))
        assert not proof.lost


@pytest.mark.parametrize(
    ("line", "shortened"),
    [
        ([(1, 3, 6), (3, 0, 6)], "2-1x6"),
        ([(0, 3, 1), (3, 0, 1), (1, 0, 6)], "2-1x6"),
        ([(1, 0, 6)], "2-1x6"),
    ],
)
def test_shortening_cuts_detours(line, shortened):
    position = game("spider1", f"{run('S', 'K', '7')} | {run('S', '6', 'A')}").position
    *_, last = shortening(position, [Shift(*move) for move in line])
    assert format_items(last) == shortened
