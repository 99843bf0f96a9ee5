"""Sentences about an exercise: its name, its goal, and how a try has come out."""

from ...play.sandbox import Sandbox
from ...play.timeline import describe_moves
from ...rules.notation import items
from ...search.coach import sight
from ...teach.decisions import Verdict
from ...teach.exercise import Exercise, sandbox_of
from ...teach.goals import Goal, Kind
from ...teach.lessons import LESSONS
from ...teach.mistakes import turned_under
from ..words import Words, card, phrase, sentences, written
from .coaching import move_words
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


def decision_words(exercise: Exercise, sandbox: Sandbox, verdict: Verdict) -> Words:
    """What the other kind of answer would have cost, or else how this one compares with the coach's."""
    if verdict.rival_cost is None:
        is_right_enough = verdict.is_right and verdict.comparison.grade != "as_good"
        return sentences() if is_right_enough else comparison_words(verdict.comparison, sandbox.moves)
    record = exercise["record"] or {}
    rival = sandbox_of(exercise, record["rival"]).moves
    seen = sight(sandbox.opening)
    return phrase(
        f"rival.{exercise['topic']}.{'active' if record['quiet'] else 'quiet'}",
        move=move_words(describe_moves(sandbox.opening, rival)[0]),
        card=card(turned_under(seen, seen.after_all(rival))),
        n=round(100 * verdict.rival_cost),
    )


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
