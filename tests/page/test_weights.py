"""The browser's wheel has no wide weights, so the page fetches them when the coach first needs them."""

import pytest

from edderkopp import Game, to_record
from edderkopp.search.coach import wide_weights
from edderkopp.search.coach.wide_weights import BROAD, FINE, GUIDES
from edderkopp.teach import chances
from tests.positions import forget


@pytest.fixture
def in_browser(monkeypatch, tab):
    """A tab whose wheel has no wide weights."""

    def no_file(*_):
        raise FileNotFoundError

    monkeypatch.setattr(wide_weights, "get_data", no_file)
    monkeypatch.setattr(wide_weights, "_read", {})
    forget()
    yield tab.load(to_record(Game.deal("spider4", 1))).play("d")
    forget()


def test_a_move_can_be_made_while_a_hint_waits_for_the_weights(in_browser):
    tab = in_browser
    assert tab.finish_jobs().fetched == []
    tab.is_patient = False
    tab.do("hint").meet_needs(lambda need: "weights" not in need and "ms" not in need and "until" not in need)
    assert [need["weights"] for need in tab.needs.values() if "weights" in need] == [GUIDES["spider4"]]
    assert tab.play("d").view["moves"] == 2


def test_a_hint_whose_weights_do_not_come_says_so_and_can_be_asked_for_again(in_browser):
    tab = in_browser
    tab.device.is_offline = True
    assert tab.do("hint").keys == ["problem.no_weights"]
    tab.device.is_offline = False
    assert tab.do("hint").screen["pointer"]
    assert tab.play("d").do("hint").screen["pointer"]
    assert tab.fetched == [GUIDES["spider4"], BROAD, FINE["spider4"]]


def test_a_review_waits_for_the_connection(in_browser):
    tab = in_browser
    tab.device.is_offline = True
    chances.chance.forget()
    assert tab.do("review").do("confirm").finish_jobs().screen["sheet"]["data"]["isWorking"]
    tab.device.is_offline = False
    assert not tab.let_time_pass().screen["sheet"]["data"]["isWorking"]
