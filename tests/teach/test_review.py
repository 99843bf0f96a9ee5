"""Chances and reviews. Whether they are right over thousands of games is for the benchmarks."""

from itertools import combinations
from random import Random

import pytest

from edderkopp import Game, from_record
from edderkopp.rules.moves import DEAL, play, shifts
from edderkopp.rules.notation import format_items
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import sight
from edderkopp.search.coach.planning import aim
from edderkopp.search.coach.plans import Plan
from edderkopp.search.coach.prospect import FAR_OFF, PROSPECT_NODES, WINNING, Prospect, prospect
from edderkopp.search.work import finish
from edderkopp.teach import chances
from edderkopp.teach.chances import read_off
from edderkopp.teach.differences import Difference
from edderkopp.teach.finds import hard_find
from edderkopp.teach.grading import grade, price
from edderkopp.teach.mistakes import compare
from edderkopp.teach.review import MOST_MISTAKES, Review
from tests.positions import CARELESS, NEARLY_WON, best_idea, coached, game, reviewed, run
from tools.players import careless_game, reshuffled


def chance(seen):
    return finish(chances.chance(seen))


def careless(moves=None):
    return from_record(CARELESS | {"moves": CARELESS["moves"].split()[:moves]})


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_better_value_is_a_better_chance_and_only_a_win_is_certain(variant):
    for stage in range(WINNING):
        found = [read_off(variant, Prospect(stage, value)) for value in range(-(10**7), 10**7, 10**5)]
        assert found == sorted(found)
        assert 0 < found[0] < found[-1] < 1


def test_a_win_in_view_is_certain_and_a_dead_end_has_no_chance():
    assert chance(sight(game("spider1", f"{run('S', low='3')} | AS | 2S").position)) == 1
    assert chance(sight(from_record(NEARLY_WON | {"moves": "2-1 2-1"}).position)) == 1
    assert chance(sight(game("scorpion", f"<KS> <3S> 2S AS | {run('S', 'Q', '4')}").position)) == 0


def test_more_suits_give_a_smaller_chance():
    one, two, four = (chance(sight(Game.deal(f"spider{suits}", 1).position)) for suits in (1, 2, 4))
    assert 1 > one > two > four > 0.1


def test_a_review_is_blind_to_the_cards_that_were_never_seen():
    played = careless(36)
    end = reshuffled(played.position, Random(1))
    pairs = zip(played.position.columns, end.columns, strict=True)
    swaps = {old.id: new for was, now in pairs for old, new in zip(was.down, now.down, strict=True)}
    swaps |= {old.id: new for old, new in zip(played.position.stock, end.stock, strict=True)}
    opening = played.opening
    columns = tuple(
        each._replace(down=tuple(swaps.get(card.id, card) for card in each.down)) for each in opening.columns
    )
    other = Game(opening._replace(columns=columns, stock=tuple(swaps.get(card.id, card) for card in opening.stock)))
    other.play(format_items(played.line))
    assert other.opening != opening
    (review, summary), (other_review, other_summary) = reviewed(played), reviewed(other)
    assert (review.points, summary) == (other_review.points, other_summary)


def test_luck_is_only_in_news_and_with_play_it_makes_up_the_change():
    played = careless()
    review, summary = reviewed(played)
    secrets = [position.secrets for position in played.positions]
    after_news = [index for index in range(1, len(secrets)) if secrets[index] < secrets[index - 1]]
    assert [point.index for point in review.points if point.luck is not None] == after_news
    assert review.points[0].chance + summary.luck + summary.play == pytest.approx(review.points[-1].chance)


def test_a_choice_is_named_as_readily_in_a_poor_game_as_in_a_good_one():
    def graded(*pairs):
        return {grade(VARIANTS["spider2"], *pair) for pair in pairs}

    assert graded((0.6, 0.3), (0.6, 0.44), (0.2, 0.04)) == {"mistake"}
    assert graded((0.14, 0.08), (0.14, 0.04), (0.96, 0.86)) == {"doubtful"}
    assert graded((0.6, 0.57), (0.14, 0.125), (0.3, 0.6)) == {"as_good"}
    assert graded((0.01, 0.001), (0.999, 0.99)) == {"weaker"}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_mistake_costs_more_than_any_doubtful_choice(variant):
    prices = {"as_good": [], "weaker": [], "doubtful": [], "mistake": []}
    for pair in combinations([step / 200 for step in range(200, -1, -1)], 2):
        prices[grade(variant, *pair)].append(round(100 * price(variant, *pair)))
    assert 0 < min(prices["doubtful"]) <= max(prices["doubtful"]) < min(prices["mistake"])


def test_with_no_stock_a_way_on_that_only_the_coachs_own_search_finds_is_counted():
    played = coached("spiderette4", 5890, 68)
    seen = sight(played.position)
    assert (finish(aim(seen, PROSPECT_NODES))[1], finish(prospect(seen)).stage, bool(best_idea(played))) == (
        [],
        FAR_OFF,
        True,
    )
    assert chance(seen) > 0.5


def test_the_worst_mistakes_are_named_worst_first_and_their_better_plans_replay():
    played = careless()
    _, summary = reviewed(played)
    costs = [mistake.cost for mistake in summary.mistakes]
    assert (3 <= len(costs) <= MOST_MISTAKES, costs, summary.is_good) == (True, sorted(costs, reverse=True), False)
    for index, _, moves, better, *_ in summary.mistakes:
        assert (played.line[index:][: len(moves)], better.moves[0] != moves[0]) == (moves, True)
        careless(index).play(format_items(better.moves))


def test_a_doubtful_choice_with_no_plain_gain_is_named_only_when_it_is_asked_for(monkeypatch):
    played = careless()

    def named(wanted=None):
        summary = finish(Review([*map(sight, played.positions)], played.line).summary(wanted))
        return [each.index for each in summary.mistakes if each.grade == "doubtful"]

    assert [Difference(gain).is_plain for gain in ("turn", "deal", "table")] == [True, False, False]
    first, *_ = named()
    monkeypatch.setattr(Difference, "is_plain", False)
    assert (named(), named(wanted=first)) == ([], [first])


def test_dealing_with_a_card_to_turn_is_named_as_that():
    played = careless(10)
    mistake = next(each for each in reviewed(played)[1].mistakes if each.index == 9)
    assert (format_items(mistake.played), mistake.did, mistake.contrast.difference.gain) == ("d", "deal", "turn")
    played.play(f"u {format_items(mistake.better.moves)}")
    assert played.position.hidden < played.positions[9].hidden


@pytest.mark.parametrize(("variant", "number"), [("spider2", 2), ("spiderette4", 1), ("scorpion", 5), ("simon", 1)])
def test_the_coachs_own_game_has_no_mistake_and_loses_nothing_by_play(variant, number):
    _, summary = reviewed(coached(variant, number))
    assert (summary.mistakes, summary.play) == ([], pytest.approx(0, abs=0.01))


def test_praise_is_for_the_players_own_unhinted_moves():
    played = coached("spider2", 4)
    every = range(len(played.line))
    own, hinted = (reviewed(played, hinted=moves)[1] for moves in ((), every))
    assert (played.won, own.is_good, own.find.fewest >= 4) == (True, True, True)
    assert (hinted.is_good, hinted.find) == (False, None)


def test_a_find_is_a_card_that_no_shorter_way_turns():
    digging = "<2S> 3D 9S 8H 7C | TH | | | 4H | KH | KD | KD | KC | QC 2C AH AD AC"
    with_an_easy_card = digging.replace("KH", "<3S> 9H")
    games = [game("spider4", table, moves="1-3 1-4 1-2 1-5") for table in (digging, with_an_easy_card)]
    assert [finish(hard_find(sight(each.opening), each.line, 0)) for each in games] == [(0, 4), None]


def test_moves_that_were_made_for_the_player_are_not_judged():
    played = careless()
    worst, *others = reviewed(played)[1].mistakes
    _, summary = reviewed(played, not_own=range(worst.index, worst.index + len(worst.played)))
    assert summary.mistakes[: len(others)] == others
    assert reviewed(played, not_own=range(len(played.line)))[1][:2] == ([], None)


def test_harmless_shuffling_and_another_order_of_the_same_moves_are_no_mistakes():
    original, shuffled, swapped = coached("spiderette2", 4), Game.deal("spiderette2", 4), Game.deal("spiderette2", 4)
    for move, position in zip(original.line, original.positions, strict=False):
        for there in shifts(position):
            back = there._replace(source=there.target, target=there.source)
            if back in shifts(after := play(position, there)) and play(after, back) == position:
                shuffled.play(format_items([there, back]))
                break
        shuffled.step(move)
    line, index, swaps = [*original.line], 0, 0
    while index + 2 < len(line):
        before, (first, second) = original.positions[index], line[index : index + 2]
        is_quiet = original.positions[index + 2].secrets == before.secrets
        if is_quiet and not {*first[:2]} & {*second[:2]}:
            line[index : index + 2], index, swaps = [second, first], index + 1, swaps + 1
        index += 1
    swapped.play(format_items(line))
    assert (len(shuffled.line) > len(line) + 10, swaps > 2) == (True, True)
    assert reviewed(shuffled)[1].mistakes == reviewed(swapped)[1].mistakes == []


@pytest.mark.parametrize(
    ("variant", "number", "moves", "index", "missed"),
    [
        ("spiderette1", 3, None, 2, "turn"),
        ("simon", 12, "6-8x1 6-4x1", 1, "win"),
    ],
)
def test_mistakes_are_found_in_the_other_games(variant, number, moves, index, missed):
    played = (
        from_record({"variant": variant, "number": number, "moves": moves}) if moves else careless_game(variant, number)
    )
    assert [(each.index, each.contrast.difference.gain) for each in reviewed(played)[1].mistakes] == [(index, missed)]


def test_a_win_that_only_the_full_search_finds_is_not_called_lost():
    review, summary = reviewed(from_record({"variant": "simon", "number": 1, "moves": "5-8 8-6 4-5 4-2 4-2 8-5 8-10"}))
    assert (review.points[-1].chance > 0.9, summary.mistakes) == (True, [])


@pytest.mark.parametrize("number", [3, 65])
def test_in_scorpion_nothing_is_named_or_praised_on_the_strength_of_its_chances(number):
    review, summary = reviewed(careless_game("scorpion", number))
    assert (summary.play < -0.02, summary.mistakes, summary.find, summary.is_good) == (True, [], None, False)
    assert review.points[0].chance < 1


def test_a_try_is_as_good_on_the_way_and_in_another_order_and_the_same_mistake_is_one_again():
    played = careless(32)
    played.play("d")
    mistake = next(each for each in reviewed(played)[1].mistakes if each.index == 32)
    better = mistake.better.moves

    def compared(moves):
        return finish(compare(Plan(sight(played.positions[32]), better), moves))

    assert {compared(better[:count]).grade for count in range(1, len(better) + 1)} == {"as_good"}
    assert (compared([DEAL]).grade, compared([DEAL]).cost) == (mistake.grade, mistake.cost)
    first, second, third, *rest = better
    assert [compared(moves).grade for moves in ([third], [third, first, second, *rest])] == ["as_good"] * 2
