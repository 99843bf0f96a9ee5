"""The skill rating and the weaknesses, on made-up choices. tests/search/test_simulated.py has whole players."""

import pytest

from edderkopp import Game
from edderkopp.rules.notation import items, parse_step
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import sight
from edderkopp.search.work import finish
from edderkopp.teach import library
from edderkopp.teach.course import Course
from edderkopp.teach.judging import Judged, JudgedGame, ending_of, judge
from edderkopp.teach.progress import practice_for, progress
from edderkopp.teach.skill import LATEST, Tally, rate, scale_of
from tests.positions import game

SCALE = scale_of("spider2")
SOUND = Judged(best=0.6, left=0.6, ending="turn", deals_left=3, reach=1, length=1)
EARLY_DEAL = SOUND._replace(left=0.3, ending="deal")
QUICK_TURN = SOUND._replace(left=0.4)
OVERSIGHT = EARLY_DEAL._replace(reach=4)
SPENT = SOUND._replace(left=0.3, ending="empty")


def games(count, *poor, aided=()):
    """Each has these choices among 36 sound ones."""
    return [JudgedGame([*(SOUND._replace(deals_left=n % 6) for n in range(36)), *poor], aided)] * count


def rated(played):
    return rate(SCALE, [Tally.of(each, SCALE) for each in played])


def test_dealing_where_a_card_could_be_turned_is_judged_as_that():
    seen = sight(Game.deal("spider2", 6).opening)
    dealt, turned = (finish(judge(seen, [parse_step(move)])) for move in ("d", "5-4x1"))
    assert (dealt.ending, dealt.reach, dealt.deals_left, turned.ending) == ("deal", 1, 5, "turn")
    assert dealt.regret > 0.5 > turned.regret


@pytest.mark.parametrize(("moves", "ending"), [("1-2x1 1-3x1", "turn"), ("1-4x1 1-2x1", "empty")])
def test_a_turn_spends_a_column_only_if_its_last_move_goes_there(moves, ending):
    seen = sight(game("spider1", "<KS> 8S 3S | | 9S | 4S | QS").position)
    assert ending_of(seen, [*map(parse_step, items(moves))]) == ending


def test_more_regret_is_less_skill_and_more_games_narrow_the_range():
    skills = [rated(games(10, *[OVERSIGHT] * count)).skill for count in range(5)]
    assert skills == sorted(set(skills), reverse=True)
    ratings = [rated(games(count, OVERSIGHT, OVERSIGHT)) for count in (1, 5, 20)]
    assert all(each.low < each.skill < each.high for each in ratings)
    widths = [each.high - each.low for each in ratings]
    assert widths == sorted(set(widths), reverse=True)


def test_only_the_latest_games_count():
    assert rated(games(7, *[EARLY_DEAL] * 5) + games(LATEST, OVERSIGHT)) == rated(games(LATEST, OVERSIGHT))


def test_an_undone_mistake_and_hints_where_the_player_errs_lower_the_skill_that_the_same_choices_would_give():
    plain = rated(games(10, OVERSIGHT)).skill
    assert rated(games(10, OVERSIGHT._replace(is_undone=True))).skill < plain
    assert rated(games(10, OVERSIGHT, aided=[4, 4])).skill < plain
    assert rated(games(10, OVERSIGHT, aided=[1, 1])).skill == pytest.approx(plain, abs=0.02)


def test_it_comes_after_five_games_and_a_few_moves_give_a_wide_range_and_no_praise():
    assert [progress(SCALE, games(count)).needed for count in (0, 1, 4, 5)] == [5, 4, 1, 0]
    assert [len(progress(SCALE, games(count)).ratings) for count in (4, 5, 8)] == [0, 1, 4]
    (rating,) = progress(SCALE, [JudgedGame([SOUND._replace(deals_left=5, best=0.8, left=0.8)])] * 5).ratings
    assert (rating.low < 0.05, rating.skill < 0.5, rating.high > 0.8) == (True, True, True)


@pytest.mark.parametrize(
    ("poor", "expected"),
    [([EARLY_DEAL], "deal"), ([QUICK_TURN], "turn"), ([OVERSIGHT], "sight"), ([SPENT], None), ([], None)],
)
def test_a_weakness_is_named_after_ten_games_if_the_benchmark_can_tell_it(poor, expected):
    assert [progress(SCALE, games(count, *poor)).weakness for count in (9, 10)] == [None, expected]
    assert progress(SCALE | {"weaknesses": []}, games(10, *poor)).weakness is None


def test_the_loss_is_shared_by_how_stretches_ended_and_only_chances_before_the_last_deal_are_counted():
    found = progress(SCALE, games(10, OVERSIGHT, SPENT, SOUND._replace(reach=3), SOUND._replace(reach=9)))
    assert found.shares == {"deal": 0.5, "empty": 0.5, "turn": 0}
    assert [(each.found, each.total) for each in found.chances] == [(310, 310), (0, 0), (10, 20), (0, 0)]


@pytest.mark.parametrize("variant", [name for name in VARIANTS if scale_of(name)])
def test_each_weakness_has_its_drills_and_sight_drills_are_of_the_length_that_is_missed(variant):
    def drill(*poor):
        wanted = practice_for(VARIANTS[variant], progress(SCALE, games(10, *poor)))
        return Course([]).next_puzzle(library.shipped(), "2026-12-24", wanted)

    assert [drill(each)["topic"] for each in (EARLY_DEAL, QUICK_TURN)] == ["deal", "card"]
    assert drill()["goal"] == {}
    for reach, lengths in [(2, {2}), (4, {3, 4}), (7, {5, 6, 7, 8})]:
        exercise = drill(OVERSIGHT._replace(reach=reach))
        assert (exercise["topic"], len(exercise["solution"].split()) in lengths) == ("sight", True)
        assert VARIANTS[exercise["record"]["variant"]].suit_count == VARIANTS[variant].suit_count
