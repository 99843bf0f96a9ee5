"""Lessons, puzzles and drills as the page meets them, and their progress through reloads, tabs and backups."""

from datetime import date, timedelta

import pytest

from edderkopp import Game, from_record
from edderkopp.rules.notation import parse_step
from edderkopp.teach import exercise as exercises
from edderkopp.teach import library
from edderkopp.teach.decisions import QUESTIONS
from edderkopp.teach.lessons import LESSONS
from tests.devices import EXERCISES, Device, RefusedError, intent
from tests.web.tabs import Browser

DECISIONS = library.shipped(library.DECISION_DRILLS)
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


def puzzle(tab, today=TODAY, theme=None, **wanted):
    return tab.ask("puzzle", today=today, wanted=({"themes": [theme]} if theme else {"ownFirst": True}) | wanted)


def listed(tab, today=TODAY, **wanted):
    return tab.ask("puzzles", today=today, wanted=wanted)


def standing(tab, today=TODAY):
    found = listed(tab, today)
    return found["level"], sum(theme["solved"] for theme in found["themes"]), found["mistakes"]


def answer(tab, exercise, moves):
    """The state after the moves, each made as the player would."""
    game, made = from_record(exercise["record"]), ""
    for step in map(parse_step, moves.split()):
        now = tab.ask("practise", exercise=exercise, moves=made, intent=intent(game, step))
        made = now["moves"]
        game.step(step)
    return now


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


def test_a_mistake_comes_back_after_a_few_days_however_often_it_is_reviewed(tab):
    find_mistake(tab, "2026-12-21")
    tab.ask("keep_mistakes", key=tab.key, mistakes=[MISTAKE], today="2026-12-23")
    assert (standing(tab, "2026-12-23")[2], puzzle(tab, "2026-12-23")["kind"]) == (0, "puzzle")
    exercise = puzzle(tab)
    assert (standing(tab)[2], exercise["kind"], exercise["goal"]) == (1, "mistake", {"turned": 1})
    assert exercise["record"]["stock"].split() != [*map(str, Game.deal("spider2", 6).opening.stock)]
    solve(tab, exercise)
    assert standing(tab) == (1, 0, 0)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved_at_the_first_try(tab):
    day = date(2026, 1, 1)
    find_mistake(tab, str(day))
    for wait, what in [(3, "skipped"), (7, "hinted"), (14, "shown"), (30, "skipped"), (60, "skipped"), (120, None)]:
        assert standing(tab, str(day + timedelta(wait - 1)))[2] == 0
        day += timedelta(wait + 2)
        exercise = puzzle(tab, str(day))
        assert exercise["kind"] == "mistake"
        if what:
            tab.ask("note", name=exercise["name"], what=what, day=exercise["day"])
        if what in ("hinted", None):
            assert solve(tab, exercise)["comesBack"] == bool(what)
        # The days must outlast a move to another device.
        backup, tab = tab.backup(), Device().tab()
        tab.load(backup)
    assert standing(tab, "2036-01-01")[2] == 0


def test_only_a_mistake_that_will_come_back_is_promised_to(tab):
    find_mistake(tab, "2026-12-01")
    solve(tab, puzzle(tab))
    assert tab.ask("keep_mistakes", key=tab.key, mistakes=[MISTAKE], today=TODAY) == []


def test_a_mistake_with_no_plain_gain_comes_back_as_a_decision(tab):
    drill = next(each for each in DECISIONS if (each["theme"], each["quiet"]) == ("deal", True))
    tab.load(drill | {"moves": drill["rival"]})
    mistake = {"index": 0, "played": drill["rival"], "better": "d"}
    assert tab.ask("keep_mistakes", key=tab.key, mistakes=[mistake], today="2026-12-01") == [0]
    other = Device().tab()
    other.load(tab.backup())
    exercise = puzzle(other)
    assert (exercise["kind"], exercise["goal"]) == ("mistake", {})
    assert not answer(other, exercise, drill["rival"])["isSolved"]
    now = answer(other, exercise, "d")
    assert (now["isSolved"], now["comesBack"]) == (True, True)


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_decision_is_judged_once_it_brings_news_and_that_stays_unseen(tab, question):
    exercise = puzzle(tab, theme=question)
    before = tab.ask("practise", exercise=exercise, moves="")
    wrong = answer(tab, exercise, exercise["record"]["rival"])
    assert (before["verdict"], wrong["isSolved"], wrong["verdict"]["rival"]) == (None, False, None)
    assert wrong["verdict"]["comparison"]["grade"] in ("doubtful", "mistake")
    assert tab.ask("practise", exercise=exercise, moves=wrong["moves"], intent={"op": "deal"}) == wrong
    shown = [
        {card["id"] for column in each["view"]["columns"] for card in column if card["face"]}
        for each in (before, wrong)
    ]
    assert shown[1] <= shown[0]
    right = solve(tab, exercise)
    assert (right["isSolved"], right["verdict"]["rival"]["cost"] > 0.02) == (True, True)
    assert [event["what"] for event in tab.backup()["progress"]] == ["missed", "solved"]
    assert puzzle(tab, theme=question)["name"] != exercise["name"]


def test_a_hint_off_a_decisions_solution_promises_nothing(tab):
    drill = next(each for each in DECISIONS if each["solution"] == "d")
    found = tab.ask("next_steps", exercise=exercises.puzzle(drill), moves=drill["rival"].split()[0])
    assert (found["verdict"], found["moves"]) == ("unknown", [])


def test_the_game_and_the_level_can_be_chosen_and_the_lists_follow(tab):
    exercise = puzzle(tab, variant="spider4", level=4)
    assert (exercise["record"]["variant"], exercise["level"]) == ("spider4", 4)
    hard = [each for each in library.shipped(library.PUZZLES) if (each["variant"], each["level"]) == ("spider4", 4)]
    assert sum(theme["total"] for theme in listed(tab, variant="spider4", level=4)["themes"]) == len(hard)
    assert listed(tab, variant="spiderette1")["drills"] == []
    assert puzzle(tab, variant="a later release's")["level"] == 1


def test_a_solution_that_was_only_watched_is_listed_as_seen(tab):
    exercise = puzzle(tab, theme="join")
    for each in (exercise, tab.ask("lesson", topic="high")):
        tab.ask("note", name=each["name"], what="shown")
    rows = {row["topic"]: (row["solved"], row["seen"]) for row in [*listed(tab)["themes"], *tab.ask("lessons")]}
    assert (rows["join"], rows["high"], rows["dig"]) == ((0, 1), (0, 1), (0, 0))
    solve(tab, exercise)
    assert [(row["solved"], row["seen"]) for row in listed(tab)["themes"] if row["topic"] == "join"] == [(1, 0)]


def test_the_exercises_are_asked_for_once_and_again_if_they_did_not_come(tab):
    tab.device.exercises = None
    with pytest.raises(RefusedError, match="no_exercises"):
        puzzle(tab)
    tab.device.exercises = EXERCISES
    first = puzzle(tab)
    tab.device.exercises = None
    assert puzzle(tab) == first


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


def test_practice_opens_on_the_lessons_then_on_what_was_practised_last_and_on_a_mistake_that_is_due(tab):
    def part(today=TODAY):
        return tab.ask("next_practice", today=today)

    assert part() == "lessons"
    for theme, wanted in (("turn", "puzzles"), ("sight", "drills")):
        solve(tab, puzzle(tab, theme=theme))
        assert part() == wanted
    solve(tab, tab.ask("lesson"))
    assert part() == "lessons"
    tab.deal("spider2", 6)
    tab.play("d").ask("keep_mistakes", key=tab.key, mistakes=[MISTAKE], today=TODAY)
    assert (part(), part("2026-12-27")) == ("lessons", "puzzles")
