"""Proves a position lost by searching its generous game, where that is lost too."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any

from ...rules.variants import Variant
from .burial import BURIED, Stack, Table, after_deal, is_too_open
from .generous import Loosening, first_table, is_in_order, run_on
from .piles import FACE_DOWN, Codes
from .tableau import SLICE, Tableau

_MOST_REMEMBERED = 40_000
"""Lost tables. They take some 25 MB."""
_NODES_A_TABLE = 3
"""A table takes about as long as so many positions."""
_BOTTOM = b"\0"

_Depths = tuple[int, ...]
"""For each column, the height of the lowest card that a proof has looked at; -1 if it has emptied the column."""


class Refuter:
    """For the positions of one game. It remembers its proofs, since they are much alike."""

    def __init__(self, variant: Variant, rows: Sequence[Codes]) -> None:
        self._variant = variant
        self._rows = rows
        self._nodes = 0
        """The work done so far, in positions of the other searches."""
        self._lost: dict[Table, _Depths] = {}
        self._lost_tops: list[dict[Stack, Any]] = [{} for _ in rows]
        """By the deals left, a tree with a level for each column. A path is the tops of the columns in a position that
        is lost for those cards alone, whatever lies beneath them.
        """

    def _knows_lost(self, columns: Sequence[Stack], deals_left: int) -> bool:
        branches = [self._lost_tops[deals_left]]
        for column in columns:
            branches = [branch[top] for top in _tops(column) for branch in branches if top in branch]
            if not branches:
                return False
        return True

    def refute(self, tableau: Tableau, deals_left: int, most_tables: int) -> Generator[int, None, bool]:
        """Whether the position is proved lost. Yields after each slice of work, as the other searches do."""
        columns = [pile.codes() for pile in tableau]
        if self._count(1):
            yield SLICE
        if self._knows_lost(columns, deals_left):
            return True
        start = first_table(columns, deals_left)
        met = {start}
        waiting = [(0, 0, start)]
        depths = [len(column) for column in columns]
        while waiting:
            if self._count(_NODES_A_TABLE):
                yield SLICE
            _, _, entered = heappop(waiting)
            if known := self._lost.get(entered):
                depths = [*map(min, depths, known)]
                continue
            game = Loosening(entered)
            table = game.table
            if not (any(table.columns) or table.blocks or table.singles or table.deals_left):
                return False
            if table.deals_left and is_too_open(table):
                return False
            if table is not entered and table in met:
                continue
            met.add(table)
            depths = [*map(min, depths, map(_depth, table.columns))]
            for after in self._next_tables(game):
                if after not in met:
                    met.add(after)
                    heappush(waiting, (_untidiness(after), -len(met), after))
                if len(met) > most_tables:
                    return False
                if after.deals_left < table.deals_left and self._count(1):
                    yield SLICE  # One deal may lead to thousands of tables.
        self._remember(start, met, tuple(depths))
        return True

    def _count(self, nodes: int) -> bool:
        """Returns whether a slice is full."""
        self._nodes += nodes
        return self._nodes % SLICE < nodes

    def _next_tables(self, game: Loosening) -> Iterator[Table]:
        yield from game.next_tables()
        table = game.table
        if table.deals_left:
            row = self._rows[-1 - table.deals_left]
            may_leave_empty = self._variant.deals_on_empty or _is_nearly_bare(table)
            yield from after_deal(table, row, may_leave_empty=may_leave_empty)

    def _remember(self, start: Table, tables: set[Table], depths: _Depths) -> None:
        if len(self._lost) + len(tables) > _MOST_REMEMBERED:
            self._lost.clear()
        self._lost |= dict.fromkeys(tables, depths)
        branch = self._lost_tops[start.deals_left]
        for column, depth in zip(start.columns, depths, strict=True):
            branch = branch.setdefault(column[depth:] if depth >= 0 else _BOTTOM + column, {})


def _is_nearly_bare(table: Table) -> bool:
    """Whether the cards may be too few to fill the columns. It counts only the loose ones, which every proof sees."""
    return len(table.singles) + sum(map(len, table.blocks)) + sum(map(bool, table.columns)) < len(table.columns)


def _depth(column: Stack) -> int:
    return len(column) - run_on(column) if column else -1


@lru_cache(maxsize=20_000)
def _tops(column: Stack) -> list[Stack]:
    """The column from each card that begins a run, and all of it with what it stands on."""
    steps = enumerate(pairwise(_BOTTOM + column))
    starts = (height for height, (below, card) in steps if card >= FACE_DOWN or below != card + 1)
    return [*(column[height:] for height in starts), _BOTTOM + column]


def _untidiness(table: Table) -> int:
    """The search tries the tidiest table first, so that it soon gives up on a game that can be won."""
    return sum(map(_breaks, table.columns)) + len(table.columns) * table.deals_left


@lru_cache(maxsize=20_000)
def _breaks(column: Stack) -> int:
    return bool(column) + sum(card < BURIED and not is_in_order(below, card) for below, card in pairwise(column))
