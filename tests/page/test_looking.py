"""The analysis board, its review and the ways back, as the page asks for them."""

import pytest

from edderkopp import Game, from_record
from edderkopp.page import search_jobs
from edderkopp.page.view import view
from edderkopp.rules.moves import Shift
from tests.devices import Device, RefusedError, intent
from tests.positions import CARELESS, record, winning_line

TURNING = record("spider4", "<2S> 5S | 6S | 3H | 4H | KH | KH | KD | KD | KC | KC", "3S 3H 3D 3C 7S 7H 7D 7C JS JH")


@pytest.fixture
def tab():
    return Device().tab()


def faces(shown):
    return [[card["face"] for card in cards] for cards in shown["columns"]]


def board(tab, index, side_line="", steps=None, intent=None, key=None):
    place = {"index": index, "sideLine": side_line, "steps": len(side_line.split()) if steps is None else steps}
    return tab.ask("board", key=key or tab.key, place=place, intent=intent)


def test_a_timeline_is_the_moves_not_undone_and_looking_at_it_is_free(tab):
    tab.deal("spider2", 6)
    tab.play("5-4x1 d u 7-10x1 d")
    stored, line = tab.dump(), tab.ask("timeline")
    described = [(move["notation"], move["card"], move["onto"], move["brings"]) for move in line["moves"]]
    assert described == [("5-4x1", "4S", "5S", "turn"), ("7-10x1", "8H", "9H", "turn"), ("d", "", "", None)]
    for index, moves in enumerate(("", "5-4x1", "5-4x1 7-10x1", "5-4x1 7-10x1 d")):
        shown = board(tab, index)["view"]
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
    assert board(tab, len(won["moves"]), key=won["key"])["view"]["won"]
    assert tab.view["link"] == "simon/1"


@pytest.mark.parametrize("tried", ["1-2x1", "d"])
def test_a_try_ends_at_news_and_shows_nothing_of_it(tab, tried):
    looks = []
    for hidden, first in (("<2S>", "3S"), ("<3S>", "2S")):
        columns = [f"{hidden} 5S", *TURNING["columns"][1:]]
        tab.load(TURNING | {"columns": columns, "stock": first + TURNING["stock"][2:]})
        looks.append(board(tab, 0, tried))
        with pytest.raises(RefusedError, match="try_over"):
            board(tab, 0, tried, intent={"op": "tap", "card": 0})
    assert looks[0] == looks[1]
    assert (tab.moves, tab.state["hints"]) == ("", 0)


def test_the_board_steps_along_the_game_or_a_side_line_and_the_games_own_move_is_no_side_line(tab):
    tab.deal("spider2", 6)
    game = Game.deal("spider2", 6)
    game.play("5-4x1")
    tab.play("5-4x1 d")

    def place_after(wanted, *place):
        return tuple(board(tab, *place, intent=wanted)["place"].values())

    undo, redo, deal = ({"op": op} for op in ("undo", "redo", "deal"))
    assert place_after(intent(game, Shift(6, 9, 1)), 1) == (1, "7-10x1", 1)
    assert [place_after(undo, 1, "7-10x1", steps) for steps in (1, 0)] == [(1, "7-10x1", 0), (0, "", 0)]
    assert [place_after(redo, 1, "7-10x1", steps) for steps in (0, 1)] == [(1, "7-10x1", 1)] * 2
    assert place_after(deal, 1) == place_after(deal, 1, "7-10x1", 0) == place_after(redo, 1) == (2, "", 0)
    assert (place_after(undo, 0), place_after(redo, 2), tab.moves) == ((0, "", 0), (2, "", 0), "5-4x1 d")


def test_in_a_won_game_a_side_line_goes_on_past_news_and_its_last_stretch_is_compared(tab):
    tab.win(7)
    shown = board(tab, 0, "d d")["view"]
    assert faces(shown) == faces(view(from_record({"variant": "spiderette1", "number": 7, "moves": "d d"})))
    *_, compared = search_jobs.compare(tab.permit("review"), 0, "d d")
    assert (compared["before"], compared["isOpen"]) == ("d", False)


def test_the_coachs_line_and_its_verdict_tell_nothing_of_hidden_cards(tab):
    answers = []
    for hidden, first in (("<2S>", "3S"), ("<3S>", "2S")):
        columns = [f"{hidden} 5S", *TURNING["columns"][1:]]
        tab.load(TURNING | {"columns": columns, "stock": first + TURNING["stock"][2:], "moves": "3-4"})
        answers.append([[*search_jobs.compare(tab.permit("review"), 0, tried)][-1] for tried in ("", "d", "1-2")])
    assert answers[0] == answers[1]
    assert [each["isSame"] for each in answers[0][:2]] == [True, False]


def test_a_review_knows_which_moves_of_the_line_were_made_for_the_player(tab):
    line = winning_line("spiderette1", 7)
    tab.deal("spiderette1", 7)
    tab.play(line[:2]).play(line[2:5], by="solution").play("u u r").play(line[4:6]).play(line[6:7], by="coach")
    assert tab.permit("review")["aided"] == {"notOwn": [2, 3, 6], "hinted": [2, 3, 4, 5, 6], "mayLackSome": False}


def test_a_move_is_hinted_after_a_hint_at_its_position_or_after_any_earlier_review(tab):
    line = winning_line("spiderette1", 7)
    tab.deal("spiderette1", 7)
    tab.take("hint").play(line[:4]).take("hint").play(line[4:6]).take("hint").play("u u").play(line[4:7])
    assert tab.permit("review")["aided"]["hinted"] == [0, 4]
    assert tab.play("u").play(line[6:8]).permit("review")["aided"]["hinted"] == [0, 4, 6, 7]
    tab.ask("restart")
    assert tab.play(line[:3]).permit("review")["aided"]["hinted"] == [0, 1, 2]


def test_help_at_unknown_places_may_have_been_anywhere(tab):
    tab.load({"variant": "spider2", "number": 6, "moves": "5-4 d", "assisted": True})
    assert tab.permit("review")["aided"] == {"notOwn": [], "hinted": [0, 1], "mayLackSome": True}


def test_a_solution_that_was_shown_has_no_mistakes(tab):
    moves = CARELESS["moves"].split()[:32]
    summaries = []
    for by in (None, "solution"):
        tab.deal("spider2", 6)
        tab.ask("restart")
        *_, last = search_jobs.review(tab.play([*moves, "d"], by=by).permit("review"))
        summaries.append(last["summary"])
    assert (bool(summaries[0]["mistakes"]), summaries[1]["mistakes"], summaries[1]["isGood"]) == (True, [], False)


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
