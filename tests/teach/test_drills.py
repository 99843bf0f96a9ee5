"""The shipped drills, held to what they claim."""

from collections import Counter
from itertools import pairwise

import pytest

from edderkopp import from_record
from edderkopp.rules.notation import items, parse_step
from edderkopp.search.coach import sight
from edderkopp.search.coach.reach import moves_to_turn
from edderkopp.search.work import finish
from edderkopp.teach import library
from edderkopp.teach.decisions import QUESTIONS, verdict
from edderkopp.teach.weakness import LENGTHS
from tools.exercises.decisions import ERRORS

DECISIONS = library.shipped(library.DECISION_DRILLS)
MORE_TO_DO = {
    "variant": "spider4",
    "columns": [
        "<2H> <TH> <JD> <AH> <TS> 4D 3D JC",
        "<5S> <KD> <AC> JC TC 9C 8C KC",
        "<3S> <9D> <7H> <3C> 6C 5H 4H 3H 3D",
        "<8S> <3S> <5D> <8S> 8C 9S",
        "<QH> <QC> <9C> QH JH TD TS",
        "AD QC",
        "8D 7D 6D 4H",
        "<JH> <6C> <9D> <9H> 7H 6S 5S 4D 3C 2C AD JS",
        "<7S> KS 7C",
        "<KD> <QD> <9H> 6S 5D",
    ],
    "stock": "JS 4C KC 2S 5C 7C 8H 3H 2D 4S 7S AS QD 4C 5H QS JD QS 8H AS"
    " KH 6H 6H 5C AH 2H 2D TC 8D 7D KH AC 6D 2C 9S TD 4S KS 2S TH",
}


def moves(text):
    return [*map(parse_step, items(text))]


def test_no_two_exercises_have_one_name():
    every = library.shipped()
    assert len({each["name"] for each in every}) == len(every)


def test_half_of_each_questions_answers_are_the_quiet_one_and_they_do_not_take_turns():
    counts = Counter((each["variant"], each["theme"], each["quiet"]) for each in DECISIONS)
    for variant in ("spider2", "spider4"):
        for question in QUESTIONS:
            assert counts[variant, question, True] == counts[variant, question, False] > 0
    changes = sum(one["quiet"] != other["quiet"] for one, other in pairwise(DECISIONS))
    assert 0.35 < changes / len(DECISIONS) < 0.65


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_decisions_rival_is_judged_wrong_and_lost_the_play_outs(question):
    for drill in (each for each in DECISIONS if each["theme"] == question):
        seen = sight(from_record(drill).position)
        solution = moves(drill["solution"])
        assert finish(verdict(seen, moves(drill["rival"]), solution)).mistake, drill["name"]
        assert drill["gain"] + 0.002 > ERRORS * drill["error"], drill["name"]
        if question == "deal":
            assert drill["quiet"] == (solution == ["d"])
        if question == "column":
            assert drill["quiet"] == (seen.after_all(solution).empties > 0)


def test_an_answer_that_finds_more_to_do_is_right_even_if_there_was_a_better_card_to_turn():
    seen = sight(from_record(MORE_TO_DO).position)
    answer, solution = moves("4-5x1 9-4x1 4-5x2"), moves("5-8x1 5-1x1 5-2x2")
    found = finish(verdict(seen, answer, solution, ["d"]))
    assert (found.comparison.is_mistake, found.mistake, found.rival.cost > 0.1) == (True, None, True)
    assert finish(verdict(seen, answer, solution)).mistake


def test_a_sight_drills_solution_is_the_shortest_way_to_a_card_and_of_its_levels_length():
    drills = library.shipped(library.SIGHT_DRILLS)
    assert len({(each["variant"], each["level"]) for each in drills}) == 9
    for drill in drills:
        seen = sight(from_record(drill).position)
        solution = moves(drill["solution"])
        assert seen.after_all(solution).is_turning
        assert finish(moves_to_turn(seen)) == (len(solution), True)
        assert len(solution) in LENGTHS[drill["level"]]
