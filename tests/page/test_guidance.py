"""What a newcomer is shown and told: the welcome, the tips, the card that a hint is after, and the way to help."""

import pytest

from tests.devices import Device
from tests.positions import record, run


def card_at(tab, column, row):
    return tab.table["columns"][column - 1][row]["id"]


def test_a_hint_marks_which_of_several_like_cards_it_turns_a_card_under(tab):
    tab.load(record("spider1", "4S AS | <KS> 4S 9S | 4S AS | TS | 5S | KS | KS | KS | KS | KS")).do("hint")
    assert tab.said.startswith("Turn the card under 4♠")
    assert tab.screen["pointer"]["goal"] == card_at(tab, 2, 1)
    assert tab.press("plan").screen["pointer"]["goal"] == card_at(tab, 2, 1)


def test_a_hint_to_complete_a_run_marks_its_king(tab):
    tab.load(record("spider1", f"KS 9S | {run('S', low='2')} | AS")).do("hint")
    assert tab.screen["pointer"]["goal"] == card_at(tab, 2, 0)


def test_the_four_kinds_of_help_are_behind_one_command_that_is_listed_only_with_them(tab):
    assert tab.deal("spider1", 1).do("stuck").panel_name == "stuck"
    assert {"canWin", "rescue", "showSolution", "watchCoach"} <= set(tab.commands)
    assert "stuck" not in tab.set(strict=True).commands
    assert "stuck" not in tab.set(strict=False).win(1).commands


@pytest.fixture
def first_visit():
    device = Device()
    device.settings["tipsSeen"] = []
    return device


def test_a_link_or_a_hint_ends_the_welcome(first_visit):
    tab = first_visit.tab()
    assert first_visit.settings["tipsSeen"] == []
    tab.do("hint")
    assert first_visit.settings["tipsSeen"] == ["hint"]
    linked = Device()
    linked.settings["tipsSeen"] = []
    linked.tab("spider2/617")
    assert linked.settings["tipsSeen"] == ["welcome"]


@pytest.mark.parametrize("has_had_hint", [False, True])
def test_the_tip_about_hint_is_only_for_a_player_who_has_not_used_it(first_visit, has_had_hint):
    first_visit.settings["tipsSeen"] = ["move", "goal", "stock", "fan"]
    tab = first_visit.tab("spider1/1")
    if has_had_hint:
        tab.do("hint")
    assert ("tip.hint" in tab.play("d u " * 6).keys) != has_had_hint


@pytest.mark.parametrize(
    ("keeping", "said"),
    [("promised", ""), ("likely", "Your games are saved in this browser only."), ("week", "This browser may clear")],
)
def test_what_is_said_of_keeping_the_games_is_true_of_the_browser(first_visit, keeping, said):
    first_visit.settings["tipsSeen"] = ["move", "goal", "stock", "fan", "hint"]
    tab = first_visit.tab().lose(1).lose(2).deal("spider1", 1).play("d")
    tab.surroundings = {"keeping": keeping}
    words = tab.set().let_time_pass().said
    assert (words.startswith(said), bool(words)) == (True, bool(said))
