"""The deal of the day, and friendly deals."""

import pytest

from edderkopp import Game
from edderkopp.history.games.days import day_of, numbers_of
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.day import first_winnable
from edderkopp.search.solver import solve
from edderkopp.teach import friendly
from tests.positions import coached, winning_line
from tests.sweeps import sweep


@pytest.mark.parametrize(
    ("variant", "day", "number"),
    [
        ("spiderette1", "2026-12-24", 20261224),
        ("simon", "2026-12-10", 120261210),
        ("scorpion", "2026-12-24", 220261224),
        ("spider4", "2026-12-07", 20261207),
        ("spider4", "2026-12-02", 120261202),
    ],
)
def test_a_days_deal_can_be_won_and_is_the_same_in_every_release(variant, day, number):
    *searching, found = first_winnable(VARIANTS[variant], numbers_of(day))
    assert (found, set(searching)) == (number, {None})
    assert winning_line(variant, number)


def test_the_numbers_before_a_days_deal_are_passed_over_for_a_reason():
    earlier = numbers_of("2026-12-24")[:2]
    assert [solve(Game.deal("scorpion", number).position).verdict for number in earlier] == ["lost", "lost"]


def test_an_own_win_on_any_of_a_days_numbers_ticks_a_day_that_has_come(tab):
    tab.win(20261122).win(320261223).win(20261225).win(22222222).lose(20261224)
    assert tab.days_won()["own"] == ["2026-11-22", "2026-12-23"]
    assert [day_of(number) for number in (22222222, 20260229, 19991231, None, 123420261224)] == [None] * 5


@pytest.mark.parametrize("variant", sweep(sorted(VARIANTS, key=lambda name: name != "spiderette2")))
def test_the_coach_wins_a_friendly_deal(variant):
    deals = friendly.friendly_deals(variant)
    assert len(deals) == 1000
    assert coached(variant, deals[-1]).won
