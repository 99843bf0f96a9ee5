import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import Game
from edderkopp.rules.moves import legal_moves, play, shifts
from edderkopp.search.coach import dead_end, sight
from edderkopp.search.coach.piles import Context
from tests.positions import game, run
from tests.strategies import late_positions

KINGS = "KH | KH | KD | KD | KC | KC"


def verdict(played, nodes=1000):
    return dead_end(sight(played.position), nodes)


def by_the_rules(position, most):
    """The same question, put to the rules alone. None if there are too many positions."""
    met, queue = {position}, [position]
    for before in queue:
        for after in (play(before, move) for move in shifts(before)):
            if after.hidden < position.hidden or len(after.runs) > len(position.runs):
                return False
            if after not in met:
                met.add(after)
                queue.append(after)
        if len(queue) > most:
            return None
    return True


def dealt_out(variant, chance):
    """A deal played at random until its stock is gone."""
    played, moves = Game.deal(variant, chance.randint(1, 1000)), chance.randint(1, 30)
    while (played.position.stock or len(played.line) < moves) and (legal := legal_moves(played.position)):
        played.step(chance.choice(legal))
    return played.position


def test_moves_that_lead_nowhere_are_a_dead_end():
    assert verdict(game("spider4", f"6S 5S | 6H | AH | {KINGS} | AD")) is True


def test_a_stock_is_never_a_dead_end():
    assert verdict(game("spider4", f"6S 5S | 6H | AH | {KINGS} | AD", stock="2S")) is False


def test_a_won_game_is_no_dead_end():
    assert verdict(game("spider1", f"{run('S', low='2')} | AS", moves="2-1")) is False


def test_a_run_uncovered_by_a_move_counts_as_progress():
    assert verdict(game("spider4", f"{run('S')} 5H | 6D | AH | {KINGS} | AD")) is False


def test_a_spent_budget_proves_nothing():
    played = game("spider4", f"6S 5S | 6H | 9S 8S | 9H | {KINGS}")
    assert verdict(played, nodes=2) is None
    assert verdict(played) is True


@pytest.mark.parametrize("variant", ["spider1", "spider4", "spiderette2", "scorpion", "simon"])
@settings(max_examples=4)
@given(chance=st.randoms(use_true_random=True))
def test_verdicts_agree_with_a_search_by_the_rules(variant, chance):
    """Each example goes on until it has met a dead end and, but in Simple Simon, a live one."""
    unmet = {True} if variant == "simon" else {True, False}
    while unmet:
        position = dealt_out(variant, chance)
        if (expected := by_the_rules(position, 100)) is not None:
            assert dead_end(sight(position), 10_000) is expected
            unmet.discard(expected)


@pytest.mark.parametrize("variant", ["spider1", "spider4", "spiderette2", "scorpion", "simon"])
@given(data=st.data())
def test_verdicts_agree_with_the_rules_where_runs_are_collected(variant, data):
    position = data.draw(late_positions(variant).filter(lambda late: not (late.stock or late.won)))
    assert by_the_rules(position, 100) in (None, dead_end(sight(position), 10_000))


@pytest.mark.parametrize("variant", ["spider1", "spider4", "spiderette1", "scorpion", "simon"])
@settings(max_examples=30)
@given(chance=st.randoms(use_true_random=True))
def test_the_last_resort_tries_every_shift_that_changes_anything(variant, chance):
    position = dealt_out(variant, chance)
    seen, heights = sight(position), [column.height for column in position.columns]
    context = Context(seen, every_split=True)
    tried = {(source, target, size) for source, _, target, _, size in context.options(context.start)}
    assert tried == {
        (source, target, size)
        for source, target, size in shifts(position)
        if heights[target] or (target == heights.index(0) and size < heights[source])
    }
