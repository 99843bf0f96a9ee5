"""The panel Practice, with its lessons, puzzles and drills, and the choice of the next exercise."""

from functools import cache
from typing import TypedDict

from ...history.storage.tasks import Task
from ...play.record import Record
from ...teach import library
from ...teach.course import Course, PracticePart, PuzzleProgress, TopicProgress, Wanted
from ...teach.exercise import lesson
from ..modes.exercise import ExerciseMode
from ..page import Page
from ..panel import Panel
from ..scheduler import Flow, Standing
from ..screen import Offer, offer
from ..words import phrase


class PracticeData(TypedDict):
    part: PracticePart
    lessons: list[TopicProgress]
    puzzles: PuzzleProgress | None
    """With the drills. None in the part of the lessons."""
    chosen: Wanted
    """The game and the level that the player has chosen."""
    main: Offer | None


def open_practice(page: Page, part: PracticePart | None = None) -> None:
    page.open_panel(PracticePanel(page, part))


def begin_lesson(page: Page, topic: str | None = None, step: int | None = None) -> Flow[None]:
    """Without a step, it is the first that is not solved."""
    exercise = lesson(topic, step) if topic and step else (yield from course_of(page)).next_step(topic)
    ExerciseMode(page, exercise).begin()


def begin_puzzle(page: Page, wanted: Wanted, after: str = "", is_from_progress: bool = False) -> Flow[None]:
    """The puzzle or drill that follows the one named `after`."""
    course = yield from course_of(page)
    ExerciseMode(page, course.next_puzzle(_shipped(), page.today, wanted, after), wanted, is_from_progress).begin()


def course_of(page: Page) -> Task[Course]:
    return Course((yield from page.history.archive.exercise_log()).events)


@cache
def _shipped() -> list[Record]:
    return library.shipped()


class PracticePanel(Panel):
    """Unless it is told which, it opens on the part that has the next thing to do."""

    def __init__(self, page: Page, part: PracticePart | None) -> None:
        super().__init__("practice", commands={"part": self._turn_to})
        self._page = page
        self._part = part

    def standing_tasks(self) -> Standing:
        return {(self, self._part, *self._chosen().values()): self._load}

    def _turn_to(self, part: PracticePart) -> None:
        self._part = part

    def _chosen(self) -> Wanted:
        level = self._page.setting("puzzleLevel", "auto")
        return Wanted(variant=self._page.setting("puzzleVariant", ""), level=0 if level == "auto" else int(level))

    def _load(self) -> Flow[None]:
        course = yield from course_of(self._page)
        part = self._part or course.next_part(self._page.today)
        chosen = self._chosen()
        lessons = course.lessons()
        puzzles = None if part == "lessons" else course.puzzle_progress(_shipped(), self._page.today, chosen)
        if not puzzles:
            main: Offer | None = _next_lesson(lessons)
        elif part == "puzzles":
            main = offer("puzzle", "puzzles.go", chosen | {"ownFirst": True}, name="go")
        else:
            main = _next_drill(puzzles["drills"], chosen)
        self._data = PracticeData(part=part, lessons=lessons, puzzles=puzzles, chosen=chosen, main=main)


def _next_lesson(lessons: list[TopicProgress]) -> Offer:
    for number, each in enumerate(lessons, 1):
        if each["solved"] < each["total"]:
            return offer("lesson", phrase("lessons.go", n=number), each["topic"], name="go")
    return offer("part", "lessons.puzzles", "puzzles", name="go")


def _next_drill(drills: list[TopicProgress], chosen: Wanted) -> Offer | None:
    themes = [each["topic"] for each in drills]
    return offer("puzzle", "drills.go", chosen | {"themes": themes}, name="go") if themes else None
