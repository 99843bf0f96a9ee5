"""Sentences about an exercise: its name, its goal, and how a try has come out."""

from ...rules.moves import DEAL
from ...rules.notation import items
from ...teach.decisions import Rival, Verdict
from ...teach.differences import turned_under
from ...teach.exercise import Exercise
from ...teach.goals import Goal, Kind
from ...teach.grading import wins_in_100
from ...teach.lessons import LESSONS
from ...teach.mistakes import Comparison
from ..words import Words, card, phrase, sentences, written
from .reviewing import comparison_words

GOAL_KINDS: tuple[Kind, ...] = ("runs", "turned", "links", "empty", "deals")
"""In the order that they are told."""


def title(exercise: Exercise) -> Words:
    topic = exercise["topic"]
    if exercise["kind"] == "lesson":
        return phrase(
            "lessons.step", lesson=phrase(f"lesson.{topic}"), step=exercise["level"], total=len(LESSONS[topic])
        )
    if exercise["kind"] == "mistake":
        return phrase("puzzles.own")
    is_drill = not exercise["goal"] or topic == "sight"
    return phrase(f"theme.{topic}") if is_drill else phrase("puzzles.one", level=exercise["level"])


def task_words(exercise: Exercise) -> Words:
    return sentences(_introduction(exercise), _goal(exercise))


def solved_words(exercise: Exercise, *, comes_back: bool) -> Words:
    if exercise["kind"] == "lesson":
        return phrase(f"lesson.{exercise['topic']}.{exercise['level']}.after")
    if exercise["kind"] == "mistake":
        return phrase("puzzles.own.again" if comes_back else "puzzles.own.solved")
    return phrase("puzzles.solved" if exercise["goal"] else "drill.right")


def lost_words(exercise: Exercise, cost: Goal) -> Words:
    """What a goal that can no longer be reached falls short by."""
    parts = written("list", [phrase(f"cost.{kind}", n=cost[kind]) for kind in GOAL_KINDS if cost.get(kind)])
    if exercise["kind"] == "lesson":
        return sentences(phrase("cost", parts=parts), phrase(f"lesson.{exercise['topic']}.why"))
    return phrase("cost.puzzle", parts=parts)


def decision_words(verdict: Verdict) -> Words:
    """How the answer compares with the coach's, or else what the other kind of answer would have cost."""
    found, mistake, rival = verdict
    if mistake:
        return comparison_words(found, mistake)
    if rival:
        compared = _rival_words(found, rival)
    else:
        compared = sentences() if found.is_mistake else comparison_words(found, None)
    return sentences(compared, _coachs_answer(found))


def _rival_words(found: Comparison, rival: Rival) -> Words:
    face = next(iter(turned_under(found.start, rival.moves).values()), "")
    kind: str = rival.did
    if kind == "turn" and face in turned_under(found.start, found.moves).values():
        kind = "twin"
    elif kind == "deal_after" and found.start.empties:
        kind = "fill"
    return phrase(f"rival.{kind}", card=card(face), n=wins_in_100(rival.cost))


def _coachs_answer(found: Comparison) -> Words | None:
    """Where a right answer is of another kind."""
    by_coach = turned_under(found.start, found.plan.moves)
    by_player = turned_under(found.start, found.moves)
    if by_coach and not by_coach.keys() & by_player.keys():
        face, *_ = by_coach.values()
        return phrase("answer.twin" if face in by_player.values() else "answer.turn", card=card(face))
    return phrase("answer.deal") if found.plan.moves == [DEAL] != found.moves else None


def _introduction(exercise: Exercise) -> Words | None:
    topic = exercise["topic"]
    if exercise["kind"] == "lesson":
        return phrase(f"lesson.{topic}.{exercise['level']}")
    if exercise["kind"] == "mistake":
        return phrase("puzzles.own.before" if exercise["goal"] else "puzzles.own.decide")
    if not exercise["goal"]:
        return phrase(f"drill.{topic}")
    return phrase("drill.sight", n=len(items(exercise["solution"]))) if topic == "sight" else None


def _goal(exercise: Exercise) -> Words:
    goal = exercise["goal"]
    if not goal:
        return phrase("aim.decide")
    parts = [_aim(exercise, kind) for kind in GOAL_KINDS if goal.get(kind) and kind != "deals"]
    aim = phrase("aim", parts=written("list", parts))
    return sentences(
        aim, goal.get("empty") == 0 and phrase("aim.keep"), bool(goal.get("deals")) and phrase("aim.deals")
    )


def _aim(exercise: Exercise, kind: Kind) -> Words:
    if kind == "links" and exercise["joins"]:
        pairs = [phrase("aim.pair", card=card(face), onto=card(onto)) for face, onto in exercise["joins"]]
        return phrase("aim.pairs", pairs=written("list", pairs))
    if kind == "runs" and exercise["suit"]:
        return phrase("aim.suit", suit=phrase(f"table.suit.{exercise['suit']}"))
    return phrase(f"aim.{kind}", n=exercise["goal"][kind])
