import json
import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import Game, to_record
from edderkopp.rules.moves import DEAL, legal_moves, play, shifts
from edderkopp.rules.notation import format_items
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import REASONS, advice, advise, dead_end, planning, recall, self_play, sight
from edderkopp.search.work import finish
from tests.positions import forget, game, run
from tests.strategies import walk
from tests.sweeps import EVERY_VARIANT, sweep
from tools.players import reshuffled

BLOCKED = "KH | KH | KD | KD | KC | KC | AH | AD"

pytestmark = pytest.mark.usefixtures("small_budget")


def ideas(played):
    return advise(recall(played.positions))


def hints_followed(played, count):
    """The next best hints, each followed, as text."""
    lines = []
    for _ in range(count):
        move, reason, column, step, steps = ideas(played)[0]
        lines.append(f"{move} {reason} {'-' if column is None else column + 1} {step}/{steps}")
        played.step(move)
    return lines


@pytest.mark.parametrize("variant", EVERY_VARIANT)
@settings(max_examples=4)
@given(data=st.data())
def test_shuffling_the_unseen_cards_changes_no_hint(variant, data):
    *_, played = walk(data, Game.deal(variant, data.draw(st.integers(1, 1000))), data.draw(st.integers(0, 24)))
    hints = advise(recall([played.position]))
    forget()
    assert advise(recall([reshuffled(played.position, data.draw(st.randoms(use_true_random=True)))])) == hints


@pytest.mark.parametrize("variant", EVERY_VARIANT)
def test_hints_are_legal_and_distinct_and_self_play_follows_the_best(variant):
    played = Game.deal(variant, 2)
    for move in list(self_play(played.positions))[:60]:
        hints = ideas(played)
        assert hints[0].move == move
        assert len({hint.move for hint in hints}) == len(hints) <= 3
        for hint in hints:
            assert hint.move in legal_moves(played.position)
            assert hint.reason in REASONS
            assert 1 <= hint.step <= hint.steps
        played.step(move)


@pytest.mark.parametrize("variant", sweep(VARIANTS))
@settings(max_examples=2)
@given(data=st.data())
def test_following_hints_after_wandering_ends_in_a_win_or_a_dead_end(variant, data):
    *_, played = walk(data, Game.deal(variant, 4), 15, undoing=False)
    for _, move in zip(range(1000), self_play(list(played.positions)), strict=False):
        played.step(move)
    assert ideas(played) == []
    assert played.position.won or dead_end(sight(played.position), 20_000) is not False


@settings(max_examples=2)
@given(data=st.data())
def test_a_hint_is_the_same_with_nothing_in_the_caches(data):
    *_, played = walk(data, Game.deal("spiderette2", 5), 6, undoing=False)
    for move in list(self_play(played.positions)):
        forget()
        assert ideas(played)[0].move == move
        played.step(move)


def test_every_process_plays_the_same_game():
    record = json.dumps(to_record(Game.deal("spiderette4", 3)))
    command = [sys.executable, "-m", "edderkopp", "autoplay", "-", "--json"]
    environments = [os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)} for seed in "12"]
    first, second = (subprocess.check_output(command, input=record, text=True, env=env) for env in environments)
    assert json.loads(first)["moves"]
    assert first == second


def test_a_point_several_moves_ahead_is_counted_out():
    played = game("spider4", f"<2S> 5S 9S | TS | {BLOCKED[:-5]} | 6S")
    assert hints_followed(played, 2) == ["1-2x1 turn 1 1/2", "1-10x1 turn 1 2/2"]


def test_a_run_is_split_to_fill_the_columns_for_a_deal():
    played = game("spider1", run("S", low="2"), stock="AS")
    hints = hints_followed(played, 10)
    assert all(column.height for column in played.positions[-2].columns)
    assert (hints[0].split()[1:], hints[-1]) == (["fill", "2", "1/10"], "d deal - 10/10")


@pytest.mark.parametrize(
    ("variant", "table", "stock"),
    [("relaxed1", run("S", low="2"), "AS"), ("spider1", run("S", low="5"), "4S 3S 2S AS")],
)
def test_no_column_is_filled_where_the_deal_is_allowed(variant, table, stock):
    played = game(variant, table, stock)
    for _ in range(20):
        hint = ideas(played)[0]
        assert hint.reason != "fill"
        if hint.move == DEAL:
            break
        played.step(hint.move)
    assert hint.move == DEAL


def test_the_last_resort_finds_what_pruning_hides():
    # The six needs the seven, which must first leave its own eight or it would pin that down.
    played = game("spider4", "<2C> 8H 7H | KS 9H 6S | KS 4S 8H | KH | KH | KD | KD | KC | KC | AD")
    assert finish(planning.decide(sight(played.position), 1000)) == []
    assert hints_followed(played, 3) == ["1-3x1 turn 1 1/3", "2-3x1 turn 1 2/3", "1-2x1 turn 1 3/3"]


def test_asking_again_offers_another_card_to_turn():
    played = game("spider4", f"<2S> 5S | <3S> 9S | 6S | TS | {BLOCKED[10:]}")
    first, second, *_ = ideas(played)
    assert {str(first.move), str(second.move)} == {"1-3x1", "2-4x1"}


def test_a_won_game_has_no_hints():
    played = game("spider1", f"{run('S', low='2')} | AS", moves="2-1")
    assert ideas(played) == []
    assert format_items(self_play(played.positions)) == ""


def test_recall_reaches_back_only_to_the_last_news():
    played = game("spider4", f"<2S> 5S | 6S | 6H | {BLOCKED[5:]}", moves="1-2 2-3 3-2")
    assert recall(played.positions) == [sight(position) for position in played.positions[1:]]


@pytest.mark.parametrize("moves", [30, advice.MEMORY - 2, 3 * advice.MEMORY + 100])
def test_long_wandering_costs_only_a_few_full_searches_and_hints_still_win(monkeypatch, moves):
    chance = Random(0)
    line = [game("spider1", "KS 8S 7S | QS JS 3S 2S AS | TS 9S 6S 5S 4S").position]
    while len(line) <= moves:
        after = play(line[-1], chance.choice(list(shifts(line[-1]))))
        line += [] if after.won else [after]
    budgets, decide = [], advice.decide
    monkeypatch.setattr(
        advice, "decide", lambda seen, nodes, *more: budgets.append(nodes) or decide(seen, nodes, *more)
    )
    forget()
    next(self_play(line))
    assert sum(budgets) <= 9.2 * advice.NODES
    for _, move in zip(range(100), self_play(list(line)), strict=False):
        line.append(play(line[-1], move))
    assert line[-1].won


def test_keeping_to_a_plan_needs_no_new_search(monkeypatch):
    played = game("spider4", f"<2S> 5S 9S | TS | {BLOCKED[:-5]} | 6S")
    budgets, decide = [], advice.decide
    monkeypatch.setattr(
        advice, "decide", lambda seen, nodes, *more: budgets.append(nodes) or decide(seen, nodes, *more)
    )
    forget()
    hints_followed(played, 2)
    assert budgets.count(advice.NODES) == 1
