"""The page's searches. Each function is a job that yields its answer so far, so that the page can stop at any time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import Any, TypedDict

from ..history.daily import numbers_of
from ..play.game import Game, score_of
from ..play.record import Record, from_record
from ..play.timeline import MoveDescription, describe_moves
from ..rules.errors import InputError
from ..rules.position import Position
from ..rules.variants import find_variant
from ..search import coach
from ..search.coach.proof import explore_dead_end
from ..search.par import first_winnable, par_line
from ..search.solver import last_winnable, solving
from .messages import Par
from .teaching_jobs import chance, hint, review, trial

_DEAD_END_NODES = 600_000
_DEAD_END_SLICE = 500
"""Short, so that the search can rest as soon as a card moves."""
_SLICES_A_DEAL = 200
"""How long to look for a win before another deal is drawn."""
_RESCUE_SLICES = 1_000
"""Counted and not timed, so that a game gets the same answer whenever and wherever it is asked."""


class Verdict(TypedDict):
    verdict: str
    line: list[MoveDescription]


class LastWinnable(TypedDict):
    index: int | None
    """The last position of the line from which a win is known."""
    proved: bool
    undos: int
    line: list[MoveDescription]


class CoachGame(TypedDict):
    won: bool
    score: int
    moves: int
    runs: int


def solve(record: Record) -> Iterator[Verdict]:
    position = _known(from_record(record).position)
    for solution, slices in groupby(solving(position)):
        answer = Verdict(verdict=solution.verdict, line=describe_moves(position, solution.moves))
        yield from (answer for _ in slices)


def rescue(record: Record) -> Iterator[LastWinnable | None]:
    """Only the last answer says anything."""
    game = from_record(record)
    _known(game.opening)
    for each in islice(last_winnable(game.positions), _RESCUE_SLICES):
        found = each
        yield None
    answer = LastWinnable(index=found.index, proved=found.proved, undos=0, line=[])
    if found.index is not None:
        answer["undos"], answer["line"] = (
            len(game.line) - found.index,
            describe_moves(game.positions[found.index], found.moves),
        )
    yield answer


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
    opening = Game.deal(variant, number).opening
    for line in par_line(opening):
        yield line and Par(
            by=line["by"], moves=line["moves"], score=score_of(line["moves"], opening.variant.foundations)
        )


def dead_end(record: Record) -> Iterator[bool | None]:
    answers = explore_dead_end(coach.sight(from_record(record).position), _DEAD_END_NODES)
    while part := list(islice(answers, _DEAD_END_SLICE)):
        yield part[-1]


def coach_game(record: Record) -> Iterator[CoachGame | None]:
    """The coach's own game on the same deal, a move at a time."""
    game = from_record({**record, "moves": ""})
    for move in coach.self_play([_known(game.opening)]):
        game.step(move)
        yield None
    yield CoachGame(won=game.won, score=game.score, moves=game.move_count, runs=len(game.position.runs))


def _known(position: Position) -> Position:
    if not position.is_known:
        raise InputError("unknown_cards")
    return position


JOBS: dict[str, Callable[..., Iterator[Any]]] = {
    job.__name__: job
    for job in (solve, rescue, winnable, day_deal, par, dead_end, coach_game, hint, chance, review, trial)
}
