"""An exercise: one step of a lesson, a puzzle, a drill, or one of the player's own mistakes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypedDict

from ..play.game import Game
from ..play.record import Record, from_record
from ..play.sandbox import Sandbox
from ..rules.notation import format_items
from ..rules.position import Position
from ..search.coach import sight
from ..search.coach.plans import new_links
from ..search.coach.visible import card_of
from .goals import Goal, GoalSearch, gains, search_goal, shortfall
from .lessons import LESSONS


class Exercise(TypedDict):
    """All that defines one. It is plain data, so that the page can keep it through a reload."""

    name: str
    kind: Literal["lesson", "puzzle", "mistake"]
    topic: str
    """The lesson, or the theme of a puzzle or a drill."""
    level: int
    """The puzzle's level, or the lesson's step. Both count from 1. It is 0 where there is none."""
    goal: Goal
    """Empty in a decision, which is played until it brings news, and then judged."""
    joins: list[tuple[str, str]]
    """Cards whose joining would make the goal's links, if they are few."""
    suit: str
    """The suit of the run that would reach the goal, if one would."""
    record: Record | None
    solution: str
    day: str
    """When a mistake came back, since its next return is counted from then. Empty for any other exercise."""


_MOST_NAMED = 3


def lesson(topic: str, step: int) -> Exercise:
    drawn = LESSONS[topic][step - 1]
    start = sight(drawn.position)
    *_, search = search_goal(start, start, drawn.goal)
    puzzle = {"name": lesson_name(topic, step), "theme": topic, "level": step, "goal": drawn.goal}
    return _described("lesson", puzzle | {"solution": format_items(search.moves)}, drawn.position)


def lesson_name(topic: str, step: int) -> str:
    return f"lesson/{topic}/{step}"


def puzzle(record: Record) -> Exercise:
    return _described("puzzle", record, from_record(record).opening)


def own_mistake(record: Record, today: str) -> Exercise:
    return _described("mistake", record, from_record(record).opening) | {"day": today}


def _described(kind: Literal["lesson", "puzzle", "mistake"], record: Record, opening: Position) -> Exercise:
    goal = record.get("goal", {})
    game = Game(opening)
    game.play(record["solution"])
    links = sorted(new_links(sight(opening), sight(game.position)).elements(), reverse=True)
    are_named = goal.get("links") == len(links) <= _MOST_NAMED
    return Exercise(
        name=record["name"],
        kind=kind,
        topic=record.get("theme", ""),
        level=record.get("level", 0),
        goal=goal,
        joins=[(str(card_of(face)), str(card_of(face + 1))) for face in links if are_named],
        suit="".join(run[0].suit for run in game.position.runs[-1:]) if goal.get("runs") == 1 else "",
        record=None if kind == "lesson" else record,
        solution=record["solution"],
        day="",
    )


def sandbox_of(exercise: Exercise, moves: str) -> Sandbox:
    """The exercise after all that the player has done in it, undos included."""
    goal = exercise["goal"]
    if record := exercise["record"]:
        opening = from_record(record).opening
    else:
        opening = LESSONS[exercise["topic"]][exercise["level"] - 1].position
    sandbox = Sandbox(
        Game(opening),
        0,
        may_deal="deals" in goal or not goal,
        shows_news=bool(goal),
        goal=lambda position: bool(goal) and not shortfall(goal, gains(sight(opening), sight(position))),
        # A lesson has less than a pack, so it shows only the foundations that it fills.
        foundations=goal.get("runs", 0) if exercise["kind"] == "lesson" else None,
    )
    sandbox.play(moves)
    return sandbox


def gains_in(exercise: Exercise, sandbox: Sandbox) -> Goal:
    """What has been gained so far, of the kinds that the goal names."""
    gained = gains(sight(sandbox.opening), sight(sandbox.position))
    return {kind: count for kind, count in gained.items() if kind in exercise["goal"]}


def search_on(exercise: Exercise, sandbox: Sandbox) -> Iterator[GoalSearch]:
    """The search for the goal from where the player stands. Anywhere along the solution, it gives the rest of that."""
    solved = sandbox_of(exercise, exercise["solution"])
    if sandbox.position in solved.positions:
        rest = solved.line[solved.positions.index(sandbox.position) :]
        return iter([GoalSearch("open", tuple(rest))])
    if not exercise["goal"]:
        return iter([GoalSearch("unknown")])
    return search_goal(sight(sandbox.opening), sight(sandbox.position), exercise["goal"])
