"""A lesson's step or a puzzle, and a try at it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypedDict

from ..play.game import Game
from ..play.gestures import Intent, steps_of
from ..play.record import Record, from_record
from ..rules.errors import IllegalMoveError
from ..rules.moves import Move
from ..rules.notation import format_items
from ..rules.position import Position
from ..search.coach import sight
from ..search.coach.plans import new_links
from ..search.coach.visible import card_of
from .goals import Goal, GoalSearch, gains, search_goal, shortfall
from .lessons import LESSONS


class Exercise(TypedDict):
    """The page hands it back with each request, so that a worker which has died loses nothing."""

    name: str
    kind: Literal["lesson", "puzzle", "mistake"]
    topic: str
    """The lesson, or the puzzle's theme."""
    level: int
    """A lesson's step, from 1."""
    goal: Goal
    joins: list[tuple[str, str]]
    """Cards whose joining would make the goal's links, if they are few."""
    suit: str
    """Of a run that would reach the goal."""
    record: Record | None
    solution: str


_MOST_NAMED = 3


def lesson(topic: str, step: int) -> Exercise:
    drawn = LESSONS[topic][step - 1]
    start = sight(drawn.position)
    *_, search = search_goal(start, start, drawn.goal)
    puzzle = {"name": lesson_name(topic, step), "theme": topic, "level": step, "goal": drawn.goal}
    return _described("lesson", puzzle | {"solution": format_items(search.moves)}, drawn.position)


def lesson_name(topic: str, step: int) -> str:
    return f"lesson/{topic}/{step}"


def puzzle(record: Record, kind: Literal["puzzle", "mistake"] = "puzzle") -> Exercise:
    return _described(kind, record, from_record(record).opening)


def _described(kind: Literal["lesson", "puzzle", "mistake"], record: Record, opening: Position) -> Exercise:
    game, goal = Game(opening), record["goal"]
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
        suit=game.position.runs[-1][0].suit if goal.get("runs") == 1 else "",
        record=None if kind == "lesson" else record,
        solution=record["solution"],
    )


class Try:
    """`moves` are all that the player has done, undos included."""

    def __init__(self, exercise: Exercise, moves: str) -> None:
        record = exercise["record"]
        opening = from_record(record).opening if record else LESSONS[exercise["topic"]][exercise["level"] - 1].position
        self.game = Game(opening)
        self.game.play(moves)
        self._exercise = exercise

    @property
    def gains(self) -> Goal:
        gained = gains(sight(self.game.opening), sight(self.game.position))
        return {kind: count for kind, count in gained.items() if kind in self._exercise["goal"]}

    @property
    def is_solved(self) -> bool:
        return not shortfall(self._exercise["goal"], self.gains)

    @property
    def may_deal(self) -> bool:
        return "deals" in self._exercise["goal"]

    def play(self, intent: Intent) -> None:
        if intent["op"] == "deal" and not self.may_deal:
            raise IllegalMoveError("no_dealing")
        for step in steps_of(self.game, intent):
            self.game.step(step)
            if self.is_solved:
                return

    def search_goal(self) -> Iterator[GoalSearch]:
        """Anywhere along the solution, the rest of that is the way on."""
        known = Game(self.game.opening)
        known.play(self._exercise["solution"])
        if self.game.position in known.positions:
            rest: list[Move] = known.line[known.positions.index(self.game.position) :]
            return iter([GoalSearch("open", tuple(rest))])
        return search_goal(sight(known.opening), sight(self.game.position), self._exercise["goal"])
