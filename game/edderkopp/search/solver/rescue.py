"""Finds the latest position of a game from which a win is known."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ...rules.moves import Move, legal_moves, play
from ...rules.position import Position
from .verdict import Solution, deciding, polishing, winning

_FIRST_NODES = 6000
"""What each position gets in the first round: about enough for half of the four-suit deals."""
_GROWTH = 3


class Rescue(NamedTuple):
    """`moves` win from the position at `index`, which is None while no win is known.

    It is `proved` when no later position can be won. With no index that means that the opening is lost.
    """

    index: int | None  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    moves: tuple[Move, ...]
    proved: bool


def last_winnable(positions: Sequence[Position]) -> Generator[Rescue, None, None]:
    """The best answer so far, after each short slice of work. Until it is proved it may never end.

    Each position must follow from the one before by one move. So a win from one is a win from all before it, and a
    loss is a loss for all after it.
    """
    search = _Bisection(positions)
    for _ in search.run():
        yield search.answer()


class _Bisection:
    """Narrows the gap between the last position known to be won and the first known to be lost."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self._positions = positions
        self._won = -1
        self._lost = len(positions)
        self._moves: tuple[Move, ...] = ()

    def answer(self) -> Rescue:
        return Rescue(self._won if self._won >= 0 else None, self._moves, self._won + 1 == self._lost)

    def run(self) -> Iterator[None]:
        """Rounds of bisection, each with more nodes than the last, that take an undecided position for a lost one."""
        yield
        for number in count():
            if self.answer().proved:
                return
            nodes = _FIRST_NODES * _GROWTH**number
            won_before = self._won
            ceiling = self._lost
            # The first round begins with the position on the table. Later ones expect the turning point to lie near
            # the last one found, and go out from there in doubling strides.
            index, stride = (self._won + 1, 2) if number else (ceiling - 1, ceiling)
            while self._won + 1 < ceiling:
                yield from self._probe(index, nodes, seed=number)
                if self._won < index:
                    ceiling = index
                index = min(self._won + stride, (self._won + ceiling) // 2)
                stride *= 2
            if self._won > won_before and self._moves:
                for shorter in polishing(self._positions[self._won], Solution("winnable", self._moves)):
                    self._moves = shorter.moves
                    yield

    def _probe(self, index: int, nodes: int, seed: int) -> Iterator[None]:
        for spent, solution in deciding(self._positions[index], seed):
            if solution.verdict == "winnable":
                self._won = index
                self._moves = solution.moves
            elif solution.verdict == "lost":
                self._lost = index
            yield
            if nodes < 0:
                break
            nodes -= spent
        if self._won == index:
            yield from self._carry_forward()

    def _carry_forward(self) -> Iterator[None]:
        """A move that the win begins with, or that can be taken back, keeps the win: no search is needed."""
        for index in range(self._won + 1, self._lost):
            before = self._positions[index - 1]
            position = self._positions[index]
            if self._moves and play(before, self._moves[0]) == position:
                moves = self._moves[1:]
            elif back := [move for move in legal_moves(position) if play(position, move) == before]:
                moves = (back[0], *self._moves)
            else:
                return
            self._won = index
            self._moves = winning(position, moves).moves
            yield
