"""What the page can ask about lessons and puzzles. None of it touches the player's games."""

from __future__ import annotations

from datetime import date
from typing import Literal, TypedDict

from ..history.games import checksum
from ..history.history import History
from ..history.progress import Event, Progress
from ..history.tasks import Need, Task
from ..play.gestures import Intent
from ..play.record import Record
from ..play.timeline import MoveDescription, Trial, describe_moves
from ..rules.notation import format_items
from ..search.coach import sight
from ..teach import exercise as exercises
from ..teach import puzzles as puzzling
from ..teach.exercise import Exercise, Try, lesson_name
from ..teach.goals import Goal
from ..teach.lessons import LESSONS
from .messages import View
from .view import view

_DAYS_UNTIL_DUE = 3


class TopicProgress(TypedDict):
    """Of a lesson's steps, or a theme's puzzles."""

    topic: str
    solved: int
    total: int


class Puzzles(TypedDict):
    level: int
    levels: int
    points: int
    pointsNeeded: int
    themes: list[TopicProgress]
    mistakes: int
    """The player's own that have come back."""


class ExerciseState(TypedDict):
    view: View
    moves: str
    gains: Goal
    isSolved: bool


class NextSteps(TypedDict):
    verdict: Literal["open", "lost", "unknown"]
    moves: list[MoveDescription]
    cost: Goal


class ReviewedMistake(TypedDict):
    """A review's mistake."""

    index: int
    played: str
    better: str


class PracticeRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def lessons(self) -> Task[list[TopicProgress]]:
        solved = _solved((yield from self._history.archive.progress()))
        return [
            TopicProgress(topic=topic, solved=len(solved & {*_steps(topic)}), total=len(steps))
            for topic, steps in LESSONS.items()
        ]

    def lesson(self, topic: str, step: int | None = None) -> Task[Exercise]:
        """Unless a `step` is named, the first that is not solved."""
        if step is None:
            solved = _solved((yield from self._history.archive.progress()))
            step = next((step for step, name in enumerate(_steps(topic), 1) if name not in solved), 1)
        return exercises.lesson(topic, step)

    def puzzles(self, library: str, today: str) -> Task[Puzzles]:
        progress = yield from self._history.archive.progress()
        solved, themes = _solved(progress), {theme: set[str]() for theme in puzzling.THEMES}
        for puzzle in puzzling.library(library):
            themes[puzzle["theme"]].add(puzzle["name"])
        level, points = _rating(progress)
        return Puzzles(
            level=level,
            levels=puzzling.LEVELS,
            points=points,
            pointsNeeded=puzzling.POINTS_A_LEVEL,
            themes=[
                TopicProgress(topic=theme, solved=len(names & solved), total=len(names))
                for theme, names in themes.items()
            ],
            mistakes=len(_due(progress, today)),
        )

    def puzzle(self, library: str, today: str, theme: str = "", after: str = "") -> Task[Exercise]:
        """The next. Where no `theme` is asked for, a mistake that has come back goes first."""
        progress = yield from self._history.archive.progress()
        if not theme and (due := _due(progress, today)):
            return exercises.puzzle(due[0], "mistake")
        among = [puzzle for puzzle in puzzling.library(library) if theme in ("", puzzle["theme"])]
        return exercises.puzzle(puzzling.choose(among, _events(progress), _rating(progress).level, after))

    def practise(self, exercise: Exercise, moves: str, intent: Intent | None = None) -> Task[ExerciseState]:
        """The exercise after the `moves` and one more. It is solved only by a move of the player's."""
        attempt = Try(exercise, moves)
        if intent:
            attempt.play(intent)
            if attempt.is_solved:
                yield from self.note(exercise["name"], "solved")
        shown = view(attempt.game)
        shown["finish"], shown["won"], shown["canDeal"] = [], False, shown["canDeal"] and attempt.may_deal
        if exercise["kind"] == "lesson":
            shown["foundations"] = exercise["goal"].get("runs", 0)
        if not attempt.may_deal:
            shown["stock"] = None
        log = format_items(attempt.game.log)
        return ExerciseState(view=shown, moves=log, gains=attempt.gains, isSolved=attempt.is_solved)

    def next_steps(self, exercise: Exercise, moves: str) -> Task[NextSteps]:
        attempt = Try(exercise, moves)
        for search in attempt.search_goal():
            if search.verdict == "unknown":
                yield Need()
        if search.verdict == "lost":
            yield from self.note(exercise["name"], "missed")
        return NextSteps(
            verdict=search.verdict, moves=describe_moves(attempt.game.position, search.moves), cost=search.cost or {}
        )

    def note(self, name: str, what: Literal["solved", "missed", "hinted", "shown", "skipped"]) -> Task[None]:
        progress = yield from self._history.archive.progress()
        self._add(progress, Event(name, what, progress.next_sequence_number))

    def keep_mistakes(self, key: str, mistakes: list[ReviewedMistake], today: str) -> Task[int]:
        """From the review of a game. Answers with how many of them make puzzles."""
        *_, play = yield from self._history.recall(key)
        progress, count = (yield from self._history.archive.progress()), 0
        for mistake in mistakes:
            index = mistake["index"]
            played, better = (Trial(play, index, moves).moves for moves in (mistake["played"], mistake["better"]))
            if puzzle := puzzling.from_mistake(sight(play.positions[index]), played, better):
                name = f"mistake/{checksum(repr(puzzle['columns']))}"
                self._add(progress, Event(name, "found", progress.next_sequence_number, today, puzzle))
                count += 1
        return count

    def _add(self, progress: Progress, event: Event) -> None:
        if progress.add(event):
            self._history.archive.put_event(event)
            self._history.save()


def _steps(topic: str) -> list[str]:
    return [lesson_name(topic, step) for step in range(1, len(LESSONS[topic]) + 1)]


def _solved(progress: Progress) -> set[str]:
    return {event.name for event in progress.events if event.what == "solved"}


def _events(progress: Progress) -> puzzling.Events:
    """An exercise takes its place in the order where it ended."""
    events: dict[str, list[str]] = {}
    for name, what, *_ in progress.events:
        earlier = events.get(name, [])
        if not puzzling.is_ended(earlier):
            events.pop(name, None)
        events[name] = [*earlier, what]
    return events


def _rating(progress: Progress) -> puzzling.Rating:
    return puzzling.rating(events for name, events in _events(progress).items() if name.startswith("puzzle/"))


def _due(progress: Progress, today: str) -> list[Record]:
    """One from a day that is yet to come was found by a wrong clock, and does not wait."""
    events, now = _events(progress), date.fromisoformat(today)
    return [
        event.puzzle | {"name": event.name}
        for event in progress.events
        if event.puzzle
        and not puzzling.is_ended(events[event.name])
        and not -1 <= (now - date.fromisoformat(event.day)).days < _DAYS_UNTIL_DUE
    ]
