"""What a view promises, and how the engine answers the page."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edderkopp import Game, IllegalMoveError, from_record, to_record
from edderkopp.page.engine import Engine
from edderkopp.page.view import view
from edderkopp.play.gestures import steps_of
from tests.devices import Device, RefusedError
from tests.positions import DEEP_DEAD_END, record
from tests.strategies import openings, walk
from tools.site.first_visit import first_visit_data


def test_a_view_says_nothing_about_hidden_cards():
    opening = to_record(Game.deal("spider4", 1))
    del opening["number"]
    columns = [text.split() for text in opening["columns"]]
    unseen = [card.strip("<>") for cards in columns for card in cards[:-1]] + opening["stock"].split()
    random.Random(1).shuffle(unseen)
    shuffled = [" ".join([*(f"<{unseen.pop()}>" for _ in cards[:-1]), cards[-1]]) for cards in columns]
    assert view(from_record(opening | {"columns": shuffled, "stock": " ".join(unseen)})) == view(from_record(opening))


@pytest.mark.parametrize("variant", ["spider2", "spiderette1", "scorpion", "simon"])
@given(data=st.data())
def test_a_view_promises_exactly_the_legal_moves(variant, data):
    tab, played = Device().tab(), data.draw(openings(variant))
    tab.load(to_record(played))
    promised = {}
    for game in walk(data, played, 12):
        if game.log:
            step = str(game.log[-1])
            tab.act(promised.get(step) or {"op": {"u": "undo", "r": "redo"}[step]})
        promised = {
            f"{source + 1}-{to + 1}x{len(cards) - row}": {"op": "move", "card": card["id"], "to": to}
            for source, cards in enumerate(tab.view["columns"])
            for row, card in enumerate(cards)
            for to in card.get("to", [])
        } | ({"d": {"op": "deal"}} if tab.view["canDeal"] else {})
        assert (sorted(promised), tab.moves) == (sorted(game.legal_moves), to_record(game)["moves"])


@pytest.mark.parametrize("variant", ["spider2", "scorpion", "simon"])
@given(data=st.data())
def test_a_view_names_the_very_refusal_that_each_tap_and_drop_would_meet(variant, data):
    def refusal(intent):
        try:
            [step] = steps_of(game, intent)
            from_record(to_record(game)).step(step)
        except IllegalMoveError as error:
            return error.code

    *_, game = walk(data, data.draw(openings(variant)), 3)
    shown = view(game)
    assert {op: problem["code"] for op, problem in shown["refusals"].items()} == {
        op: code for op in ("deal", "undo", "redo") if (code := refusal({"op": op}))
    }
    source = data.draw(st.sampled_from(range(len(shown["columns"]))))
    for card in shown["columns"][source]:
        assert card.get("refusal") == refusal({"op": "tap", "card": card["id"]})
        misfits = {to: code for code, columns in card.get("misfits", {}).items() for to in columns}
        for to in set(range(len(shown["columns"]))) - {source}:
            named = misfits.get(to) if "to" in card else card["refusal"]
            assert named == refusal({"op": "move", "card": card["id"], "to": to})


def test_a_tap_moves_or_says_why_not(tab):
    tab.load(record("spider2", "<2S> 9S 8H | 9H"))
    hidden, covered, top = tab.view["columns"][0]
    for card, code in ((hidden, "face_down"), (covered, "not_a_run")):
        with pytest.raises(RefusedError, match=code):
            tab.act({"op": "tap", "card": card["id"]})
    tab.act({"op": "tap", "card": top["id"]})
    assert tab.moves == "1-2x1"


def test_a_bad_record_leaves_the_game_in_progress(tab):
    tab.deal("spider1", 1)
    with pytest.raises(RefusedError) as refusal:
        tab.load({"variant": "spider2", "number": 1, "moves": "d r"})
    assert refusal.value.problem == {
        "code": "nothing_to_redo",
        "details": {},
        "place": [["line", 1], ["move", "2 (r)"]],
    }
    assert tab.play("d").view["link"] == "spider1/1"


@pytest.mark.parametrize(
    "request_json",
    ["", "[]", '{"op": "fly"}', '{"op": "command"}', '{"op": "open", "rows": 1}'],
)
def test_a_request_that_makes_no_sense_is_told_as_a_fault_and_never_raises(tab, request_json):
    assert json.loads(Engine().ask(request_json)).keys() <= {"needs"}
    assert '"code":"internal"' in tab.engine.ask(request_json)
    assert tab.play("d").moves == "d"


def test_an_answer_that_nobody_waits_for_is_dropped(tab):
    assert tab.tell("answer", need="of another worker", given=True) == {}


def test_a_first_visit_goes_on_with_the_opening_that_it_was_shown_as_one_game_in_every_tab():
    shared, deals = first_visit_data()["openings"].values()
    shown = []
    for deal in map(json.loads, deals):
        columns = [[*cards, top] for cards, top in zip(shared["columns"], deal.pop("tops"), strict=True)]
        shown.append(shared | deal | {"columns": columns})
    assert shown == [view(Game.deal("spider1", each["number"]), "", shared["commands"]) for each in shown]
    assert len({opening["number"] for opening in shown}) == len(shown) >= 30
    row = {"format": 2, "id": "first", "view": shown[7], "revision": "r"}
    tabs = [Device({"state": [("table", row)]}).tab() for _ in range(2)]
    assert tabs[0].view == tabs[1].view == shown[7] | {"key": tabs[0].key}


def test_the_page_is_told_how_another_position_arrives(tab):
    tab.deal("spider1", 1)
    arrivals = [tab.game["arrival"], tab.play("d").game["arrival"], tab.do("restart").game["arrival"]]
    assert [*arrivals, tab.press("back").game["arrival"]] == ["deal", None, "deal", "instant"]


def test_a_long_search_goes_in_slices_between_which_commands_are_obeyed(tab):
    tab.load(DEEP_DEAD_END)
    slices = 0
    while not tab.game["isStuck"]:
        tab.meet(next(name for name, need in tab.needs.items() if need.get("until") != "read"))
        slices += 1
        assert tab.do("menu").panel_name == "menu"
    assert slices > 10
