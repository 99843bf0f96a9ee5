"""What help costs and what strict mode allows, as the player meets it."""

import pytest

from edderkopp.page import dead_ends
from edderkopp.page.help import NOT_IN_STRICT_MODE
from tests.devices import RefusedError
from tests.positions import DEEP_DEAD_END, THROWN_AWAY, winning_line

LINE = winning_line("spiderette1", 1)
HELP = ["canWin", "showSolution", "watchCoach", "rescue"]


@pytest.fixture
def tab(tab):
    """One move into a game."""
    return tab.deal("spiderette1", 1).play(LINE[:1])


def marks(tab):
    record = tab.device.tab().export()
    return record["hints"], record["assisted"]


@pytest.mark.parametrize(("command", "cost"), [*((name, "streak") for name in HELP), ("review", "pure")])
def test_the_cost_is_told_first_and_declining_it_leaves_a_pure_win(tab, command, cost):
    assert tab.do(command).panel["cost"]["key"] == f"warning.{cost}"
    assert tab.do("closePanel").play(LINE[1:]).figures("pure") == [1]


@pytest.mark.parametrize("command", HELP)
def test_the_mark_is_stored_before_the_search_begins_and_is_warned_of_once(tab, command):
    tab.do(command).is_patient = False
    assert marks(tab.do("confirm")) == (0, True)
    tab.is_patient = True
    assert tab.play("u").do("canWin").panel_name is None


def test_a_warning_goes_when_the_position_does(tab, device):
    tab.do("canWin")
    device.tab().play(LINE[1:2])
    tab.open()
    assert (tab.panel_name, marks(tab)) == (None, (0, False))


def test_strict_mode_that_begins_during_a_warning_refuses_the_help(tab):
    tab.do("canWin").set(strict=True).do("confirm")
    assert (tab.keys, marks(tab)) == (["problem.strict"], (0, False))


def test_a_game_that_is_won_is_offered_no_help_and_its_review_is_free(tab):
    assert {*HELP}.isdisjoint(tab.play(LINE[1:]).commands)
    assert tab.do("hint").keys == ["problem.already_won"]
    assert tab.do("review").do("hindsight").finish_jobs().panel["coachGame"]["key"] == "review.coach_lost"
    assert tab.figures("pure") == [1]


def test_strict_mode_lists_no_help_and_says_why_it_refuses_it(tab):
    before = tab.set(strict=True, showChance=True).backup()
    assert ({*NOT_IN_STRICT_MODE} & {*tab.commands, *tab.view["commands"]}, tab.counters) == (set(), {})
    for name in NOT_IN_STRICT_MODE:
        with pytest.raises(RefusedError, match=r"^strict$"):
            tab.do(name)
    with pytest.raises(RefusedError, match=r"^strict$"):
        tab.act({"op": "undo"})
    assert tab.backup() == before


@pytest.mark.parametrize("then", [("menu",), ("restart",), ("again",)], ids=str)
def test_strict_modes_board_offers_only_what_is_allowed(tab, then):
    key = tab.set(strict=True).key
    tab.do(*then).do("reviewStored", key).finish_jobs()
    assert (tab.mode, tab.keys, tab.sheet["points"]) == ("analysis", ["problem.strict_review"], None)
    assert {"review", "hint", "hindsight", "playOn"}.isdisjoint(tab.commands)
    assert (tab.do("goTo", 0).offers, marks(tab)) == ({}, (0, False))


def test_strict_mode_ends_a_playback(tab):
    assert tab.do("watchCoach").do("confirm").set(strict=True).let_time_pass().mode == "play"
    assert tab.view["moves"] == 1


@pytest.mark.parametrize("is_strict", [False, True])
@pytest.mark.parametrize("is_left", [False, True])
def test_the_review_of_a_game_at_a_dead_end_has_no_warning_and_is_no_hint(tab, is_strict, is_left):
    key = tab.set(strict=is_strict).deal("scorpion", 37).play(THROWN_AWAY["moves"]).key
    tab = tab.deal("simon", 1).reloaded().do("reviewStored", key) if is_left else tab.do("review")
    assert (tab.mode, tab.panel_name, bool(tab.finish_jobs().sheet["points"])) == ("analysis", None, True)
    (listed,) = tab.do("statistics", "scorpion").panel["statistics"]["games"]
    assert (listed["standing"], listed["hints"]) == ("stuck", 0)


def test_a_review_becomes_a_hint_when_the_player_goes_on(tab):
    tab.do("review").do("confirm").do("leave")
    assert marks(tab) == (0, False)
    assert marks(tab.play(LINE[1:2])) == (1, False)


def test_a_dead_end_that_took_a_long_search_is_known_after_the_game_is_left(tab):
    tab.deal("spider2", 9).play(DEEP_DEAD_END["moves"])
    assert (tab.game["isStuck"], tab.finish_jobs().game["isStuck"]) == (False, True)
    again = tab.deal("simon", 1).reloaded()
    assert again.do("statistics", "spider2").panel["statistics"]["games"][0]["standing"] == "stuck"


def test_the_statistics_show_before_a_dead_end_is_searched_for_and_a_search_that_gave_up_is_not_repeated(
    tab, monkeypatch
):
    def give_up(*_):
        shown_at_each_search.append(tab.page.panel.data() is not None)
        yield None

    shown_at_each_search = []
    monkeypatch.setattr(dead_ends, "explore_dead_end", give_up)
    tab.deal("spider2", 9).play(DEEP_DEAD_END["moves"]).deal("simon", 1)
    tab.do("statistics", "spider2").do("closePanel").do("statistics", "spider2")
    assert (shown_at_each_search, tab.panel["statistics"]["games"][0]["standing"]) == ([True], "unfinished")


def test_the_solvers_look_back_is_help_in_the_game_on_the_board_and_in_no_other(tab):
    key = tab.key
    tab.deal("spiderette1", 7).play("d").do("reviewStored", key).do("look").do("hindsight").do("confirm")
    assert {game["number"]: game["assisted"] for game in tab.backup()["games"]} == {1: True, 7: False}
