"""What the page can ask about lessons, puzzles and drills. None of it changes the player's games."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..history.games.aids import checksum
from ..history.history import History
from ..history.storage.tasks import Need, Task
from ..play.board import Board
from ..play.gestures import Intent
from ..play.record import Record
from ..play.sandbox import Sandbox
from ..play.timeline import MoveDescription, describe_moves
from ..rules.errors import InputError
from ..rules.notation import format_items
from ..search.coach import sight
from ..search.work import SLICE_SECONDS, Running
from ..teach import decisions, library, puzzles
from ..teach import exercise as exercises
from ..teach.course import Course, Part, PuzzleProgress, TopicProgress, Wanted
from ..teach.exercise import Exercise
from ..teach.goals import Goal
from ..teach.mistakes import turned_under
from .messages import View
from .plan_messages import Comparison, comparison_message
from .view import view


class Rival(TypedDict):
    """The other kind of answer to a decision drill."""

    isQuiet: bool
    move: MoveDescription
    """Its first."""
    card: str
    """The card under which it turns one, if it does."""
    cost: float


class DecisionVerdict(TypedDict):
    comparison: Comparison
    rival: Rival | None
    """For a right answer that is unlike it."""


class ExerciseState(TypedDict):
    view: View
    moves: str
    """All that the player has done, undos included. The page hands it back with the next request."""
    gains: Goal
    verdict: DecisionVerdict | None
    """Once a decision has been made."""
    isSolved: bool
    comesBack: bool
    """Whether it is a mistake of the player's that is solved, but not at once."""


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
    def __init__(self, history: History) -> None:
        self._history = history
        self._shipped: list[Record] = []

    def next_practice(self, today: str) -> Task[Part]:
        return (yield from self._course()).next_part(today)

    def lessons(self) -> Task[list[TopicProgress]]:
        return (yield from self._course()).lessons()

    def lesson(self, topic: str | None = None, step: int | None = None) -> Task[Exercise]:
        if topic and step:
            return exercises.lesson(topic, step)
        return (yield from self._course()).next_step(topic)

    def puzzles(self, today: str, wanted: Wanted) -> Task[PuzzleProgress]:
        shipped = yield from self._library()
        return (yield from self._course()).puzzle_progress(shipped, today, wanted)

    def puzzle(self, today: str, wanted: Wanted, after: str = "") -> Task[Exercise]:
        shipped = yield from self._library()
        return (yield from self._course()).next_puzzle(shipped, today, wanted, after)

    def practise(self, exercise: Exercise, moves: str, intent: Intent | None = None) -> Task[ExerciseState]:
        """The exercise after the `moves` and one more. It is solved only by a move of the player's."""
        name = exercise["name"]
        sandbox = exercises.sandbox_of(exercise, moves)
        # A second tap on the stock must not put a refusal in the verdict's place.
        if intent and (intent["op"] == "undo" or not sandbox.has_unseen_news):
            sandbox.act(intent)
        is_solved = sandbox.is_solved
        verdict = None
        if sandbox.has_unseen_news:
            is_solved, verdict = yield from _verdict(exercise, sandbox)
        if intent and (is_solved or verdict):
            yield from self.note(name, "solved" if is_solved else "missed", exercise["day"])
        is_own = exercise["kind"] == "mistake"
        return ExerciseState(
            view=view(sandbox),
            moves=format_items(sandbox.log),
            gains=exercises.gains_in(exercise, sandbox),
            verdict=verdict,
            isSolved=is_solved,
            comesBack=is_own and is_solved and not (yield from self._course()).is_solved_at_once(name),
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
            yield from self.note(exercise["name"], "missed", exercise["day"])
        steps = describe_moves(sandbox.position, search.moves)
        return NextSteps(verdict=search.verdict, moves=steps, cost=search.cost or {})

    def note(
        self, name: str, what: Literal["solved", "missed", "hinted", "shown", "skipped"], day: str = ""
    ) -> Task[None]:
        return self._history.note_event(name, what, day)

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
                if course.will_return(name):
                    coming.append(index)
        return coming

    def _course(self) -> Task[Course]:
        return Course((yield from self._history.archive.progress()).events)

    def _library(self) -> Task[list[Record]]:
        """The page is asked for it once."""
        if not self._shipped:
            text = yield Need(exercises=True)
            if not text:
                raise InputError("no_exercises")
            self._shipped = library.parse(text)
        return self._shipped


def _verdict(exercise: Exercise, sandbox: Sandbox) -> Task[tuple[bool, DecisionVerdict]]:
    """Whether the decision that has been made in the sandbox is right, and what is said of it."""
    record = exercise["record"] or {}
    seen = sight(sandbox.opening)
    solution = exercises.sandbox_of(exercise, exercise["solution"]).moves
    other = exercises.sandbox_of(exercise, record.get("rival", "")).moves
    judging = Running(decisions.verdict(seen, sandbox.moves, solution, other))
    while not judging.advance(SLICE_SECONDS):
        yield Need()
    found, is_right, rival_cost = judging.result
    rival = None
    if rival_cost is not None:
        (move,) = describe_moves(sandbox.opening, other[:1])
        card = turned_under(seen, seen.after_all(other))
        rival = Rival(isQuiet=not record["quiet"], move=move, card=card, cost=rival_cost)
    return is_right, DecisionVerdict(comparison=comparison_message(sandbox.opening, found, sandbox.moves), rival=rival)
