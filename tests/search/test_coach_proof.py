import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp.rules.moves import play, shifts
from edderkopp.search.coach import dead_end, sight
from edderkopp.search.coach.piles import Context
from tests.positions import game, run
from tests.strategies import check_until, dealt_out, late_positions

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
def test_verdicts_agree_with_a_search_by_the_rules(variant):
    def check(position):
        expected = by_the_rules(position, 100)
        assert expected is None or dead_end(sight(position), 10_000) is expected
        return expected

    check_until(dealt_out(variant), check, {True: 4, False: 0 if variant == "simon" else 4})


@pytest.mark.parametrize("variant", ["spider1", "spider4", "spiderette2", "scorpion", "simon"])
@given(data=st.data())
def test_verdicts_agree_with_the_rules_where_runs_are_collected(variant, data):
    position = data.draw(late_positions(variant).filter(lambda late: not (late.stock or late.won)))
    assert by_the_rules(position, 100) in (None, dead_end(sight(position), 10_000))


@pytest.mark.parametrize("variant", ["spider1", "spider4", "spiderette1", "scorpion", "simon"])
@settings(max_examples=30)
@given(data=st.data())
def test_the_last_resort_tries_every_shift_that_changes_anything(variant, data):
    position = data.draw(dealt_out(variant))
    seen, heights = sight(position), [column.height for column in position.columns]
    context = Context(seen, every_split=True)
    tried = {(source, target, size) for source, _, target, _, size in context.options(context.start)}
    assert tried == {
        (source, target, size)
        for source, target, size in shifts(position)
        if heights[target] or (target == heights.index(0) and size < heights[source])
    }
