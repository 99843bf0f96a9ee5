"""The player's way through the lessons and puzzles: what is solved, what comes next, and when a mistake returns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Protocol, TypedDict

from ..play.record import Record
from . import exercise, puzzles
from .exercise import Exercise, lesson_name
from .lessons import LESSONS

DAYS_UNTIL_A_MISTAKE_RETURNS = 3


class Event(Protocol):
    """Something that happened in an exercise. A mistake is `found` on a `day`, and brings its `puzzle`."""

    @property
    def name(self) -> str: ...
    @property
    def what(self) -> str: ...
    @property
    def day(self) -> str: ...
    @property
    def puzzle(self) -> Record | None: ...


class TopicProgress(TypedDict):
    """How much is solved of a lesson's steps, or of a theme's puzzles."""

    topic: str
    solved: int
    total: int


class PuzzleProgress(TypedDict):
    level: int
    levels: int
    points: int
    pointsNeeded: int
    themes: list[TopicProgress]
    mistakes: int
    """How many of the player's own have come back."""


class Course:
    def __init__(self, events: Sequence[Event]) -> None:
        """The events come in the order that they happened."""
        self._solved = {event.name for event in events if event.what == "solved"}
        self._mistakes = [event for event in events if event.puzzle]
        self._events = _by_exercise(events)

    def lessons(self) -> list[TopicProgress]:
        return [self._progress(topic, _step_names(topic)) for topic in LESSONS]

    def next_step(self, topic: str | None) -> Exercise:
        """The first step that is not solved of a lesson, or else of the first one. Once all are, it begins again."""
        topic = topic or next(iter(LESSONS))
        unsolved = (step for step, name in enumerate(_step_names(topic), 1) if name not in self._solved)
        return exercise.lesson(topic, next(unsolved, 1))

    def puzzle_progress(self, library: Sequence[Record], today: str) -> PuzzleProgress:
        level, points = self._rating()
        themes = [
            self._progress(theme, [puzzle["name"] for puzzle in library if puzzle["theme"] == theme])
            for theme in puzzles.THEMES
        ]
        return PuzzleProgress(
            level=level,
            levels=puzzles.LEVELS,
            points=points,
            pointsNeeded=puzzles.POINTS_A_LEVEL,
            themes=themes,
            mistakes=len(self._returned_mistakes(today)),
        )

    def next_puzzle(self, library: Sequence[Record], today: str, theme: str = "", after: str = "") -> Exercise:
        """The one that follows the puzzle named `after`. Unless a `theme` is asked for, a mistake goes first."""
        mistakes = self._returned_mistakes(today)
        if mistakes and not theme:
            return exercise.puzzle(mistakes[0], "mistake")
        among = [puzzle for puzzle in library if theme in ("", puzzle["theme"])]
        return exercise.puzzle(puzzles.choose(among, self._events, self._rating().level, after))

    def has_ended(self, name: str) -> bool:
        """Whether an exercise has been solved or given up."""
        return puzzles.is_ended(self._events.get(name, ()))

    def _progress(self, topic: str, names: Sequence[str]) -> TopicProgress:
        return TopicProgress(topic=topic, solved=len(self._solved.intersection(names)), total=len(names))

    def _rating(self) -> puzzles.Rating:
        return puzzles.rating(events for name, events in self._events.items() if name.startswith("puzzle/"))

    def _returned_mistakes(self, today: str) -> list[Record]:
        returned = []
        for found in self._mistakes:
            age = (date.fromisoformat(today) - date.fromisoformat(found.day)).days
            # One from a day that is yet to come was found by a wrong clock, and does not wait.
            is_waiting = -1 <= age < DAYS_UNTIL_A_MISTAKE_RETURNS
            if found.puzzle and not is_waiting and not self.has_ended(found.name):
                returned.append(found.puzzle | {"name": found.name})
        return returned


def _step_names(topic: str) -> list[str]:
    return [lesson_name(topic, step) for step in range(1, len(LESSONS[topic]) + 1)]


def _by_exercise(events: Iterable[Event]) -> puzzles.Events:
    """What has happened in each exercise. An exercise takes its place in the order where it ended."""
    by_name: dict[str, list[str]] = {}
    for event in events:
        earlier = by_name.get(event.name, [])
        if not puzzles.is_ended(earlier):
            by_name.pop(event.name, None)
        by_name[event.name] = [*earlier, event.what]
    return by_name
