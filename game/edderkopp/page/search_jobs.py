"""The page's searches. Each function is a job that yields its answer so far, so that the page can stop at any time.

A slice is the work between two yields. A job that has no answer yet yields None.
A job that would tell the player something takes a `Permit`, which only the request `help` hands out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import Any, NotRequired, TypedDict

from ..history.games.days import numbers_of
from ..history.storage.search_results import Par
from ..history.table.help import Permit, game_in_permit
from ..play.game import Game, score_of
from ..play.record import Record, from_record
from ..play.timeline import MoveDescription, describe_moves
from ..rules.variants import find_variant
from ..search import coach
from ..search.coach.proof import long_dead_end_search
from ..search.par import first_winnable, par_line
from ..search.solver import last_winnable, solving
from ..search.solver.orders import surveying
from ..search.work import in_slices
from ..teach import chances
from .review_jobs import compare, review
from .skill_jobs import judge
from .teaching_jobs import chance, hint, think_ahead

_SLICES_A_DEAL = 200
"""How long to look for a win before another deal is drawn."""
_RESCUE_SLICES = 1_000
"""Counted and not timed, so that a game gets the same answer whenever and wherever it is asked."""


class Orders(TypedDict):
    """How the orders of the unknown cards have come out, of those that have been tried."""

    winnable: int
    lost: int
    unknown: int
    chance: float
    """The coach's, which does not know the cards."""


class Verdict(TypedDict):
    verdict: str
    line: list[MoveDescription]
    orders: NotRequired[Orders]
    """Where cards are unknown. The verdict then holds for every order of them, and has no line."""


class LastWinnable(TypedDict):
    index: int | None
    """The last position of the line from which a win is known."""
    proved: bool
    """Whether every later position is proved lost, and not just undecided."""
    undos: int
    """How many moves back it lies."""
    line: list[MoveDescription]
    """The moves that win from there."""


class CoachGame(TypedDict):
    won: bool
    score: int
    moves: int
    runs: int


def solve(permit: Permit) -> Iterator[Verdict | None]:
    """Whether the game can still be won, and how."""
    game = game_in_permit(permit, "solver", "solution")
    position = game.position
    if not position.is_known:
        yield from _survey(game)
        return
    # Most slices repeat the last solution, which is then described only once.
    for solution, slices in groupby(solving(position)):
        answer = Verdict(verdict=solution.verdict, line=describe_moves(position, solution.moves))
        yield from (answer for _ in slices)


def _survey(game: Game) -> Iterator[Verdict | None]:
    odds = yield from in_slices(chances.chance(coach.sight(game.position)))
    for survey in surveying(game.position, len(game.opening.runs)):
        orders = Orders(winnable=survey.winnable, lost=survey.lost, unknown=survey.unknown, chance=odds)
        yield Verdict(verdict=survey.verdict, line=[], orders=orders)


def rescue(permit: Permit) -> Iterator[LastWinnable | None]:
    """The last position from which the game could be won. Only the last answer says anything."""
    game = game_in_permit(permit, "solver", "hindsight")
    game.opening.require_known()
    for each in islice(last_winnable(game.positions), _RESCUE_SLICES):
        found = each
        yield None
    answer = LastWinnable(index=found.index, proved=found.proved, undos=0, line=[])
    if found.index is not None:
        answer["undos"] = len(game.line) - found.index
        answer["line"] = describe_moves(game.positions[found.index], found.moves)
    yield answer


def coach_game(permit: Permit) -> Iterator[CoachGame | None]:
    """The coach's own game on the same deal, a move at a time."""
    opening = game_in_permit(permit, "hindsight").opening
    opening.require_known()
    game = Game(opening)
    for move in coach.self_play([opening]):
        game.step(move)
        yield None
    yield CoachGame(won=game.won, score=game.score, moves=game.move_count, runs=len(game.position.runs))


def dead_end(record: Record) -> Iterator[bool | None]:
    """Whether no card can be turned and no run collected any more. It looks at no hidden card."""
    return long_dead_end_search(coach.sight(from_record(record).position))


def winnable(variant: str) -> Iterator[int | None]:
    """The number of a random deal that the solver has won."""
    while True:
        game = Game.deal(variant)
        for solution in islice(solving(game.position), _SLICES_A_DEAL):
            if solution.verdict == "winnable":
                yield game.number
                return
            yield None


def day_deal(variant: str, day: str) -> Iterator[int | None]:
    """The number of the day's deal."""
    return first_winnable(find_variant(variant), numbers_of(day))


def par(variant: str, number: int) -> Iterator[Par | None]:
    """The score to aim for on a day's deal."""
    opening = Game.deal(variant, number).opening
    for line in par_line(opening):
        if line is None:
            yield None
        else:
            yield Par(by=line["by"], moves=line["moves"], score=score_of(line["moves"], opening.variant.foundations))


JOBS: dict[str, Callable[..., Iterator[Any]]] = {
    job.__name__: job
    for job in (
        solve,
        rescue,
        coach_game,
        dead_end,
        winnable,
        day_deal,
        par,
        hint,
        think_ahead,
        chance,
        review,
        compare,
        judge,
    )
}
