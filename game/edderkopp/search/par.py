"""The deal of the day and its par. Work is counted and not timed, so that every device gets the same."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from typing import Literal, TypedDict

from ..rules.dealing import deal
from ..rules.moves import play
from ..rules.position import Position
from ..rules.variants import Variant
from .coach.advice import playing
from .solver.verdict import Solution, deciding, polishing

DAY_NODES = 20_000
"""To change this, or the solver's order of work, is to change some days' deals."""


class Line(TypedDict):
    by: Literal["coach", "solver"]
    moves: int


def first_winnable(variant: Variant, numbers: Iterable[int]) -> Iterator[int | None]:
    """Only the last answer says anything."""
    for number in numbers:
        if (yield from _win(deal(variant, number))):
            yield number
            return
        yield None


def par_line(opening: Position) -> Iterator[Line | None]:
    """The coach's win, or else the solver's. Only the last answer says anything, and none does if neither wins."""
    position = opening
    moves = 0
    for move in playing([opening]):
        if move:
            position = play(position, move)
            moves += 1
        yield None
    if position.won:
        yield Line(by="coach", moves=moves)
    elif best := (yield from _win(opening)):
        for each in polishing(opening, best):
            best = each
            yield None
        yield Line(by="solver", moves=len(best.moves))


def _win(opening: Position) -> Generator[None, None, Solution | None]:
    spent = 0
    for nodes, solution in deciding(opening):
        spent += nodes
        if solution.verdict != "unknown" or spent > DAY_NODES:
            return solution if solution.moves else None
        yield None
    return None
