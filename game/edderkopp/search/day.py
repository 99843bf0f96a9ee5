"""The deal of the day. Work is counted and not timed, so that every device gets the same."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator

from ..rules.dealing import deal
from ..rules.position import Position
from ..rules.variants import Variant
from .solver.verdict import Solution, deciding

DAY_NODES = 20_000
"""To change this, or the solver's order of work, is to change some days' deals."""


def first_winnable(variant: Variant, numbers: Iterable[int]) -> Iterator[int | None]:
    """Only the last answer says anything."""
    for number in numbers:
        if (yield from _win(deal(variant, number))):
            yield number
            return
        yield None


def _win(opening: Position) -> Generator[None, None, Solution | None]:
    spent = 0
    for nodes, solution in deciding(opening):
        spent += nodes
        if solution.verdict != "unknown" or spent > DAY_NODES:
            return solution if solution.moves else None
        yield None
    return None
