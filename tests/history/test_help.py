"""What help costs, and what is marked where."""

import json

import pytest

from edderkopp.page.flows.accuracy import aids_of
from tests.devices import RefusedError
from tests.positions import winning_line

LINE = winning_line("spiderette1", 1)
HELP = ["solver", "solution", "coach", "hindsight"]


@pytest.fixture
def tab(tab):
    """One move into a game."""
    tab.deal("spiderette1", 1)
    return tab.play(LINE[:1])


def aids(tab):
    (game,) = tab.backup()["games"]
    return [(aid["kind"], aid["attempt"], aid["first"], aid["last"]) for aid in game["history"].get("aids", [])]


@pytest.mark.parametrize(("kind", "cost"), [*((kind, "streak") for kind in HELP), ("review", "pure"), ("hint", None)])
def test_asking_what_help_costs_leaves_a_pure_win(tab, kind, cost):
    assert tab.cost(kind) == cost
    assert tab.play(LINE[1:]).figures("pure") == [1]


@pytest.mark.parametrize(
    ("kind", "hints", "helped"), [*((kind, 0, True) for kind in HELP), ("hint", 1, False), ("chance", 1, False)]
)
def test_the_mark_is_stored_at_once_and_the_same_help_then_costs_nothing(tab, device, kind, hints, helped):
    tab.take(kind)
    again = device.tab()
    assert (again.cost(kind), again.export()["hints"], again.export()["assisted"]) == (None, hints, helped)


@pytest.mark.parametrize("going_on", [lambda tab: tab.play(LINE[1:]), lambda tab: tab.do("restart").play(LINE)])
def test_a_review_counts_as_a_hint_only_once_the_player_goes_on_with_the_deal(tab, other, going_on):
    other.load(tab.take("review").backup())
    assert (other.export()["hints"], other.cost("review")) == (0, None)
    assert (going_on(other).export()["hints"], other.figures("own pure")) == (1, [1, 0])


def test_a_game_that_is_won_gets_no_mark(tab):
    tab.play(LINE[1:]).take("review").take("hindsight")
    assert (aids(tab), tab.figures("pure")) == ([], [1])


def test_seeing_the_chance_is_one_hint_in_all(tab):
    tab.take("chance").play(LINE[1:2]).take("chance").play(LINE[2:])
    assert (tab.export()["hints"], tab.figures("own pure")) == (1, [1, 0])


def test_help_in_a_days_deal_is_warned_of_as_such_and_the_day_gets_a_mark_of_its_own(tab):
    def days():
        return tab.days_won()

    tab.deal("spiderette1", 20261223)
    assert tab.cost("solver") == "streakAndDay"
    tab.take("solver")
    assert days() == {"own": [], "helped": []}
    tab.play(winning_line("spiderette1", 20261223))
    assert days() == {"own": [], "helped": ["2026-12-23"]}


@pytest.mark.parametrize(("kind", "used"), [("hint", (1, None)), ("solver", (0, "solver")), ("coach", (0, "coach"))])
def test_a_win_says_what_it_has_used(tab, kind, used):
    praise = tab.take(kind).play(LINE[1:]).praise()
    assert (praise.hints, praise.helper) == used


def aided(tab):
    return tab.run(aids_of(tab.page, tab.history.on_table, "shown"))


def test_a_review_knows_which_moves_of_the_line_were_made_for_the_player(tab):
    tab.play(LINE[1:2]).play(LINE[2:5], by="solution").play("u u r").play(LINE[4:6]).play(LINE[6:7], by="coach")
    assert aided(tab) == ([2, 3, 6], [2, 3, 4, 5, 6], False)


def test_a_move_is_hinted_after_a_hint_in_its_stretch_or_after_any_earlier_review(tab):
    tab.take("hint").play(LINE[1:4]).take("hint").play(LINE[4:6]).take("hint").play("u u").play(LINE[4:7])
    assert aided(tab).hinted == [1, 4, 5, 6]
    assert aided(tab.take("review").play("u").play(LINE[6:8])).hinted == [1, 4, 5, 6, 7]
    assert aided(tab.do("restart").play(LINE[:3])).hinted == [0, 1, 2]


def test_help_at_unknown_places_may_have_been_anywhere(tab):
    assert aided(tab.load({"variant": "spider2", "number": 6, "moves": "5-4 d", "assisted": True})) == (
        [],
        [0, 1],
        True,
    )


def test_the_place_of_each_hint_and_help_is_kept_through_a_reload_and_a_backup(tab, device, other):
    tab.take("hint").play(LINE[1:2]).take("hint").play(LINE[2:4]).take("hint").take("review")
    tab.play(LINE[4:7], by="coach").play(LINE[7:8]).play(LINE[8:10], by="solution").do("restart")
    tab.take("chance").play(LINE[:1]).take("chance")
    other.load(tab.backup())
    assert (aids(device.tab()), tab.export()["hints"]) == (aids(other), 4)
    assert aids(other) == [
        ("chance", 1, 0, 1),
        ("coach", 0, 4, 4),
        ("coach_moves", 0, 5, 7),
        ("hint", 0, 1, 2),
        ("hint", 0, 4, 4),
        ("review", 0, 4, 4),
        ("solution_moves", 0, 9, 10),
        ("solver", 0, 8, 8),
    ]
    assert "unplaced" not in other.backup()["games"][0]["history"]


@pytest.mark.parametrize("spelled", [float, str])
def test_places_are_read_however_another_program_has_written_their_numbers(tab, other, spelled):
    backup = tab.take("hint").play(LINE[1:4], by="coach").backup()
    other.load(json.loads(json.dumps(backup), parse_int=spelled))
    assert aids(other) == aids(tab) == [("coach", 0, 1, 1), ("coach_moves", 0, 2, 4), ("hint", 0, 1, 1)]


def test_a_win_of_no_known_kind_is_refused_and_not_taken_for_helped(tab, other):
    backup = tab.play(LINE[1:]).backup()
    backup["games"][0]["history"]["win"] = "Own"
    with pytest.raises(RefusedError, match="bad_value"):
        other.load(backup)


def test_copies_that_have_parted_keep_their_hints_apart_and_an_older_backup_takes_nothing_away(tab, other):
    old = tab.take("hint").backup()
    other.load(old)
    tab.play("u").take("hint").load(other.play("d d").take("hint").backup())
    tab.load(old)
    assert aids(tab) == [("hint", 0, 1, 2), ("hint", 0, 3, 3)]


def test_a_files_moves_are_noted_and_its_hints_have_no_place(tab, other):
    file = tab.play(LINE[1:3]).take("hint").export() | {"history": None}
    other.load(file)
    assert (aids(other.play(LINE[3:4])), other.backup()["games"][0]["history"]["unplaced"]) == (
        [("file_moves", 0, 1, 3)],
        True,
    )
    tab.load(file)
    assert "unplaced" not in tab.backup()["games"][0]["history"]
