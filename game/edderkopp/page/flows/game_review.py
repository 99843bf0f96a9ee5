"""One game's review, as it is worked out."""

from collections.abc import Sequence
from typing import TypedDict

from ...history.games.aids import aided_moves
from ...history.games.keys import checksum
from ...history.history import GamePosition
from ...history.storage.tasks import Task
from ...play.timeline import describe_moves
from ...rules.moves import Move
from ...search.coach import Sight, sight
from ...search.work import Running, Work
from ...teach import puzzles
from ...teach.course import Course
from ...teach.mistakes import Mistake
from ...teach.review import Point, Review, Summary
from ..page import Page
from ..scheduler import job
from ..sentences import reviewing
from ..words import Words

_REDRAW_MS = 200


class Finding(TypedDict):
    """A mistake, or the best find."""

    index: int
    kind: str
    title: Words
    words: Words
    comesBack: bool
    """Whether it will come back as a puzzle."""


class GameReview:
    def __init__(self, game: GamePosition, *, is_watched: bool = False) -> None:
        saved = game.stored.game
        attempt = game.attempt
        self.game = game
        self._is_watched = is_watched
        self.aided = aided_moves(
            saved.aids,
            attempt.number,
            attempt.moves,
            has_unplaced=saved.has_unplaced_aids,
            is_helped=saved.marks.helped,
        )
        self.points: list[Point] = []
        """As many as have been worked out."""
        self.summary: Summary | None = None
        self.moments: list[Finding] = []
        """These two come last."""

    @property
    def mistakes(self) -> list[Mistake]:
        return self.summary.mistakes if self.summary else []

    def mistake_at(self, index: int) -> Mistake | None:
        return next((mistake for mistake in self.mistakes if mistake.index == index), None)

    def work_out(self, page: Page, wanted: int | None) -> Task[None]:
        summary = yield from job(self._reviewing(page, wanted), "shown")
        play = self.game.play
        moments = []
        for mistake in summary.mistakes:
            position = play.positions[mistake.index]
            (first,) = describe_moves(position, mistake.played[:1])
            words = reviewing.mistake_words(mistake, first, play.opening.variant.id)
            keeping = keep_as_puzzle(page, sight(position), mistake.played, mistake.better.moves)
            comes_back = not (self._is_watched or self.aided.may_lack_some) and (yield from keeping)
            title = reviewing.mistake_title(mistake)
            moments.append(
                Finding(index=mistake.index, kind=mistake.grade, title=title, words=words, comesBack=comes_back)
            )
        if find := summary.find:
            title = reviewing.find_title(find)
            moments.append(
                Finding(index=find.index, kind="find", title=title, words=reviewing.find_words(find), comesBack=False)
            )
        self.summary = summary
        self.moments = moments

    def _reviewing(self, page: Page, wanted: int | None) -> Work[Summary]:
        play = self.game.play
        review = Review([*map(sight, play.seen)], play.line, self.aided.not_own, self.aided.hinted)
        running = Running(review.summary(wanted))
        drawn_at = page.now
        while not running.step():
            if abs(page.now - drawn_at) >= _REDRAW_MS:
                drawn_at = page.now
                self.points = [*review.points]
            yield
        self.points = review.points
        return running.result


def keep_as_puzzle(page: Page, seen: Sight, played: Sequence[Move], better: Sequence[Move]) -> Task[bool]:
    """A mistake. Returns whether it will come back."""
    puzzle = puzzles.from_mistake(seen, played, better)
    if not puzzle:
        return False
    name = f"mistake/{checksum(repr(puzzle['columns']))}"
    course = Course((yield from page.history.archive.exercise_log()).events)
    yield from page.history.note_event(name, "found", page.today, puzzle)
    return course.will_return(name)
