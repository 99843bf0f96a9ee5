"""A table of the generous game, and what a deal does to it.

A dealt card lands on the top card of a column, which may be a loose one. It is not noted which. The column gets a
mark, and the table notes the ranks of all the top cards that the deal has buried. When the mark is dug out, the player
may choose among them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import le
from typing import NamedTuple

from ...rules.cards import ACE, KING
from .piles import RANK

Stack = bytes
"""Cards that lie on each other, from the bottom up, coded as in `piles`."""

BURIED = 128
"""A mark is this, plus the number of deals that were left."""
_FLOOR = 192
"""Plus a rank. It stands first in a column that had only loose cards at a deal, for the rank of the lowest one."""
_DEAL_STEP = 16
_MOST_FILLINGS = 3_000


class Table(NamedTuple):
    columns: tuple[Stack, ...]
    """The cards that are not loose. A column without any may hold loose cards."""
    blocks: tuple[Stack, ...]
    """Each is a loose card, with cards in order of rank on it that cannot yet leave it."""
    singles: Stack
    """The other loose cards."""
    places: tuple[int, ...]
    """For each rank, the top cards that have it, less the loose cards of the next lower rank that stand in a column."""
    buried: bytes
    """The rank of each buried top card, plus `_DEAL_STEP` for each deal that was left."""
    deals_left: int


def with_place(table: Table, rank: int, more: int) -> Table:
    columns, blocks, singles, places, buried, deals_left = table
    return Table(
        columns, blocks, singles, (*places[:rank], places[rank] + more, *places[rank + 1 :]), buried, deals_left
    )


def with_column(table: Table, index: int, column: Stack) -> Table:
    columns, blocks, singles, places, buried, deals_left = table
    return Table((*columns[:index], column, *columns[index + 1 :]), blocks, singles, places, buried, deals_left)


def with_loose(table: Table, cards: Stack) -> Table:
    """They take a place."""
    columns, blocks, singles, places, buried, deals_left = with_place(table, (cards[0] & RANK) + 1, -1)
    if len(cards) > 1:
        return Table(columns, tuple(sorted((*blocks, cards))), singles, places, buried, deals_left)
    return Table(columns, blocks, bytes(sorted(singles + cards)), places, buried, deals_left)


def dug_out(table: Table, index: int, column: Stack) -> Iterator[Table]:
    """The table with each rank that may come up from beneath the mark that ends a column."""
    mark = column[-1]
    deal = (mark - BURIED) * _DEAL_STEP
    others = [
        each[each.index(mark) - 1] & RANK for at, each in enumerate(table.columns) if at != index and mark in each
    ]
    ranks = [code - deal for code in table.buried if deal <= code < deal + _DEAL_STEP]
    for rank in _tops_for(column[-2] & RANK, others, ranks):
        after = with_place(table._replace(buried=table.buried.replace(bytes([deal + rank]), b"", 1)), rank, 1)
        yield _without_floor(with_column(after, index, column[:-1]), index)


def is_too_open(table: Table) -> bool:
    """Whether its columns can be filled for a deal in too many ways to try."""
    return bool(len(_fillers(table, may_leave_empty=True)) ** table.columns.count(b"") > _MOST_FILLINGS)


def after_deal(table: Table, row: Sequence[int], *, may_leave_empty: bool) -> Iterator[Table]:
    for filled in _filled(table, may_leave_empty):
        ends = [column[-1] & RANK for column in filled.columns if column]
        tops = [rank for rank, count in enumerate(filled.places) for _ in range(count)]
        # A row that is short buries only some top cards, so the player must choose which at once.
        is_short = len(row) < len(table.columns)
        for dealt in _land(filled._replace(deals_left=table.deals_left - 1), row, 0, ends, tops, is_short):
            yield reduce(_without_floor, range(len(row), len(table.columns)), dealt)


def _filled(table: Table, may_leave_empty: bool) -> Iterator[Table]:
    """Each way in which loose cards may stand in the columns that have no others."""
    indexes = [index for index, column in enumerate(table.columns) if not column]
    loose = _loose_ranks(table)
    for ranks in product(_fillers(table, may_leave_empty), repeat=len(indexes)):
        filled = table
        for index, rank in zip(indexes, ranks, strict=True):
            if rank:
                filled = with_place(with_column(filled, index, bytes([_FLOOR + rank])), rank + 1, 1)
        if min(filled.places) >= 0 and all(ranks.count(rank) <= loose.count(rank) for rank in ranks if rank):
            yield filled


def _fillers(table: Table, may_leave_empty: bool) -> list[int]:
    """The ranks that may stand lowest in such a column; 0 for none."""
    needy = [rank for rank in range(ACE, KING + 1) if table.places[rank + 1] < 0]
    if table.columns.count(b"") + sum(table.places[rank + 1] for rank in needy) <= 0:
        return needy
    return sorted({*_loose_ranks(table), *[0] * may_leave_empty})


def _loose_ranks(table: Table) -> list[int]:
    return [card & RANK for card in (*table.singles, *(block[0] for block in table.blocks))]


def _land(
    table: Table, row: Sequence[int], index: int, ends: list[int], tops: list[int], is_short: bool
) -> Iterator[Table]:
    """Deal from a column on. The columns whose top cards are not yet settled end in `ends`, and have `tops`."""
    if index == len(row):
        yield table if is_short else _bury(table, tops)
        return
    column = table.columns[index]
    card = bytes([row[index]])
    rank = row[index] & RANK
    table = with_place(table, rank, 1)
    if not column:
        yield from _land(with_column(table, index, card), row, index + 1, ends, tops, is_short)
        return
    end = column[-1] & RANK
    other_ends = _less(ends, end)
    marked = with_column(table, index, column + bytes([BURIED + table.deals_left]) + card)
    possible = _tops_for(end, other_ends, tops)
    is_bare = possible == [end] and column[-1] < _FLOOR
    for top in possible if is_short or is_bare else [each for each in possible if each == rank + 1]:
        if top == end and column[-1] < _FLOOR:
            after = with_place(with_column(table, index, column + card), top, -1)
        elif top == rank + 1:
            after = _without_floor(with_loose(table, card), index)
        else:
            after = _bury(marked, [top])
        yield from _land(after, row, index + 1, other_ends, _less(tops, top), is_short)
    if not (is_short or is_bare) and any(top != rank + 1 for top in possible):
        yield from _land(marked, row, index + 1, ends, tops, is_short)


def _bury(table: Table, ranks: Sequence[int]) -> Table:
    for rank in ranks:
        table = with_place(table, rank, -1)
    codes = [table.deals_left * _DEAL_STEP + rank for rank in ranks]
    return table._replace(buried=bytes(sorted((*table.buried, *codes))))


def _without_floor(table: Table, index: int) -> Table:
    """The loose cards of a column that is not buried may stand anywhere again."""
    column = table.columns[index]
    if len(column) == 1 and column[0] >= _FLOOR:
        return with_place(with_column(table, index, b""), (column[0] & RANK) + 1, -1)
    return table


def _tops_for(end: int, other_ends: Sequence[int], tops: Sequence[int]) -> list[int]:
    """The ranks that a column's top card may have. Loose cards descend, so none is above its column's end."""
    others = sorted(other_ends)
    return [top for top in dict.fromkeys(tops) if top <= end and all(map(le, _less(tops, top), others))]


def _less(ranks: Sequence[int], rank: int) -> list[int]:
    rest = list(ranks)
    rest.remove(rank)
    return rest
