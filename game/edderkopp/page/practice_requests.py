"""What the page can ask about lessons and puzzles. None of it changes the player's games."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..history.aids import checksum
from ..history.history import History
from ..history.tasks import Need, Task
from ..play.board import Board
from ..play.gestures import Intent
from ..play.timeline import MoveDescription, describe_moves
from ..rules.notation import format_items
from ..search.coach import sight
from ..teach import exercise as exercises
from ..teach import puzzles
from ..teach.course import Course, PuzzleProgress, TopicProgress
from ..teach.exercise import Exercise
from ..teach.goals import Goal
from .messages import View
from .view import view


class ExerciseState(TypedDict):
    view: View
    moves: str
    """All that the player has done, undos included. The page hands it back with the next request."""
    gains: Goal
    isSolved: bool


class NextSteps(TypedDict):
    """The fewest `moves` to a goal that is open, or the `cost` by which a lost one falls short."""

    verdict: Literal["open", "lost", "unknown"]
    moves: list[MoveDescription]
    cost: Goal


class ReviewedMistake(TypedDict):
    index: int
    played: str
    better: str


class PracticeRequests:
    """A `library` is the text of the puzzles' file, which the page fetches when it is first needed."""

    def __init__(self, history: History) -> None:
        self._history = history

    def lessons(self) -> Task[list[TopicProgress]]:
        return (yield from self._course()).lessons()

    def lesson(self, topic: str | None = None, step: int | None = None) -> Task[Exercise]:
        if topic and step:
            return exercises.lesson(topic, step)
        return (yield from self._course()).next_step(topic)

    def puzzles(self, library: str, today: str) -> Task[PuzzleProgress]:
        return (yield from self._course()).puzzle_progress(puzzles.library(library), today)

    def puzzle(self, library: str, today: str, theme: str = "", after: str = "") -> Task[Exercise]:
        return (yield from self._course()).next_puzzle(puzzles.library(library), today, theme, after)

    def practise(self, exercise: Exercise, moves: str, intent: Intent | None = None) -> Task[ExerciseState]:
        """The exercise after the `moves` and one more. It is solved only by a move of the player's."""
        sandbox = exercises.sandbox_of(exercise, moves)
        if intent:
            sandbox.act(intent)
        if intent and sandbox.is_solved:
            yield from self.note(exercise["name"], "solved")
        return ExerciseState(
            view=view(sandbox),
            moves=format_items(sandbox.log),
            gains=exercises.gains_in(exercise, sandbox),
            isSolved=sandbox.is_solved,
        )

    def solution_view(self, exercise: Exercise, at: int) -> View:
        """The exercise after so many moves of its solution."""
        sandbox = exercises.sandbox_of(exercise, exercise["solution"])
        sandbox.step_back_to(at)
        return view(sandbox)

    def next_steps(self, exercise: Exercise, moves: str) -> Task[NextSteps]:
        sandbox = exercises.sandbox_of(exercise, moves)
        for search in exercises.search_on(exercise, sandbox):
            if search.verdict == "unknown":
                yield Need()
        if search.verdict == "lost":
            yield from self.note(exercise["name"], "missed")
        steps = describe_moves(sandbox.position, search.moves)
        return NextSteps(verdict=search.verdict, moves=steps, cost=search.cost or {})

    def note(self, name: str, what: Literal["solved", "missed", "hinted", "shown", "skipped"]) -> Task[None]:
        return self._history.note_event(name, what)

    def keep_mistakes(self, key: str, mistakes: list[ReviewedMistake], today: str) -> Task[list[int]]:
        """Keep the mistakes from a game's review, to come back as puzzles. Answers with the index of each that will."""
        play = (yield from self._history.recall(key)).play
        course = yield from self._course()
        coming = []
        for mistake in mistakes:
            index = mistake["index"]
            played = Board(play, index, mistake["played"]).moves
            better = Board(play, index, mistake["better"]).moves
            if puzzle := puzzles.from_mistake(sight(play.positions[index]), played, better):
                name = f"mistake/{checksum(repr(puzzle['columns']))}"
                yield from self._history.note_event(name, "found", today, puzzle)
                if not course.has_ended(name):
                    coming.append(index)
        return coming

    def _course(self) -> Task[Course]:
        return Course((yield from self._history.archive.progress()).events)
