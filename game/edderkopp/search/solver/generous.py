"""The generous game: one with far fewer positions, in which all can be done that can be done in the real game.

A lost game may have millions of positions, which differ only in moves that can be taken back. The generous game does
not tell those apart. Once a card could leave the next higher rank that it lies on, it is **loose** for good: it is no
longer noted where it lies, only that it needs a place. It is always taken to lie wherever suits the player best.
`burial.py` has what a deal does.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...rules.cards import ACE, FULL_RUN, KING
from . import burial
from .burial import BURIED, Stack, Table
from .piles import FACE, FACE_DOWN, RANK


def first_table(columns: Sequence[Stack], deals_left: int) -> Table:
    """A real position, in which no card is loose yet."""
    places = [0] * (KING + 2)
    for column in filter(None, columns):
        places[column[-1] & RANK] += 1
    return Table(tuple(columns), (), b"", tuple(places), b"", deals_left)


class _Lift(NamedTuple):
    """A move that cannot be taken back."""

    column: int
    size: int


class Loosening:
    """A `table` with every card made loose that can be, and the moves from it that cannot be taken back."""

    def __init__(self, table: Table) -> None:
        self._columns = list(table.columns)
        self._blocks = list(table.blocks)
        self._singles = table.singles
        self._places = list(table.places)
        self._lifts: list[_Lift] = []
        self.table = table
        if self._loosen():
            while self._loosen():
                pass
            loose = tuple(sorted(self._blocks)), bytes(sorted(self._singles))
            self.table = Table(tuple(self._columns), *loose, tuple(self._places), table.buried, table.deals_left)

    def _loosen(self) -> bool:
        """Returns whether any card came loose, which may let others do so."""
        # A loose card that has no place stands in a column of its own.
        spare_columns = self._columns.count(b"") + sum(count for count in self._places if count < 0)
        has_loosened = False
        self._lifts = []
        for index, column in enumerate(self._columns):
            size = self._least_movable(column, spare_columns) if column else 0
            if size == len(column) > 0:
                self._columns[index] = b""
                self._places[(column[0] & RANK) + 1] -= 1
                self._add(column)
                return True  # The spare columns must be counted anew.
            if size and is_in_order(column[-size - 1], column[-size]):
                self._columns[index] = column[:-size]
                self._add(column[-size:])
                has_loosened = True
            elif size:
                self._lifts.append(_Lift(index, size))
        for block in self._blocks.copy():
            if 0 < (size := self._least_movable(block, spare_columns)) < len(block):
                self._blocks.remove(block)
                self._add(block[:-size])
                self._add(block[-size:])
                has_loosened = True
        return has_loosened

    def _add(self, loose: Stack) -> None:
        if len(loose) > 1:
            self._blocks.append(loose)
        else:
            self._singles += loose

    def _least_movable(self, stack: Stack, spare_columns: int) -> int:
        """The fewest cards that can be moved from the top, or 0. Whatever lacks a place takes a spare column."""
        places = self._places
        top = stack[-1]
        if spare_columns > 1 or (spare_columns == 1 and self._can_be_cleared(top)):
            return 1
        for size in range(1, run_on(stack) + 1):
            if places[(top & RANK) + size] > 0:
                return size if spare_columns == 1 or self._can_be_cleared(top) else 0
        return 0

    def _can_be_cleared(self, card: int) -> bool:
        """Whether it can have nothing on it but its own run, with no column used for that."""
        return self._places[card & RANK] > 0 or any(self._can_be_cleared(run[-1]) for run in self._runs_for(card))

    def _runs_for(self, card: int) -> list[Stack]:
        """The loose runs that continue a card."""
        runs = [block for block in self._blocks if block[0] == card - 1 and run_on(block) == len(block)]
        return [*runs, bytes([card - 1])] if card - 1 in self._singles else runs

    def next_tables(self) -> Iterator[Table]:
        """After each move that cannot be taken back, and each run that may be collected."""
        table = self.table
        for index, size in self._lifts:
            column = table.columns[index]
            yield from _uncovered(burial.with_loose(table, column[-size:]), index, column[:-size])
        for index, column in enumerate(table.columns):
            if column and column[-run_on(column)] & RANK == KING:
                for runs in self._ways_to_the_ace(column[-1]):
                    yield from _uncovered(_collected(table, runs), index, column[: -run_on(column)])
        for suit in range(0, FACE, RANK + 1) if table.places[KING + 1] else ():
            for runs in self._ways_to_the_ace(suit + KING + 1):
                yield burial.with_place(_collected(table, runs), KING + 1, 1)

    def _ways_to_the_ace(self, card: int) -> Iterator[tuple[Stack, ...]]:
        """Each way in which loose runs complete the run from a card down."""
        if card & RANK == ACE:
            yield ()
            return
        for run in dict.fromkeys(self._runs_for(card)):
            yield from ((run, *rest) for rest in self._ways_to_the_ace(run[-1]))


def _collected(table: Table, runs: Sequence[Stack]) -> Table:
    """The table without these loose cards, and without an ace on top."""
    blocks = list(table.blocks)
    singles = table.singles
    for run in runs:
        if len(run) > 1:
            blocks.remove(run)
        else:
            singles = singles.replace(run, b"", 1)
    return burial.with_place(table._replace(blocks=tuple(blocks), singles=singles), ACE, -1)


def _uncovered(table: Table, index: int, left: Stack) -> Iterator[Table]:
    """The table with only this `left` of a column, as the rules then leave it. A deal may have hidden what comes up."""
    while left and left[-1] < FACE_DOWN and run_on(left) == FULL_RUN:
        left = left[:-FULL_RUN]
    if left and left[-1] >= BURIED:
        yield from burial.dug_out(table, index, left)
        return
    if left:
        left = left[:-1] + bytes([left[-1] & FACE])
        table = burial.with_place(table, left[-1] & RANK, 1)
    yield burial.with_column(table, index, left)


def is_in_order(below: int, card: int) -> bool:
    return below < FACE_DOWN and below & RANK == (card & RANK) + 1


@lru_cache(maxsize=20_000)
def run_on(stack: Stack) -> int:
    """The length of the run on top."""
    size = 1
    while size < len(stack) and stack[-size - 1] == stack[-size] + 1:
        size += 1
    return size
