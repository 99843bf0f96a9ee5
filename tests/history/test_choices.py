"""Which of a player's stretches tell of their skill."""

import pytest

from edderkopp.history.figures import judged_games
from edderkopp.history.figures.own_choices import own_choices
from edderkopp.rules.notation import format_items
from edderkopp.search.work import finish
from tests.devices import Device

# In spider2/6, each of these turns a card.
FIRST, SECOND, THIRD = "5-4x1", "7-10x1", "7-1x1"


@pytest.fixture
def tab():
    tab = Device().tab()
    tab.deal("spider2", 6)
    return tab


def found(tab):
    """In each game that is due, the latest first."""
    tab.deal("simon", 1)
    due = tab.run(judged_games.judgments(tab.history, "spider2", "coach", None)).due
    games = (tab.run(judged_games.games_of(tab.history, each)) for _, each in due)
    return [finish(own_choices(game, others)) for game, *others in games]


def played(tab):
    """The choices of each game as text. One that was undone is in brackets."""
    return [
        [f"({format_items(each.moves)})" if each.is_undone else format_items(each.moves) for each in game.choices]
        for game in found(tab)
    ]


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (f"{FIRST} {SECOND} d", [FIRST, SECOND, "d"]),
        # Moves that brought no news are only thinking, and those after the last news are no choice.
        (f"{FIRST} u r {SECOND} u {SECOND} d", [FIRST, SECOND, "d"]),
        # With the dealt row known, nothing counts until it lies on the table again.
        (f"d u {FIRST} {SECOND} d d", ["(d)", "d"]),
        (f"{FIRST} u {SECOND} {FIRST} {THIRD}", [f"({FIRST})", THIRD]),
        # Only the choice that was taken back at once is marked.
        (f"{FIRST} {SECOND} u u d", [FIRST, f"({SECOND})"]),
    ],
)
def test_a_stretch_counts_as_first_played_and_only_while_the_table_shows_all_that_was_seen(tab, log, expected):
    assert played(tab.play(log)) == [expected]


def test_a_stretch_is_the_moves_that_stand_and_one_without_news_is_none(tab):
    tab.play(f"{FIRST} {SECOND} {THIRD} 2-3x1 10-6x2 8-6x1 8-9x1 8-3x1 3-2x1 u 3-2x1 d 7-4x1")
    ((*_, last),) = played(tab)
    assert last.endswith("3-2x1 d")
    assert last.count("3-2x1") == 1


@pytest.mark.parametrize("kind", ["hint", "chance", "review", "solver"])
def test_a_hint_or_help_leaves_out_its_own_stretch_and_no_other(tab, kind):
    tab.play(FIRST).take(kind).play(f"{SECOND} {THIRD}")
    ((choices, aided),) = found(tab)
    assert ([format_items(each.moves) for each in choices], len(aided)) == ([FIRST, THIRD], 1)


def test_the_coachs_moves_are_left_out(tab):
    assert played(tab.play(FIRST).play(SECOND, by="coach").play(THIRD)) == [[FIRST, THIRD]]


def test_what_was_seen_before_a_restart_is_known_after_it(tab):
    tab.play(f"{FIRST} {SECOND}").do("restart")
    assert played(tab.play(f"{SECOND} {FIRST} {THIRD}")) == [[FIRST, SECOND, THIRD]]


def test_what_was_seen_in_an_earlier_game_of_the_deal_is_known_also_once_that_is_removed(tab):
    first = tab.play(f"{FIRST} {SECOND}").key
    tab.deal("simon", 1)
    tab.remove(first)
    tab.deal("spider2", 6)
    assert tab.moves == ""
    assert played(tab.play(f"{FIRST} {SECOND} {THIRD}")) == [[THIRD]]
    tab.restore()
    assert played(tab) == [[THIRD], [FIRST, SECOND]]


def test_an_imported_games_moves_are_not_the_players(tab):
    tab.load({"variant": "spider2", "number": 6, "moves": f"{FIRST} {SECOND}"})
    assert played(tab.play(THIRD)) == [[THIRD]]


@pytest.mark.parametrize(("marks", "expected"), [({}, [FIRST]), ({"hints": 1}, []), ({"restarts": 1}, [])], ids=str)
def test_an_old_game_is_left_out_whole_if_its_hints_or_its_earlier_attempts_are_not_known(tab, marks, expected):
    game = {"variant": "spider2", "number": 6, "moves": FIRST, "id": "old", "updated": 5} | marks
    tab.load({"backup": "edderkopp", "format": 1, "games": [game]})
    assert played(tab) == [expected]


def test_each_choice_names_a_line_that_has_it_also_where_it_was_undone(tab):
    ((choices, _),) = found(tab.play(f"{FIRST} u {SECOND} {FIRST} d"))
    lines = [tab.run(tab.history.recall(each.key)).play.line for each in choices]
    assert [str(line[each.index]) for line, each in zip(lines, choices, strict=True)] == [FIRST, "d"]
