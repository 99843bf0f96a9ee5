"""What a hint says is true: the rules replay its plan, and the result is looked at."""

from collections import Counter
from itertools import accumulate, pairwise

import pytest

from edderkopp import Game
from edderkopp.rules.cards import run_length
from edderkopp.rules.moves import DEAL, Shift, play
from edderkopp.rules.variants import VARIANTS
from edderkopp.search import work
from edderkopp.search.coach import explore, recall
from edderkopp.teach.hints import advice
from tests.positions import best_idea, coached, forget, game, ideas, run
from tests.sweeps import sweep

BLOCKED = "KH | KH | KD | KD | KC | KC"


def empties(position):
    return sum(not column.height for column in position.columns)


def links(position):
    piles = [*(up for _, up in position.columns), *position.runs]
    return Counter(f"{card} {below}" for pile in piles for below, card in pairwise(pile) if card.continues(below))


def is_on(position, card, onto):
    """Anywhere: on the table, or in a collected run."""
    piles = [*(up for _, up in position.columns), *position.runs]
    return any((str(above), str(below)) == (card, onto) for pile in piles for below, above in pairwise(pile))


def assert_hint_says_the_same(line, advised):
    """The public `Hint` tells of the same plan as the page."""
    move, reason, column, step, steps = advised.hint
    outline = advised.outline
    assert (move, reason, steps - step + 1) == (outline.moves[0], outline.reason, len(outline.moves))
    if reason == "turn":
        assert len(line[-1].columns[column].down) < len(line[0].columns[column].down)


def assert_purpose_is_met(purpose, line, moves, *, is_whole=True):
    """`line` has the positions before and after each of the moves. A stage that is half played is not whole."""
    kind, column, card, onto = purpose
    before, after = line[0], line[-1]
    match kind:
        case "turn":
            assert len(after.columns[column].down) < len(before.columns[column].down)
            assert str(line[-2].columns[column].up[0]) == card
        case "collect":
            assert card in [str(each[0]) for each in after.runs[len(before.runs) :]]
        case "empty":
            assert (line[-2].columns[column].height > 0, after.columns[column].height) == (True, 0)
        case "put_back":
            assert all(not each.columns[move.source].height for each, move in zip(line[1:], moves, strict=True))
        case "free" | "uncover":
            assert str(after.columns[column].up[-1]) == card
            assert line[-2].columns[column].height > after.columns[column].height
        case "join":
            assert (links(after) - links(before))[f"{card} {onto}"]
        case "build":
            assert links(after).total() == links(before).total() + len(moves)
        case "order":
            assert is_on(after, card, onto)
        case "fill":
            assert empties(after) == empties(before) - len(moves)
        case "across" if is_whole:
            changed = [index for index, old in enumerate(before.columns) if old != after.columns[index]]
            carried = after.columns[column].up[len(before.columns[column].up) :]
            assert (len(changed), str(carried[0]), len(carried) > 1) == (2, card, True)
            assert all(below.rank == above.rank + 1 for below, above in pairwise(carried))
        case "deal":
            assert moves == [DEAL]


def assert_true(position, advised, *, is_first_step=True):
    outline = advised.outline
    moves = outline.moves
    line = [*accumulate(moves, play, initial=position)]
    assert all(each.secrets == position.secrets for each in line[:-1])
    assert_hint_says_the_same(line, advised)
    assert (moves[-1] == DEAL) == (outline.reason in ("prepare", "fill", "deal"))
    if outline.card:
        assert_purpose_is_met(outline.steps[-1].purpose, line[-2:], moves[-1:])
        assert outline.reason == "turn" or outline.card in [
            str(each[0]) for each in line[-1].runs[len(position.runs) :]
        ]
        assert outline.reason == "collect" or outline.card in [
            str(each.up[0]) for each in position.columns if each.down
        ]
        counts = [*map(empties, line)]
        assert (outline.spare == "spent") == (counts[-1] < counts[0])
        assert (outline.spare == "borrowed") == (min(counts) < counts[0] <= counts[-1])
    assert [index for stage in outline.stages for index in stage.moves] == [*range(len(moves))]
    for purpose, places in outline.stages:
        start, stop = places.start, places.stop
        assert_purpose_is_met(purpose, line[start : stop + 1], moves[start:stop], is_whole=is_first_step or start > 0)
    for index, (move, purpose, split) in enumerate(outline.steps):
        assert_purpose_is_met(purpose, line[index : index + 2], [move])
        if purpose.kind == "free":
            assert any(purpose.column in later[:2] for later in moves[index + 1 :])
        if split:
            assert isinstance(move, Shift)
            whole = run_length(line[index].columns[move.source].up)
            longer = run_length(line[index + 1].columns[move.target].up)
            assert move.size < whole
            assert split != "longer" or line[index + 1].runs != line[index].runs or longer > whole
    assert advised.dealing != "all_turned" or not position.hidden


@pytest.mark.parametrize("variant", sweep(VARIANTS))
def test_over_many_games_every_plan_replays_and_each_stage_and_step_does_what_it_says(small_budget, variant):
    kinds = set()
    for number in range(1, 4 if VARIANTS[variant].packs == 2 else 9):
        played, last = Game.deal(variant, number), None
        while advised := best_idea(played):
            goes_on = bool(last and last.outline.moves[1:])
            assert_true(played.position, advised, is_first_step=not goes_on)
            for other in ideas(played)[1:] if played.move_count % 8 == 0 else []:
                assert_true(played.position, other)
            if goes_on:
                assert advised.outline.steps == last.outline.steps[1:]
                assert advised.hint.step in (1, last.hint.step + 1)
            kinds |= {stage.purpose.kind for stage in advised.outline.stages}
            played.step(advised.hint.move)
            last = advised
    assert len(kinds) >= 5


def test_a_dig_is_told_in_the_stages_that_a_player_would_name():
    played = game("spider4", f"<2S> 3D 9S 8H 7C | TH | | | {BLOCKED[5:]} | 4C")
    outline = best_idea(played).outline
    assert_true(played.position, best_idea(played))
    stages = [(purpose.kind, purpose.card, len(moves)) for purpose, moves in outline.stages]
    assert stages == [("across", "8H", 3), ("turn", "3D", 2)]
    steps = [(step.purpose.kind, step.purpose.card) for step in outline.steps]
    assert steps == [("free", "8H"), ("free", "9S"), ("put_back", "7C"), ("free", "3D"), ("turn", "3D")]


def test_a_borrowed_column_is_not_called_freed():
    played, spares = coached("spider2", 101, 70), set()
    for _ in range(30):
        assert_true(played.position, advised := best_idea(played), is_first_step=False)
        spares.add(advised.outline.spare)
        played.step(advised.hint.move)
    assert "borrowed" in spares


def test_with_eight_empty_columns_the_plan_runs_to_the_deal():
    played = game("spider1", f"{run('S', low='6')} | {run('S', low='6')}", stock="AS 2S 3S 4S 5S AS 2S 3S 4S 5S")
    advised = best_idea(played)
    assert_true(played.position, advised)
    steps = advised.outline.steps
    assert (advised.hint.reason, len(steps), steps[0].split, advised.dealing) == ("fill", 9, "fill", "all_turned")


def test_time_to_deal_says_why():
    advised = best_idea(game("spider4", f"<2S> 5S | 9S | AH | AD | {BLOCKED}", stock="3S 3H 3D 3C 7S 7H 7D 7C JS JH"))
    assert (advised.outline.moves, advised.dealing) == ([DEAL], "no_turn")


def test_the_coach_keeps_to_the_other_idea_that_the_player_took():
    followed = 0
    for moves in (24, 10, 40):
        played = coached("spider2", 617, moves)
        for other in ideas(played)[1:]:
            first, *rest = other.outline.moves
            played.step(first)
            if rest:
                followed += 1
                assert best_idea(played).outline.moves == rest
            played.play("u")
    assert followed >= 2


def test_another_idea_is_about_as_good_or_worse():
    twins = game("spider4", f"<2S> 5S | <3S> 5S | 6S | 6S | {BLOCKED}", stock="3S 3H 3D 3C 7S 7H 7D 7C JS JH")
    assert [each.rank for each in ideas(twins)][:2] == ["best", "as_good"]
    ranks = {each.rank for moves in range(0, 30, 3) for each in ideas(coached("spider2", 617, moves))[1:]}
    assert ranks == {"as_good", "worse"}


def test_a_hint_can_be_paused_all_the_way_and_goes_on_where_it_was_left(monkeypatch):
    wide_open = game("spider4", "<2S> 3D 9S 8H 7C 2H | TH 5S | 6D 4S | JD 2C | | | | | 4C 3H | 8D")
    valued, rectified = [0], explore.rectified

    def counting(inputs):
        valued[-1] += 1
        return rectified(inputs)

    monkeypatch.setattr(explore, "rectified", counting)
    forget()
    for _ in advice(recall(wide_open.positions)):
        valued.append(0)
    whole = sum(valued)
    assert (whole > 10_000, max(valued) < 200) == (True, True)
    forget()
    valued[:] = [0]
    for _ in zip(range(100), advice(recall(wide_open.positions)), strict=False):
        pass
    work.finish(advice(recall(wide_open.positions)))
    assert valued == [whole]
