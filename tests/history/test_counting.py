"""What counts: helped, own and pure wins, streaks, marks, and the words for a win."""

from contextlib import suppress

import pytest

from edderkopp import Game, to_record
from edderkopp.history.figures.judged_games import judgments
from edderkopp.history.figures.reports import Praise
from tests.devices import YEAR
from tests.positions import NEARLY_WON, record, winning_line

LINE = winning_line("spiderette1", 1)
SCORE = 900 - len(LINE)


def test_a_game_counts_once_from_the_first_move(tab):
    tab.deal("spiderette1", 1)
    tab.deal("spiderette1", 2)
    assert tab.figures("played best_score fewest_moves best_time") == [0, None, None, None]
    tab.play("d u").do("restart")
    tab.play("d").do("resume", tab.deal("spiderette1", 3).back)
    assert tab.play("d").figures("played") == [1]


def test_a_win_counts_once_whatever_follows(tab, device):
    tab.win(1).play("u").take("hint").play("r").do("restart")
    assert tab.cost() == "laterWins"
    tab.play(LINE).play("u").take("solver").do("restart")
    assert device.tab().figures("played won own pure streak best_score") == [1, 1, 1, 1, 1, SCORE]


@pytest.mark.parametrize(
    ("before", "grade"),
    [
        (lambda tab: None, "pure"),
        (lambda tab: tab.play("d u"), "own"),
        (lambda tab: tab.take("hint"), "own"),
        (lambda tab: tab.play("d").do("restart"), "own"),
        (lambda tab: tab.take("solver"), "helped"),
        (lambda tab: tab.take("solver").play("d").do("restart"), "helped"),
        (lambda tab: tab.play("d", by="coach").do("restart"), "helped"),
        (lambda tab: tab.play("d").take("solver").do("rewind", 0), "helped"),
    ],
    ids=["nothing", "undo", "hint", "restart", "solver", "solver and restart", "coach", "rewind"],
)
def test_a_mark_lasts_through_another_game_and_a_reload(tab, device, before, grade):
    tab.deal("spiderette1", 1)
    before(tab)
    tab.play(LINE[:1]).deal("simon", 1)
    again = device.tab("spiderette1/1").play(LINE[1:])
    own = grade != "helped"
    assert again.figures("played won own pure streak") == [1, 1, own, grade == "pure", own]
    assert again.praise().standing == grade


def test_the_coachs_win_is_no_first_win_streak_record_or_day(tab):
    tab.win(20261224, by="coach")
    assert tab.figures("played won own streak best_score best_time") == [1, 1, 0, 0, None, None]
    assert tab.praise() == Praise("helped", 0, "coach", news=[], streak=0, better_score=None)
    assert tab.days_won()["own"] == []


def test_a_friends_won_game_counts_only_once_moved_in_and_then_as_helped(tab):
    tab.load({"variant": "spiderette1", "number": 1, "moves": LINE})
    assert (tab.figures("played"), tab.praise().standing) == ([0], "unfinished")
    assert tab.play("u r").figures("played won own best_time") == [1, 1, 0, None]
    tab.do("restart")
    assert tab.play(LINE).figures("own") == [0]


def test_arranged_cards_are_listed_but_outside_the_figures(tab):
    tab.load(NEARLY_WON)
    found = tab.play("2-1x1 2-1x1").statistics("spider1")
    assert tab.figures("played own pure streak best_score", "spider1") == [0, 0, 0, 0, None]
    assert ([game["standing"] for game in found["games"]], found["overview"]) == (["own"], [])
    assert tab.praise().standing == "unfinished"


def test_arranged_cards_that_are_left_end_no_streak_and_their_help_costs_nothing(tab):
    tab.win(1).load(record("spiderette1", "KS | 5S | 4S"))
    assert tab.cost() is None
    assert tab.play("3-2x1").win(2).figures("played streak") == [2, 2]


def test_a_deal_that_has_been_played_before_is_not_pure(tab):
    assert tab.win(1).win(1).praise().standing == "own"


def test_a_deal_adds_to_the_share_of_wins_once_but_playing_it_again_may_set_a_record(tab):
    tab.lose(7).win(1, before="d u").win(1).lose(1)
    assert tab.figures("played won own best_score") == [2, 1, 1, SCORE]
    assert len(tab.statistics()["games"]) == 4


def test_a_deal_adds_to_the_streak_once_and_playing_it_again_never_ends_it(tab):
    tab.win(2)
    for _ in range(5):
        tab.win(1)
    assert (tab.figures("played own streak best_streak"), tab.praise().streak) == ([2, 2, 2, 2], 0)
    tab.lose(1).win(2, by="solution")
    assert tab.win(3).figures("streak pure_streak") == [3, 3]


@pytest.mark.parametrize(
    "help_then_leave",
    [
        lambda tab: tab.do("playAgain", tab.play(LINE, by="solution").key),
        lambda tab: tab.remove(tab.take("solver").play("d").lose(7).statistics()["games"][1]["key"]),
        lambda tab: tab.load({"variant": "spiderette1", "number": 1, "moves": LINE}),
    ],
    ids=["again", "removed", "imported"],
)
def test_help_belongs_to_the_deal(tab, device, other, help_then_leave):
    tab.deal("spiderette1", 1)
    help_then_leave(tab)
    tab.new("simon")
    again = device.tab()
    again.deal("spiderette1", 1)
    assert again.play(LINE[:1]).cost("review") == "hint"
    assert again.play(LINE[1:]).praise().standing == "helped"
    other.load(again.backup())
    assert again.figures("own streak best_score") == other.figures("own streak best_score") == [0, 0, None]


@pytest.mark.parametrize(
    "helped", [{"variant": "relaxed1", "number": 2}, to_record(Game(Game.deal("spider1", 2).opening))]
)
def test_help_belongs_to_the_cards_whatever_their_variant_or_number(tab, helped):
    line = winning_line("spider1", 2)
    tab.load(helped).play(line[:3], by="solution")
    assert (tab.deal("spider1", 2).notice, tab.cost()) == ("helpedBefore", None)
    assert (tab.play(line).praise().standing, tab.figures("won own", "spider1")) == ("helped", [1, 0])


def test_cards_that_have_been_played_in_another_variant_give_no_pure_win(tab):
    tab.deal("relaxed1", 2).play("d").deal("spider1", 2)
    assert tab.play(winning_line("spider1", 2)).figures("own pure", "spider1") == [1, 0]


def test_the_player_is_told_when_a_deal_that_was_helped_begins_again(tab):
    assert tab.win(1, by="coach").deal("spiderette1", 1).notice == "helpedBefore"
    assert tab.cost() is None


def test_help_with_a_deal_leaves_its_earlier_wins_as_they_were(tab):
    tab.win(1).win(1).deal("spiderette1", 1)
    assert tab.cost() == "laterWins"
    games = tab.win(1, by="solution").win(1).statistics()["games"]
    assert [game["standing"] for game in games] == ["helped", "helped", "own", "pure"]


def test_help_on_another_device_holds_for_a_later_win_here_once_they_merge(tab, other):
    tab.lose(7).lose(8).win(1).load(other.win(1, by="coach").backup())
    assert tab.figures("won own") == [2, 0]


def test_a_restart_taken_back_leaves_no_mark(tab):
    tab.deal("spiderette1", 1)
    tab.do("resume", tab.play(LINE[:1]).do("restart").back)
    assert tab.play(LINE[1:]).figures("pure") == [1]


def test_a_restart_is_remembered_when_the_first_attempt_is_taken_up_again(tab):
    tab.deal("spiderette1", 1)
    tab.play(LINE[:1]).do("restart")
    tab.do("resume", tab.play(LINE[:2]).recent[0]["key"])
    assert tab.play(LINE[1:]).figures("played own pure") == [1, 1, 0]


def test_streaks_follow_the_order_of_play(tab):
    tab.win(1).win(2).win(3).lose(7).win(4).win(5)
    assert tab.figures("played won streak best_streak") == [6, 5, 2, 3]


def test_the_game_on_the_table_ends_no_streak_until_it_is_left_and_help_does_not_protect_one(tab):
    tab.win(1).deal("spiderette1", 2)
    assert tab.cost() == "streak"
    assert tab.play("d d").take("solver").figures("streak") == [1]
    assert tab.cost() is None
    back = tab.new("spiderette1").back
    assert tab.figures("streak") == [0]
    tab.do("resume", back)
    assert tab.figures("streak") == [1]


def test_an_unfinished_game_counts_where_it_is_won(tab):
    tab.win(2).deal("spiderette1", 1)
    tab.play(LINE[:1]).lose(7).win(3).deal("spiderette1", 1)
    assert tab.play(LINE[1:]).figures("played streak best_streak") == [4, 2, 2]


def test_going_back_to_a_lost_game_joins_no_streaks(tab):
    assert tab.win(1).lose(7).win(2).lose(7).win(3).lose(7).figures("played best_streak") == [4, 1]


def test_a_wrong_clock_does_not_order_the_streak(tab, device):
    device.now += YEAR
    tab.lose(7)
    device.now -= YEAR
    assert tab.win(1).win(2).win(3).figures("streak") == [3]


def test_the_best_own_win_is_the_result_and_only_that_is_praised(tab):
    tab.win(2, before="d u " * 40).win(1, before="d u")
    assert tab.praise() == Praise("own", 0, None, news=["score", "time"], streak=2, better_score=None)
    tab.do("restart")
    praise = tab.play("d u d u").play(LINE).praise()
    assert (praise.news, praise.better_score, tab.figures("best_score")) == ([], SCORE - 2, [SCORE - 2])
    tab.do("restart")
    assert "score" in tab.play(LINE).praise().news
    assert tab.figures("played best_score fewest_moves") == [2, SCORE, len(LINE)]


def test_help_on_a_copy_that_knew_of_no_win_takes_the_win_from_the_player(tab, other):
    tab.deal("spiderette1", 1)
    other.load(tab.play(LINE[:3]).backup())
    tab.play(LINE[3:]).load(other.take("solver").backup())
    assert tab.figures("played won own") == [1, 1, 0]


def test_a_hint_is_counted_once_for_a_position(tab):
    assert tab.take("hint").take("hint").play("d").take("hint").export()["hints"] == 2


def test_continuing_keeps_the_marks_and_the_clock(tab):
    tab.deal("spiderette1", 1)
    tab.play("d").take("solver").seconds = 90
    tab.new("simon")
    tab.do("resume", tab.statistics()["games"][0]["key"])
    assert (tab.export()["assisted"], tab.game["seconds"]) == (True, 90)


def test_playing_again_restarts_an_unfinished_game_and_begins_a_new_one_after_a_win(tab):
    lost, won = (game["key"] for game in tab.win(1).lose(2).statistics()["games"])
    assert tab.do("playAgain", lost).notice == "restarted"
    assert tab.play("d").do("playAgain", won).notice == "new"
    assert tab.play("d").statistics()["total"] == 3


def test_a_rewind_is_one_request_and_is_scored_as_undos(tab):
    tab.deal("spiderette1", 1)
    tab.play("d d d").do("rewind", 1)
    assert (tab.moves, tab.view["score"]) == ("d d d u u", 495)


def test_the_trend_is_of_the_last_games_and_the_overview_of_all_variants(tab):
    tab.win(1)
    for number in range(10, 30):
        tab.lose(number)
    tab.win(2).deal("spider4", 1)
    found = tab.play("d").statistics()
    assert found["figures"]["trends"] == [{"games": 20, "own": 1, "slope": "down"}]
    assert [(each["variant"], each["played"]) for each in found["overview"]] == [("spider4", 1), ("spiderette1", 22)]
    assert [game["number"] for game in found["games"][:2]] == [2, 29]


def test_a_removal_can_be_taken_back_also_later_and_holds_through_backups(tab, device, other):
    before = tab.win(1).lose(7).win(2).backup()
    removals = tab.remove(tab.statistics()["games"][1]["key"])
    assert (tab.figures("played streak"), tab.recent) == ([2, 2], [])
    assert "Removed earlier: 1." in tab.load(before).said
    other.load(tab.backup())
    assert (other.figures("played"), other.statistics()["removed"]) == ([2], 1)
    device.tab().restore(removals)
    other.load(device.tab().backup())
    assert other.figures("played streak") == [3, 1]


def test_starting_afresh_takes_one_variant_or_all_and_a_game_played_on_counts_again(tab):
    tab.win(1).deal("spider1", 1)
    tab.play("d").remove("spiderette1")
    assert [each["variant"] for each in tab.statistics()["overview"]] == ["spider1"]
    tab.remove("")
    assert tab.statistics()["overview"] == []
    assert tab.play("d").figures("played", "spider1") == [1]
    tab.restore()
    assert tab.figures("played own") == [1, 1]


@pytest.mark.parametrize("which", ["the game", "spiderette1", ""])
def test_a_removal_that_is_taken_back_leaves_the_unfinished_games_as_they_were(tab, device, which):
    before = tab.lose(1).lose(2).recent
    removals = tab.remove(before[0]["key"] if which == "the game" else which)
    assert len(tab.recent) == (which == "the game")
    device.tab().restore(removals)
    assert device.tab().recent == before


def test_a_day_stays_won_when_the_statistics_are_cleared(tab):
    tab.win(20261224).remove("")
    assert (tab.figures("played"), tab.days_won()["own"]) == ([0], ["2026-12-24"])


@pytest.mark.parametrize("head_start", range(6))
@pytest.mark.parametrize("has_read_before", [True, False])
def test_tasks_that_interleave_give_what_they_would_give_one_after_another(tab, head_start, has_read_before):
    """The other task has had so many of its needs met when the praise is asked for, or before the winning move."""
    *moves, last = winning_line("spiderette1", 7)
    tab.deal("spiderette1", 7).play(moves)
    if has_read_before:
        tab.statistics()
    early, late = (judgments(tab.history, "spiderette1", "coach", None) for _ in range(2))
    for task in (early, late):
        given = None
        with suppress(StopIteration):
            for _ in range(head_start):
                given = tab.given(task.send(given))
        if task is early:
            tab.play([last])
    assert tab.praise().standing == "pure"
    assert tab.figures("pure") == [1]
