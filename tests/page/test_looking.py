"""The timeline, tries and the ways back, as the page asks for them."""

import pytest

from edderkopp import Game, from_record
from edderkopp.page.view import view
from edderkopp.rules.moves import Shift
from tests.devices import Device, RefusedError, intent
from tests.positions import record, winning_line

TURNING = record("spider4", "<2S> 5S | 6S | 3H | 4H | KH | KH | KD | KD | KC | KC", "3S 3H 3D 3C 7S 7H 7D 7C JS JH")


@pytest.fixture
def tab():
    return Device().tab()


def faces(shown):
    return [[card["face"] for card in cards] for cards in shown["columns"]]


def test_a_timeline_is_the_moves_not_undone_and_looking_at_it_is_free(tab):
    tab.deal("spider2", 6)
    tab.play("5-4x1 d u 7-10x1 d")
    stored, line = tab.dump(), tab.ask("timeline")
    described = [(move["notation"], move["card"], move["onto"], move["brings"]) for move in line["moves"]]
    assert described == [("5-4x1", "4S", "5S", "turn"), ("7-10x1", "8H", "9H", "turn"), ("d", "", "", None)]
    for index, moves in enumerate(("", "5-4x1", "5-4x1 7-10x1", "5-4x1 7-10x1 d")):
        shown = tab.ask("timeline_view", key=line["key"], at=index)
        assert faces(shown) == faces(view(from_record({"variant": "spider2", "number": 6, "moves": moves})))
        assert (shown["moves"], shown["canUndo"], shown["canRedo"]) == (index, index > 0, index < 3)
    assert (line["isOnTable"], line["key"], tab.dump()) == (True, tab.key, stored)


def test_every_stored_game_has_a_timeline_and_that_of_a_won_one_is_its_win(tab):
    tab.lose(8).win(7).play("u u").deal("simon", 1)
    won, lost = (tab.device.tab().ask("timeline", key=game["key"]) for game in tab.statistics()["games"])
    assert [move["notation"] for move in won["moves"]] == winning_line("spiderette1", 7)
    assert [(each["won"], each["isOnTable"], each["number"]) for each in (won, lost)] == [
        (True, False, 7),
        (False, False, 8),
    ]
    assert tab.ask("timeline_view", key=won["key"], at=len(won["moves"]))["won"]
    assert tab.view["link"] == "simon/1"


@pytest.mark.parametrize("tried", ["1-2x1", "d"])
def test_a_try_ends_at_news_and_shows_nothing_of_it(tab, tried):
    looks = []
    for hidden, first in (("<2S>", "3S"), ("<3S>", "2S")):
        columns = [f"{hidden} 5S", *TURNING["columns"][1:]]
        tab.load(TURNING | {"columns": columns, "stock": first + TURNING["stock"][2:]})
        looks.append(tab.ask("try_moves", key=tab.key, index=0, moves=tried))
        assert tab.ask("plan_view", key=tab.key, moves=tried, at=1) == looks[-1]["view"]
        with pytest.raises(RefusedError, match="try_over"):
            tab.ask("try_moves", key=tab.key, index=0, moves=looks[-1]["moves"], intent={"op": "tap", "card": 0})
    assert looks[0] == looks[1]
    assert (tab.moves, tab.state["hints"]) == ("", 0)


def test_a_try_can_be_taken_back_as_far_as_its_start(tab):
    tab.deal("spider2", 6)
    game = Game.deal("spider2", 6)
    game.play("5-4x1")
    tab.play("5-4x1 d")

    def look(tried, wanted):
        return tab.ask("try_moves", key=tab.key, index=1, moves=tried, intent=wanted)["moves"]

    assert look("", intent(game, Shift(6, 9, 1))) == "7-10x1"
    assert look("7-10x1", {"op": "undo"}) == ""
    with pytest.raises(RefusedError, match="nothing_to_undo"):
        look("", {"op": "undo"})


def test_going_back_before_the_last_turned_card_or_deal_is_that_many_undos_and_no_help(tab):
    tab.deal("spider2", 6)
    tab.play("5-4x1 7-10x1 7-1x1 2-3x1 10-6x2 8-6x1 8-9x1 8-3x1 3-2x1 d 7-4x1 2-7x1")
    targets = tab.ask("undo_targets")
    assert targets == [{"before": "deal", "index": 9, "undos": 3}, {"before": "turn", "index": 7, "undos": 5}]
    tab.ask("rewind", key=tab.key, index=9)
    assert (tab.view["score"], tab.view["undos"], tab.cost()) == (500 - 12 - 3, 3, "streak")


def test_seeing_the_chance_is_one_hint_and_spoils_a_pure_win(tab):
    tab.deal("spiderette1", 7)
    first, *rest = winning_line("spiderette1", 7)
    tab.take("chance").play([first]).take("chance").play(rest)
    assert (tab.state["hints"], tab.figures("own pure")) == (1, [1, 0])
