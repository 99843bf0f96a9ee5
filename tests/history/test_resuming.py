"""The ways in which another game comes to the table, and back."""

import pytest

from edderkopp.history.transfer.links import read_link
from edderkopp.rules.errors import InputError
from tests.positions import NEARLY_WON, record


@pytest.mark.parametrize(
    "text",
    [
        "spider2/617",
        "Spider2/#617/",
        " spider2/617).",
        "spider2/0617",
        "spider2%2F617",
        "https://example.org/edderkopp/#spider2/617/",
        "Can you win this one? Spider · #617 https://example.org/#spider2/617!",
        "I won #617. Can you beat that? https://example.org/?utm=1#spider2/617?score=1150&time=754.",
        "spider2/617/%3Fscore%3D1150",
    ],
)
def test_a_link_is_read_alike_from_the_address_and_where_a_number_is_typed(text):
    assert read_link(text) == read_link(text, "simon") == ("spider2", 617)


@pytest.mark.parametrize(
    ("text", "code"),
    [("617", "bad_link"), ("%E0", "bad_link"), ("klondike/1", "unknown_variant"), ("simon/0", "bad_number")],
)
def test_a_bad_link_is_refused_with_its_cause(text, code):
    with pytest.raises(InputError) as error:
        read_link(text)
    assert error.value.code == code


@pytest.mark.parametrize("typed", ["spider2/20261224", "#20 261 224"])
def test_an_unfinished_game_is_resumed_wherever_it_lies(tab, typed):
    def start():
        return tab.set(variant="spider2").do("new").do("start", typed)

    tab.deal("spider2", 20261224).play("d d")
    assert (start().notice, tab.panel_name) == (None, None)
    for number in range(1, 12):
        tab.lose(number)
    assert start().notice == "resumed"
    assert (tab.moves, tab.figures("played", "spider2")) == ("d d", [1])


def test_a_game_from_another_device_is_resumed_in_place_of_the_same_deal_unbegun(tab, other):
    tab.deal("spiderette1", 1)
    tab.load(other.lose(1).backup())
    assert (tab.deal("spiderette1", 1).notice, tab.moves) == ("resumed", "d")


def test_a_link_on_a_first_visit_displaces_nothing(device):
    tab = device.tab("spider2/617")
    assert (tab.view["link"], tab.keys, tab.offers) == ("spider2/617", ["invited"], {})


def test_a_link_does_not_resume_somebody_elses_game(tab):
    tab.load({"variant": "spider2", "number": 617, "moves": "d d"})
    tab.deal("spider2", 617)
    assert (tab.moves, tab.export()["assisted"]) == ("", False)


def test_a_game_survives_many_new_games(tab, device):
    tab.deal("spider4", 1)
    tab.play("d")
    for _ in range(20):
        tab.new("spider4")
    again = device.tab()
    (aside,) = again.recent
    again.do("resume", aside["key"])
    assert (again.view["link"], again.moves) == ("spider4/1", "d")
    assert sum(key.startswith("game/") for key in device.stores["state"]) == 1


def test_a_deal_that_was_never_begun_can_be_brought_back_if_no_game_was_played_before_it(tab):
    assert tab.deal("spider2", 5).new("simon").press("back").view["link"] == "spider2/5"


def test_after_deals_that_were_never_touched_the_game_that_was_played_is_offered_back(tab, device):
    tab.deal("spider4", 1)
    played = tab.play("d").key
    assert [tab.new("spider4").back for _ in range(2)] == [played, played]
    again = device.tab()
    assert [again.deal("spider4", number).back for number in (11, 12)] == [played, played]
    touched = again.play("d").key
    assert again.new("spider4").back == touched


@pytest.mark.parametrize("by_backup", [False, True])
def test_a_carry_is_undone_whole_after_another_game(tab, other, by_backup):
    tab.load(record("spider2", "<2S> 8S 7H 6H | 9H | | KS | KS | KH | KH | AS | AS | AH"))
    tab.act({"op": "tap", "card": tab.view["columns"][0][1]["id"], "inSteps": True})
    back = tab.new("simon").back
    other.load(tab.backup())
    player = other if by_backup else tab.device.tab()
    player.do("resume", back)
    player.act({"op": "undo"})
    assert player.moves.split()[3:] == ["u", "u", "u"]


def test_an_arranged_position_can_be_brought_back(tab):
    tab.load(NEARLY_WON)
    tab.do("resume", tab.new("simon").back)
    assert tab.export()["columns"] == NEARLY_WON["columns"]


def test_a_game_that_storage_will_not_give_leaves_the_table_as_it_is(tab, device):
    (aside,) = tab.lose(1).recent
    device.is_blocked, key = True, tab.key
    assert (tab.do("resume", aside["key"]).keys, tab.key) == (["problem.game_not_found"], key)
