"""The deal of the day and its par, a friend's score, and friendly deals."""

import pytest

from edderkopp import Game
from edderkopp.history.games.days import day_of, numbers_of
from edderkopp.history.transfer.links import read_result
from edderkopp.page.search_jobs import day_deal, par
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import solve
from edderkopp.teach import friendly
from tests.devices import Device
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
    *searching, found = day_deal(variant, day)
    assert (found, set(searching)) == (number, {None})
    assert winning_line(variant, number)


def test_the_numbers_before_a_days_deal_are_passed_over_for_a_reason():
    earlier = numbers_of("2026-12-24")[:2]
    assert [solve(Game.deal("scorpion", number).position).verdict for number in earlier] == ["lost", "lost"]


def test_the_par_is_the_coachs_win_or_else_the_solvers():
    game = coached("spiderette1", 20261224)
    assert [*par("spiderette1", 20261224)][-1] == {"by": "coach", "moves": game.move_count, "score": game.score}
    line = winning_line("spiderette1", 20270228, slices=10_000)
    assert not coached("spiderette1", 20270228).won
    assert [*par("spiderette1", 20270228)][-1] == {"by": "solver", "moves": len(line), "score": 900 - len(line)}
    assert set(par("scorpion", 20261224)) == {None}


def test_an_own_win_on_any_of_a_days_numbers_ticks_a_day_that_has_come(tab):
    tab.win(20261122).win(320261223).win(20261225).win(22222222).lose(20261224)
    assert tab.ask("days_won", variant="spiderette1", today="2026-12-24")["own"] == ["2026-11-22", "2026-12-23"]
    assert [day_of(number) for number in (22222222, 20260229, 19991231, None, 123420261224)] == [None] * 5


def test_a_days_deal_and_par_are_kept_and_damaged_ones_are_found_again(tab, device):
    asked, found = {"variant": "simon", "day": "2026-12-10"}, {"by": "coach", "moves": 70, "score": 830}
    assert tab.ask("day_deal", **asked) is None
    tab.ask("day_deal", **asked, found=120261210)
    tab.ask("par", variant="simon", number=120261210, found=found)
    again = device.tab()
    assert (again.ask("day_deal", **asked), again.ask("par", variant="simon", number=120261210)) == (120261210, found)
    assert again.ask("par", variant="simon", number=12) is None
    device.stores["state"] |= {"day/simon/2026-12-10/": "7", "par/simon/120261210/": "{"}
    assert (again.ask("day_deal", **asked), again.ask("par", variant="simon", number=120261210)) == (None, None)


def test_a_day_is_played_from_its_first_move_here_or_on_another_device(tab, device, other):
    tab.deal("simon", 120261210)
    assert (tab.state["day"], tab.state["daysPlayed"]) == ("2026-12-10", [])
    tab.lose(20261224)
    assert device.tab().state["daysPlayed"] == ["2026-12-24"]
    tab.load(other.lose(20261225).backup())
    assert tab.state["daysPlayed"] == ["2026-12-24", "2026-12-25"]


def test_a_shared_win_is_what_the_friend_has_to_beat_on_that_deal_only(tab, other):
    assert tab.ask("result") is None
    shared, moves = tab.win(1).ask("result"), len(winning_line("spiderette1", 1))
    result = {"score": 900 - moves, "moves": moves, "seconds": moves}
    assert shared == {"link": f"spiderette1/1?score={900 - moves}&time={moves}", "hints": 0, "helped": False, **result}
    assert other.ask("link", text=shared["link"])["notice"] == "challenge"
    assert Device().tab(shared["link"]).outcome == {"notice": "challenge", "back": None}
    assert other.device.tab().state["toBeat"] == result
    assert other.lose(2).state["toBeat"] is None
    assert other.win(1, by="coach").ask("result")["helped"]
    assert other.state["toBeat"] == result


@pytest.mark.parametrize(
    "query", ["", "score=", "score=900", "score=<b>1</b>", "score=8e2", "score=٨٠٠", "time=5", f"score={'9' * 5000}"]
)
def test_a_result_that_no_win_has_is_passed_over_and_the_deal_opens(tab, query):
    assert read_result(f"simon/1?{query}", "simon") is None
    assert tab.ask("link", text=f"simon/1?{query}")["notice"] == "new"


def test_a_result_is_read_as_chat_programs_leave_it():
    for text in ("#simon/1?score=830&time=61.", "simon/1?TIME=61&amp;Score=830", "simon/1%3Fscore%3D830%26time%3D61"):
        assert read_result(text, "simon") == {"score": 830, "moves": 70, "seconds": 61}


@pytest.mark.parametrize("variant", sweep(sorted(VARIANTS, key=lambda name: name != "spiderette2")))
def test_the_coach_wins_a_friendly_deal(variant):
    deals = friendly.friendly_deals(variant)
    assert len(deals) == 1000
    assert coached(variant, deals[-1]).won


def test_a_friendly_deal_is_new_to_the_player_while_there_is_one(tab, monkeypatch):
    monkeypatch.setattr(friendly, "draw", lambda _: [1, 2])
    for expected in (1, 2, 1):
        assert (tab.ask("friendly", variant="spiderette1")["notice"], tab.view["number"]) == ("friendly", expected)
        tab.play("d")
