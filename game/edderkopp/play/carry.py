"""Carrying a descending sequence of mixed suits to another column, by the fewest legal moves.

Only the sequence's own cards move. They rest on spare cards and in empty columns, and all else ends as it was.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise

from ..rules.cards import FULL_RUN, run_length
from ..rules.moves import Shift, liftable, misfit
from ..rules.position import Cards, Column, Position, settle

_Where = tuple[int, ...]
"""The column that each card of the sequence lies in, from its highest card down."""
_EMPTY = Column((), ())
_ON_THE_NEXT = -1
_IN_A_GAP = -2


def is_mixed_sequence(position: Position, source: int, size: int) -> bool:
    """Whether the top `size` cards descend by one, and yet may not be picked up together."""
    column = position.columns[source]
    descends = all(card.rank == below.rank - 1 for below, card in pairwise(column.up[-size:]))
    return descends and liftable(position.variant, column) < size <= len(column.up)


def fewest_steps(position: Position, move: Shift) -> list[Shift] | None:
    """The sequence's highest card must fit the target. None if there is too little room."""
    return _Carry(position, move).search()


def columns_lacking(position: Position, move: Shift) -> int:
    """How many more empty columns it would take."""
    widened = (position._replace(columns=position.columns + (_EMPTY,) * more) for more in count())
    return next(more for more, wider in enumerate(widened) if fewest_steps(wider, move))


class _Carry:
    def __init__(self, position: Position, move: Shift) -> None:
        self.source, self.target, size = move
        down, up = position.columns[self.source]
        self.cards: Cards = up[-size:]
        self.is_linked = [False, *(card.continues(below) for below, card in pairwise(self.cards))]
        bases = dict(enumerate(position.columns))
        bases[self.source] = Column(down, up[:-size])
        # What a turned card or a collected run uncovers is not known beforehand, so nothing is put there.
        if settle(*bases[self.source], []) != bases[self.source]:
            del bases[self.source]
        self.gaps = [index for index, base in bases.items() if not base.up and index != self.target]
        self.rests = [
            [
                index
                for index, base in bases.items()
                if index not in self.gaps and not misfit(position.variant, card, base)
            ]
            for card in self.cards
        ]
        self.completing = [
            (row, index)
            for row, indexes in enumerate(self.rests)
            for index in indexes
            if run_length(bases[index].up + self.cards[row:]) == FULL_RUN
        ]
        """A run that is made whole on the way would leave the table."""

    def search(self) -> list[Shift] | None:
        """A*. Empty columns are all alike, so only the first free one is tried."""
        start = (self.source,) * len(self.cards)
        waiting: list[tuple[int, int, _Where, list[Shift]]] = [(0, 0, start, [])]
        fewest = {self._shape(start): 0}
        while waiting:
            _, _, where, line = heappop(waiting)
            if all(column == self.target for column in where):
                return line
            steps = len(line) + 1
            for shift, after in self._moves(where):
                shape = self._shape(after)
                if steps < fewest.get(shape, steps + 1):
                    fewest[shape] = steps
                    heappush(waiting, (steps + self._least_left(shape), -steps, after, [*line, shift]))
        return None

    def _moves(self, where: _Where) -> Iterator[tuple[Shift, _Where]]:
        gap = [index for index in self.gaps if index not in where][:1]
        end = len(where)
        can_lift = True
        for row in reversed(range(len(where))):
            column = where[row]
            if row + 1 < len(where):
                is_covered = where[row + 1] == column
                end, can_lift = (end, can_lift and self.is_linked[row + 1]) if is_covered else (row + 1, True)
            if not can_lift:
                continue
            onto_next = [where[row - 1]] if row and where[row - 1] != column else []
            for to in (*onto_next, *(index for index in self.rests[row] if index not in where), *gap):
                after = (*where[:row], *(to,) * (end - row), *where[end:])
                if not any(set(after[first:]) == {index} for first, index in self.completing):
                    yield Shift(column, to, end - row), after

    def _shape(self, where: _Where) -> _Where:
        """What each card lies on."""
        shape = []
        for above, column in zip((None, *where), where, strict=False):
            if column == above:
                shape.append(_ON_THE_NEXT)
            else:
                shape.append(_IN_A_GAP if column in self.gaps else column)
        return tuple(shape)

    def _least_left(self, shape: Sequence[int]) -> int:
        """Each loose part must be put back. Until the highest card has moved, each change of suit must part too."""
        loose = sum(base != _ON_THE_NEXT for base in shape[1:])
        if shape[0] == self.target:
            return loose
        joins = zip(shape[1:], self.is_linked[1:], strict=True)
        return 1 + loose + 2 * sum(base == _ON_THE_NEXT and not is_linked for base, is_linked in joins)
