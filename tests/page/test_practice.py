"""Lessons and puzzles as the page meets them, and their progress through reloads, tabs and backups."""

import json

import pytest

from edderkopp import Game, from_record
from edderkopp.teach.lessons import LESSONS
from edderkopp.teach.puzzles import library
from tests.devices import Device, RefusedError
from tests.web.tabs import Browser

LIBRARY = {"library": "\n".join(map(json.dumps, library()))}
TODAY = "2026-12-24"
MISTAKE = {"index": 0, "played": "d", "better": "5-4"}


@pytest.fixture
def tab():
    return Device().tab()


def solve(tab, exercise, moves=""):
    """By the hints."""
    for described in tab.ask("next_steps", exercise=exercise, moves=moves)["moves"]:
        now = tab.ask("practise", exercise=exercise, moves=moves, intent=described["move"])
        moves = now["moves"]
    return now


def puzzle(tab, today=TODAY, **fields):
    return tab.ask("puzzle", **LIBRARY, today=today, **fields)


def standing(tab, today=TODAY):
    found = tab.ask("puzzles", **LIBRARY, today=today)
    return found["level"], sum(theme["solved"] for theme in found["themes"]), found["mistakes"]


def find_mistake(tab, today):
    tab.deal("spider2", 6)
    assert tab.play("d").ask("keep_mistakes", key=tab.key, mistakes=[MISTAKE], today=today) == [0]


def test_every_lesson_is_played_through_outside_the_game_and_stays_done(tab):
    before = tab.backup()
    for topic, steps in LESSONS.items():
        for step in range(1, len(steps) + 1):
            exercise = tab.ask("lesson", topic=topic)
            assert (exercise["level"], solve(tab, exercise)["isSolved"]) == (step, True)
    assert all(lesson["solved"] == lesson["total"] for lesson in tab.device.tab().ask("lessons"))
    assert tab.backup() | {"progress": []} == before


def test_a_wrong_try_is_told_its_cost_and_undo_mends_it(tab):
    exercise = tab.ask("lesson", topic="high")
    assert tab.ask("next_steps", exercise=exercise, moves="2-1") == {
        "verdict": "lost",
        "moves": [],
        "cost": {"turned": 1},
    }
    assert solve(tab, exercise, "2-1 u")["gains"] == {"turned": 2}


def test_another_line_than_the_solution_is_accepted(tab):
    exercise = tab.ask("lesson", topic="borrow")
    assert exercise["solution"].startswith("1-2x1")
    assert solve(tab, exercise, "3-2x1")["isSolved"]


def test_a_puzzle_has_no_stock_and_stepping_through_its_solution_solves_nothing(tab):
    exercise = puzzle(tab)
    with pytest.raises(RefusedError, match="no_dealing"):
        tab.ask("practise", exercise=exercise, moves="", intent={"op": "deal"})
    shown = tab.ask("practise", exercise=exercise, moves=exercise["solution"])
    assert (shown["isSolved"], shown["view"]["stock"], standing(tab)) == (True, None, (1, 0, 0))
    first, last = (tab.ask("solution_view", exercise=exercise, at=at) for at in (0, len(exercise["solution"].split())))
    assert (first["canUndo"], first["canRedo"], last) == (False, True, shown["view"])


def test_a_goal_names_the_cards_to_join_and_the_suit(tab):
    for exercise in (puzzle(tab, theme="borrow"), puzzle(tab, theme="join")):
        assert len(exercise["joins"]) == exercise["goal"]["links"]
    exercise = puzzle(tab, theme="collect")
    assert (
        exercise["suit"] == from_record(exercise["record"] | {"moves": exercise["solution"]}).position.runs[-1][0].suit
    )


def test_puzzles_get_harder_as_they_are_solved_and_easier_as_they_are_given_up(tab):
    met = []
    for _ in range(7):
        met.append(puzzle(tab))
        assert puzzle(tab.device.tab()) == met[-1]
        solve(tab, met[-1])
    for _ in range(2):
        tab.ask("note", name=puzzle(tab)["name"], what="shown")
    assert [each["level"] for each in (*met, puzzle(tab))] == [1, 1, 1, 2, 2, 2, 3, 2]
    assert len({each["topic"] for each in met}) > 2


def test_a_mistake_comes_back_once_after_a_few_days_however_often_it_is_reviewed(tab):
    find_mistake(tab, "2026-12-21")
    tab.ask("keep_mistakes", key=tab.key, mistakes=[MISTAKE], today="2026-12-23")
    assert (standing(tab, "2026-12-23")[2], puzzle(tab, "2026-12-23")["kind"]) == (0, "puzzle")
    exercise = puzzle(tab)
    assert (standing(tab)[2], exercise["kind"], exercise["goal"]) == (1, "mistake", {"turned": 1})
    assert exercise["record"]["stock"].split() != [*map(str, Game.deal("spider2", 6).opening.stock)]
    solve(tab, exercise)
    assert standing(tab) == (1, 0, 0)


def test_only_a_mistake_that_will_come_back_is_promised_to(tab):
    find_mistake(tab, "2026-12-01")
    no_plain_gain = {"index": 0, "played": "5-4", "better": "d"}
    assert tab.ask("keep_mistakes", key=tab.key, mistakes=[no_plain_gain], today=TODAY) == []
    tab.ask("note", name=puzzle(tab)["name"], what="solved")
    assert tab.ask("keep_mistakes", key=tab.key, mistakes=[MISTAKE], today=TODAY) == []


def test_a_mistake_that_was_found_by_a_clock_a_year_ahead_does_not_wait_a_year(tab):
    find_mistake(tab, "2027-12-24")
    assert standing(tab)[2] == 1


@pytest.mark.parametrize("file", ["backup", "dump"])
def test_progress_merges_between_devices_in_any_order_and_any_number_of_times(tab, file):
    other = Device().tab()
    for each, theme in ((tab, "turn"), (tab, "join"), (other, "empty"), (other, "turn")):
        solve(each, puzzle(each, theme=theme))
    find_mistake(other, "2026-12-01")
    mine, theirs = getattr(tab, file)(), getattr(other, file)()
    assert [tab.load(theirs)["backup"]["exercises"], other.load(mine)["backup"]["exercises"]] == [2, 2]
    rows = set(tab.device.stores["state"])
    assert tab.load(theirs)["backup"]["exercises"] == 0
    assert set(tab.device.stores["state"]) == rows
    assert standing(tab) == standing(other) == (2, 3, 1)
    assert tab.backup()["progress"] == other.backup()["progress"]


def test_two_tabs_and_blocked_storage_lose_no_progress():
    tab = Browser().tab()
    second = tab.device.tab()
    solve(tab, puzzle(tab, theme="turn"))
    solve(second, puzzle(second, theme="join"))
    tab.device.is_blocked = True
    solve(tab, puzzle(tab, theme="empty"))
    tab.device.is_blocked = False
    tab.flush()
    assert standing(tab.device.tab()) == (2, 3, 0)


@pytest.mark.parametrize(
    "change",
    [{"name": "<b>"}, {"turn": "1"}, {"day": "soon"}, {"puzzle": {"goal": {}, "solution": ""}}, {"puzzle": []}],
    ids=str,
)
def test_a_backup_with_bad_progress_is_refused_whole(tab, change):
    other = Device().tab()
    find_mistake(other, TODAY)
    backup = other.backup()
    with pytest.raises(RefusedError) as refusal:
        tab.load(backup | {"progress": [backup["progress"][0] | change]})
    assert ["key", '"progress"'] in refusal.value.problem["place"]
    assert (tab.backup()["games"], tab.backup()["progress"]) == ([], [])


def test_progress_of_a_later_release_is_kept_and_changes_nothing(tab):
    later = [{"name": "puzzle/new", "what": "starred", "turn": 1}]
    tab.load(tab.backup() | {"progress": later})
    assert (tab.backup()["progress"], standing(tab)) == (later, (1, 0, 0))
