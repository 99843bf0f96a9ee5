"""Goals, the lessons and the library of puzzles, held to the rules."""

from functools import reduce
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edderkopp import from_record
from edderkopp.rules.moves import legal_moves, play, shifts
from edderkopp.rules.notation import items, parse_step
from edderkopp.search.coach import sight
from edderkopp.search.coach.visible import imagined
from edderkopp.teach import library, puzzles
from edderkopp.teach.goals import gains, reachable, search_goal, shifts_in, shortfall
from edderkopp.teach.lessons import LESSONS
from tests.positions import CARELESS, game, reviewed, run
from tests.strategies import played_games
from tests.sweeps import sweep
from tools.exercises import puzzles as miner
from tools.players import reshuffled

LIBRARY = library.shipped(library.PUZZLES)


def counts(position):
    """From the whole position, and not from a sight as the goals are."""
    return {
        "turned": -position.hidden,
        "empty": sum(not column.height for column in position.columns),
        "runs": len(position.runs),
        "links": sum(above.continues(below) for _, up in position.columns for below, above in pairwise(up)),
    }


def is_reached(goal, position, moves):
    before, after = counts(position), counts(reduce(play, moves, position))
    return all(after[kind] - before[kind] >= wanted for kind, wanted in goal.items())


@pytest.mark.parametrize("variant", ["spider2", "spiderette1", "scorpion", "simon"])
@given(data=st.data())
def test_the_moves_in_sight_lead_where_the_rules_moves_do(variant, data):
    position = data.draw(played_games(variant)).position
    seen = sight(position)
    ours, theirs = [*shifts_in(seen)], [*shifts(position)]
    mine, all_legal = ({tuple(sorted(seen.after(move).columns)) for move in moves} for moves in (ours, theirs))
    assert set(ours) <= set(theirs)
    assert mine ^ all_legal <= {tuple(sorted(seen.columns))}
    assert sight(imagined(seen, Random(1)))[:3] == seen[:3]


def test_a_run_that_leaves_keeps_its_links():
    played = game("spider1", f"{run('S', low='2')} | AS", moves="2-1")
    assert gains(*map(sight, played.positions)) == {"runs": 1, "turned": 0, "links": 1, "empty": 2, "deals": 0}


def test_there_are_eight_lessons_of_a_few_positions():
    assert [len(steps) in (3, 4) for steps in LESSONS.values()] == [True] * 8


@pytest.mark.parametrize("topic", LESSONS)
def test_each_step_of_a_lesson_can_be_solved_and_every_wrong_try_has_a_cost(topic):
    wrong_tries = 0
    for step in LESSONS[topic]:
        start = sight(step.position)
        waiting, met = [step.position], {step.position}
        assert shortfall(step.goal, gains(start, start))
        assert [*search_goal(start, start, step.goal)][-1].verdict == "open"
        for position in islice(waiting, 300):
            *_, search = search_goal(start, sight(position), step.goal)
            if search.verdict == "open":
                assert not shortfall(step.goal, gains(start, sight(reduce(play, search.moves, position))))
                ahead = [play(position, move) for move in legal_moves(position)] if search.moves else []
                waiting += [each for each in ahead if each not in met]
                met.update(ahead)
            else:
                assert (search.verdict, bool(search.cost)) == ("lost", True)
                wrong_tries += 1
    assert wrong_tries


def test_the_library_has_every_theme_at_three_levels_or_more_and_no_position_twice():
    groups = {(puzzle["theme"], puzzle["level"]) for puzzle in LIBRARY}
    assert groups >= {(theme, level) for theme in puzzles.THEMES for level in (1, 2, 3)}
    assert len({theme for theme, level in groups if level == puzzles.LEVELS}) >= 5
    assert (
        len({puzzle["name"] for puzzle in LIBRARY}) == len({str(each["columns"]) for each in LIBRARY}) == len(LIBRARY)
    )
    assert len(LIBRARY) >= 300


# From the end, so that the theme which always runs is a quick one.
@pytest.mark.parametrize("theme", sweep(puzzles.THEMES[::-1]))
def test_each_solution_reaches_its_goal_whatever_is_hidden_and_above_the_first_level_greed_does_not(theme):
    for puzzle in (each for each in LIBRARY if each["theme"] == theme):
        position, goal = from_record(puzzle).position, puzzle["goal"]
        moves = [*map(parse_step, items(puzzle["solution"]))]
        assert not is_reached(goal, position, moves[:-1]), puzzle["name"]
        assert is_reached(goal, position, moves), puzzle["name"]
        assert all(is_reached(goal, reshuffled(position, Random(seed)), moves) for seed in range(3)), puzzle["name"]
        assert len(moves) in miner.LEVELS[puzzle["level"]].moves
        assert puzzle["level"] == 1 or not miner.is_solved_greedily(position, goal), puzzle["name"]


def test_the_miner_finds_a_puzzle_of_the_library_again():
    puzzle = next(each for each in LIBRARY if each["variant"] == "spiderette4")
    assert puzzle in [puzzle | found for found in miner.puzzles_at(from_record(puzzle).position)]


def test_there_are_a_hundred_hard_puzzles_with_four_suits_and_the_first_have_one_suit_and_few_cards():
    assert sum(each["variant"] == "spider4" and each["level"] >= 3 for each in LIBRARY) >= 100
    for puzzle in LIBRARY[: 2 * puzzles.POINTS_A_LEVEL]:
        position = from_record(puzzle).position
        assert (puzzle["level"], position.variant.suit_count) == (1, 1)
        assert sum(column.height for column in position.columns) <= 35


def test_a_goal_is_lost_only_when_every_position_within_reach_has_been_tried(monkeypatch):
    start = sight(from_record(next(each for each in LIBRARY if each["level"] == 2)).position)
    assert [*search_goal(start, start, {"runs": 5})][-1].verdict == "lost"
    monkeypatch.setattr("edderkopp.teach.goals.WAY_NODES", len([*reachable(start)]) - 1)
    assert [*search_goal(start, start, {"runs": 5})][-1].verdict == "unknown"


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ([], (1, 0)),
        (["solved"] * 4, (2, 1)),
        (["solved"] * 3 + ["hinted solved", "missed solved", "missed"], (2, 0)),
        (["solved"] * 3 + ["skipped", "solved shown"], (2, 0)),
        (["skipped"] * 5 + ["solved"], (1, 1)),
        (["solved"] * 30 + ["hinted shown solved"] * 4, (3, 2)),
    ],
)
def test_the_level_follows_the_player(results, expected):
    assert puzzles.rating(map(str.split, results)) == expected


def test_the_next_puzzle_is_a_new_one_near_the_level_and_then_they_come_round_again():
    few = [{"name": name, "level": level} for name, level in zip("abcd", (1, 2, 2, 4), strict=True)]
    events, order = {"b": ["hinted"]}, [""]
    for ending in ("solved", "skipped", "solved", "solved", "solved", "solved", "solved"):
        order.append(puzzles.choose(few, events, 2, order[-1])["name"])
        events[order[-1]] = [*events.get(order[-1], []), ending]
    assert "".join(order) == "bcadcda"


def test_a_mistake_becomes_a_puzzle_that_what_was_played_does_not_solve_and_tells_of_no_hidden_card():
    played = from_record(CARELESS)
    mistakes = reviewed(played)[1].mistakes
    made = [
        (each, puzzles.from_mistake(sight(played.positions[each.index]), each.played, each.better.moves))
        for each in mistakes
    ]
    with_a_plain_gain = [(mistake, puzzle) for mistake, puzzle in made if puzzle and puzzle["goal"]]
    assert len(with_a_plain_gain) >= 3
    for mistake, puzzle in with_a_plain_gain:
        position = played.positions[mistake.index]
        opening = from_record(puzzle).position
        assert (sight(opening).columns, opening.columns != position.columns) == (sight(position).columns, True)
        assert is_reached(puzzle["goal"], opening, map(parse_step, items(puzzle["solution"])))
        assert not is_reached(puzzle["goal"], opening, [move for move in mistake.played if move != "d"])
