"""The page's requests: what a view promises, the jobs, and that every message is of its declared type."""

import json
import random
import types
import typing
from typing import Any, Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edderkopp import Game, IllegalMoveError, from_record, to_record
from edderkopp.page import search_jobs
from edderkopp.page.engine import Engine, operations, request_groups
from edderkopp.page.first_visit import first_visit_data
from edderkopp.page.messages import Reply
from edderkopp.page.search_jobs import JOBS
from edderkopp.page.view import view
from edderkopp.play.gestures import steps_of
from edderkopp.search import work
from tests.devices import Device, RefusedError
from tests.page.conversation import conversation
from tests.positions import DEEP_DEAD_END, NEARLY_WON, forget, record, run
from tests.strategies import openings, walk
from tools.bare_page import permit

DOOMED = record("scorpion", f"<KS> <3S> 2S | {run('S', 'Q', '4')} | AS", moves="3-1")


@pytest.fixture
def tab():
    return Device().tab()


def job(kind, engine=None, **fields):
    """Its last answer."""
    engine, answer = engine or Engine(), None
    request = {"op": "begin", "job": 1, "kind": kind, **fields}
    while "done" not in (reply := json.loads(engine.ask(json.dumps(request)))):
        request, answer = {"op": "advance", "job": 1}, reply["answer"]
    return answer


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
            tab.ask("play", intent=promised.get(step) or {"op": {"u": "undo", "r": "redo"}[step]})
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
            tab.ask("play", intent={"op": "tap", "card": card["id"]})
    tab.ask("play", intent={"op": "tap", "card": top["id"]})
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
    ["", "[]", '{"op": "fly"}', '{"op": "restart"}', '{"op": "advance", "job": 9}', '{"op": "open", "rows": 1}'],
)
def test_the_engine_never_raises(request_json):
    assert json.loads(Engine().ask(request_json))["problem"]["code"] == "internal"


def test_a_first_visit_goes_on_with_the_opening_that_it_was_shown_as_one_game_in_every_tab():
    shared, deals = first_visit_data()["openings"].values()
    shown = []
    for deal in map(json.loads, deals):
        columns = [[*cards, top] for cards, top in zip(shared["columns"], deal.pop("tops"), strict=True)]
        shown.append(shared | deal | {"columns": columns})
    assert shown == [view(Game.deal("spider1", opening["number"])) for opening in shown]
    assert len({opening["number"] for opening in shown}) == len(shown) >= 30
    row = {"format": 2, "id": "first", "view": shown[7], "revision": "r"}
    tabs = [Device({"state": [("table", row)]}).tab() for _ in range(2)]
    assert tabs[0].view == tabs[1].view == shown[7] | {"key": tabs[0].key}


def test_the_page_is_told_how_another_position_arrives(tab):
    tab.deal("spider1", 1)
    arrivals = [tab.state["arrival"], tab.play("d").state["arrival"]]
    back = tab.ask("restart")["back"]
    arrivals.append(tab.state["arrival"])
    tab.ask("resume", key=back)
    assert [*arrivals, tab.state["arrival"]] == ["deal", None, "deal", "instant"]


def test_a_solution_comes_as_requests_that_win(tab):
    tab.load(NEARLY_WON)
    for described in job("solve", permit=tab.permit("solution"))["line"]:
        tab.ask("play", intent=described["move"])
    assert tab.view["won"]


def test_a_dead_end_is_reported_with_the_view(tab):
    for given_record, stuck in ((NEARLY_WON, False), (DOOMED, True)):
        tab.load(given_record)
        assert tab.state["stuck"] is job("dead_end", record=given_record) is stuck


def test_a_dead_end_that_takes_a_long_search_is_proved_in_slices_between_which_a_hint_is_given():
    engine = Engine()
    replies = [engine.ask(json.dumps({"op": "begin", "job": 1, "kind": "dead_end", "record": DEEP_DEAD_END}))]
    hinted = engine.ask(json.dumps({"op": "begin", "job": 2, "kind": "hint", "permit": permit("hint", NEARLY_WON)}))
    while json.loads(hinted)["answer"] is None:
        hinted = engine.ask('{"op": "advance", "job": 2}')
    while "done" not in replies[-1]:
        replies.append(engine.ask('{"op": "advance", "job": 1}'))
    assert json.loads(hinted)["answer"]["plan"]
    assert (json.loads(replies[-2])["answer"], len(replies) > 100) == (True, True)


def test_the_last_winnable_position_is_given_once_and_within_a_count_of_slices(monkeypatch):
    monkeypatch.setattr(search_jobs, "_RESCUE_SLICES", 5)
    assert [*search_jobs.rescue(permit("solver", {"variant": "spider4", "number": 14934}))] == [
        *[None] * 5,
        {"index": None, "proved": False, "undos": 0, "line": []},
    ]


def test_a_long_search_that_is_asked_for_again_goes_on_from_where_it_was():
    engine, fields = Engine(), {"variant": "scorpion", "day": "2026-12-24"}
    begin = json.dumps({"op": "begin", "job": 2, "kind": "day_deal", **fields})
    assert json.loads(engine.ask(begin)) == {"answer": None}
    assert job("day_deal", engine, **fields) == 220261224
    assert (
        json.loads(engine.ask('{"op": "advance", "job": 2}')) == json.loads(engine.ask(begin)) == {"answer": 220261224}
    )


def test_thinking_ahead_tells_nothing(monkeypatch):
    monkeypatch.setattr(work, "SLICE_SECONDS", 0)
    forget()
    assert {*search_jobs.think_ahead(NEARLY_WON)} == {None}


def test_a_winnable_deal_is_one_that_the_solver_wins():
    number = job("winnable", variant="spiderette1")
    assert job("solve", permit=permit("solver", {"variant": "spiderette1", "number": number}))["verdict"] == "winnable"


def test_the_coach_plays_a_reviewed_deal_from_its_opening():
    result = job("coach_game", permit=permit("hindsight", NEARLY_WON | {"moves": "2-3 u"}))
    assert (result["won"], result["moves"]) == (True, 2)


def fits(value, hint):
    origin, inner = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        marked, fields = get_type_hints(hint, include_extras=True), get_type_hints(hint)
        required = {name for name, each in marked.items() if hint.__total__ and get_origin(each) is not NotRequired}
        has_keys = isinstance(value, dict) and required <= value.keys() <= fields.keys()
        return has_keys and all(fits(each, fields[name]) for name, each in value.items())
    if origin in (types.UnionType, typing.Union):
        return any(fits(value, each) for each in inner)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(inner) and all(map(fits, value, inner))
    if origin in (list, dict):
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, origin) and all(fits(each, inner[-1]) for each in items)
    return hint is Any or (value in inner if origin is Literal else type(value) is (hint or types.NoneType))


def test_every_reply_is_of_the_type_that_the_page_is_held_to():
    answered, methods = None, {op: getattr(group, op) for group in request_groups() for op in operations(group)}
    for request, reply in conversation():
        answered = JOBS[request["kind"]] if request["op"] == "begin" else methods.get(request["op"], answered)
        assert fits(reply, Reply), request["op"]
        if "answer" in reply:
            hint = get_type_hints(answered)["return"]
            is_lazy = get_origin(hint) in (get_origin(typing.Generator), get_origin(typing.Iterator))
            assert fits(reply["answer"], get_args(hint)[-1] if is_lazy else hint), answered
