"""Chances and reviews. Whether they are right over thousands of games is for the benchmarks."""

from random import Random

import pytest

from edderkopp import Game, from_record
from edderkopp.rules.moves import DEAL, play, shifts
from edderkopp.rules.notation import format_items
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import sight
from edderkopp.search.coach.prospect import WINNING, Prospect
from edderkopp.teach.chances import chance, read_off
from edderkopp.teach.mistakes import MISTAKE, judge
from edderkopp.teach.review import review
from tests.positions import CARELESS, NEARLY_WON, coached, game, run
from tools.players import careless_game, reshuffled


def reviewed(played):
    return review([*map(sight, played.positions)], played.line)


def careless(moves=None):
    return from_record(CARELESS | {"moves": CARELESS["moves"].split()[:moves]})


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_better_value_is_a_better_chance_and_only_a_win_is_certain(variant):
    for stage in range(WINNING):
        chances = [read_off(variant, Prospect(stage, value)) for value in range(-(10**7), 10**7, 10**5)]
        assert chances == sorted(chances)
        assert 0 < chances[0] < chances[-1] < 1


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
    assert reviewed(other) == reviewed(played)


def test_luck_is_only_in_news_and_with_play_it_makes_up_the_change():
    played = careless()
    points, summary = reviewed(played)
    has_news = [
        after.secrets < before.secrets for before, after in zip(played.positions, played.positions[1:], strict=False)
    ]
    assert [point.luck is not None for point in points] == [False, *has_news]
    assert points[0].chance + summary.luck + summary.play == pytest.approx(points[-1].chance)


def test_up_to_three_mistakes_are_named_worst_first_and_their_better_plans_replay():
    played = careless()
    _, summary = reviewed(played)
    costs = [mistake.cost for mistake in summary.mistakes]
    assert (len(costs), costs, summary.is_good) == (3, sorted(costs, reverse=True), False)
    for index, moves, better, cost, *_ in summary.mistakes:
        assert (played.line[index:][: len(moves)], cost >= MISTAKE, better[0] != moves[0]) == (moves, True, True)
        careless(index).play(format_items(better))


def test_dealing_with_a_card_to_turn_is_named_as_that():
    played = careless(32)
    played.play("d")
    mistake = next(each for each in reviewed(played)[1].mistakes if each.index == 32)
    assert (format_items(mistake.played), mistake.missed) == ("d", "turn")
    played.play(f"u {format_items(mistake.better)}")
    assert played.position.hidden < played.positions[32].hidden


@pytest.mark.parametrize(("variant", "number"), [("spider2", 2), ("spiderette4", 1), ("scorpion", 5), ("simon", 1)])
def test_the_coachs_own_game_has_no_mistake(variant, number):
    assert reviewed(coached(variant, number))[1].mistakes == []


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
        ("scorpion", 65, None, 1, "turn"),
        ("simon", 12, "6-8x1 6-4x1", 1, "win"),
    ],
)
def test_mistakes_are_found_in_the_other_games(variant, number, moves, index, missed):
    played = (
        from_record({"variant": variant, "number": number, "moves": moves}) if moves else careless_game(variant, number)
    )
    assert [(each.index, each.missed) for each in reviewed(played)[1].mistakes] == [(index, missed)]


def test_a_win_that_only_the_full_search_finds_is_not_called_lost():
    points, summary = reviewed(from_record({"variant": "simon", "number": 1, "moves": "5-8 8-6 4-5 4-2 4-2 8-5 8-10"}))
    assert (points[0].chance - points[-1].chance > MISTAKE, summary.mistakes) == (True, [])


def test_giving_a_small_chance_away_is_no_good_game():
    points, summary = reviewed(careless_game("scorpion", 3))
    assert (points[0].chance < 0.2, summary.mistakes, summary.is_good) == (True, [], False)


def test_a_try_is_open_on_the_way_found_at_the_end_and_missed_with_the_same_mistake():
    played = careless(32)
    played.play("d")
    _, _, better, cost, *_ = next(each for each in reviewed(played)[1].mistakes if each.index == 32)
    seen = sight(played.positions[32])
    outcomes = [judge(seen, better[:count], better, cost) for count in range(1, len(better) + 1)]
    assert outcomes == [None] * (len(better) - 1) + ["found"]
    assert judge(seen, [DEAL], better, cost) == "missed"
    first, second, third, *rest = better
    assert judge(seen, [third], better, cost) is None
    assert judge(seen, [third, first, second, *rest], better, cost) == "found"
