"""What a hint says is true: the rules replay its plan, and the result is looked at."""

from collections import Counter
from itertools import accumulate, pairwise

import pytest

from edderkopp import Game
from edderkopp.rules.cards import run_length
from edderkopp.rules.moves import DEAL, Shift, play
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import recall
from edderkopp.teach.hints import advice
from tests.positions import coached, game, run
from tests.sweeps import sweep

BLOCKED = "KH | KH | KD | KD | KC | KC"


def ideas(played):
    return [*advice(recall(played.positions))]


def best(played):
    return next(advice(recall(played.positions)), None)


def empties(position):
    return sum(not column.height for column in position.columns)


def links(position):
    piles = [*(up for _, up in position.columns), *position.runs]
    return Counter(f"{card} {below}" for pile in piles for below, card in pairwise(pile) if card.continues(below))


def assert_true(position, advised):
    line = [*accumulate(advised.plan, play, initial=position)]
    (move, reason, column, step, steps), after = advised.hint, line[-1]
    assert (advised.plan[0], len(advised.plan)) == (move, steps - step + 1)
    assert all(each.secrets == position.secrets for each in line[:-1])
    assert (advised.plan[-1] == DEAL) == (reason in ("prepare", "fill", "deal"))
    if reason in ("turn", "empty"):
        assert str(position.columns[column].up[0]) == advised.card
    match reason:
        case "turn":
            assert len(after.columns[column].down) < len(position.columns[column].down)
        case "collect":
            assert advised.card in [str(each[0]) for each in after.runs[len(position.runs) :]]
        case "empty":
            assert (after.columns[column].height, empties(after) > empties(position)) == (0, True)
        case "join":
            assert (links(after) - links(position))[f"{advised.card} {advised.joins}"]
            assert links(after).total() > links(position).total()
        case "fill":
            assert [*map(empties, line[:-1])] == [*range(len(advised.plan))][::-1]
    if step == 1 and advised.card:
        counts = [*map(empties, line)]
        assert (advised.spare == "spent") == (counts[-1] < counts[0])
        assert (advised.spare == "borrowed") == (min(counts) < counts[0] <= counts[-1])
    if advised.split:
        assert isinstance(move, Shift)
        whole = run_length(position.columns[move.source].up)
        assert move.size < whole
        assert (
            advised.split != "longer"
            or line[1].runs != position.runs
            or run_length(line[1].columns[move.target].up) > whole
        )
    assert advised.dealing != "all_turned" or not position.hidden


@pytest.mark.parametrize("variant", sweep(VARIANTS))
def test_over_many_games_every_plan_replays_and_its_reason_is_true(small_budget, variant):
    reasons = set()
    for number in range(1, 4 if VARIANTS[variant].packs == 2 else 9):
        played, last = Game.deal(variant, number), None
        while advised := best(played):
            for each in ideas(played) if played.move_count % 8 == 0 else [advised]:
                assert_true(played.position, each)
            if last and last.plan[1:]:
                assert (advised.plan, advised.hint.step) == (last.plan[1:], last.hint.step + 1)
            if advised.hint.step == 1:
                first = advised
            assert not advised.spare or (advised.hint.reason, advised.card) == (first.hint.reason, first.card)
            reasons.add(advised.hint.reason)
            played.step(advised.plan[0])
            last = advised
    assert len(reasons) >= 3


def test_a_borrowed_column_is_not_called_freed():
    played, spares = coached("spider2", 101, 70), set()
    for _ in range(30):
        assert_true(played.position, advised := best(played))
        spares.add(advised.spare)
        played.step(advised.plan[0])
    assert "borrowed" in spares


def test_with_eight_empty_columns_the_plan_runs_to_the_deal():
    played = game("spider1", f"{run('S', low='6')} | {run('S', low='6')}", stock="AS 2S 3S 4S 5S AS 2S 3S 4S 5S")
    advised = best(played)
    assert_true(played.position, advised)
    assert (advised.hint.reason, len(advised.plan), advised.split, advised.dealing) == ("fill", 9, "fill", "all_turned")


def test_time_to_deal_says_why():
    advised = best(game("spider4", f"<2S> 5S | 9S | AH | AD | {BLOCKED}", stock="3S 3H 3D 3C 7S 7H 7D 7C JS JH"))
    assert (advised.plan, advised.dealing) == ([DEAL], "no_turn")


def test_the_coach_keeps_to_the_other_idea_that_the_player_took():
    followed = 0
    for moves in (24, 10, 40):
        played = coached("spider2", 617, moves)
        for other in ideas(played)[1:]:
            played.step(other.plan[0])
            if other.plan[1:]:
                followed += 1
                assert (best(played).plan, best(played).hint.step) == (other.plan[1:], 2)
            played.play("u")
    assert followed >= 2


def test_another_idea_is_about_as_good_or_worse():
    twins = game("spider4", f"<2S> 5S | <3S> 5S | 6S | 6S | {BLOCKED}", stock="3S 3H 3D 3C 7S 7H 7D 7C JS JH")
    assert [each.rank for each in ideas(twins)][:2] == ["best", "as_good"]
    ranks = {each.rank for moves in range(0, 30, 3) for each in ideas(coached("spider2", 617, moves))[1:]}
    assert ranks == {"as_good", "worse"}
