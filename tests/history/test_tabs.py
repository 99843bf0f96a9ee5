"""Two tabs on one storage, and storage that fails. The tabs run the page's own session."""

import json

import pytest

from edderkopp.history.table.help import note_help
from tests.devices import Device
from tests.sweeps import sweep
from tests.web.tabs import Browser


@pytest.fixture
def device():
    return Browser()


@pytest.fixture
def tabs(tab, device):
    tab.deal("spider4", 1)
    return tab.play("d"), device.tab()


def logs(tab):
    backup = tab.backup()
    return sorted(record["moves"] for record in backup["games"] + backup["others"])


def test_a_tab_follows_without_writing(tabs, device):
    first, second = tabs
    second.play("d")
    stored = dict(device.stores["state"])
    first.follow()
    assert (first.moves, first.notice, device.stores["state"]) == ("d d", None, stored)


def test_a_stale_move_that_the_other_tab_has_made_too_is_overtaken(tabs):
    first, second = tabs
    second.play("d d")
    first.play("d")
    assert (first.moves, first.notice, first.back, logs(first)) == ("d d d", "overtaken", None, ["d d d"])


def test_a_stale_move_that_parts_from_the_other_tabs_is_kept_as_an_attempt(tabs):
    first, second = tabs
    second.play("d d")
    back = first.play("u").back
    assert (first.moves, logs(first), first.figures("played", "spider4")) == ("d d d", ["d d d", "d u"], [1])
    first.new("simon")
    assert (first.deal("spider4", 1).notice, first.moves) == ("resumed", "d d d")
    first.do("resume", back)
    assert first.moves == "d u"


def test_a_move_in_a_stale_tab_keeps_its_game_and_sets_the_others_aside(tabs):
    first, second = tabs
    second.deal("spider2", 2)
    second.play("d d")
    assert [aside["variant"] for aside in first.play("d").recent] == ["spider2"]
    assert (first.view["link"], logs(first)) == ("spider4/1", ["d d", "d d"])


def test_help_in_a_stale_tab_is_marked_and_the_other_tabs_deal_stays(tabs):
    first, second = tabs
    second.deal("simon", 1)
    assert first.take("solver").view["link"] == "simon/1"
    second.deal("spider4", 1)
    assert second.export()["assisted"]


def test_a_mark_reaches_a_game_that_has_left_the_table(tab):
    game = tab.history.on_table
    back = tab.new("simon").back
    note_help(tab.history, "solver", game)
    assert not tab.export()["assisted"]
    tab.do("resume", back)
    assert tab.export()["assisted"]


def test_what_is_played_while_storage_is_away_joins_what_it_holds(tab, device):
    tab.win(1).deal("spider4", 1)
    tab.play("d")
    device.is_blocked = True
    blind = device.tab().win(2).lose(3)
    assert (blind.figures("played"), blind.statistics()["isWhole"]) == ([2], False)
    assert "incomplete" in blind.do("backup").file_name
    device.is_blocked = False
    blind.flush()
    assert [each["played"] for each in device.tab().statistics()["overview"]] == [1, 3]


def test_a_tab_that_started_blind_and_was_not_played_in_takes_up_the_stored_game(tabs, device):
    device.is_blocked = True
    blind = device.tab()
    device.is_blocked = False
    blind.flush()
    assert (blind.view["link"], blind.moves) == ("spider4/1", "d")


NOT_KNOWN = {
    "variant": ("spider4", "spider8"),
    "move": ('"moves":"d"', '"moves":"d z9"'),
    "card": ('"stock":"', '"stock":"JOKER '),
    "number": ('"number":1', f'"number":"{10**25}"'),
    "key": ('"hints":', '"wager":1,"hints":'),
    "key of its history": ('"ceiling":', '"rating":1,"ceiling":'),
    "aid": ('"ceiling":', '"aids":[{"kind":"oracle","attempt":0,"first":0,"check":"","last":0}],"ceiling":'),
    "format of its history": ('"format":3', '"format":4'),
}


@pytest.mark.parametrize("what", [*NOT_KNOWN, "format", "key of the device"])
def test_a_newer_releases_game_is_left_as_it_is(tabs, device, what):
    state = device.stores["state"]
    if what == "format":
        state["table"]["format"] = 4
    else:
        old, new = NOT_KNOWN.get(what, ('"winnable":', '"pets":[],"winnable":'))
        state["table"]["history"] = state["table"]["history"].replace(old, new)
    before = dict(state)
    tab = device.tab().play("d")
    assert (tab.trouble, state) == ("newer", before)
    assert json.loads(tab.backup()["unreadable"][0]) == before["table"]


@pytest.mark.parametrize("what", NOT_KNOWN)
def test_nothing_is_written_once_a_newer_releases_game_is_met_among_the_others(tabs, device, what):
    tab, _ = tabs
    tab.new("simon")
    state = device.stores["state"]
    (row,) = state.keys() - {"table"}
    state[row] = state[row].replace(*NOT_KNOWN[what])
    before = dict(state)
    assert tab.do("resume", row.removeprefix("game/").rpartition("/")[0]).view["variant"] == "simon"
    assert (tab.lose(1).trouble, state) == ("newer", before)


@pytest.mark.parametrize("key", ["records", "rows", "key", "turn", "shelf", "winnable", "played", "back"])
@pytest.mark.parametrize("damage", sweep([None, "x", [[]], {"a": 1}]), ids=str)
def test_no_damage_to_the_stored_game_keeps_play_from_going_on(tabs, device, key, damage):
    row = device.stores["state"]["table"]
    row["history"] = json.dumps(json.loads(row["history"]) | {key: damage})
    tab = device.tab().play("d").lose(1)
    assert tab.figures("played", "spider4") == [1]


@pytest.mark.parametrize("row", ["gibberish", {"format": 2, "history": "{"}, {"format": 1, "game": 7}, {}])
def test_a_corrupt_game_is_kept_and_the_streak_goes_on_in_order(tab, device, row):
    tab.win(1).lose(7).win(2)
    device.stores["state"] |= {"table": row, "game/simon/1/x/0": "[{"}
    again = device.tab().win(3)
    assert (again.trouble, again.figures("played streak")) == ("corrupt", [4, 2])
    assert again.backup()["unreadable"] == [json.dumps(row, separators=(",", ":")), "[{"]
    assert Device().tab().load(again.backup()).added == 4
