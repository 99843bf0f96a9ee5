"""The analysis board's overview: all that the review found, what the hidden cards tell, and the list of moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from ...play.game import Game
from ...search.solver.rescue import Rescue
from ..help import ask_for_help, refusal
from ..panel import Commands, Panel
from ..scheduler import Flow, job
from ..screen import Offer
from ..sentences import reviewing
from ..words import Words, deal_name, phrase, sentences
from .coach_games import played_by_coach
from .game_review import Finding
from .solver import find_last_winnable

if TYPE_CHECKING:
    from ..modes.analysis import AnalysisMode


class Overview(TypedDict):
    about: Words
    verdict: Words | None
    """None without a review."""
    accuracy: int | None
    moments: list[Finding]
    luck: Words | None
    isWon: bool
    turningPoint: Words | None
    coachGame: Words | None
    at: int
    playOn: Offer


class Hindsight:
    """The part that draws on hidden cards: the last winnable position, and the coach's game on the same deal."""

    def __init__(self, mode: AnalysisMode) -> None:
        self._mode = mode
        self._is_asked = False
        self._may_go_back = False
        self.turning_point: Words | None = None
        self.coach_game: Words | None = None

    def commands(self) -> Commands:
        mode = self._mode
        if not mode.moves or refusal(mode.page, "hindsight", mode.game.play):
            return {}
        if not self._is_asked:
            return {"hindsight": self._search}
        return {"rescue": self._rescue} if self._may_go_back and mode.game.key == mode.page.history.current.key else {}

    def _rescue(self) -> None:
        self._mode.page.return_to_game()
        self._mode.page.obey("rescue", [])

    def _search(self) -> Flow[None]:
        mode = self._mode
        _, key, play = mode.game
        yield from ask_for_help(mode.page, "hindsight", mode.game)
        self._is_asked = True
        mode.open_overview()
        if not play.won:
            self.turning_point = phrase("solver.thinking")
            found = yield from find_last_winnable(mode.page, key, play, "shown")
            self._may_go_back = found.index is not None and found.index < len(play.line)
            self.turning_point = _turning_point_words(found, len(play.line))
        self.coach_game = phrase("review.coach_playing")
        played = yield from job(played_by_coach(Game(play.opening)), "shown")
        key = "review.coach_won" if played.won else "review.coach_lost"
        self.coach_game = phrase(key, n=played.move_count, score=played.score, runs=len(played.position.runs))


class OverviewPanel(Panel):
    def __init__(self, mode: AnalysisMode) -> None:
        super().__init__("overview", scope=mode.scope)
        self._mode = mode

    def data(self) -> Overview:
        mode = self._mode
        play = mode.game.play
        review = mode.review
        variant = play.opening.variant.id
        name = phrase("overview.deal", name=deal_name(variant, play.number))
        overview = Overview(
            about=sentences(
                name, phrase("overview.moves", n=len(play.line)), play.undos > 0 and phrase("overview.undone")
            ),
            verdict=review.verdict if review else None,
            accuracy=review.accuracy if review else None,
            moments=review.moments if review else [],
            luck=reviewing.luck_words(variant, review.points, review.summary) if review and review.summary else None,
            isWon=play.won,
            turningPoint=mode.hindsight.turning_point,
            coachGame=mode.hindsight.coach_game,
            at=mode.board.start,
            playOn=mode.play_on_offer(),
        )
        return mode.worded(overview)


def _turning_point_words(found: Rescue, moves: int) -> Words:
    if found.index is None:
        return phrase("solver.never" if found.proved else "solver.none_known")
    if found.index == moves:
        return phrase("review.still")
    return phrase("review.lost_after" if found.proved else "review.unknown_after", next=found.index + 1)
