import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import Game, to_record
from edderkopp.rules.moves import DEAL, legal_moves, play, shifts
from edderkopp.rules.notation import format_items
from edderkopp.rules.position import Column, arrange
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import REASONS, advice, advise, dead_end, planning, recall, self_play, sight
from tests.positions import game, run
from tests.strategies import walk

BLOCKED = "KH | KH | KD | KD | KC | KC | AH | AD"


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(advice, "NODES", 600)
    monkeypatch.setattr(advice, "_OTHER_IDEA_NODES", 100)
    monkeypatch.setattr(planning, "LAST_RESORT_NODES", 20_000)
    yield
    forget()


def ideas(played):
    return advise(recall(played.positions))


def told(played, count):
    """The next best hints, each followed, as text."""
    lines = []
    for _ in range(count):
        move, reason, column, step, steps = ideas(played)[0]
        lines.append(f"{move} {reason} {'-' if column is None else column + 1} {step}/{steps}")
        played.step(move)
    return lines


def forget():
    advice._plan.cache_clear()
    advice._other_ideas.cache_clear()


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=4)
@given(data=st.data())
def test_shuffling_the_unseen_cards_changes_no_hint(variant, data):
    *_, played = walk(data, Game.deal(variant, data.draw(st.integers(1, 1000))), data.draw(st.integers(0, 24)))
    position = played.position
    unseen = [*position.stock, *(card for column in position.columns for card in column.down)]
    unseen = data.draw(st.permutations(unseen[::-1]))
    columns = [Column(tuple(unseen.pop() for _ in down), up) for down, up in position.columns]
    hints = advise(recall([position]))
    forget()
    assert advise(recall([arrange(position.variant, columns, unseen)])) == hints


@pytest.mark.parametrize("variant", VARIANTS)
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


@pytest.mark.parametrize("variant", VARIANTS)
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


def achieved(before, move, column):
    if column is None:
        return {"deal"} if move == DEAL else set()
    after = play(before, move)
    old, new = before.columns[column], after.columns[column]
    points = {
        "turn": len(new.down) < len(old.down),
        "collect": len(after.runs) > len(before.runs),
        "empty": not new.height,
        "fill": not old.height,
        "join": old.up and new.height > old.height and new.up[-move.size].continues(old.up[-1]),
    }
    return {point for point, true in points.items() if true}


def test_a_promised_point_comes_true():
    played, reasons = Game.deal("spider2", 1), set()
    while hints := ideas(played):
        move, reason, column, step, steps = hints[0]
        before = played.position
        played.step(move)
        if step < steps:
            assert ideas(played)[0][1:] == (reason, column, step + 1, steps)
            continue
        reasons.add(reason)
        assert reason in achieved(before, move, column) or (reason == "prepare" and ideas(played)[0].move == DEAL)
    assert reasons >= {"turn", "collect", "empty", "join", "deal"}


def test_a_point_several_moves_ahead_is_counted_out():
    played = game("spider4", f"<2S> 5S 9S | TS | {BLOCKED[:-5]} | 6S")
    assert told(played, 2) == ["1-2x1 turn 1 1/2", "1-10x1 turn 1 2/2"]


def test_a_run_is_split_to_fill_the_columns_for_a_deal():
    played = game("spider1", run("S", low="2"), stock="AS")
    hints = told(played, 10)
    assert all(column.height for column in played.positions[-2].columns)
    assert hints[-1] == "d deal - 1/1"
    assert "fill" in hints[-2]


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
    assert planning.decide(sight(played.position), 1000) == []
    assert told(played, 3) == ["1-3x1 turn 1 1/3", "2-3x1 turn 1 2/3", "1-2x1 turn 1 3/3"]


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
@settings(max_examples=1)
@given(chance=st.randoms(use_true_random=True))
def test_long_wandering_costs_only_a_few_full_searches_and_hints_still_win(monkeypatch, moves, chance):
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
    assert sum(budgets) <= 6.2 * advice.NODES
    for _, move in zip(range(100), self_play(list(line)), strict=False):
        line.append(play(line[-1], move))
    assert line[-1].won


def test_keeping_to_a_plan_needs_no_new_search():
    played = game("spider4", f"<2S> 5S 9S | TS | {BLOCKED[:-5]} | 6S")
    forget()
    told(played, 2)
    assert advice._plan.cache_info().misses == 1
